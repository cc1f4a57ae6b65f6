//! Game codes: a game's rules, layout, state and time as a line of text.
//!
//! A code is `SF-` and then base 32. A lost game travels as the state before its last move, and that
//! move, so that it can be judged and undone where it arrives.

use surefoot_rules::{
    Action, Assist, Cover, Event, Grid, Layout, Move, Replay, Seed, Start, Status,
};

use crate::bytes::{pack_action, unpack_action};
use crate::range::{Coder, Decoder, Encoder, Model};
use crate::wire::{Reader, Setup, Writer};
use crate::{Error, GameId, Record, base32};

const PREFIX: &str = "SF-";
const VERSION: u8 = 1;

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
    if fatal.is_some() {
        game.undo();
    }
    let seed = record.seed.filter(|_| game.layout().is_none());

    let mut out = Writer::new(VERSION);
    out.setup(Setup { grid, kind: record.kind, rules });
    out.flags(&[game.layout().is_some(), seed.is_some(), fatal.is_some()]);
    out.number(clock_ms);
    if let Some(seed) = seed {
        out.number(seed.get());
    }
    if let Some(action) = fatal {
        out.size(pack_action(grid, action));
    }
    let mut encoder = Encoder::new();
    let layout = game.layout().map(|layout| code_layout(&mut encoder, grid, Some(layout)));
    code_covers(&mut encoder, grid, layout.as_ref(), &mut game.covers().to_vec());
    out.bytes(&encoder.finish());
    Ok(format!("{PREFIX}{}", base32::encode(&out.finish())))
}

/// The last move that lost the game, if the replay holds it.
fn fatal_move(replay: &Replay) -> Result<Option<Action>, Error> {
    let (mut game, mut fatal) = (replay.begin()?, None);
    for event in &replay.events {
        let alive = game.status() != Status::Lost;
        event.action.apply(&mut game);
        if alive && game.status() == Status::Lost {
            fatal = Some((event.action, game.rules().chording));
        }
    }
    // A chord cannot be made again once chording has been switched off.
    Ok(fatal.filter(|&(_, chording)| chording == game.rules().chording).map(|(action, _)| action))
}

/// A link that opens `code` in the phone app at `address`. The code is in the fragment, which a
/// browser never sends to a server.
pub fn link(address: &str, code: &str) -> String {
    let address = address.trim().split('#').next().unwrap_or_default();
    let (scheme, place) = address.split_once("://").unwrap_or(("http", address));
    let slash = if place.contains(['/', '?']) { "" } else { "/" };
    format!("{scheme}://{place}{slash}#{code}")
}

/// Whether `text` means to be a game code or a link to one, mistyped or not.
pub fn is_game_code(text: &str) -> bool {
    digits(text).is_some()
}

/// What follows the prefix.
fn digits(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches(['"', '\'', '<', '>']);
    let link = text.split_once('#').filter(|(address, _)| !address.contains('\n'));
    let (prefix, digits) = link.map_or(text, |(_, code)| code).split_at_checked(PREFIX.len())?;
    prefix.eq_ignore_ascii_case(PREFIX).then_some(digits)
}

/// The game in a code or a link, marked as assisted.
pub(crate) fn read_code(text: &str, id: GameId, unix_ms: u64) -> Result<Record, Error> {
    let bytes = base32::decode(digits(text).ok_or(Error::Mistyped)?)?;
    let record = unpack(&bytes, id, unix_ms);
    record.map_err(|error| if matches!(error, Error::Damaged) { Error::Mistyped } else { error })
}

fn unpack(bytes: &[u8], id: GameId, unix_ms: u64) -> Result<Record, Error> {
    let mut from = Reader::new(bytes, VERSION, "game code")?;
    let Setup { grid, kind, rules } = from.setup()?;
    let [dealt, seeded, lost] = from.flags()?;
    let at_ms = from.number()?;
    let seed = if seeded { Some(Seed::new(from.number()?)?) } else { None };
    let fatal = if lost { Some(unpack_action(grid, from.size()?)?) } else { None };

    let mut decoder = Decoder::new(from.rest());
    let mut replay = Replay::undealt(grid, rules);
    replay.layout = dealt.then(|| code_layout(&mut decoder, grid, None));
    let mut covers = vec![Cover::Hidden; grid.len()];
    code_covers(&mut decoder, grid, replay.layout.as_ref(), &mut covers);

    let mut actions = vec![Action::Assist(Assist::Chosen)];
    if !dealt {
        actions.extend(marks(grid, &covers));
    } else if at_ms > 0 || covers.iter().any(|&cover| cover != Cover::Hidden) {
        replay.start = Some(Start { covers, elapsed_ms: at_ms });
    }
    actions.extend(fatal);
    replay.events = actions.into_iter().map(|action| Event { at_ms, action }).collect();
    replay.game()?;
    Ok(Record { seed, clock_ms: at_ms, ..Record::new(id, unix_ms, replay, kind) })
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

fn code_layout(coder: &mut dyn Coder, grid: Grid, known: Option<&Layout>) -> Layout {
    let mut model = Model::default();
    Layout::from_fn(grid, |cell| coder.code(&mut model, known.is_some_and(|it| it.is_mine(cell))))
}

/// Codes whether each cell is *done* (open if safe, flagged if a mine), given its neighbours to the
/// left and above, and then what else lies on one that is not.
fn code_covers(coder: &mut dyn Coder, grid: Grid, layout: Option<&Layout>, covers: &mut [Cover]) {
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
