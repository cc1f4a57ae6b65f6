//! The command line as a whole, and what is said when it is wrong.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use surefoot_formats::is_tatham_id;
use surefoot_host::WrongCall;
use surefoot_host::program::{help_or_refuse, shortened};
use surefoot_records::is_game_code;
use surefoot_rules::{Grid, Level};

use crate::commands::{Command, play};

const EXAMPLES: &str = "\
Examples:
  surefoot                            play, or go on with the last game
  surefoot --level expert --no-guess  an Expert board that logic alone clears
  surefoot 20 40 15%                  20 rows and 40 columns, each cell a mine at 15%
  surefoot --brief                    play in words, with a screen reader

Games and settings are kept in the platform's data folder, or in SUREFOOT_HOME if that is set.
The exit status is 0 on success, 2 for a wrong call and 1 for any other failure.";

/// Minesweeper that proves its hints, and can deal boards that need no guess
#[derive(Debug, Parser)]
#[command(name = "surefoot", bin_name = "surefoot", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

/// The grammar. `-1` is a value everywhere, so that it is refused as one and not as an option.
pub(crate) fn grammar() -> clap::Command {
    fn with_negatives(command: clap::Command) -> clap::Command {
        command.mut_args(|arg| {
            let takes_values = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_values)
        })
    }
    with_negatives(Call::command()).mut_subcommands(with_negatives)
}

/// Does what `args` ask for.
pub(crate) fn run(args: impl Iterator<Item = OsString>) -> anyhow::Result<()> {
    let args: Vec<OsString> = args.collect();
    let words: Vec<&str> = args.iter().skip(1).map(|arg| arg.to_str().unwrap_or("")).collect();
    if let Some(why) = misplaced_word(&words) {
        return Err(WrongCall(why).into());
    }
    let call =
        grammar().try_get_matches_from(args).and_then(|found| Call::from_arg_matches(&found));
    match call {
        Ok(Call { command, play }) => command.unwrap_or(Command::Play(play)).run(grammar),
        Err(error) => help_or_refuse(&error),
    }
}

/// With no command first, a stray word would be refused as a number of rows, which helps nobody.
fn misplaced_word(words: &[&str]) -> Option<String> {
    let &first = words.first()?;
    if matches!(first, "help" | "--help" | "-h") || Command::has_subcommand(first) {
        return None;
    }
    misspelt_command(first).or_else(|| words.windows(2).find_map(|it| late_command(it[0], it[1])))
}

fn late_command(before: &str, word: &str) -> Option<String> {
    let is_value = || {
        let name = before.strip_prefix("--");
        let takes_it = |arg: &clap::Arg| arg.get_long() == name && arg.get_action().takes_values();
        name.is_some() && grammar().get_arguments().any(takes_it)
    };
    (Command::has_subcommand(word) && !is_value())
        .then(|| format!("'{word}' is a command, so it comes first: surefoot {word} ..."))
}

fn misspelt_command(word: &str) -> Option<String> {
    let is_number = word.parse::<f64>().is_ok();
    let is_game =
        is_game_code(word) || is_tatham_id(word) || !is_number && Path::new(word).is_file();
    let word = shortened(word);
    if is_game && word.parse::<Level>().is_err() {
        return Some(format!(
            "'{word}' needs --board before it to be played, or review to be judged"
        ));
    }
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    if let Ok(level) = word.parse::<Level>() {
        return Some(format!("'{word}' is a level, so it needs an option: --level {level}"));
    }
    let grammar = grammar();
    let commands: Vec<&str> = grammar.get_subcommands().map(clap::Command::get_name).collect();
    let (most, commands) = (Grid::MAX_SIDE, commands.join(", "));
    Some(format!("'{word}' is neither a number of rows from 1 to {most} nor a command: {commands}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_grammar_is_consistent() {
        super::grammar().debug_assert();
    }
}
