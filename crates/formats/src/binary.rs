//! What the binary formats share.

mod block;
mod reader;

pub use block::mbf;
pub(crate) use block::{Block, Origin, mine_list, read_mbf};
pub(crate) use reader::{Reader, str0, str8};
use surefoot_rules::{Grid, Layout};

/// Whether a file is something other than text: it has a control character that no text has, among
/// its first `within` bytes.
pub(crate) fn is_binary(bytes: &[u8], within: usize) -> bool {
    let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(within)]).0;
    head.bytes().any(|byte| matches!(byte, 0x01..0x09 | 0x0b | 0x0e..0x1a | 0x1c..0x20))
}

/// The layout of a bitmap: row by row, the highest bit of each byte first.
pub(crate) fn bitmap_layout(grid: Grid, bitmap: &[u8]) -> Layout {
    Layout::from_fn(grid, |cell| {
        let index = grid.index(cell);
        bitmap.get(index / 8).is_some_and(|byte| byte & 0x80 >> (index % 8) != 0)
    })
}
