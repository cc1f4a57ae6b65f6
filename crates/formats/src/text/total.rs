//! What the words around a table state: its total of mines, its cut edges and its legend.

use surefoot_rules::{Edges, Position};
use surefoot_words::msg;

use super::lines::{Line, lines};
use crate::error::quoted;
use crate::{Error, Format, Legend, Place};

/// A total of mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Total {
    All(usize),
    /// What a game's counter shows: the mines less the flags.
    Left(usize),
    /// None, on a board of which these edges are cut.
    Unknown(Edges),
}

impl Total {
    /// Gives it to `position`, which has so many `flags`.
    pub(super) fn give(self, position: Position, flags: usize) -> Position {
        match self {
            Self::All(mines) => position.with_total(Some(mines)),
            Self::Left(mines) => position.with_total(Some(mines.saturating_add(flags))),
            Self::Unknown(cut) => position.with_total(None).with_cut(cut),
        }
    }
}

/// The edges with these names, unless one is no edge's.
pub(super) fn edges<'a>(names: impl Iterator<Item = &'a str>) -> Option<Edges> {
    let mut edges = Edges::default();
    for name in names {
        *match &*name.to_ascii_lowercase() {
            "top" => &mut edges.top,
            "bottom" => &mut edges.bottom,
            "left" => &mut edges.left,
            "right" => &mut edges.right,
            _ => return None,
        } = true;
    }
    Some(edges)
}

/// The edges in a line such as `cut top left`. The line `mines unknown` cuts none.
pub(super) fn cut_in(line: Line) -> Option<Edges> {
    if line.text.trim().eq_ignore_ascii_case("mines unknown") {
        return Some(Edges::default());
    }
    line.text.trim_start().get(..3).filter(|label| label.eq_ignore_ascii_case("cut"))?;
    let words = line.text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty());
    edges(words.skip(1)).filter(|edges| edges.any())
}

/// The total in lines such as `mines 99`, which must agree.
pub(super) fn stated(text: &str) -> Result<Option<usize>, Error> {
    let mut total = None;
    for (line, number) in lines(text).filter_map(|line| Some((line, total_in(line)?))) {
        let column = line.start_of(number) + 1;
        let refuse = |cause| Format::Position.error(Place::At(line.number, column), cause);
        let stated: usize =
            number.parse().map_err(|_| refuse(msg!(read_bad_total, given = quoted(number))))?;
        if let Some(earlier) = total.replace(stated).filter(|&earlier| earlier != stated) {
            return Err(refuse(msg!(read_second_total, earlier)));
        }
    }
    Ok(total)
}

fn is_label(word: &str) -> bool {
    ["mines", "mine", "bombs", "bomb"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// The number in a line such as `mines 99`, `Mines: 99` or `99 mines`.
pub(super) fn total_in(line: Line<'_>) -> Option<&str> {
    let mut words =
        line.tokens().flat_map(|token| token.split([':', '='])).filter(|word| !word.is_empty());
    let number = match (words.next()?, words.next()?, words.next()) {
        (label, number, None) | (number, label, None) if is_label(label) => number,
        _ => return None,
    };
    number
        .trim_start_matches(['-', '+', '.'])
        .starts_with(|c: char| c.is_ascii_digit())
        .then_some(number)
}

/// The total among other words, as in `Beginner, 10 mines` or `Mines left: 7`, and its line. Of
/// several that differ, none is taken.
pub(super) fn mentioned(text: &str) -> Option<(Total, usize)> {
    let titles = lines(text)
        .filter(|line| line.text.len() < 200 && line.text.contains(['n', 'N', 'b', 'B']));
    let mut totals = titles.filter_map(|line| Some((mentioned_in(line)?, line.number)));
    let first = totals.next()?;
    totals.all(|other| other.0 == first.0).then_some(first)
}

/// The words that may stand beside a total. Any other could make it a count of something else.
const ASIDES: &str = "a an the this my it is are there has have of in on with and by x only \
    total number size rows columns cols cells width height board grid field game puzzle \
    position minesweeper analysis level mode difficulty pocket mini beginner intermediate expert \
    easy medium hard custom standard classic no-guess time s seconds flags seed help please";
/// The words that make a count the mines that are left.
const LEFT: [&str; 5] = ["left", "remaining", "remain", "remains", "unflagged"];

fn mentioned_in(line: Line) -> Option<Total> {
    let text = line.text.to_ascii_lowercase().replace([':', '='], " : ");
    let text = text.replace("to go", "left").replace("still hidden", "left");
    let words: Vec<&str> = text
        .split([' ', '\t', ',', ';', '|', '(', ')', '[', ']', '"'])
        .map(|word| word.trim_end_matches(['.', '!', '?']).trim_matches(['*', '_']))
        .filter(|word| !word.is_empty())
        .collect();
    let at = words.iter().position(|word| is_label(word))?;
    let is_left = |word: &&str| LEFT.contains(word);
    let is_known = |word: &&str| {
        !word.starts_with(char::is_alphabetic)
            || is_label(word)
            || is_left(word)
            || ASIDES.split(' ').any(|aside| aside == *word)
    };
    let number = |word: &&str| word.parse::<usize>().ok();
    // "The 2" and "the left" speak of a place on the board.
    let is_place = |two: &[&str]| {
        matches!(two[0], "the" | "this") && (two[1] == "left" || number(&two[1]).is_some())
    };
    (words.iter().all(is_known) && !words.windows(2).any(is_place)).then_some(())?;
    let left_after = words[at + 1..].iter().take_while(|word| is_left(word)).count();
    let mines = match (words[..at].last().and_then(number), &words[at + 1 + left_after..]) {
        (_, [":", word, ..]) => number(word),
        (None, [word, ..]) => number(word),
        (Some(_), [word, ..]) if number(word).is_some() => None,
        (before, _) => before,
    }
    .filter(|&mines| mines == 1 || words[at].ends_with('s'))?;
    if !words.iter().any(is_left) {
        return Some(Total::All(mines));
    }
    // Among several numbers, a "left" further off may belong to another.
    let is_near = left_after > 0 || words[..at].last().is_some_and(is_left);
    (is_near || words.iter().filter_map(number).count() == 1).then_some(Total::Left(mines))
}

/// `given`, and for other symbols the first line such as `legend .=0, x=hidden`. A legend in other
/// words is only a title.
pub(super) fn legend(text: &str, given: &Legend) -> Legend {
    const LABEL: &str = "legend";
    let stated = |line: Line| {
        let (label, rest) = line.text.trim_start().split_at_checked(LABEL.len())?;
        label.eq_ignore_ascii_case(LABEL).then(|| rest.trim_start_matches(':').parse().ok())?
    };
    let stated: Option<Legend> = text.contains('=').then(|| lines(text).find_map(stated)).flatten();
    given.or(&stated.unwrap_or_default())
}
