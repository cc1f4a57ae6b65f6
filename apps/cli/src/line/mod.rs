//! Line mode: the game as a dialogue in plain ASCII, for pipes, scripts and screen readers.

mod board;
mod order;
mod reader;
mod speech;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use surefoot_host::Driver;
use surefoot_play::{Command, Input, Item, Launch, Page, Platform};
use surefoot_rules::{Cell, Move, Status, WinRule};

use self::order::{Order, Problem};
use self::reader::Reader;
use crate::text;

/// The longest that answers are held back while more lines wait, and the most bytes of them.
const HOLD_FOR: Duration = Duration::from_millis(100);
const HOLD_BYTES: usize = 1 << 20;

/// Plays one game from standard input. A `brief` one shows the board only when asked to.
pub(crate) fn run(mut launch: Launch, brief: bool) -> anyhow::Result<()> {
    for note in std::mem::take(&mut launch.notes) {
        warn(&note);
    }
    let resume = launch.resume;
    let mut dialogue = Dialogue::start(launch, brief);
    dialogue.welcome(resume)?;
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
    /// When answers were last printed.
    released: Instant,
    brief: bool,
    /// Whether a person's typing is echoed after the question, and so ends its line.
    typed: bool,
    /// The width of the screen, if output goes to one.
    columns: Option<u16>,
    /// The count of the last announcement that was printed.
    announced: u64,
    warned: Option<String>,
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
            released: Instant::now(),
            brief,
            typed: io::stdout().is_terminal() && io::stdin().is_terminal(),
            columns: text::output_columns(),
            warned: None,
            result: Vec::new(),
        }
    }

    fn status(&self) -> Status {
        self.driver.app().game().status()
    }

    /// On a screen a long line breaks between words. In a pipe each stays whole, for scripts.
    fn say(&mut self, said: &str) -> io::Result<()> {
        said.lines().try_for_each(|line| {
            match self.columns.filter(|&columns| text::width(line) > columns) {
                Some(columns) => writeln!(self.out, "{}", text::wrap(line, columns).join("\n")),
                None => writeln!(self.out, "{line}"),
            }
        })
    }

    /// Tells the game, and waits until it has an answer.
    fn send(&mut self, input: Input) {
        self.driver.input(input);
        self.driver.settle_work();
    }

    /// Waits until the store has every move, and only then prints their answers.
    fn release(&mut self) -> io::Result<()> {
        self.driver.settle();
        let warning = self.driver.scene().warning;
        if let Some(warning) = warning.filter(|&it| Some(it) != self.warned.as_deref()) {
            warn(warning);
            self.warned = Some(warning.to_owned());
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&std::mem::take(&mut self.out))?;
        stdout.flush()?;
        self.released = Instant::now();
        Ok(())
    }

    /// Gives a command whose effect the player is not told of.
    fn quietly(&mut self, command: Command) {
        self.send(Input::Command(command));
        self.announced = self.driver.scene().announcement.0;
    }

    fn welcome(&mut self, resume: bool) -> io::Result<()> {
        self.driver.settle();
        let paused = self.driver.scene().paused;
        if paused {
            self.quietly(Command::Pause);
        } else if resume && self.status() == Status::Ready {
            warn("there is no unfinished game to resume, so this is a new one");
        }
        self.say("Welcome to Surefoot, a game of Minesweeper.")?;
        self.say(&speech::introduction(&self.driver.scene()))?;
        if paused && resume {
            let seconds = self.driver.scene().clock_text();
            self.say(&format!("This is where you left off, with {seconds} s on the clock."))?;
        }
        self.say("Type a row and a column to open a cell: 3 4. Flag with f 3 4, or type help.")?;
        if self.driver.app().game().rules().win == WinRule::Flag {
            self.say("To win, open every safe cell and flag every mine.")?;
        }
        self.report(true)
    }

    fn converse(&mut self, reader: &mut Reader<impl io::BufRead>) -> anyhow::Result<()> {
        loop {
            let question = match self.status() {
                Status::Won if !self.typed && reader.has_more() => None,
                Status::Won => return Ok(()),
                Status::Lost => Some("Type undo, proof, retry or new, or press Enter to leave:"),
                _ if self.driver.scene().paused => Some("Type pause to go on:"),
                _ => Some("Your move (row column):"),
            };
            if let Some(question) = question {
                write!(self.out, "{question}{}", if self.typed { ' ' } else { '\n' })?;
            }
            // Lines that arrive together share one wait for the disk.
            let overdue = self.released.elapsed() > HOLD_FOR || self.out.len() > HOLD_BYTES;
            if overdue || !reader.has_line() {
                self.release()?;
            }
            let Some(line) = reader.next_line().context("cannot read the moves")? else {
                return Ok(self.out.write_all(if self.typed { b"\n" } else { b"" })?);
            };
            // The screen may have been resized while the player thought.
            self.columns = self.columns.and_then(|_| text::output_columns());
            let over = self.status().is_over();
            match line.and_then(|line| Order::read(&line, self.driver.app().game().grid())) {
                Ok(Order::Quit) => return Ok(self.goodbye()?),
                Ok(Order::Play(_) | Order::Do(Command::Bot)) if over => {
                    return Ok(self.say("The game is over.")?);
                }
                Err(Problem::Empty) if over => return Ok(()),
                Ok(order) => self.obey(order)?,
                Err(problem) => self.say(&problem.to_string())?,
            }
        }
    }

    fn goodbye(&mut self) -> io::Result<()> {
        self.release()?;
        if self.status() == Status::Playing && self.warned.is_none() {
            self.say("The game is kept: --resume takes it up again.")?;
        }
        Ok(())
    }

    fn obey(&mut self, order: Order) -> io::Result<()> {
        let scene = self.driver.scene();
        let (paused, cursor) = (scene.paused, scene.cursor);
        let offered = |command| scene.offers.iter().any(|offer| offer.command == command);
        match order {
            Order::Help => self.say(order::HELP),
            Order::Status => self.say(&speech::status(&scene, self.driver.app().game())),
            Order::Look(_) | Order::Row(_) | Order::Board(_) | Order::Codes if paused => {
                self.say("The board is covered while the game is paused.")
            }
            Order::Look(cell) => self.say(&speech::look(&scene, cell)),
            Order::Row(row) => self.say(&speech::row(&scene, row)),
            Order::Board(around) => self.draw(around.unwrap_or(cursor)),
            Order::Codes => self.codes(),
            Order::Odds(cell) => self.odds(cell),
            Order::Share => self.share(),
            Order::Records => self.records(),
            Order::Play(played) => self.play(played),
            Order::Do(Command::Hint | Command::Proof) if self.status().is_over() => self.proof(),
            Order::Do(deal @ (Command::DealFewer | Command::DealOrdinary)) if !offered(deal) => {
                self.say("That is not on offer now: type a row and a column, or help.")
            }
            Order::Resume if paused => self.obey(Order::Do(Command::Pause)),
            Order::Resume => self.say("The game is not paused."),
            Order::Do(command) => {
                if paused && command == Command::Undo {
                    self.quietly(Command::Pause);
                }
                self.send(Input::Command(command));
                self.report(!matches!(command, Command::Hint | Command::Proof))
            }
            Order::Quit => Ok(()),
        }
    }

    /// A typed move names its cell, so unlike a click it counts even when it ends a pause.
    fn play(&mut self, played: Move) -> io::Result<()> {
        if self.driver.scene().paused {
            self.send(Input::Command(Command::Pause));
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
            self.say(&announcement)?;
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
        self.say(&lines.join("\n"))?;
        if over && self.result.is_empty() {
            self.result = lines;
        }
        Ok(())
    }

    fn draw(&mut self, around: Cell) -> io::Result<()> {
        board::write(&mut self.out, &self.driver.scene(), around, self.columns)
    }

    fn codes(&mut self) -> io::Result<()> {
        let Some(table) = surefoot_formats::codes(self.driver.app().game()) else {
            return self.say("There are no codes until the first opening places the mines.");
        };
        // The table gives every mine away, so it counts as a look through the x-ray.
        if !self.status().is_over() {
            self.quietly(Command::Xray);
            self.quietly(Command::Xray);
        }
        writeln!(self.out, "{}", table.trim_end())
    }

    fn odds(&mut self, cell: Option<Cell>) -> io::Result<()> {
        self.quietly(Command::Odds);
        let scene = self.driver.scene();
        if cell.is_none() && !self.brief {
            board::write(&mut self.out, &scene, scene.cursor, self.columns)?;
            writeln!(self.out, "{}", board::ODDS_KEY)?;
        }
        let words = cell.map_or_else(|| speech::odds(&scene), |cell| speech::cell(&scene, cell));
        self.quietly(Command::Odds);
        self.say(&words)
    }

    /// The game proves a loss in its replay viewer, which line mode leaves again at once.
    fn proof(&mut self) -> io::Result<()> {
        self.quietly(Command::Proof);
        let scene = self.driver.scene();
        let (message, viewing) = (scene.message, scene.timeline.is_some());
        if viewing {
            self.quietly(Command::Back);
        }
        message.map_or(Ok(()), |message| self.say(&message.text))
    }

    /// Opens a page just long enough to take what it holds.
    fn read_page(&mut self, page: Page) -> Vec<Item> {
        self.quietly(Command::Show(page));
        self.driver.settle();
        let items = self.driver.scene().panel.map(|panel| panel.items).unwrap_or_default();
        self.quietly(Command::Back);
        items
    }

    fn records(&mut self) -> io::Result<()> {
        let items = self.read_page(Page::Records);
        self.say(&speech::page(&items))?;
        if items.iter().any(|item| matches!(item, Item::Choice(..))) {
            self.say("The command surefoot records gives every board's.")?;
        }
        Ok(())
    }

    fn share(&mut self) -> io::Result<()> {
        let items = self.read_page(Page::HandOver);
        let code = items.iter().find(|item| matches!(item, Item::Code(_)));
        match code.or(items.first()) {
            Some(Item::Code(code)) => {
                self.say("Any Surefoot goes on from this game code, given to --board:")?;
                writeln!(self.out, "{code}")
            }
            Some(Item::Error(why) | Item::Text(why)) => self.say(why),
            _ => Ok(()),
        }
    }
}
