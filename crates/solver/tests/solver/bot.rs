use surefoot_rules::{
    Cell, Game, Layout, Level, Move, Position, Rules, Seed, Seen, Spec, StartRule, Status,
};
use surefoot_solver::{Bot, Budget, Effort, Impossible, Skill, analyse, first_click};

use crate::samples;

fn start(spec: Spec, k: u64) -> (Layout, Position) {
    let first = first_click(spec);
    let layout = spec.deal(Seed::from_entropy(77).nth(k), Some(first));
    let mut position = Position::hidden(layout.grid(), layout.mines());
    position.set(first, Seen::Open(layout.count(first).unwrap()));
    (layout, position)
}

fn expert(start: StartRule) -> Spec {
    Level::Expert.spec(Seed::default(), start)
}

/// The games won, and a hash of every cell opened.
fn fingerprint(bot: &mut Bot, spec: Spec, games: u64) -> (u32, u32) {
    (0..games).fold((0, 0), |(wins, mut hash): (u32, u32), k| {
        let (layout, position) = start(spec, k);
        let open = |cell| {
            hash = hash.wrapping_mul(31).wrapping_add(layout.grid().index(cell) as u32);
            layout.count(cell)
        };
        (wins + u32::from(bot.play(&position, open).unwrap().won), hash)
    })
}

/// A change here is a change in play: measure it on paired boards before accepting it.
#[test]
fn play_keeps_its_fingerprint() {
    let mut bot = Bot::default();
    let prints =
        [StartRule::Safe, StartRule::Opening].map(|it| fingerprint(&mut bot, expert(it), 300));
    assert_eq!(prints, [(132, 2_564_833_576), (183, 4_034_981_497)]);
}

#[test]
fn deep_play_keeps_its_fingerprint() {
    let mut bot = Bot::with_effort(Effort::Deep, Budget::default());
    let prints =
        [StartRule::Safe, StartRule::Opening].map(|it| fingerprint(&mut bot, expert(it), 100));
    assert_eq!(prints, [(46, 1_409_283_531), (63, 4_266_977_995)]);
}

#[test]
fn earlier_games_leave_no_trace() {
    for &effort in Effort::ALL {
        let new = || Bot::with_effort(effort, Budget::default());
        let (mut used, spec) = (new(), expert(StartRule::Safe));
        fingerprint(&mut used, samples::spec(30, 16, 110, StartRule::Safe), 20);
        assert_eq!(fingerprint(&mut used, spec, 40), fingerprint(&mut new(), spec, 40));
    }
}

#[test]
fn skill_beats_the_safest_cell() {
    let wins = |skill| {
        fingerprint(&mut Bot::new(skill, Budget::default()), expert(StartRule::Safe), 1500).0
    };
    assert!(wins(Skill::default()) > wins(Skill::NONE) + 20);
}

#[test]
fn the_rules_agree_and_it_guesses_only_when_it_must() {
    for (k, &effort) in (0..150).zip(Effort::ALL.iter().cycle()) {
        let mut bot = Bot::with_effort(effort, Budget::default());
        let spec = samples::spec(9, 12, 15 + k as usize % 20, StartRule::Safe);
        let (layout, position) = start(spec, k);
        let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
        game.apply(Move::Open(first_click(spec)));
        let mut guesses = 0;
        let played = bot.play(&position, |cell| {
            let analysis = analyse(&game.position().unwrap(), &Budget::default()).unwrap();
            if analysis.probability(cell) > 0.0 {
                assert_eq!((analysis.safe().next(), analysis.certainty(cell)), (None, None));
                guesses += 1;
            }
            game.apply(Move::Open(cell));
            layout.count(cell)
        });
        let played = played.unwrap();
        assert_eq!(game.status(), if played.won { Status::Won } else { Status::Lost });
        assert_eq!(played.guesses, guesses);
    }
}

#[test]
fn odd_boards_and_small_budgets_finish() {
    let boards = [
        (19, 10, 71),
        (8, 8, 55),
        (1, 1, 0),
        (1, 40, 12),
        (2, 30, 20),
        (40, 40, 400),
        (200, 200, 8000),
    ];
    for (rows, cols, mines) in boards {
        for (work, effort) in [0, 3000, 200_000_000]
            .into_iter()
            .flat_map(|work| Effort::ALL.iter().map(move |&effort| (work, effort)))
        {
            let (layout, position) =
                start(samples::spec(rows, cols, mines, StartRule::Opening), work);
            let (mut opened, mut lost) = (1, false);
            let played = Bot::with_effort(effort, Budget::new(work)).play(&position, |cell| {
                (opened, lost) = (opened + 1, layout.is_mine(cell));
                layout.count(cell)
            });
            assert_eq!(played.unwrap().won, !lost);
            assert!(lost || opened == rows * cols - mines);
        }
    }
}

#[test]
fn numbers_that_cannot_be_are_refused() {
    let position = Position::parse("0....", 1).unwrap();
    let refusal = Bot::default().play(&position, |_| Some(2));
    assert_eq!(refusal, Err(Impossible::Numbers(vec![(Cell::new(0, 1), 2)])));
}
