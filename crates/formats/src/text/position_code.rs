//! A position in one word, for a link: `SP1-2x3-2t-HHH121`.
//!
//! After the version come the rows and the columns, then the total of mines (`u` if unknown) with a
//! letter for each cut edge, then the cells row by row.

use surefoot_rules::{Edges, Grid, Position};
use surefoot_words::msg;

use crate::error::{Error, Format};

const PREFIX: &str = "SP1-";
/// The symbol of each of [`Position::codes`].
const SYMBOLS: &str = "012345678HF";

/// The code of `position`.
pub fn position_code(position: &Position) -> String {
    let Edges { top, bottom, left, right } = position.cut();
    let total = position.total().map_or_else(|| "u".to_owned(), |total| total.to_string());
    let mut code = format!("{PREFIX}{}-{total}", position.grid());
    code.extend("tblr".chars().zip([top, bottom, left, right]).filter(|it| it.1).map(|it| it.0));
    code.push('-');
    code.extend(position.codes().iter().map(|&it| char::from(SYMBOLS.as_bytes()[usize::from(it)])));
    code
}

/// The position whose code stands in `text`, if one does. A chat's line breaks don't matter.
pub(crate) fn find(text: &str) -> Option<Result<Position, Error>> {
    let (_, code) = text.split_once(PREFIX)?;
    let refusal = || Format::Position.refusal(msg!(read_bad_link));
    Some(read(&code.replace(['\r', '\n'], "")).ok_or_else(refusal))
}

fn read(code: &str) -> Option<Position> {
    let (size, rest) = code.split_once('-')?;
    let ((rows, cols), (about, cells)) = (size.split_once('x')?, rest.split_once('-')?);
    let grid = Grid::parse(rows, cols).ok()?;
    let codes = cells.chars().map_while(|symbol| Some(SYMBOLS.find(symbol)? as u8)).collect();
    let total = match about.trim_end_matches(['t', 'b', 'l', 'r']) {
        "u" => None,
        total => Some(total.parse().ok()?),
    };
    let [top, bottom, left, right] = ['t', 'b', 'l', 'r'].map(|edge| about.contains(edge));
    let position = Position::from_codes(grid, 0, codes).ok()?;
    Some(position.with_total(total).with_cut(Edges { top, bottom, left, right }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_from_a_chat_and_a_cut_one_is_refused() {
        let whole = Position::parse(".F. / 121", 2).unwrap();
        let cut = whole.clone().with_cut(Edges { left: true, bottom: true, ..Edges::default() });
        assert_eq!(position_code(&whole), "SP1-2x3-2-HFH121");
        for position in [whole.clone().with_total(None), whole, cut] {
            let code = position_code(&position);
            let (first, rest) = code.split_at(12);
            let chat = format!("Safe? https://example.org/#{first}\n{rest}. Thanks");
            assert_eq!(find(&chat), Some(Ok(position)));
            assert!(find(&code[..code.len() - 1]).unwrap().is_err());
        }
    }
}
