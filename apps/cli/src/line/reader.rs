//! Lines of input, in bounded memory whatever arrives.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use super::order::Problem;

/// The longest line that is read.
const LONGEST: usize = 64 * 1024;

/// How much of a refused line is skipped before it counts as endless.
const ENDLESS: usize = 1 << 30;

pub(super) struct Reader<R> {
    input: R,
    /// Not a decoding `Read`, which would wait for three bytes when a player has typed only `?`.
    decoder: Decoder,
    /// What last arrived, with LF for each line's end.
    text: String,
    /// How much of `text` has been handed on.
    used: usize,
    /// Whether the last character was CR, so that an LF belongs to it.
    after_return: bool,
    /// Whether the last line was refused before its end.
    mid_line: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(input: R) -> Self {
        let (decoder, text) = (UTF_8.new_decoder(), String::new());
        Self { input, decoder, text, used: 0, after_return: false, mid_line: false }
    }

    /// Whether the next line is here to its end, so that asking for it cannot wait.
    pub(super) fn has_line(&mut self) -> bool {
        !self.mid_line && self.text[self.used..].contains('\n')
    }

    /// Whether another line has been sent already.
    pub(super) fn has_more(&self) -> bool {
        self.used < self.text.len() || stdin_is_ready()
    }

    /// The next line, or nothing at the end of input. One that is too long is refused as soon as
    /// that is known, and skipped on the next call.
    pub(super) fn next_line(&mut self) -> io::Result<Option<Result<String, Problem>>> {
        let mut skipped = 0;
        while self.mid_line {
            let Some(ended) = self.read_piece(|piece| skipped += piece.len())? else {
                return Ok(None);
            };
            self.mid_line = !ended;
            if skipped > ENDLESS {
                return Err(io::Error::other(
                    "the input has a line of over 1 GB, so it is not moves",
                ));
            }
        }
        let mut line = String::new();
        loop {
            let ended = self.read_piece(|piece| line.push_str(piece))?;
            if line.len() > LONGEST {
                self.mid_line = ended == Some(false);
                return Ok(Some(Err(Problem::TooLong)));
            }
            if ended != Some(false) {
                line.retain(|c| c != '\0');
                return Ok((ended.is_some() || !line.is_empty()).then_some(Ok(line)));
            }
        }
    }

    /// Hands on what has arrived of this line, and says whether the line has ended.
    fn read_piece(&mut self, mut take: impl FnMut(&str)) -> io::Result<Option<bool>> {
        if self.used == self.text.len() && !self.fill()? {
            return Ok(None);
        }
        let rest = &self.text[self.used..];
        let end = rest.find('\n');
        take(&rest[..end.unwrap_or(rest.len())]);
        self.used += end.map_or(rest.len(), |end| end + 1);
        Ok(Some(end.is_some()))
    }

    /// Waits for more input, and says whether there may be any.
    fn fill(&mut self) -> io::Result<bool> {
        let bytes = match self.input.fill_buf() {
            Ok([]) => return Ok(false),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            other => other?,
        };
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or(LONGEST));
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
        self.input.consume(read);
        if self.after_return || text.contains('\r') {
            text.retain(|c| {
                let is_part_of_end = self.after_return && matches!(c, '\0' | '\n');
                self.after_return = c == '\r' || self.after_return && c == '\0';
                !is_part_of_end
            });
            text = text.replace('\r', "\n");
        }
        (self.text, self.used) = (text, 0);
        Ok(true)
    }
}

#[cfg(unix)]
fn stdin_is_ready() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdin = io::stdin();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}

#[cfg(not(unix))]
fn stdin_is_ready() -> bool {
    false
}
