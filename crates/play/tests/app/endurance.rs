//! Seeded random inputs on every platform. `SUREFOOT_EVENTS` sets how many.

use surefoot_input::{Button as MouseButton, MouseEvent, Point, TouchEvent};
use surefoot_play::{Button, Command, Direction, Field, Input, Item, Key, Launch, Platform, Reply};
use surefoot_records::Overview;
use surefoot_rules::{Level, Move, Rng, Seed, Status};

use crate::rig::{Rig, at};

fn pick<T: Clone>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len())].clone()
}

fn buttons(item: Item) -> Vec<Button> {
    match item {
        Item::Button(button) | Item::Toggle(button) => vec![button],
        Item::Actions(buttons) | Item::Choice(_, buttons) => buttons,
        Item::Calendar(month) => month.days.into_iter().map(|day| day.button).collect(),
        _ => Vec::new(),
    }
}

fn random_input(rig: &Rig, rng: &mut Rng) -> Input {
    use {Direction::*, MouseButton as B};
    let scene = rig.scene();
    let cell = at(rng.below(scene.grid.rows() + 1), rng.below(scene.grid.cols() + 1));
    let (way, button) =
        (pick(rng, &[Up, Down, Left, Right]), pick(rng, &[B::Left, B::Left, B::Right, B::Middle]));
    let (finger, place) = (rng.below(2) as i32, Point::new(rng.below(60) as f32, 0.0));
    let mut shown =
        [scene.offers, scene.brushes.into_iter().map(|it| it.button).collect()].concat();
    shown.extend(scene.panel.into_iter().flat_map(|panel| panel.items).flat_map(buttons));
    let letter = char::from(pick(rng, b"  ffhjkluiiiopxbytvrgmecz?+-012."));
    let fields = [
        Field::Rows,
        Field::Cols,
        Field::Mines,
        Field::Seed,
        Field::Code,
        Field::Address,
        Field::Name,
    ];
    match rng.below(24) {
        0..4 => Input::Key(Key::Char(letter)),
        4 => Input::Key(pick(rng, &[Key::Arrow(way), Key::ShiftArrow(way), Key::Home, Key::F(2)])),
        5..7 => Input::Key(Key::Escape),
        7..10 => Input::Command(pick(rng, &shown).command),
        10..13 => Input::Play(pick(rng, &[Move::Open(cell), Move::Flag(cell), Move::Chord(cell)])),
        13..15 => Input::Mouse(MouseEvent::Press(button), Some(cell)),
        15..17 => Input::Mouse(MouseEvent::Release(button), Some(cell)),
        17 => {
            Input::Touch(TouchEvent::Down { finger, at: place, cell: Some(cell), cell_size: 36.0 })
        }
        18 => Input::Touch(pick(
            rng,
            &[TouchEvent::Up { finger }, TouchEvent::Move { finger, at: place }],
        )),
        19 => Input::Text(
            pick(rng, &fields),
            pick(rng, &["", "1", "2", "9", "30%", "é\n"]).to_owned(),
        ),
        20 if !rig.saved.is_empty() => Input::Reply(Reply::Loaded(Box::new(pick(rng, &rig.saved)))),
        21 => {
            let summaries: Vec<_> = rig.saved.iter().map(|record| record.summary()).collect();
            Input::Reply(pick(
                rng,
                &[Reply::Overview(Overview::of(&summaries)), Reply::History(summaries)],
            ))
        }
        22 => pick(
            rng,
            &[
                Input::Hidden,
                Input::Focus(cell),
                Input::Zoomed(f32::NAN),
                Input::Command(Command::Seek(3)),
            ],
        ),
        _ => Input::Tick,
    }
}

#[test]
fn no_run_of_inputs_panics_spins_or_gets_stuck() {
    let events = std::env::var("SUREFOOT_EVENTS").map_or(2500, |count| count.parse().unwrap());
    for platform in [Platform::Terminal, Platform::Line, Platform::Window, Platform::Phone] {
        let mut rng = Rng::new(Seed::new(platform as u64).unwrap());
        let mut rig = Rig::new(platform, Launch::default());
        for _ in 0..events {
            rig.now += rng.below(400) as u64;
            let input = random_input(&rig, &mut rng);
            rig.send(input.clone());
            if rng.below(3) > 0 {
                rig.work();
            }
            let scene = rig.scene();
            assert!(scene.grid.contains(scene.cursor), "{input:?}");
            assert!(
                !scene.paused
                    || scene.grid.cells().all(|cell| scene.tile(cell) == Default::default())
            );
            assert!(rig.app.wake_at(rig.now).is_none_or(|at| at > rig.now), "{input:?}");
            assert!(rig.saved.last().is_none_or(|record| record.replay.game().is_ok()));
            rig.saved.drain(..rig.saved.len().saturating_sub(4));
        }
        rig.command(Command::Level(Level::Beginner));
        rig.open(4, 4);
        assert_ne!(rig.scene().status, Status::Ready, "{platform:?} still plays");
    }
}
