//! The counter, the face and the clock.

use ratatui::layout::Rect;
use ratatui::style::Style;
use surefoot_play::look::Ink;
use surefoot_play::{Command, Face, Scene};
use surefoot_text::say;

use super::canvas::{Canvas, Target, centred};
use super::layout::{BANNER_HEIGHT, Layout};
use crate::text::width;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let (counter, clock) = (scene.counter_text(), scene.clock_text());
    if layout.banner.is_empty() {
        draw_on_frame(
            canvas,
            layout.frame,
            scene.face,
            &counter,
            &say!(scene.words, seconds, seconds = clock),
        );
    } else {
        draw_banner(canvas, layout.banner, scene.face, &counter, &clock);
    }
}

fn draw_on_frame(canvas: &mut Canvas, frame: Rect, face: Face, counter: &str, clock: &str) {
    let skin = canvas.skin;
    let figures = skin.ink(Ink::Text).not_dim().bold();
    let button = Rect::new(centred(frame, 5), frame.y, 5, 1);
    canvas.clear(Rect::new(frame.x + 1, frame.y, width(counter) + 4, 1));
    // The flag gives way to a count of millions in the narrowest frame.
    let mut x = frame.x + 1;
    if x + width(counter) + 3 <= button.x {
        x = canvas.put(x, frame.y, " ⚑ ", skin.ink(Ink::Flag));
    }
    canvas.put(x, frame.y, counter, figures);

    let x = (frame.right() - 3).saturating_sub(width(clock));
    canvas.clear(Rect::new(x, frame.y, width(clock) + 2, 1));
    canvas.put(x + 1, frame.y, clock, figures);

    let text = match face {
        Face::Smile => " :-) ",
        Face::Wink => " ;-) ",
        Face::Sad => " :-( ",
        Face::Happy => " :-D ",
    };
    canvas.clear(button);
    canvas.put(button.x, button.y, text, skin.fill(Ink::Soot, Ink::Skin));
    canvas.spot(button, Target::Command(Command::NewGame));
}

/// The faces, two pixels to a character: `#` is skin and `o` a feature.
fn pixels(face: Face) -> [&'static str; 8] {
    let (eyes, mouth) = match face {
        Face::Smile => (["##o###o##", "##o###o##"], ["##o###o##", " ##ooo## "]),
        Face::Wink => (["##o######", "##o##ooo#"], ["##o###o##", " ##ooo## "]),
        Face::Sad => (["#########", "#oo###oo#"], ["###ooo###", " #o###o# "]),
        Face::Happy => (["##o###o##", "#o#o#o#o#"], ["##ooooo##", " ##ooo## "]),
    };
    ["  #####  ", " ####### ", eyes[0], eyes[1], "#########", mouth[0], mouth[1], "  #####  "]
}

fn draw_banner(canvas: &mut Canvas, area: Rect, face: Face, counter: &str, clock: &str) {
    let skin = canvas.skin;
    let button = Rect::new(centred(area, 9), area.y, 9, BANNER_HEIGHT);
    let colour = |pixel| match pixel {
        '#' => skin.colour(Ink::Skin),
        'o' => skin.colour(Ink::Soot),
        _ => None,
    };
    for (y, pair) in (area.y..).zip(pixels(face).chunks(2)) {
        for (x, (upper, lower)) in (button.x..).zip(pair[0].chars().zip(pair[1].chars())) {
            match (colour(upper), colour(lower)) {
                (Some(upper), Some(lower)) => {
                    canvas.put(x, y, "▀", Style::new().fg(upper).bg(lower))
                }
                (Some(upper), None) => canvas.put(x, y, "▀", Style::new().fg(upper)),
                (None, Some(lower)) => canvas.put(x, y, "▄", Style::new().fg(lower)),
                (None, None) => x,
            };
        }
    }
    canvas.spot(button, Target::Command(Command::NewGame));

    let room = (button.x - area.x).saturating_sub(3);
    canvas.put(area.x, area.y + 2, "⚑", skin.ink(Ink::Flag));
    for (y, row) in (area.y + 1..).zip(display(counter, room)) {
        canvas.put(area.x + 2, y, &row, skin.ink(Ink::Flag));
    }
    for (y, row) in (area.y + 1..).zip(display(clock, room + 1)) {
        canvas.put((area.right() - 1).saturating_sub(width(&row)), y, &row, skin.ink(Ink::Text));
    }
}

/// `text` in three rows: large if that fits `room`.
fn display(text: &str, room: u16) -> [String; 3] {
    let large: [String; 3] =
        [0, 1, 2].map(|row| text.chars().map(|it| segments(it)[row]).collect());
    if width(&large[0]) <= room { large } else { [String::new(), text.to_owned(), String::new()] }
}

/// A sign of the counter or the clock, three rows high.
fn segments(sign: char) -> [&'static str; 3] {
    match sign {
        '0' => ["┏━┓", "┃ ┃", "┗━┛"],
        '1' => ["╺┓ ", " ┃ ", "╺┻╸"],
        '2' => ["╺━┓", "┏━┛", "┗━╸"],
        '3' => ["╺━┓", " ━┫", "╺━┛"],
        '4' => ["╻ ╻", "┗━┫", "  ╹"],
        '5' => ["┏━╸", "┗━┓", "╺━┛"],
        '6' => ["┏━╸", "┣━┓", "┗━┛"],
        '7' => ["╺━┓", "  ┃", "  ╹"],
        '8' => ["┏━┓", "┣━┫", "┗━┛"],
        '9' => ["┏━┓", "┗━┫", "╺━┛"],
        '-' => ["   ", "╺━╸", "   "],
        _ => ["┏━┓", " ┏┛", " • "],
    }
}
