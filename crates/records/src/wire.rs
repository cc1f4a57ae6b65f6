//! The pieces of every binary form: a version byte, then fields, then a CRC-32 of both.
//!
//! Numbers are LEB128. An enum is its index in a table here, which may grow but never change.

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use surefoot_rules::{Grade, Grid, Level, Mines, Rules, Spec, StartRule, WinRule};

use crate::{Error, GameId, Kind};

/// Each lane makes the checksum quicker, and adds a kilobyte that the phone would have to download.
const LANES: usize = if cfg!(target_family = "wasm") { 1 } else { 16 };
static CHECKSUM: Crc<u32, Table<LANES>> = Crc::<u32, Table<LANES>>::new(&CRC_32_ISO_HDLC);

const LEVELS: [Option<Level>; 6] = [
    None,
    Some(Level::Pocket),
    Some(Level::Mini),
    Some(Level::Beginner),
    Some(Level::Intermediate),
    Some(Level::Expert),
];
const GRADES: [Option<Grade>; 4] =
    [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)];
const STARTS: [StartRule; 3] = [StartRule::Opening, StartRule::Safe, StartRule::Any];

pub(crate) fn index_in<T: PartialEq>(table: &[T], value: &T) -> u8 {
    let index = table.iter().position(|it| it == value);
    debug_assert!(index.is_some(), "a new variant needs a place at the end of its table");
    index.unwrap_or(0) as u8
}

pub(crate) fn entry_of<T: Copy>(table: &[T], index: u8) -> Result<T, Error> {
    table.get(usize::from(index)).copied().ok_or(Error::Damaged)
}

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn new(version: u8) -> Self {
        Self(vec![version])
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        self.0.extend(CHECKSUM.checksum(&self.0).to_le_bytes());
        self.0
    }

    pub(crate) fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub(crate) fn flags(&mut self, flags: &[bool]) {
        self.byte(flags.iter().rfold(0, |byte, &flag| byte << 1 | u8::from(flag)));
    }

    pub(crate) fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    pub(crate) fn size(&mut self, size: usize) {
        self.number(size as u64);
    }

    pub(crate) fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63) as u64);
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.size(text.len());
        self.bytes(text.as_bytes());
    }

    pub(crate) fn id(&mut self, id: GameId) {
        self.bytes(&id.bits().to_le_bytes());
    }

    pub(crate) fn setup(&mut self, Setup { grid, kind, rules }: Setup) {
        self.size(grid.rows());
        self.size(grid.cols());
        let level = index_in(&LEVELS, &kind.level);
        self.byte(
            level << 4 | index_in(&GRADES, &kind.grade) << 2 | index_in(&STARTS, &kind.start),
        );
        let by_chance = matches!(kind.mines, Mines::Chance(_));
        let flag_all = rules.win == WinRule::Flag;
        self.flags(&[by_chance, kind.no_guess, flag_all, rules.chording, rules.question_marks]);
        match kind.mines {
            Mines::Count(count) => self.size(count),
            Mines::Chance(chance) => self.bytes(&chance.to_le_bytes()),
        }
    }
}

/// What every form says about a game before its cells.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub(crate) grid: Grid,
    pub(crate) kind: Kind,
    pub(crate) rules: Rules,
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the checksum, and that the version is `version`. `what` names the form.
    pub(crate) fn new(bytes: &'a [u8], version: u8, what: &'static str) -> Result<Self, Error> {
        let (body, sum) = bytes.split_last_chunk().ok_or(Error::Damaged)?;
        match body.split_first().filter(|_| CHECKSUM.checksum(body) == u32::from_le_bytes(*sum)) {
            Some((&found, fields)) if found == version => Ok(Self(fields)),
            Some((&found, _)) if found > version => Err(Error::Newer(what)),
            _ => Err(Error::Damaged),
        }
    }

    pub(crate) fn rest(self) -> &'a [u8] {
        self.0
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        if self.0.is_empty() { Ok(()) } else { Err(Error::Damaged) }
    }

    pub(crate) fn bytes(&mut self, len: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..len).ok_or(Error::Damaged)
    }

    pub(crate) fn byte(&mut self) -> Result<u8, Error> {
        Ok(self.bytes(1)?[0])
    }

    fn word(&mut self) -> Result<u64, Error> {
        self.bytes(8)?.try_into().map(u64::from_le_bytes).map_err(|_| Error::Damaged)
    }

    pub(crate) fn flags<const N: usize>(&mut self) -> Result<[bool; N], Error> {
        let byte = self.byte()?;
        Ok(std::array::from_fn(|bit| byte >> bit & 1 == 1))
    }

    pub(crate) fn number(&mut self) -> Result<u64, Error> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Error::Damaged)
    }

    pub(crate) fn size(&mut self) -> Result<usize, Error> {
        u32::try_from(self.number()?).map(|size| size as usize).map_err(|_| Error::Damaged)
    }

    pub(crate) fn signed(&mut self) -> Result<i64, Error> {
        let number = self.number()?;
        Ok((number >> 1) as i64 ^ -((number & 1) as i64))
    }

    /// Text that is safe to show, whoever wrote the bytes.
    pub(crate) fn text(&mut self) -> Result<String, Error> {
        let len = self.size()?;
        str::from_utf8(self.bytes(len)?)
            .map(surefoot_formats::printable)
            .map_err(|_| Error::Damaged)
    }

    pub(crate) fn id(&mut self) -> Result<GameId, Error> {
        self.word().map(GameId::from_bits)
    }

    pub(crate) fn setup(&mut self) -> Result<Setup, Error> {
        let grid = Grid::new(self.size()?, self.size()?)?;
        let choices = self.byte()?;
        let [by_chance, no_guess, flag_all, chording, question_marks] = self.flags()?;
        let mines = if by_chance {
            Mines::Chance(f64::from_bits(self.word()?))
        } else {
            Mines::Count(self.size()?)
        };
        Spec::new(grid, mines, StartRule::Any)?;
        let kind = Kind {
            level: entry_of(&LEVELS, choices >> 4)?,
            mines,
            start: entry_of(&STARTS, choices & 3)?,
            no_guess,
            grade: entry_of(&GRADES, choices >> 2 & 3)?,
        };
        let win = if flag_all { WinRule::Flag } else { WinRule::Open };
        let rules = Rules::default().with_win(win).with_chording(chording);
        Ok(Setup { grid, kind, rules: rules.with_question_marks(question_marks) })
    }
}
