//! `surefoot learn`: the course, and puzzles for teachers and scripts.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use surefoot_coach::{Mastery, Puzzle, Topic, due_at, mistakes, puzzle};
use surefoot_host::store::Store;
use surefoot_host::{LanguageArg, WrongCall, entropy};
use surefoot_play::{Command, Launch, Lesson, Page};
use surefoot_records::{Learning, Origin, Record};
use surefoot_rules::{Cell, Seed, Seen};
use surefoot_solver::Budget;

use super::play::FrontEnd;
use super::store::with_store;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// What to learn [default: the list, with how far each has come]
    #[arg(value_name = "TOPIC", ignore_case = true, value_parser = lesson())]
    lesson: Option<Lesson>,
    /// Practise the mistakes of your own games that are due; with --json, print them all
    #[arg(long, conflicts_with = "lesson")]
    mistakes: bool,
    /// Print a puzzle a line; with no topic, your progress
    #[arg(long)]
    json: bool,
    /// How many puzzles to print [default: 1]
    #[arg(long, value_name = "N", value_parser = super::values::count, requires = "json")]
    count: Option<u64>,
    /// The number that fixes them; below 2^53
    #[arg(long, value_name = "S", requires = "json")]
    seed: Option<Seed>,
    #[command(flatten)]
    front_end: FrontEnd,
    #[command(flatten)]
    language: LanguageArg,
}

fn lesson() -> impl TypedValueParser<Value = Lesson> {
    PossibleValuesParser::new(Lesson::all().map(Lesson::name))
        .try_map(|name| Lesson::named(&name).ok_or("there is no such topic"))
}

pub(crate) fn run(args: Args) -> Result<()> {
    let lesson = args.lesson.or(args.mistakes.then_some(Lesson::Mistakes));
    let language = args.language.adopt();
    if !args.json {
        let first = lesson.map_or(Command::Show(Page::Learn), Command::Learn);
        return args.front_end.run(Launch { language, ..Launch::default() }, Some(first));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match lesson {
        Some(Lesson::Topic(topic)) => {
            let seed = args.seed.unwrap_or_else(|| Seed::from_entropy(entropy()));
            for nth in 0..args.count.unwrap_or(1) {
                writeln!(out, "{}", to_json(&puzzle(topic, seed.nth(nth))))?;
            }
        }
        _ if args.seed.is_some() || args.count.is_some() => {
            bail!(WrongCall("--count and --seed need a topic of the course, such as 1-2".into()))
        }
        Some(Lesson::Mistakes) => with_store(|store| write_mistakes(store, &mut out))?,
        Some(other) => bail!(WrongCall(format!(
            "{} has no puzzles to print, unlike a topic such as 1-2",
            other.name()
        ))),
        None => writeln!(out, "{}", progress(&with_store(|store| Ok(store.learning()?))?))?,
    }
    Ok(out.flush()?)
}

fn to_json(puzzle: &Puzzle) -> Value {
    let (position, (rows, cols)) = (&puzzle.position, puzzle.position.grid().into());
    let symbol = |row, col| match position.get(Cell::new(row, col)) {
        Seen::Hidden => '.',
        Seen::Flagged => 'F',
        Seen::Open(count) => char::from(b'0' + count),
    };
    let row = |row| String::from_iter((0..cols).map(|col| symbol(row, col)));
    json!({
        "topic": puzzle.topic.name(),
        "grid": Vec::from_iter((0..rows).map(row)),
        "mines": position.mines(),
        "safe": puzzle.safe,
        "mined": puzzle.mined,
        "answers": puzzle.answers,
    })
}

/// Goes through the history from the newest game, and holds a few at a time.
fn write_mistakes(store: &mut Store, out: &mut impl Write) -> Result<()> {
    let (learning, budget) = (store.learning()?, &Budget::default());
    for batch in store.select(Default::default(), usize::MAX)?.chunks(200) {
        for game in store.games(batch)? {
            let game = Record::from_bytes(&game)?;
            for mistake in mistakes(&game, budget) {
                let Some(mut line) = mistake.puzzle(0, budget).as_ref().map(to_json) else {
                    continue;
                };
                line["game"] = json!(game.id);
                line["piped"] = json!(game.origin == Origin::Pipe);
                line["verdict"] = json!(mistake.verdict);
                line["due_unix_ms"] = json!(due_at(&learning, mistake.id));
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

fn progress(learning: &Learning) -> Value {
    let topic = |topic: Topic| {
        let mastery = Mastery::of(topic, learning);
        json!({ "topic": topic.name(), "right": mastery.right, "tried": mastery.tried, "mastered": mastery.is_reached() })
    };
    json!({ "first_steps": learning.first_steps, "best_run": learning.best_run, "topics": Topic::ALL.map(topic) })
}
