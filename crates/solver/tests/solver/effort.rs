use surefoot_rules::{Level, Position, Seed, Seen, StartRule};
use surefoot_solver::{
    Bot, Budget, Choice, Effort, Reason, analyse, appraise, first_click, solve, solve_with,
};

/// The positions at which the quick bot has to guess in some Expert games.
fn guesses(games: u64) -> Vec<Position> {
    let spec = Level::Expert.spec(Seed::default(), StartRule::Opening);
    let (mut bot, mut found) = (Bot::default(), Vec::new());
    for k in 0..games {
        let layout = spec.deal(Seed::default().nth(k), Some(first_click(spec)));
        let mut position = Position::hidden(layout.grid(), layout.mines());
        position.set(first_click(spec), Seen::Open(0));
        let played = bot.play(&position.clone(), |cell| {
            if analyse(&position, &Budget::default()).unwrap().certainty(cell).is_none() {
                found.push(position.clone());
            }
            position.set(cell, Seen::Open(layout.count(cell)?));
            layout.count(cell)
        });
        played.unwrap();
    }
    found
}

fn choice(position: &Position, effort: Effort, budget: &Budget) -> Choice {
    solve_with(position, StartRule::Any, effort, budget).unwrap().1.unwrap()
}

#[test]
fn names_round_trip() {
    for &effort in Effort::ALL {
        assert_eq!(effort.to_string().parse(), Ok(effort));
    }
    assert!("Deep".parse::<Effort>().is_err() && "".parse::<Effort>().is_err());
}

#[test]
fn a_hint_is_the_deep_bots_guess_and_a_verdict_accepts_both_efforts() {
    let (budget, mut differ) = (&Budget::default(), 0);
    for position in guesses(40) {
        let [quick, deep] = [Effort::Quick, Effort::Deep].map(|it| choice(&position, it, budget));
        assert_eq!(solve(&position, StartRule::Any, budget).unwrap().1, Some(deep));
        if deep.reason != Reason::LookAhead {
            continue;
        }
        differ += u32::from(quick.cell != deep.cell);
        for (effort, choice) in [(Effort::Quick, quick), (Effort::Deep, deep)] {
            let mut first = None;
            let open = |cell| {
                first = Some(cell);
                None
            };
            Bot::with_effort(effort, budget.clone()).play(&position, open).unwrap();
            assert_eq!(first, Some(choice.cell), "{position:?}");
            let appraisal = appraise(&position, StartRule::Any, choice.cell, budget);
            assert!(appraisal.unwrap().unwrap().is_best, "{position:?}");
        }
    }
    assert!(differ >= 3, "{differ}");
}

#[test]
fn deep_effort_falls_back_on_the_quick_guess() {
    let (budget, mut cut_short) = (&Budget::new(120_000), 0);
    for position in guesses(40) {
        let [quick, deep] =
            [Effort::Quick, Effort::Deep].map(|it| choice(&position, it, &Budget::default()));
        let rushed = choice(&position, Effort::Deep, budget);
        // Some positions use up that much before they come to follow any guess.
        let is_cheap = choice(&position, Effort::Quick, &Budget::new(15_000)) == quick;
        if is_cheap && deep.reason == Reason::LookAhead && rushed.cell != deep.cell {
            assert_eq!(rushed.cell, quick.cell, "{position:?}");
            cut_short += 1;
        }
    }
    assert!(cut_short > 0);
}
