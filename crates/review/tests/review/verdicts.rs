use surefoot_review::{Luck, Review, Verdict, review};
use surefoot_rules::{Action, Cell, StartRule};
use surefoot_solver::Budget;
use surefoot_text::review::Player;

use crate::{chord, flag, game, open, sentence};

/// The 1 leaves three cells at a third each; the other mine hides among twenty.
const CORNER: &str = "o*.... / ...... / ...... / .....*";

fn judged(picture: &str, actions: &[Action]) -> Review {
    let review = review(&game(picture, actions), StartRule::Safe, &Budget::default()).unwrap();
    assert!(sentence(&review).is_ascii() && sentence(&review).ends_with('.'));
    review
}

#[test]
fn a_game_that_ends_on_no_mine_is_won_or_unfinished() {
    let won = judged("..*", &[open(0, 0)]);
    assert_eq!((won.verdict, won.mistake), (Verdict::Won, None));
    assert_eq!(sentence(&won), "Well played: every move was provably safe.");
    assert_eq!(judged("..*.", &[open(0, 0)]).verdict, Verdict::Unfinished);
    assert_eq!(judged("..*.", &[]).verdict, Verdict::Unfinished);
}

#[test]
fn a_certain_mine_is_a_blunder_and_no_guess() {
    let review = judged("..*..", &[open(0, 0), open(0, 2)]);
    let mistake = review.mistake.unwrap();
    assert_eq!((review.verdict, mistake.event), (Verdict::Blunder, 1));
    assert_eq!(
        (mistake.provable(), mistake.better),
        (Some(Cell::new(0, 2)), Some(Cell::new(0, 3)))
    );
    assert_eq!(review.guesses, []);
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless() {
    let review = judged("oo...*", &[open(0, 5)]);
    assert_eq!(review.verdict, Verdict::NeedlessGuess);
    assert_eq!(sentence(&review), "That was a guess, but row 1, column 3 was provably safe.");
}

#[test]
fn a_safe_cell_under_a_wrong_flag_still_counts() {
    assert_eq!(judged("oo...*", &[flag(0, 2), open(0, 5)]).verdict, Verdict::NeedlessGuess);
}

#[test]
fn a_forced_guess_far_worse_than_another_is_poor() {
    let mistake = judged(CORNER, &[open(0, 1)]).mistake.unwrap();
    assert_eq!((mistake.verdict, mistake.provable()), (Verdict::PoorGuess, None));
    let said = surefoot_text::review::mistake(&mistake, Player::You).to_string();
    assert!(said.ends_with("a risk of 5% against 33%."), "{said}");
}

#[test]
fn a_forced_guess_within_five_points_is_unlucky() {
    // A third beside the 1, against six in twenty elsewhere.
    let mistake = judged("o*.... / ...... / ...... / ******", &[open(0, 1)]).mistake.unwrap();
    assert_eq!((mistake.verdict, mistake.luck), (Verdict::Unlucky, Some(Luck::Forced)));
    assert_eq!(mistake.better, None);
}

#[test]
fn a_first_click_is_unlucky() {
    let mistake = judged("*..", &[flag(0, 2), open(0, 0)]).mistake.unwrap();
    assert_eq!((mistake.verdict, mistake.luck), (Verdict::Unlucky, Some(Luck::FirstClick)));
}

#[test]
fn a_fifty_fifty_that_nothing_settles_is_unlucky_even_beside_safe_cells() {
    let mistake = judged("*. / oo / oo / ..", &[open(0, 0)]).mistake.unwrap();
    assert_eq!((mistake.verdict, mistake.luck), (Verdict::Unlucky, Some(Luck::FiftyFifty)));
}

#[test]
fn a_position_beyond_the_budget_is_unknown() {
    let picture = "*.*..*.* / .o.o.o.. / *..*..*. / .o.o.o.* / ..*...*.";
    let review = review(&game(picture, &[open(0, 0)]), StartRule::Safe, &Budget::new(1)).unwrap();
    assert_eq!((review.verdict, review.guesses_complete), (Verdict::Unknown, false));
    assert_eq!(review.mistake.unwrap().mine_chance, None);
}

#[test]
fn a_chord_is_judged_by_the_mine_that_it_opened() {
    let review = judged(CORNER, &[flag(1, 1), chord(0, 0)]);
    let mistake = review.mistake.unwrap();
    assert_eq!((mistake.verdict, mistake.cell), (Verdict::PoorGuess, Cell::new(0, 1)));
    assert_eq!(review.guesses.len(), 1);
}

#[test]
fn guesses_carry_their_odds() {
    let replay = game(&CORNER.replace('o', "."), &[open(0, 0), open(0, 0), open(1, 0)]);
    let odds = |start| -> Vec<(usize, u32)> {
        let guesses = review(&replay, start, &Budget::default()).unwrap().guesses;
        guesses.iter().map(|it| (it.event, (it.mine_chance * 1000.0).round() as u32)).collect()
    };
    assert_eq!(odds(StartRule::Safe), [(2, 333)]);
    assert_eq!(odds(StartRule::Any), [(0, 83), (2, 333)]);
}

#[test]
fn a_loss_that_was_undone_stays_on_record() {
    let review = judged("..*.", &[open(0, 0), open(0, 2), Action::Undo, open(0, 3)]);
    assert_eq!((review.verdict, review.mistake, review.losses_undone), (Verdict::Won, None, 1));
    assert_eq!((review.undone[0].verdict, review.undone[0].event), (Verdict::Blunder, 1));
    assert_eq!(sentence(&review), "You saw it through, after taking back 1 loss.");

    let again = judged("..*.", &[open(0, 0), open(0, 2), Action::Undo, open(0, 2), open(0, 3)]);
    assert_eq!((again.mistake.unwrap().event, again.losses_undone), (3, 1));
}
