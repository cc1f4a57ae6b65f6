//! Line mode for programs, by the JSON [protocol](crate::protocol).

use std::io::{self, Write};

use anyhow::{Context, Result};
use surefoot_host::Driver;
use surefoot_play::{Command, Input, Launch, Platform, Tone};
use surefoot_rules::Status;

use super::reader::Reader;
use super::warn;
use crate::protocol::{Answer, Request, id_of};

/// Prints the board, and then answers each line of standard input until that ends.
pub(crate) fn run(mut launch: Launch) -> Result<()> {
    std::mem::take(&mut launch.notes).iter().for_each(|note| warn(&note.to_string()));
    let mut driver = Driver::start(Platform::Line, launch, || {});
    driver.settle();
    if driver.scene().paused {
        driver.input(Input::Command(Command::Resume));
    }
    let (mut reader, mut out) = (Reader::new(io::stdin().lock()), io::stdout().lock());
    let (mut answer, mut warned) = (look(&driver).line(), None);
    loop {
        let warning = driver.scene().warning;
        warning.iter().filter(|_| warning != warned).for_each(|warning| warn(warning));
        warned = warning;
        out.write_all(std::mem::take(&mut answer).as_bytes())?;
        out.flush()?;
        let (line, error) = match reader.next_line().context("cannot read the requests")? {
            None => return Ok(()),
            Some(Ok(line)) if line.trim().is_empty() => continue,
            Some(Ok(line)) => {
                let error = obey(&line, &mut driver).err();
                (line, error)
            }
            Some(Err(problem)) => (String::new(), Some(problem.phrase().to_string())),
        };
        let mut seen = look(&driver);
        (seen.id, seen.error) = (id_of(&line), error);
        answer = seen.line();
    }
}

/// Carries out a request, and waits until the store has its move.
fn obey(line: &str, driver: &mut Driver) -> Result<(), String> {
    let game = driver.app().game();
    driver.input(match Request::read(line, game.grid())? {
        Request::Look => return Ok(()),
        Request::Play(_) if game.status().is_over() => return Err("the game is over".into()),
        Request::Undo if !game.can_undo() => return Err("no move can be undone".into()),
        Request::Play(played) => Input::Play(played),
        Request::Undo => Input::Command(Command::Undo),
        Request::New => Input::Command(Command::NewGame),
    });
    driver.settle();
    let failure = driver.scene().message.filter(|it| it.tone == Tone::Bad);
    match failure.filter(|_| driver.app().game().status() == Status::Ready) {
        Some(no_deal) => Err(no_deal.text),
        None => Ok(()),
    }
}

fn look<'a>(driver: &Driver) -> Answer<'a> {
    let (app, scene) = (driver.app(), driver.scene());
    let mut answer = Answer::of(app.game(), scene.mines());
    answer.verdict = app.mistake().map(|it| it.verdict);
    answer.note = scene
        .message
        .filter(|it| !scene.status.is_over() && it.tone != Tone::Bad)
        .map(|it| it.text);
    answer
}
