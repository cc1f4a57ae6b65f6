//! Line mode: the game as a dialogue in plain ASCII, for pipes, scripts and screen readers.

mod board;
mod friends;
pub(crate) mod json;
mod lessons;
mod order;
mod reader;
mod speech;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use surefoot_host::Driver;
use surefoot_play::{Command, Input, Launch, Platform};
use surefoot_rules::{Assist, Cell, Move, Status, WinRule};
use surefoot_text::{Phrase, game, msg};

use self::order::{Order, Problem};
use self::reader::Reader;
use crate::text;

/// How long answers are held back while more lines wait, and the most bytes of them.
const HOLD_FOR: Duration = Duration::from_millis(100);
const HOLD_BYTES: usize = 1 << 20;

/// Plays one game from standard input. A `brief` one shows the board only when asked to.
/// With a `first` command it is a lesson, or their list.
pub(crate) fn run(mut launch: Launch, brief: bool, first: Option<Command>) -> anyhow::Result<()> {
    for note in std::mem::take(&mut launch.notes) {
        warn(&note.to_string());
    }
    let resume = launch.resume;
    let mut dialogue = Dialogue::start(launch, brief);
    dialogue.only_learns = first.is_some();
    match first {
        None => dialogue.welcome(resume)?,
        Some(lesson @ Command::Learn(_)) => dialogue.obey(Order::Do(lesson))?,
        Some(_) => dialogue.obey(Order::Lessons)?,
    }
    let ended = dialogue.converse(&mut Reader::new(io::stdin().lock()));
    ended.and(dialogue.release().map_err(Into::into))
}

fn warn(text: &str) {
    // The game goes on whether or not anyone reads standard error.
    let _ = writeln!(io::stderr(), "surefoot: {text}");
}

struct Dialogue {
    driver: Driver,
    /// The answers whose moves the store may not have yet.
    out: Vec<u8>,
    /// Until when answers may be held back.
    hold_until: Instant,
    brief: bool,
    /// Whether it was started to learn, and no game has been asked for since.
    only_learns: bool,
    /// Whether a person's typing is echoed after the question, and so ends its line.
    typed: bool,
    /// The width of the screen, if output goes to one.
    columns: Option<u16>,
    /// The count of the last announcement that was printed.
    announced: u64,
    warned: Option<String>,
    /// Whether the last order was a `share` that only got its warning.
    asked_to_share: bool,
    /// What was said when the game ended, which is not said again.
    result: Vec<String>,
}

impl Dialogue {
    fn start(launch: Launch, brief: bool) -> Self {
        let driver = Driver::start(Platform::Line, launch, || {});
        Self {
            announced: driver.scene().announcement.0,
            driver,
            out: Vec::new(),
            hold_until: Instant::now() + HOLD_FOR,
            brief,
            only_learns: false,
            typed: io::stdout().is_terminal() && io::stdin().is_terminal(),
            columns: text::output_columns(),
            warned: None,
            asked_to_share: false,
            result: Vec::new(),
        }
    }

    fn status(&self) -> Status {
        self.driver.app().game().status()
    }

    /// On a screen a long line breaks between words. In a pipe each stays whole, for scripts.
    fn say(&mut self, said: impl fmt::Display) -> io::Result<()> {
        said.to_string().lines().try_for_each(|line| {
            match self.columns.filter(|&columns| text::width(line) > columns) {
                Some(columns) => writeln!(self.out, "{}", text::wrap(line, columns).join("\n")),
                None => writeln!(self.out, "{line}"),
            }
        })
    }

    /// Tells the game, and waits until it has an answer.
    fn send(&mut self, input: Input) {
        let is_daily = matches!(input, Input::Command(Command::Daily(_)));
        self.driver.input(input);
        // A lesson may be reading the history, and a daily board may have been tried.
        if self.is_learning() || is_daily {
            self.driver.settle()
        } else {
            self.driver.settle_work()
        }
    }

    fn is_learning(&self) -> bool {
        self.driver.app().is_learning()
    }

    /// Waits until the store has every move, and only then prints their answers.
    fn release(&mut self) -> io::Result<()> {
        let began = Instant::now();
        self.driver.settle();
        let warning = self.driver.scene().warning;
        warning.iter().filter(|_| warning != self.warned).for_each(|warning| warn(warning));
        self.warned = warning;
        // A save takes longer as the game grows, so the moves that share one must grow too.
        let hold_for = HOLD_FOR.max(4 * began.elapsed());
        let mut stdout = io::stdout().lock();
        stdout.write_all(&std::mem::take(&mut self.out))?;
        stdout.flush()?;
        self.hold_until = Instant::now() + hold_for;
        Ok(())
    }

    /// Ends a pause without a word.
    fn resume(&mut self) {
        self.send(Input::Command(Command::Resume));
        self.announced = self.driver.scene().announcement.0;
    }

    fn welcome(&mut self, resume: bool) -> io::Result<()> {
        self.driver.settle();
        let paused = self.driver.scene().paused;
        if paused {
            self.resume();
        } else if resume && self.status() == Status::Ready && self.driver.app().game().flags() == 0
        {
            warn(&msg!(line_nothing_to_resume).to_string());
        }
        self.say(msg!(line_welcome))?;
        self.say(speech::introduction(&self.driver.scene()))?;
        if paused && resume {
            let seconds = self.driver.scene().clock_text();
            self.say(msg!(line_left_off, seconds))?;
        }
        self.say(msg!(line_how))?;
        if self.driver.app().is_newcomer() {
            self.say(msg!(line_new_here))?;
        }
        if self.driver.app().game().rules().win == WinRule::Flag {
            self.say(msg!(line_win_by_flag))?;
        }
        self.say_each(game::rule_meanings(self.driver.app().game().rules()).collect())?;
        self.report(true)
    }

    fn converse(&mut self, reader: &mut Reader<impl io::BufRead>) -> anyhow::Result<()> {
        loop {
            let question = match self.status() {
                _ if self.is_learning() => Some(lessons::question(&self.driver.scene())),
                _ if self.only_learns => Some(msg!(line_ask_lesson)),
                Status::Won if !self.typed && reader.has_more() => None,
                Status::Won => return Ok(()),
                Status::Lost => Some(msg!(line_ask_after_loss)),
                _ if self.driver.scene().paused => Some(msg!(line_ask_paused)),
                _ => Some(msg!(line_ask_move)),
            };
            if let Some(question) = question {
                write!(self.out, "{question}{}", if self.typed { ' ' } else { '\n' })?;
            }
            // Lines that arrive together share one wait for the disk.
            let overdue = Instant::now() > self.hold_until || self.out.len() > HOLD_BYTES;
            if overdue || !reader.has_line() {
                self.release()?;
            }
            let Some(line) = reader.next_line().context("cannot read the moves")? else {
                return Ok(self.out.write_all(if self.typed { b"\n" } else { b"" })?);
            };
            // The screen may have been resized while the player thought.
            self.columns = self.columns.and_then(|_| text::output_columns());
            let over = self.status().is_over() && !self.is_learning();
            match line.and_then(|line| Order::read(&line, self.driver.app().game().grid())) {
                Ok(Order::Quit) => return Ok(self.goodbye()?),
                Ok(Order::Play(_) | Order::Do(Command::Bot)) if over => {
                    return Ok(self.say(msg!(game_is_over))?);
                }
                Err(Problem::Empty) if over => return Ok(()),
                Ok(order) => self.obey(order)?,
                Err(problem) => self.say(problem.phrase())?,
            }
        }
    }

    fn goodbye(&mut self) -> io::Result<()> {
        self.release()?;
        if self.status() == Status::Playing && !self.is_learning() && self.warned.is_none() {
            self.say(msg!(line_kept))?;
        }
        Ok(())
    }

    fn obey(&mut self, order: Order) -> io::Result<()> {
        let asked_to_share = std::mem::take(&mut self.asked_to_share);
        let scene = self.driver.scene();
        let (paused, cursor) = (scene.paused, scene.cursor);
        match order {
            Order::Help => self.say(msg!(line_help)),
            Order::Status => self.say(speech::status(&scene, self.driver.app().game())),
            Order::Look(_) | Order::Row(_) | Order::Board(_) | Order::Codes if paused => {
                self.say(msg!(line_covered))
            }
            Order::Look(cell) => self.say(speech::look(&scene, cell)),
            Order::Row(row) => self.say(speech::row(&scene, row)),
            Order::Board(around) => self.draw(around.unwrap_or(cursor)),
            Order::Codes => self.codes(),
            Order::Odds(cell) => self.odds(cell),
            Order::Share if !asked_to_share && self.driver.app().code_costs_record() => {
                self.asked_to_share = true;
                self.say(Phrase::sentences([msg!(code_costs_record), msg!(line_share_again)]))
            }
            Order::Share => self.share(),
            Order::Challenge => self.say_each(friends::challenge(self.driver.app(), false)),
            Order::Records => self.records(),
            Order::Insights => self.insights(),
            Order::Lessons => self.lessons(),
            Order::Next | Order::Back if !self.is_learning() => self.say(msg!(line_not_offered)),
            Order::Next => self.obey(Order::Do(Command::NewGame)),
            Order::Back => {
                // The first may only close a proof.
                while self.is_learning() {
                    self.send(Input::Command(Command::Back));
                }
                if self.only_learns { self.lessons() } else { self.report(true) }
            }
            Order::Play(played) => self.play(played),
            Order::Do(Command::Hint | Command::Proof)
                if self.status().is_over() && !self.is_learning() =>
            {
                self.say(self.driver.app().proof())
            }
            Order::Fewer | Order::Ordinary => {
                let is_meant = |command: &Command| match command {
                    Command::DealFewer(_) => order == Order::Fewer,
                    other => *other == Command::DealOrdinary && order == Order::Ordinary,
                };
                match scene.offers.iter().map(|offer| offer.command).find(is_meant) {
                    Some(deal) => self.obey(Order::Do(deal)),
                    None => self.say(msg!(line_not_offered)),
                }
            }
            Order::Do(Command::Resume) if !paused => self.say(msg!(line_not_paused)),
            Order::Do(command) => {
                if paused && command == Command::Undo {
                    self.resume();
                }
                self.send(Input::Command(command));
                self.only_learns &= self.is_learning();
                self.report(!matches!(command, Command::Hint | Command::Proof))
            }
            Order::Quit => Ok(()),
        }
    }

    /// A typed move names its cell, so unlike a click it counts even when it ends a pause.
    fn play(&mut self, played: Move) -> io::Result<()> {
        self.only_learns &= self.is_learning();
        if self.driver.scene().paused {
            self.send(Input::Command(Command::Resume));
            self.report(false)?;
        }
        self.send(Input::Play(played));
        self.report(true)
    }

    /// Says what has just happened, shows the board, and ends with what the game has to say.
    fn report(&mut self, with_board: bool) -> io::Result<()> {
        let (count, announcement) = self.driver.scene().announcement;
        if std::mem::replace(&mut self.announced, count) != count {
            let announcement = announcement.to_owned();
            self.say(announcement)?;
        }
        let scene = self.driver.scene();
        if with_board && !self.brief && !scene.paused {
            board::write(&mut self.out, &scene, scene.cursor, self.columns)?;
        }
        let (mut lines, over) = (speech::outlook(&scene), scene.status.is_over());
        if !over {
            self.result.clear();
        }
        lines.retain(|line| !self.result.contains(line));
        self.say(lines.join("\n"))?;
        if over && self.result.is_empty() {
            self.result = lines;
            if self.driver.app().daily_result().is_some() {
                self.send(Input::Command(Command::ReadRecords));
                self.driver.settle();
            }
            self.say_each(friends::after_the_end(self.driver.app()))?;
        }
        Ok(())
    }

    fn draw(&mut self, around: Cell) -> io::Result<()> {
        board::write(&mut self.out, &self.driver.scene(), around, self.columns)
    }

    fn codes(&mut self) -> io::Result<()> {
        let Some(table) = surefoot_formats::codes(self.driver.app().game()) else {
            return self.say(msg!(line_no_codes));
        };
        // The table gives every mine away, as the x-ray does.
        self.send(Input::Helped(Assist::Xray));
        writeln!(self.out, "{}", table.trim_end())
    }

    fn odds(&mut self, cell: Option<Cell>) -> io::Result<()> {
        self.send(Input::Helped(Assist::Odds));
        let odds = self.driver.app().odds().filter(|_| self.status() != Status::Won);
        let scene = self.driver.scene().with_odds(odds.as_ref());
        if cell.is_none() && !self.brief {
            board::write(&mut self.out, &scene, scene.cursor, self.columns)?;
            writeln!(self.out, "{}", msg!(line_odds_key))?;
        }
        let mut lines =
            cell.map_or_else(|| speech::odds(&scene), |it| vec![speech::cell(&scene, it)]);
        lines.extend(odds.as_ref().filter(|it| it.spares_guess()).map(|_| msg!(any_guess_is_safe)));
        self.say_each(lines)
    }

    fn say_each(&mut self, lines: Vec<Phrase>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    fn records(&mut self) -> io::Result<()> {
        self.send(Input::Command(Command::ReadRecords));
        self.driver.settle();
        self.say_each(speech::records(self.driver.app()))
    }

    fn insights(&mut self) -> io::Result<()> {
        for command in [Command::ReadRecords, Command::ReadInsights] {
            self.send(Input::Command(command));
            self.driver.settle();
        }
        self.say_each(lessons::insights(self.driver.app().insights().filter(|it| it.games > 0)))
    }

    fn lessons(&mut self) -> io::Result<()> {
        self.send(Input::MenuOpened);
        self.driver.settle();
        self.say_each(lessons::list(self.driver.app()))
    }

    fn share(&mut self) -> io::Result<()> {
        self.send(Input::Command(Command::ShowCode));
        match self.driver.app().game_code() {
            Ok(code) => {
                self.say(msg!(line_share))?;
                writeln!(self.out, "{code}")
            }
            Err(why) => self.say(why),
        }
    }
}
