//! Advice as a player reads it.
#![cfg(test)]

use surefoot_advice::*;
use surefoot_rules::{
    Cell, Game, Grid, Layout, Level, Move, Outcome, Position, Rng, Rules, Seed, Seen, StartRule,
    Status, WinRule,
};
use surefoot_solver::{Budget, analyse};
use surefoot_text::advice::{self, LONGEST};

fn position(text: &str, mines: usize) -> Position {
    Position::parse(text, mines).unwrap()
}

fn situation(position: &Position, start: StartRule, last_move: Option<Cell>) -> Situation {
    Situation { position: position.clone(), start, last_move, fair: false }
}

fn said(step: &Step) -> String {
    advice::step(step, false).to_string()
}

fn hint_near(text: &str, mines: usize, near: Option<Cell>) -> Hint {
    hint(&situation(&position(text, mines), StartRule::Any, near), &Budget::default()).unwrap()
}

fn goal(hint: &Hint) -> Option<Goal> {
    if let Claim::Look(goal, _) = hint.look.claim { Some(goal) } else { None }
}

fn joined(steps: &[Step]) -> String {
    Vec::from_iter(steps.iter().map(said)).join(" ")
}

/// The hint's three presses.
fn presses(text: &str, mines: usize) -> [String; 3] {
    let hint = hint_near(text, mines, Some(Cell::new(0, 0)));
    [said(&hint.look), joined(&hint.why), said(&hint.act)]
}

fn explained(text: &str, mines: usize, row: usize, col: usize) -> String {
    joined(&explain(&position(text, mines).into(), Cell::new(row, col), &Budget::default()))
}

#[test]
fn a_hint_proves_an_unflagged_mine_before_it_leans_on_it() {
    assert_eq!(
        presses("1.1.. / 111..", 2),
        [
            "There is a safe cell to find. Look at the 1 at row 2, column 2, and then at the 1 at \
             row 2, column 3.",
            "The 1 at row 2, column 2 touches only one hidden cell, so that cell is a mine: row 1, \
             column 2. The 1 at row 2, column 3 already touches its mine, so its other neighbours \
             are safe: rows 1 and 2, column 4.",
            "Open rows 1 and 2, column 4. Flag row 1, column 2.",
        ]
    );
    assert_eq!(hint_near("1F1.. / 111..", 2, None).why.len(), 1);
}

#[test]
fn the_simplest_deduction_comes_before_the_nearest() {
    let at = |col| Some(Cell::new(0, col));
    assert_eq!(hint_near("1F1....1F1", 3, at(0)).moves[0].cell(), Cell::new(0, 3));
    assert_eq!(hint_near("1F1....1F1", 3, at(9)).moves[0].cell(), Cell::new(0, 6));
    assert_eq!(hint_near("1F1....1.1", 3, at(9)).moves[0].cell(), Cell::new(0, 3));
}

#[test]
fn the_patterns_are_named() {
    for (text, mines, name) in [
        ("..... / 11...", 2, "The 1-1 pattern"),
        ("... / 121", 2, "The 1-2 pattern"),
        ("... / 121", 2, "make the 1-2-1 pattern"),
        (".... / 1221", 2, "make the 1-2-2-1 pattern"),
    ] {
        let [_, why, _] = presses(text, mines);
        assert!(why.contains(name), "{text}: {why}");
    }
    let [.., act] = presses(".... / 1221", 2);
    assert_eq!(act, "Open row 1, columns 1 and 4. Flag row 1, columns 2 and 3.");
}

#[test]
fn three_numbers_around_a_corner_are_told_without_a_supposition() {
    assert_eq!(
        explained("... / .21 / .10", 2, 0, 0),
        "The 2 at row 2, column 2 needs two mines. The 1 at row 2, column 3 must have at least one \
         mine in the cells that it shares with the 2 at row 2, column 2. The 1 at row 3, column 2 \
         must have at least one mine in the cells that it shares with the 2 at row 2, column 2. \
         Together they give the 2 at row 2, column 2 all it needs, so its unshared cell is safe: \
         row 1, column 1."
    );
}

#[test]
fn the_total_is_mentioned_only_where_it_is_needed() {
    assert_eq!(
        explained("1....", 1, 0, 4),
        "The 1 at row 1, column 1 touches only one hidden cell, so that cell is a mine: row 1, \
         column 2. Count the mines: the total is 1, and none is left to find. So every other \
         hidden cell is safe: row 1, columns 3 to 5."
    );
    assert!(!explained("1....", 1, 0, 1).contains("total"));
}

#[test]
fn a_wrong_flag_is_pointed_out_first() {
    let hint = hint_near("0....1F1.", 2, Some(Cell::new(0, 0)));
    assert_eq!(goal(&hint), Some(Goal::Safe), "the flag is not provably wrong");

    let hint = hint_near("0...F1F1", 2, Some(Cell::new(0, 0)));
    let wrong = Cell::new(0, 4);
    assert_eq!(goal(&hint), Some(Goal::WrongFlag));
    assert_eq!(hint.moves, [Move::Flag(wrong), Move::Open(wrong)]);
    assert_eq!(hint.why[0].marks.mines, [Cell::new(0, 6)], "the other flag is proved, not trusted");
    for step in [hint.why.last().unwrap(), &hint.act] {
        assert!(step.marks.wrong_flags == [wrong] && !step.marks.safe.contains(&wrong));
    }
}

#[test]
fn too_many_flags_around_a_number_are_pointed_out() {
    let hint = hint_near("F1F..", 2, None);
    assert_eq!(goal(&hint), Some(Goal::WrongFlag));
    assert_eq!(said(&hint.act), "Remove the flags at row 1, columns 1 and 3.");

    for (text, mines) in [("0....1F1F", 2), ("FF.... / F1...0", 2)] {
        assert_eq!(
            goal(&hint_near(text, mines, None)),
            Some(Goal::WrongFlag),
            "beside a safe cell"
        );
    }
}

#[test]
fn directions_are_those_of_the_board_as_it_is_drawn() {
    let both = |step: &Step| [false, true].map(|turned| advice::step(step, turned).to_string());
    let [flat, turned] = both(hint_near("..... / 11...", 2, None).why.last().unwrap());
    assert!(flat.contains("the right 1") && turned.contains("the lower 1"), "{flat} {turned}");

    let (seed, first) = ("2".parse().unwrap(), Cell::new(0, 0));
    let layout = Level::Expert.spec(seed, StartRule::Safe).deal(seed, Some(first));
    let mut game = Game::new(layout, Rules::default()).unwrap();
    game.apply(Move::Open(first));
    let situation = situation(&game.position().unwrap(), StartRule::Any, Some(first));
    let [flat, turned] = both(&hint(&situation, &Budget::default()).unwrap().look);
    assert!(flat.contains("top right") && turned.contains("bottom left"), "{flat} {turned}");
}

#[test]
fn before_the_first_tap_the_odds_follow_the_start_rule() {
    let (untouched, cell) = (Position::hidden(Grid::new(9, 9).unwrap(), 10), Cell::new(4, 4));
    for (start, chance, words) in [
        (StartRule::Opening, Chance::Safe, "never a mine"),
        (StartRule::Safe, Chance::Safe, "never a mine"),
        (StartRule::Any, Chance::Percent(12), "12%"),
    ] {
        let situation = situation(&untouched, start, None);
        let odds = odds(&situation, &Budget::default()).unwrap();
        assert_eq!([odds.at(cell), odds.interior()], [Some(chance); 2]);
        assert!(joined(&explain(&situation, cell, &Budget::default())).contains(words));
    }
}

#[test]
fn the_interior_is_the_hidden_cells_that_no_number_touches() {
    let odds_of = |text, mines| odds(&position(text, mines).into(), &Budget::default()).unwrap();
    let odds = odds_of(".1....", 2);
    let interior = Vec::from_iter((0..7).filter(|&col| odds.is_interior(Cell::new(0, col))));
    assert_eq!((interior, odds.interior()), (vec![3, 4, 5], Some(Chance::Percent(33))));
    assert_eq!(odds_of(".1.", 1).interior(), None);
}

#[test]
fn a_pair_shows_the_cells_of_each_number_and_what_follows() {
    let cell = Cell::new(0, 2);
    let steps = explain(&position(".... / 11..", 2).into(), cell, &Budget::default());
    let areas: [&[(u16, u16)]; 2] = [&[(0, 0), (0, 1), (0, 2), (1, 2)], &[(0, 0), (0, 1)]];
    let areas = areas.map(|area| Vec::from_iter(area.iter().copied().map(Cell::from)));
    assert!(steps.len() == 2 && steps.iter().all(|step| step.marks.areas == areas), "{steps:?}");
    assert_eq!(
        (steps[0].marks.safe.len(), &steps[1].marks.safe),
        (0, &vec![cell, Cell::new(1, 2)])
    );
}

#[test]
fn with_nothing_certain_the_hint_says_so_and_gives_the_odds() {
    let [look, why, act] = presses(".1.", 1);
    assert!(look.starts_with("No cell is certainly safe"), "{look}");
    assert!(why.contains("is 50%") && act.contains("is 50%"), "{why} {act}");
    assert_eq!(goal(&hint_near(".1.", 1, None)), Some(Goal::Guess { exact: true }));
}

#[test]
fn the_first_cell_is_safe_only_if_the_start_rule_says_so() {
    let untouched = Position::hidden(Grid::new(9, 9).unwrap(), 10);
    let first = |start| hint(&situation(&untouched, start, None), &Budget::default()).unwrap();
    assert_eq!(goal(&first(StartRule::Opening)), Some(Goal::Start));
    assert_eq!(goal(&first(StartRule::Safe)), Some(Goal::Start));
    assert_eq!(goal(&first(StartRule::Any)), Some(Goal::Guess { exact: true }));
    assert!(said(&first(StartRule::Any).act).contains("12%"));
}

#[test]
fn once_every_safe_cell_is_open_the_hint_is_the_missing_flags() {
    assert_eq!(said(&hint_near(".2F2.", 3, None).act), "Flag row 1, columns 1 and 5.");
    for (text, mines) in [("F2F", 2), ("000", 0), ("2..", 1)] {
        let position = position(text, mines);
        assert_eq!(
            hint(&situation(&position, StartRule::Any, None), &Budget::default()),
            None,
            "{text}"
        );
        assert_eq!(
            bot_move(&situation(&position, StartRule::Any, None), &Budget::default()),
            None,
            "{text}"
        );
    }
}

#[test]
fn an_uncertain_cell_is_explained_by_its_odds_and_an_open_one_not_at_all() {
    assert_eq!(
        explained(".1....", 2, 0, 0),
        "The chance of a mine at row 1, column 1 is 50%; the lowest on the board is 33%."
    );
    assert_eq!(explained(".1....", 2, 0, 1), "");
    assert_eq!(explained(".1....", 2, 5, 5), "");
}

#[test]
fn an_uncertain_cell_never_reads_as_0_or_100_percent() {
    let grid = Grid::new(30, 30).unwrap();
    let at = |mines| {
        odds(&Position::hidden(grid, mines).into(), &Budget::default())?.at(Cell::new(0, 0))
    };
    let expected = [Chance::Safe, Chance::Percent(1), Chance::Percent(99), Chance::Mine];
    assert_eq!([0, 1, 899, 900].map(at), expected.map(Some));

    let odds = odds(&position("F1.", 1).into(), &Budget::default()).unwrap();
    let half = Some(Chance::Percent(50));
    assert_eq!([0, 1, 2, 3].map(|col| odds.at(Cell::new(0, col))), [half, None, half, None]);
}

/// Checks that a step is short, plain, and marks only what is so.
fn check_step(step: &Step, position: &Position, layout: &Layout) {
    let text = said(step);
    assert!(
        text.is_ascii() && text.len() <= LONGEST && !text.contains("  ") && !text.contains('{'),
        "{text}"
    );
    assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
    assert!(step.marks.mines.iter().all(|&cell| layout.is_mine(cell)), "{text}");
    let Marks { clues, mines, safe, wrong_flags, areas, supposed, .. } = &step.marks;
    for (cells, seen) in [(safe, Seen::Hidden), (wrong_flags, Seen::Flagged)] {
        assert!(cells.iter().all(|&it| !layout.is_mine(it) && position.get(it) == seen), "{text}");
    }
    if let Claim::Proof(_) = step.claim {
        // Each hidden cell beside a number that the step cites is drawn, and only those are areas.
        let numbers = clues.iter().filter(|&&it| position.get(it).is_open());
        let touched = numbers.flat_map(|&it| position.grid().neighbours(it));
        let touched = Vec::from_iter(touched.filter(|&it| !position.get(it).is_open()));
        let drawn =
            [&areas[0], &areas[1], mines, safe, wrong_flags, &supposed.mines, &supposed.safe];
        assert!(touched.iter().all(|it| drawn.iter().any(|cells| cells.contains(it))), "{step:?}");
        assert!(areas.iter().flatten().all(|it| touched.contains(it)), "{text}");
    }
    assert!(!text.contains("share") || areas[0].iter().any(|it| areas[1].contains(it)), "{text}");
}

/// Plays games by `advise`, which gives the moves and whether they are a guess, among stray flags.
fn play_games(advise: impl Fn(&Game, Option<Cell>) -> (Vec<Move>, bool)) {
    let levels = [(Level::Pocket, 30), (Level::Beginner, 10), (Level::Expert, 2)];
    for (level, nth) in levels.into_iter().flat_map(|(it, games)| (0..games).map(move |n| (it, n)))
    {
        let seed = Seed::from_entropy(nth);
        let (spec, mut rng) = (level.spec(seed, StartRule::Opening), Rng::stream(seed, 1));
        let (grid, mut last) = (spec.grid(), spec.grid().centre());
        let rules = Rules::default().with_win(WinRule::Flag);
        let mut game = Game::new(spec.deal(seed, Some(last)), rules).unwrap();
        game.apply(Move::Open(last));
        for _ in 0..3 * grid.len() {
            if rng.chance(0.1) {
                game.apply(Move::Flag(grid.cell(rng.below(grid.len()))));
            }
            if game.status().is_over() {
                break;
            }
            let (moves, guessed) = advise(&game, Some(last));
            last = moves[0].cell();
            assert_ne!(game.apply(moves[0]), Outcome::Unchanged, "{moves:?}");
            moves[1..].iter().for_each(|&played| _ = game.apply(played));
            assert!(guessed || game.status() != Status::Lost, "{moves:?}");
        }
        assert!(game.status().is_over(), "{level} {nth} goes round in circles");
    }
}

#[test]
fn following_the_hints_finishes_any_game_and_only_a_guess_can_lose() {
    play_games(|game, near| {
        let position = game.position().unwrap();
        let hint =
            hint(&situation(&position, StartRule::Opening, near), &Budget::default()).unwrap();
        hint.why
            .iter()
            .chain([&hint.look, &hint.act])
            .for_each(|step| check_step(step, &position, game.layout().unwrap()));
        assert!(
            !hint.why.is_empty()
                && hint.look.marks.safe.is_empty()
                && hint.look.marks.mines.is_empty()
        );
        assert!(!joined(&hint.why).contains("too long to show"), "{position:?}");
        let is_guess = goal(&hint) == Some(Goal::Guess { exact: true });
        assert!(!is_guess || analyse(&position, &Budget::default()).unwrap().safe().count() == 0);
        (hint.moves, is_guess)
    });
}

#[test]
fn the_bot_finishes_any_game_and_owns_up_to_each_guess() {
    play_games(|game, near| {
        let position = game.position().unwrap();
        let next =
            bot_move(&situation(&position, StartRule::Opening, near), &Budget::default()).unwrap();
        check_step(&next.why, &position, game.layout().unwrap());
        (next.moves, said(&next.why).starts_with("A guess"))
    });
}

#[test]
fn steps_stay_short_where_rows_and_columns_have_four_digits() {
    let grid = Grid::new(1010, 1012).unwrap();
    let mut far = Position::hidden(grid, 200_000);
    for (col, count) in [1, 2, 2, 1].into_iter().enumerate() {
        far.set(Cell::new(1009, 1008 + col), Seen::Open(count));
    }
    let hint = hint(&situation(&far, StartRule::Any, None), &Budget::default()).unwrap();
    assert_eq!(goal(&hint), Some(Goal::Safe));
    for step in hint.why.iter().chain([&hint.look, &hint.act]) {
        assert!(said(step).len() <= LONGEST, "{}", said(step));
    }
}

/// Cells open here and there call for rarer reasoning than real games do.
#[test]
fn every_cell_of_a_scattered_position_is_explained_in_short_true_steps() {
    let mut all = String::new();
    for nth in 0..300 {
        let mut rng = Rng::new(Seed::from_entropy(nth));
        let grid = Grid::new(2 + rng.below(5), 3 + rng.below(5)).unwrap();
        let layout = Layout::from_fn(grid, |_| rng.chance(0.3));
        let mut position = Position::hidden(grid, layout.mines());
        for cell in grid.cells() {
            match layout.count(cell) {
                Some(count) if rng.chance(0.45) => position.set(cell, Seen::Open(count)),
                _ if rng.chance(0.1) => position.set(cell, Seen::Flagged),
                _ => {}
            }
        }
        for cell in grid.cells().filter(|&cell| !position.get(cell).is_open()) {
            let steps = explain(&position.clone().into(), cell, &Budget::default());
            assert!(!steps.is_empty(), "{position:?}");
            steps.iter().for_each(|step| check_step(step, &position, &layout));
            let Marks { mines, safe, wrong_flags, guess, .. } = &steps.last().unwrap().marks;
            let is_shown = [mines, safe, wrong_flags].iter().any(|it| it.contains(&cell));
            assert!(is_shown || *guess == Some(cell), "{steps:?}");
            all += &joined(&steps);
        }
    }
    for words in ["Suppose", "Try each way", "Together they", "which is too many", "room on the"] {
        assert!(all.contains(words), "no step says {words:?}");
    }
    assert!(!all.contains("too long to show"));
}
