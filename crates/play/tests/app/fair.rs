//! The fair and the strict rule, where they meet the rest of the game.

use surefoot_play::{Command, Item, Page, Platform, Setting};
use surefoot_records::{
    Entry, GameFile, GameId, Kind, Origin, Overview, Placement, Record, Stamps, challenge_code,
    game_code, read_game,
};
use surefoot_review::{Verdict, review};
use surefoot_rules::{Layout, Replay, Rules, StartRule, Status};
use surefoot_solver::Budget;

use crate::rig::{Rig, at, custom, launch};

/// Once its first cell is open, it begins with a 50/50 at best.
const GUESS: &str = ".*... / ..... / ...*.";
/// Its first cell proves some others safe, and leaves the right-hand side unknown.
const SAFE: &str = "..*.. / ..... / ....* / *....";

fn begun(layout: &str, fair: bool, strict: bool) -> Rig {
    let layout: Layout = layout.parse().unwrap();
    let kind = Kind { start: StartRule::Safe, ..Kind::of(&layout) };
    let replay = Replay::new(layout, Rules::default().with_fair(fair).with_strict(strict));
    let record = Record::new(GameId::new(0, 9), 0, replay, kind);
    let mut rig = Rig::new(Platform::Window, launch(|it| it.game = Some(record)));
    rig.open(0, 0);
    rig
}

fn layout(rig: &Rig) -> Layout {
    rig.app.game().layout().unwrap().clone()
}

fn last_layout(record: &Record) -> Layout {
    record.replay.game().unwrap().layout().unwrap().clone()
}

fn read(text: impl AsRef<[u8]>) -> Record {
    read_game(text.as_ref(), GameId::new(1, 1), 0).unwrap().0
}

#[test]
fn the_title_and_the_help_name_the_rules_of_the_settings() {
    let mut rig = Rig::new(Platform::Window, launch(|_| {}));
    rig.command(Command::Set(Setting::Fair(true)));
    rig.command(Command::Set(Setting::Strict(true)));
    let mut rig = rig.restart(Platform::Terminal, launch(|_| {}));
    assert_eq!(rig.scene().title, "Beginner, fair, strict");
    rig.command(Command::Show(Page::Help));
    let names = |rule: &str| {
        rig.items().iter().any(|it| matches!(it, Item::Text(text) if text.contains(rule)))
    };
    assert!(names("fair rule is on") && names("strict rule is on"));
}

#[test]
fn hints_and_odds_say_when_any_guess_is_safe() {
    for (mut rig, says) in [
        (begun(GUESS, true, false), true),
        (begun(GUESS, false, true), false),
        (begun(SAFE, true, false), false),
    ] {
        for command in [Command::Odds, Command::Hint] {
            rig.command(command);
            assert_eq!(rig.message().contains("any guess is safe now"), says, "{}", rig.message());
        }
    }
}

#[test]
fn a_spared_guess_is_saved_resumed_and_undone_with_its_layout() {
    let mut rig = begun(GUESS, true, false);
    rig.open(0, 1);
    let moved = layout(&rig);
    assert!(rig.scene().status != Status::Lost && !moved.is_mine(at(0, 1)));
    let saved = rig.saved.last().unwrap().clone();
    assert_eq!(review(&saved.replay, StartRule::Safe, &Budget::default()).unwrap().guesses, []);

    let mut rig = rig.restart(Platform::Window, launch(|_| {}));
    assert_eq!(layout(&rig), moved);
    rig.command(Command::Resume);
    rig.command(Command::Undo);
    assert_eq!(layout(&rig), GUESS.parse().unwrap());
}

#[test]
fn a_game_whose_mines_moved_stays_one_game_through_a_code() {
    let mut rig = begun(GUESS, true, false);
    rig.open(0, 1);
    let here = rig.saved.last().unwrap().clone();
    let mut there =
        Rig::new(Platform::Phone, launch(|it| it.game = Some(read(game_code(&here).unwrap()))));
    assert_eq!((layout(&there), there.app.game().rules().fair), (layout(&rig), true));
    there.command(Command::Resume);
    there.wait(50);
    there.flag(2, 4);
    let mut back = Entry::of(there.saved.last().unwrap());
    assert_eq!(
        back.put(Some(Entry::of(&here)), Stamps { now: 1, latest: 0 }).placement,
        Placement::Further
    );
    let whole = back.record().unwrap();
    assert_eq!((&whole.replay.layout, last_layout(&whole)), (&here.replay.layout, layout(&rig)));
}

#[test]
fn a_strict_loss_has_its_verdict_and_proof_wherever_it_goes() {
    let mut rig = begun(SAFE, false, true);
    rig.open(3, 4);
    assert!(rig.message().contains("Under the strict rule"), "{}", rig.message());
    assert!(rig.app.proof().to_string().contains("safe"));
    let (lost, moved) = (rig.saved.last().unwrap().clone(), layout(&rig));
    for file in [GameFile::Code, GameFile::Rawvf, GameFile::Evf] {
        let copy = read(lost.to_file(file, "").unwrap());
        assert_eq!(last_layout(&copy), moved);
        assert_eq!(
            review(&copy.replay, StartRule::Safe, &Budget::default()).unwrap().verdict,
            Verdict::NeedlessGuess
        );
    }
    let challenge = read(challenge_code(&lost, "").unwrap());
    assert_eq!((last_layout(&challenge), challenge.replay.rules.strict), (moved, false));

    rig.command(Command::Replay);
    rig.keys("h");
    assert_eq!(layout(&rig), SAFE.parse().unwrap());
    rig.command(Command::Retry);
    assert_eq!((layout(&rig), rig.scene().status), (SAFE.parse().unwrap(), Status::Playing));
}

#[test]
fn each_rule_has_records_of_its_own() {
    let games =
        [(false, false), (true, false), (false, true), (true, true)].map(|(fair, strict)| {
            let mut rig = begun(SAFE, fair, strict);
            rig.open(0, 2);
            rig.saved.last().unwrap().summary()
        });
    let groups = Overview::of(&games).groups;
    let mut rules = Vec::from_iter(groups.iter().map(|it| (it.fair, it.strict)));
    rules.sort_unstable();
    rules.dedup();
    assert_eq!(rules.len(), 4);
}

#[test]
fn a_mine_that_moves_under_a_flag_ends_flagless_play() {
    let mut rig = begun(".*.. / ....", true, false);
    rig.open(1, 0);
    rig.open(0, 2);
    rig.open(1, 2);
    rig.open(0, 3);
    rig.open(1, 3);
    rig.flag(1, 1);
    rig.open(0, 1);
    let won = rig.saved.last().unwrap();
    assert_eq!((rig.scene().status, won.summary().flagless), (Status::Won, Some(false)));
    assert!(!surefoot_review::Figures::of(&won.replay).unwrap().flagless);
}

#[test]
fn moved_mines_are_not_sent_as_a_no_guess_board() {
    let mut rig = begun(SAFE, false, true);
    rig.open(3, 4);
    let mut lost = rig.saved.last().unwrap().clone();
    lost.kind.no_guess = true;
    assert!(!read(challenge_code(&lost, "").unwrap()).kind.no_guess);
}

#[test]
fn a_script_gets_no_stored_rule() {
    let mut rig = Rig::new(Platform::Window, launch(|_| {}));
    rig.command(Command::Set(Setting::Strict(true)));
    let piped = launch(|it| (it.origin, it.board) = (Origin::Pipe, custom(5, 5, 3)));
    assert!(!rig.restart(Platform::Line, piped).app.game().rules().strict);
}

#[test]
fn a_move_that_is_too_large_to_judge_says_so_even_if_it_loses() {
    let mut rig = Rig::new(
        Platform::Window,
        launch(|it| (it.fair, it.board) = (true, custom(501, 500, 90_000))),
    );
    rig.open(0, 0);
    let mine = layout(&rig).mine_cells().last().unwrap();
    rig.send(surefoot_play::Input::Play(surefoot_rules::Move::Open(mine)));
    assert!(rig.message().starts_with("You lost") && rig.message().contains("as the mines lie"));
}
