//! Runs parsers along a file, and says where and in what it was cut.

use surefoot_words::{Phrase, msg};
use winnow::Parser;
use winnow::binary::{length_take, u8};
use winnow::combinator::terminated;
use winnow::error::EmptyError;
use winnow::token::{take, take_until};

use crate::{Error, Format, Place};

/// A place in a file, or in one section of it.
#[derive(Debug, Clone)]
pub(crate) struct Reader<'a> {
    format: Format,
    rest: &'a [u8],
    /// The offset in the file at which `rest` ends.
    end: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(format: Format, bytes: &'a [u8]) -> Self {
        Self { format, rest: bytes, end: bytes.len() }
    }

    /// Reads `what`, a key of `read_cut_short`, with a parser that fails only for want of bytes.
    #[inline]
    pub(crate) fn read<T>(
        &mut self,
        what: &str,
        mut parser: impl Parser<&'a [u8], T, EmptyError>,
    ) -> Result<T, Error> {
        parser.parse_next(&mut self.rest).map_err(|_| self.cut(what))
    }

    pub(crate) fn bytes(&mut self, what: &str, length: usize) -> Result<&'a [u8], Error> {
        self.read(what, take(length))
    }

    /// Steps over the next `length` bytes, and gives a reader of those alone.
    pub(crate) fn section(&mut self, what: &str, length: usize) -> Result<Self, Error> {
        let rest = self.bytes(what, length)?;
        Ok(Self { format: self.format, rest, end: self.offset() })
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// How far into the file the next byte is.
    pub(crate) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// An error at the byte `back` before the next.
    #[cold]
    pub(crate) fn error(&self, back: usize, cause: impl Into<Phrase>) -> Error {
        self.format.error(Place::Byte(self.offset().saturating_sub(back)), cause)
    }

    /// The error for data that ends before `what` does.
    #[cold]
    pub(crate) fn cut(&self, what: &str) -> Error {
        self.format.error(Place::Byte(self.end), msg!(read_cut_short, what))
    }
}

/// Text that ends at a zero byte.
pub(crate) fn str0<'a>(input: &mut &'a [u8]) -> Result<&'a [u8], EmptyError> {
    terminated(take_until(0.., 0), u8).parse_next(input)
}

/// Text after a byte that gives its length.
pub(crate) fn str8<'a>(input: &mut &'a [u8]) -> Result<&'a [u8], EmptyError> {
    length_take(u8).parse_next(input)
}
