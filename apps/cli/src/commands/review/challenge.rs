//! A game as a challenge, and how the two games of one compare.

use std::io::{self, Write};

use serde_json::{Value, json};
use surefoot_play::Settings;
use surefoot_records::{Record, challenge_code, link, result_code};
use surefoot_review::{Comparison, Verdict};
use surefoot_solver::Budget;
use surefoot_text::{challenge, msg};

use crate::commands::records::bars;
use crate::commands::store::with_store;

/// The link to the challenge or its `result`, or the bare code if the settings have no address.
pub(super) fn to_send(
    record: &Record,
    result: bool,
    name: Option<String>,
) -> anyhow::Result<String> {
    let stored = with_store(|store| Ok(store.settings()?))?;
    let settings = Settings::from_json(&stored.unwrap_or_default());
    let name = name.unwrap_or(settings.name);
    let code = if result { result_code(record, &name) } else { challenge_code(record, &name) }?;
    Ok(match settings.phone_address.trim() {
        "" => surefoot_host::served::address().map(|it| link(&it, &code)).unwrap_or(code),
        address => link(address, &code),
    })
}

/// The player's game and the friend's, once both are over.
fn compared(record: &Record) -> Option<([&Record; 2], Comparison)> {
    let is_over = record.source.is_some() || record.summary().progress.is_over();
    let games = challenge::games(record).filter(|_| is_over)?;
    Some((games, Comparison::of(games.map(|it| &it.replay), &Budget::default()).ok()?))
}

pub(super) fn write(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let Some(([_, theirs], comparison)) = compared(record) else { return Ok(()) };
    writeln!(out, "\n{}", challenge::outcome(record).unwrap_or_default())?;
    let header = ["".into(), msg!(challenge_you), challenge::name(theirs, true)];
    for [name, ours, theirs] in [header].into_iter().chain(challenge::rows(&comparison)) {
        writeln!(out, "  {name:<11} {ours:<11} {theirs}")?;
    }
    challenge::curve(&comparison)
        .map_or(Ok(()), |it| writeln!(out, "  {:<12}{}\n{}", "Lead", bars(&it), it.caption))
}

pub(super) fn to_json(record: &Record) -> Option<Value> {
    let (games, comparison) = compared(record)?;
    let [you, friend] = [0, 1].map(|nth| {
        let (game, side) = (games[nth], comparison.sides[nth]);
        json!({
            "name": game.source.as_ref().map(|it| &it.player).filter(|it| !it.is_empty()),
            "won": side.verdict == Verdict::Won,
            "time_ms": side.figures.time_ms,
            "bbbv_per_second": side.figures.bbbv_per_second(),
            "efficiency": side.figures.efficiency(),
            "guesses": side.guesses,
        })
    });
    Some(json!({ "you": you, "friend": friend, "leads_ms": comparison.leads_ms }))
}
