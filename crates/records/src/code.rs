//! Game codes: a game's name, rules, layout, state and time as a line of text.
//!
//! A code is `SF-` and then base 32. A lost game travels as the state before its last move, and that
//! move, so that it can be judged and undone where it arrives. Version 1 has no name and does not
//! say what help the game had, so it arrives as assisted.

use surefoot_deal::Day;
use surefoot_rules::{
    Action, Assist, Cover, Event, Grid, Layout, Move, Replay, Seed, Start, Status,
};

use crate::bytes::{pack_action, read_rival, unpack_action};
use crate::cells::{pack_layouts, unpack_layouts};
use crate::range::{Coder, Decoder, Encoder, Model};
use crate::wire::{HELP, Reader, Sections, Setup, Writer, entry_of};
use crate::{Error, Exposure, GameId, Help, Origin, Record, base32};

pub(crate) const PREFIX: &str = "SF-";
const VERSION: u8 = 2;

/// The code of a game as it stands. The moves that led there are left out.
///
/// # Errors
/// If its replay cannot be played.
pub fn game_code(record: &Record) -> Result<String, Error> {
    let replay = &record.replay;
    let mut game = replay.game()?;
    let (grid, rules) = (game.grid(), game.rules());
    let clock_ms = if game.status().is_over() { 0 } else { record.clock_ms }.max(replay.time_ms());
    let fatal = if game.status() == Status::Lost { fatal_move(replay)? } else { None };
    let last_layout = game.layout().cloned();
    if fatal.is_some() {
        game.undo();
    }
    let moved_to = last_layout.filter(|last| Some(last) != game.layout());
    let seed = record.seed.filter(|_| game.layout().is_none());

    let mut out = Writer::new(VERSION);
    out.setup(Setup { grid, kind: record.kind, rules });
    // Another program's replay is nobody's game to go on with.
    let help = if record.source.is_some() { Help::Throughout } else { record.summary().help };
    let (midway, throughout) = (help == Help::Midway, help == Help::Throughout);
    let (dealt, piped) = (game.layout().is_some(), record.origin == Origin::Pipe);
    let has_sections = record.occasion.is_some() || rules.moves_mines();
    out.flags(&[dealt, seed.is_some(), fatal.is_some(), midway, throughout, piped, has_sections]);
    out.id(record.id);
    out.number(record.started_unix_ms);
    out.number(clock_ms);
    if let Some(seed) = seed {
        out.number(seed.get());
    }
    if let Some(action) = fatal {
        out.size(pack_action(grid, action));
    }
    if has_sections {
        let rival = record.rival.as_ref().map(|it| it.to_bytes());
        let later = rules.moves_mines().then(|| pack_layouts(moved_to.as_slice()));
        let (occasion, rival, later_layouts) =
            (record.occasion, rival.as_deref(), later.as_deref());
        out.inner_sections(Sections { occasion, rival, later_layouts, ..Sections::default() });
    }
    let mut encoder = Encoder::new();
    let layout = game.layout().map(|layout| code_layout(&mut encoder, grid, Some(layout)));
    code_covers(&mut encoder, grid, layout.as_ref(), &mut game.covers().to_vec());
    out.bytes(&encoder.finish());
    Ok(format!("{PREFIX}{}", base32::encode(&out.finish())))
}

/// The last move that lost the game, if the replay holds it.
fn fatal_move(replay: &Replay) -> Result<Option<Action>, Error> {
    let (game, Some(index)) = replay.game_and_fatal_event()? else { return Ok(None) };
    // A chord cannot be made again once chording has been switched off.
    let can_repeat = replay.game_after(index)?.rules().chording == game.rules().chording;
    Ok(can_repeat.then(|| replay.events[index].action))
}

/// A link that opens `code` in the phone app at `address`. The code is in the fragment, which a
/// browser never sends to a server.
pub fn link(address: &str, code: &str) -> String {
    format!("{}#{code}", page(address))
}

/// A link that opens the board of `day` in the phone app at `address`.
pub fn daily_link(address: &str, day: Day) -> String {
    let page = page(address);
    format!("{page}{}daily={day}", if page.contains('?') { '&' } else { '?' })
}

fn page(address: &str) -> String {
    let address = address.trim().split('#').next().unwrap_or_default();
    let (scheme, place) = address.split_once("://").unwrap_or(("http", address));
    let slash = if place.contains(['/', '?']) { "" } else { "/" };
    format!("{scheme}://{place}{slash}")
}

/// Reads the fields of the code that is `bytes`.
pub(crate) fn unpack(
    version: u8,
    mut from: Reader,
    bytes: &[u8],
    unix_ms: u64,
) -> Result<Record, Error> {
    let Setup { grid, kind, rules } = from.setup()?;
    let [dealt, seeded, lost, midway, throughout, piped, has_sections] = from.flags()?;
    let (id, started_unix_ms, help) = if version == 1 {
        (GameId::of_content(bytes), unix_ms, Help::Throughout)
    } else {
        (from.id()?, from.number()?, entry_of(&HELP, u8::from(throughout) << 1 | u8::from(midway))?)
    };
    let at_ms = from.number()?;
    let seed = if seeded { Some(Seed::new(from.number()?)?) } else { None };
    let fatal = if lost { Some(unpack_action(grid, from.size()?)?) } else { None };
    let len = if has_sections { from.size()? } else { 0 };
    let Sections { occasion, rival, later_layouts, .. } = from.part(len)?.sections(version)?;

    let mut decoder = Decoder::new(from.rest());
    let mut replay = Replay::undealt(grid, rules);
    replay.layout = dealt.then(|| code_layout(&mut decoder, grid, None));
    let mut covers = vec![Cover::Hidden; grid.len()];
    code_covers(&mut decoder, grid, replay.layout.as_ref(), &mut covers);

    let mut actions =
        Vec::from_iter((help != Help::None).then_some(Action::Assist(Assist::Chosen)));
    if !dealt {
        actions.extend(marks(grid, &covers));
    } else if at_ms > 0 || covers.iter().any(|&cover| cover != Cover::Hidden) {
        replay.start = Some(Start { covers, elapsed_ms: at_ms });
    }
    replay.later_layouts = unpack_layouts(later_layouts, grid);
    actions.extend(replay.later_layouts.iter().map(|_| Action::MinesMoved).chain(fatal));
    replay.events = actions.into_iter().map(|action| Event { at_ms, action }).collect();
    replay.game()?;
    Ok(Record {
        seed,
        clock_ms: at_ms,
        origin: if piped { Origin::Pipe } else { Origin::Player },
        exposure: Exposure::HandedOver,
        earlier_help: Some(help),
        occasion,
        rival: rival.map(read_rival).transpose()?,
        ..Record::new(id, started_unix_ms, replay, kind)
    })
}

/// The moves that set these marks on a board with no mines yet.
fn marks(grid: Grid, covers: &[Cover]) -> impl Iterator<Item = Action> {
    grid.cells().zip(covers).flat_map(|(cell, cover)| {
        let presses = match cover {
            Cover::Flag => 1,
            Cover::Question => 2,
            Cover::Hidden | Cover::Open => 0,
        };
        std::iter::repeat_n(Action::Move(Move::Flag(cell)), presses)
    })
}

pub(crate) fn code_layout(coder: &mut dyn Coder, grid: Grid, known: Option<&Layout>) -> Layout {
    let mut model = Model::default();
    Layout::from_fn(grid, |cell| coder.code(&mut model, known.is_some_and(|it| it.is_mine(cell))))
}

/// Codes whether each cell is *done* (open if safe, flagged if a mine), given its neighbours to the
/// left and above, and then what else lies on one that is not.
pub(crate) fn code_covers(
    coder: &mut dyn Coder,
    grid: Grid,
    layout: Option<&Layout>,
    covers: &mut [Cover],
) {
    let content = |index: usize| layout.map_or(Layout::MINE, |layout| layout.codes()[index]);
    let mut done = [[[Model::default(); 2]; 3]; 2];
    let (mut marked, mut question) = (Model::default(), Model::default());
    for (index, cell) in grid.cells().enumerate() {
        let (mut uncovered, mut flooded) = ([false; 2], false);
        for near in grid.block(cell).take_while(|&near| near != cell) {
            let cover = covers[grid.index(near)];
            flooded |= cover == Cover::Open && content(grid.index(near)) == 0;
            if near.row() == cell.row() || near.col() == cell.col() {
                uncovered[usize::from(near.row() == cell.row())] = cover != Cover::Hidden;
            }
        }
        let mine = content(index) == Layout::MINE;
        let (right, wrong) =
            if mine { (Cover::Flag, Cover::Open) } else { (Cover::Open, Cover::Flag) };
        let context = usize::from(uncovered[0]) + usize::from(uncovered[1]);
        let model = &mut done[usize::from(mine)][context][usize::from(flooded)];
        let cover = covers[index];
        covers[index] = if coder.code(model, cover == right) {
            right
        } else if !coder.code(&mut marked, cover != Cover::Hidden) {
            Cover::Hidden
        } else if coder.code(&mut question, cover == Cover::Question) {
            Cover::Question
        } else {
            wrong
        };
    }
}
