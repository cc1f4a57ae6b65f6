//! Fills `corpus/` with the project's own fixtures.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../../crates/formats/tests/formats/fixtures/mod.rs"]
mod fixtures;

use std::error::Error;
use std::fs;
use std::path::Path;

use fixtures::{Session, WRITERS};
use surefoot_formats::{Board, codes, json, mbf, plain, rawvf, read, tatham};
use surefoot_fuzz::BASE32;
use surefoot_records::{Entry, GameId, Kind, Record, challenge_code, game_code};
use surefoot_rules::{Level, Seed, StartRule};

fn main() -> Result<(), Box<dyn Error>> {
    let mut count = 0;
    let mut add = |target: &str, bytes: &[u8]| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
        count += 1;
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join(format!("seed-{count}")), bytes))
    };
    add("picture", &surefoot_fuzz::picture::seed())?;
    for seed in 0..4 {
        let session =
            Session::play(Level::Mini.spec(Seed::default(), StartRule::Opening), seed, seed == 1);
        let Session { layout, replay, .. } = &session;
        for writer in WRITERS {
            add(&writer.format.to_lowercase(), &(writer.write)(&session))?;
        }
        add("rawvf", rawvf(replay, None).as_bytes())?;
        add("mbf", &mbf(layout)?)?;
        add("tatham", tatham(layout, layout.grid().cells().nth(20 * seed as usize)).as_bytes())?;

        let game = replay.game_after(3)?;
        let (table, seen) =
            (codes(&game).ok_or("no layout")?, game.position().ok_or("no layout")?.to_string());
        let mine = format!("7x5x7\n{}", plain(layout).replace('X', "F").replace(' ', ""));
        let utf16 = format!("\u{feff}Title\r\n{layout}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>();
        for board in
            [&plain(layout), &table.replace(' ', ","), &json(&Board::new(layout.clone())), &mine]
        {
            add("board", board.as_bytes())?;
        }
        add("board", &utf16)?;
        let object = format!("{{\"mines\":7,\"grid\":{:?}}}", seen.lines().collect::<Vec<_>>());
        for position in [&format!("mines 7\n{seen}"), &table, &mine, &object] {
            add("position", position.as_bytes())?;
        }

        let foreign = read(&(WRITERS[0].write)(&session))?;
        let mut record = Record::new(GameId::new(0, seed), 0, foreign.replay, Kind::of(layout));
        if seed % 2 == 0 {
            record.replay.events.truncate(2);
            record.replay.track.clear();
            record.left = true;
        } else {
            record.source = foreign.source;
        }
        for code in [game_code(&record)?].into_iter().chain(challenge_code(&record, "Ann")) {
            add("game_code", code.as_bytes())?;
            add("game_code", unsealed(&BASE32.decode(&code.as_bytes()[3..])?))?;
        }
        add("record", unsealed(&record.to_bytes()))?;
        add("record", unsealed(&record.summary().to_bytes()))?;
        add("import", format!("{0}\n{0}\n", Entry::of(&record).export_line()).as_bytes())?;
        add("import", &(WRITERS[3 * seed as usize].write)(&session))?;
    }
    Ok(())
}

/// Drops the checksum, which the targets add again.
fn unsealed(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len() - 4]
}
