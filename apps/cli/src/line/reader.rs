//! Lines of input, in bounded memory whatever arrives.

use std::io::{self, BufRead};

use super::order::Problem;

/// The longest line that is read.
const LONGEST: usize = 64 * 1024;

/// How much of a refused line is skipped before it counts as endless.
const ENDLESS: usize = 1 << 30;

pub(super) struct Reader<R> {
    input: R,
    /// How many bytes are buffered, so that they can be asked for without waiting.
    buffered: usize,
    /// Whether the last line ended with CR, so that an LF belongs to it.
    after_return: bool,
    /// Whether the last line was refused before its end.
    mid_line: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, buffered: 0, after_return: false, mid_line: false }
    }

    /// Whether the next line is here to its end, so that asking for it cannot wait.
    pub(super) fn has_line(&mut self) -> bool {
        if self.buffered == 0 || self.mid_line {
            return false;
        }
        let of_the_last = |byte: &&u8| self.after_return && matches!(**byte, 0 | b'\n');
        let buffer = self.input.fill_buf().unwrap_or_default();
        buffer.iter().skip_while(of_the_last).any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Whether another line has been sent already.
    pub(super) fn has_more(&self) -> bool {
        self.buffered > usize::from(self.after_return) || stdin_is_ready()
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
        let mut line = Vec::new();
        loop {
            let ended = self.read_piece(|piece| line.extend_from_slice(piece))?;
            if line.len() > LONGEST {
                self.mid_line = ended == Some(false);
                return Ok(Some(Err(Problem::TooLong)));
            }
            match ended {
                Some(false) => {}
                Some(true) => return Ok(Some(Ok(decode(line)))),
                None => return Ok(Some(decode(line)).filter(|last| !last.is_empty()).map(Ok)),
            }
        }
    }

    /// Hands on what is buffered of this line, and says whether the line has ended.
    fn read_piece(&mut self, mut take: impl FnMut(&[u8])) -> io::Result<Option<bool>> {
        let buffer = match self.input.fill_buf() {
            Ok([]) => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(Some(false)),
            other => other?,
        };
        let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let (used, ended) = match buffer[0] {
            // In UTF-16, a zero byte stands between CR and LF.
            byte @ (0 | b'\n') if self.after_return => {
                self.after_return = byte == 0;
                (1, false)
            }
            _ => {
                take(&buffer[..end.unwrap_or(buffer.len())]);
                self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
                (end.map_or(buffer.len(), |end| end + 1), end.is_some())
            }
        };
        self.buffered = buffer.len() - used;
        self.input.consume(used);
        Ok(Some(ended))
    }
}

/// Moves are ASCII, so without its mark and its zero bytes UTF-16 reads like any other text.
fn decode(mut line: Vec<u8>) -> String {
    line.retain(|&byte| byte != 0);
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let text = marks.iter().find_map(|mark| line.strip_prefix(*mark)).unwrap_or(&line);
    String::from_utf8_lossy(text).into_owned()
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
