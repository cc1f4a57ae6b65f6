//! Praise and blame are earned, and "Show why" agrees with the verdict.

use surefoot_advice::{Situation, hint};
use surefoot_review::{Luck, Quality, Review, Verdict, explain_mistake, review};
use surefoot_rules::{
    Action, Cell, Cover, Level, Move, Recorder, Replay, Rng, Rules, Seed, StartRule, Status,
};
use surefoot_solver::{Analysis, Budget, analyse};
use surefoot_text::advice::paragraph;
use surefoot_text::review::{self as words, Player};

use crate::{chord, flag, game, open, sentence};

fn judged(replay: &Replay) -> Review {
    review(replay, StartRule::Safe, &Budget::default()).unwrap()
}

fn why(replay: &Replay) -> String {
    let mistake = judged(replay).mistake.unwrap();
    let before = replay.game_after(mistake.event).unwrap().position().unwrap();
    paragraph(&explain_mistake(&before.into(), &mistake, &Budget::default())).to_string()
}

/// A game at `level` in which `cells` are opened.
fn begun(level: Level, seed: Seed, cells: &[(u16, u16)]) -> Recorder {
    let layout = level.spec(seed, StartRule::Opening).deal(seed, Some(cells[0].into()));
    let mut play = Recorder::new(Replay::new(layout, Rules::default()), 0).unwrap();
    cells.iter().for_each(|&cell| _ = play.apply(Move::Open(cell.into()), 0));
    play
}

fn analysis(play: &Recorder) -> Analysis {
    analyse(&play.game().position().unwrap(), &Budget::default()).unwrap()
}

/// Follows the hints to the end of the game.
fn follow_hints(play: &mut Recorder) {
    while !play.game().status().is_over() {
        let situation = Situation::from(play.game().position().unwrap());
        let moves = hint(&situation, &Budget::default()).unwrap().moves;
        moves.into_iter().for_each(|played| _ = play.apply(played, 0));
    }
}

#[test]
fn a_win_by_a_needless_guess_is_not_praised() {
    let mut play = begun(Level::Beginner, "3".parse().unwrap(), &[(4, 4), (6, 0)]);
    follow_hints(&mut play);
    let review = judged(play.replay());
    assert_eq!(
        sentence(&review),
        "That took luck: one move ran a risk of 17% while a cell was provably safe."
    );
    let guess = review.guesses[0];
    assert_eq!((guess.survived, guess.quality), (true, Quality::Needless));
    assert!(words::guess(&guess).to_string().contains("17%. It is needless: row"));
    assert_eq!((guess.cells().guess, guess.cells().safe.pop()), (Some(guess.cell), guess.better));
}

#[test]
fn a_poor_guess_counts_against_a_game_however_it_ends() {
    let picture = "o*.... / ...... / ...... / .....*";
    let mut actions = vec![open(1, 0)];
    let unfinished = sentence(&judged(&game(picture, &actions)));
    assert!(unfinished.ends_with("Earlier, 1 needless or poor guess came off."), "{unfinished}");
    actions.extend([open(2, 0), open(1, 1)]);
    assert_eq!(
        sentence(&judged(&game(picture, &actions))),
        "That took luck: one move ran a risk of 33% where 5% would have done."
    );
}

#[test]
fn the_bot_is_not_praised_and_is_not_you() {
    let said = |picture, by| words::verdict(&judged(&game(picture, &[open(0, 0)])), by);
    for (picture, by, words) in [
        ("..*", Player::Bot, "The bot needed no guess."),
        (".o*", Player::Bot, "The bot got through with 1 guess."),
        (".o*", Player::You, "Well played, with 1 guess along the way."),
        ("*.. / .o. / ...", Player::Bot, "the bot had to guess"),
        ("*.. / .o. / ...", Player::Other, "the player had to guess"),
    ] {
        assert!(said(picture, by).to_string().contains(words), "{}", said(picture, by));
    }
}

#[test]
fn a_chord_that_loses_is_blamed_on_its_wrong_flag() {
    let replay = game("*.... / ..... / ..... / ....*", &[open(1, 1), flag(0, 1), chord(1, 1)]);
    let review = judged(&replay);
    assert_eq!(review.verdict, Verdict::PoorGuess);
    assert_eq!(
        sentence(&review),
        "The flag at row 1, column 2 was wrong, so the chord opened a mine. That flag was a guess, \
         and its chance of being right was 13%."
    );
    assert_eq!(review.mistake.unwrap().cells().wrong_flags, [Cell::new(0, 1)]);
    assert!(why(&replay).starts_with("A chord opens a mine if a flag"), "{}", why(&replay));

    // With two cells to choose from, a flag and a chord risk no more than a click.
    let even = judged(&game("*o.", &[flag(0, 2), chord(0, 1)]));
    assert!(sentence(&even).ends_with("opened a mine. It was a fair guess, though."));
}

#[test]
fn a_risk_above_the_lowest_is_not_called_as_good_as_any() {
    let replay = game("*.... / ..... / ..... / ....*", &[open(1, 1), open(0, 0)]);
    assert!(sentence(&judged(&replay)).ends_with("a risk of 13% was close to the lowest, 9%."));
    assert!(why(&replay).ends_with("13%; the lowest on the board is 9%."));
}

#[test]
fn an_unlucky_fifty_fifty_says_why_the_safe_cell_did_not_matter() {
    let (mut play, mine) = (begun(Level::Mini, "5".parse().unwrap(), &[(2, 3)]), Cell::new(0, 5));
    let layout = play.game().layout().unwrap().clone();
    let mut safe = Vec::from_iter(layout.grid().cells().filter(|&it| !layout.is_mine(it)));
    let is_even = |play: &Recorder| analysis(play).probability(mine) == 0.5;
    while !is_even(&play) || analysis(&play).safe().count() == 0 {
        let next = analysis(&play).safe().next().or_else(|| safe.pop());
        play.apply(Move::Open(next.unwrap()), 0);
    }
    play.apply(Move::Open(mine), 0);
    assert_eq!(judged(play.replay()).mistake.unwrap().luck, Some(Luck::FiftyFifty));
    let why = why(play.replay());
    assert!(why.contains("safe, but whatever") && why.contains("still to be taken"), "{why}");
}

#[test]
fn a_loss_marks_the_cell_that_it_names() {
    let marks = |picture, actions: &[_]| judged(&game(picture, actions)).mistake.unwrap().cells();
    let third = [Cell::new(0, 2)];
    assert_eq!(marks("oo*..", &[open(0, 2)]).mines, third);
    assert_eq!(marks("oo...*", &[open(0, 5)]).safe, third);
    let flagged = marks("oo...*", &[flag(0, 2), open(0, 5)]);
    assert_eq!((&flagged.wrong_flags[..], flagged.safe.len()), (&third[..], 0));
    assert!(marks("o*.... / ...... / ...... / .....*", &[open(0, 1)]).guess.is_some());
}

#[test]
fn a_guess_that_a_hint_gave_is_never_blamed() {
    let mut guesses = 0;
    for seed in (0..40).map(Seed::from_entropy) {
        let mut play = begun(Level::Mini, seed, &[(0, 0)]);
        follow_hints(&mut play);
        let review = judged(play.replay());
        assert!(review.guesses.iter().all(|it| it.quality == Quality::Fair), "{seed} {review:?}");
        guesses += review.guesses.len();
    }
    assert!(guesses > 10);
}

#[test]
fn no_verdict_on_random_play_is_contradicted_by_its_reasons() {
    let mut all = String::new();
    for seed in (0..200).map(Seed::from_entropy) {
        let (mut play, mut rng) = (begun(Level::Beginner, seed, &[(0, 0)]), Rng::stream(seed, 1));
        let grid = play.game().grid();
        // Safe cells first in every other game, so that some guesses are forced.
        let is_careful = rng.chance(0.5);
        while !play.game().status().is_over() {
            let analysis = analysis(&play);
            let safe =
                analysis.safe().find(|&it| is_careful && play.game().cover(it) == Cover::Hidden);
            let any = [Move::Open, Move::Flag, Move::Chord][rng.below(3)](
                grid.cell(rng.below(grid.len())),
            );
            play.apply(safe.map_or(any, Move::Open), 0);
        }
        if play.game().status() == Status::Lost {
            let (said, why) = (sentence(&judged(play.replay())), why(play.replay()));
            assert!(!said.contains('{') && !said.contains(" -") && !why.is_empty(), "{said}");
            assert!(!said.contains("as good as any") || !why.contains("lowest"), "{said} {why}");
            assert!(!said.contains("bad luck") || !why.contains("certainly safe"), "{said} {why}");
            let is_chord =
                matches!(play.replay().events.last().unwrap().action, Action::Move(Move::Chord(_)));
            assert_eq!(said.contains("was wrong, so the chord"), is_chord, "{said}");
            all += &said;
        }
    }
    for words in ["as good as any", "close to the lowest", "the chord", "better bet"] {
        assert!(all.contains(words), "no verdict says {words:?}");
    }
}
