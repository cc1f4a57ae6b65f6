//! The pieces of every binary form: a version byte, then fields, then a CRC-32 of both.
//!
//! Numbers are LEB128, zigzagged if they have a sign. An enum is its index in a table here, which
//! may grow but never change. Version 2 of a saved game or a summary is version 1 followed by
//! [`Sections`]; with none, it is written as version 1. Behind a good checksum, a version, an index
//! or a tag that is not known here comes from a newer release.

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use serde::de::DeserializeOwned;
use surefoot_deal::Day;
use surefoot_rules::{Grade, Grid, Level, Mines, Rules, Spec, StartRule, WinRule};

use crate::{Error, Exposure, Form, GameId, Help, Kind, Occasion, Origin, Timing};

/// The newest version of a saved game and of a summary.
const VERSION: u8 = 2;
/// The newest version of a code: that of challenges.
pub(crate) const CHALLENGE_VERSION: u8 = 3;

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
const ORIGINS: [Origin; 2] = [Origin::Player, Origin::Pipe];
const EXPOSURES: [Exposure; 3] = [Exposure::Unseen, Exposure::Seen, Exposure::HandedOver];
const TIMINGS: [Timing; 3] = [Timing::OnTime, Timing::Late, Timing::Early];
pub(crate) const HELP: [Help; 3] = [Help::None, Help::Midway, Help::Throughout];

// These share one byte. A variant that no longer fits its bits needs a section.
const _: () = assert!(LEVELS.len() == Level::ALL.len() + 1 && LEVELS.len() <= 16);
const _: () = assert!(GRADES.len() == Grade::ALL.len() + 1 && GRADES.len() <= 4);
const _: () = assert!(STARTS.len() == StartRule::ALL.len() && STARTS.len() <= 4);

/// A variant that its table lacks gets an index that no reader takes for another.
pub(crate) fn index_in<T: PartialEq>(table: &[T], value: &T) -> u8 {
    let index = table.iter().position(|it| it == value);
    debug_assert!(index.is_some(), "a new variant needs a place at the end of its table");
    index.unwrap_or(table.len()) as u8
}

pub(crate) fn entry_of<T: Copy>(table: &[T], index: u8) -> Result<T, Error> {
    table.get(usize::from(index)).copied().ok_or(Error::Newer(Form::SavedGame))
}

/// What version 2 adds. Each field that is not at its default is a tag, a length and its bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sections<'a> {
    pub(crate) origin: Origin,
    pub(crate) exposure: Exposure,
    pub(crate) earlier_help: Option<Help>,
    pub(crate) occasion: Option<Occasion>,
    /// The rival's game, in its stored form.
    pub(crate) rival: Option<&'a [u8]>,
    /// Under rules that move mines, the layouts that they moved to, as bits. Even with none, this
    /// keeps a release that lacks those rules from misreading the game.
    pub(crate) later_layouts: Option<&'a [u8]>,
}

const ORIGIN_TAG: u64 = 1;
const EXPOSURE_TAG: u64 = 2;
const EARLIER_HELP_TAG: u64 = 3;
const DAILY_TAG: u64 = 4;
const CHALLENGE_TAG: u64 = 5;
const MOVING_MINES_TAG: u64 = 6;

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn new(version: u8) -> Self {
        Self(vec![version])
    }

    /// Ends a form of version 1 with these sections, which make it version 2.
    pub(crate) fn sections(&mut self, sections: Sections) {
        let Sections { origin, exposure, earlier_help, occasion, rival, later_layouts } = sections;
        let unusual = |index: u8| (index > 0).then_some(index);
        for (tag, index) in [
            (ORIGIN_TAG, unusual(index_in(&ORIGINS, &origin))),
            (EXPOSURE_TAG, unusual(index_in(&EXPOSURES, &exposure))),
            (EARLIER_HELP_TAG, earlier_help.map(|help| index_in(&HELP, &help))),
        ] {
            index.inspect(|&index| self.section(tag, &[index]));
        }
        match occasion {
            Some(Occasion::Daily(day, timing)) => {
                let [a, b, c, d] = day.number().to_le_bytes();
                self.section(DAILY_TAG, &[index_in(&TIMINGS, &timing), a, b, c, d]);
            }
            Some(Occasion::Challenge) => self.section(CHALLENGE_TAG, rival.unwrap_or_default()),
            None => {}
        }
        later_layouts.inspect(|bits| self.section(MOVING_MINES_TAG, bits));
    }

    fn section(&mut self, tag: u64, bytes: &[u8]) {
        self.0[0] = VERSION;
        self.number(tag);
        self.size(bytes.len());
        self.bytes(bytes);
    }

    /// Writes sections in the midst of a form, after their length.
    pub(crate) fn inner_sections(&mut self, sections: Sections) {
        let mut inner = Self::new(VERSION);
        inner.sections(sections);
        self.size(inner.0.len() - 1);
        self.bytes(&inner.0[1..]);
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

    pub(crate) fn number(&mut self, number: u64) {
        self.bytes(postcard::to_slice(&number, &mut [0; 10]).unwrap_or_default());
    }

    pub(crate) fn size(&mut self, size: usize) {
        self.number(size as u64);
    }

    pub(crate) fn signed(&mut self, number: i64) {
        self.bytes(postcard::to_slice(&number, &mut [0; 10]).unwrap_or_default());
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
        let Rules { chording, question_marks, fair, strict, .. } = rules;
        self.flags(&[by_chance, kind.no_guess, flag_all, chording, question_marks, fair, strict]);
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
    /// Checks the checksum, and gives the version with the fields that follow it.
    pub(crate) fn new(bytes: &'a [u8], form: Form) -> Result<(u8, Self), Error> {
        let (body, sum) = bytes.split_last_chunk().ok_or(Error::Damaged)?;
        let newest = if form == Form::GameCode { CHALLENGE_VERSION } else { VERSION };
        match body.split_first().filter(|_| CHECKSUM.checksum(body) == u32::from_le_bytes(*sum)) {
            None | Some((0, _)) => Err(Error::Damaged),
            Some((&version, fields)) if version <= newest => Ok((version, Self(fields))),
            Some(_) => Err(Error::Newer(form)),
        }
    }

    pub(crate) fn rest(self) -> &'a [u8] {
        self.0
    }

    /// Reads to the end of a form of this `version`.
    pub(crate) fn sections(mut self, version: u8) -> Result<Sections<'a>, Error> {
        let mut sections = Sections::default();
        while !self.0.is_empty() {
            let (tag, len) = (self.number()?, self.size()?);
            match (tag, self.bytes(len)?) {
                _ if version == 1 => return Err(Error::Damaged),
                (ORIGIN_TAG, &[index]) => sections.origin = entry_of(&ORIGINS, index)?,
                (EXPOSURE_TAG, &[index]) => sections.exposure = entry_of(&EXPOSURES, index)?,
                (EARLIER_HELP_TAG, &[index]) => {
                    sections.earlier_help = Some(entry_of(&HELP, index)?);
                }
                (DAILY_TAG, &[timing, a, b, c, d]) => {
                    let day = Day::numbered(u32::from_le_bytes([a, b, c, d]));
                    sections.occasion = Some(Occasion::Daily(day, entry_of(&TIMINGS, timing)?));
                }
                (CHALLENGE_TAG, rival) => {
                    sections.occasion = Some(Occasion::Challenge);
                    sections.rival = Some(rival).filter(|it| !it.is_empty());
                }
                (MOVING_MINES_TAG, bits) => sections.later_layouts = Some(bits),
                _ => return Err(Error::Newer(Form::SavedGame)),
            }
        }
        Ok(sections)
    }

    pub(crate) fn bytes(&mut self, len: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..len).ok_or(Error::Damaged)
    }

    /// Takes the next `len` bytes as fields of their own.
    pub(crate) fn part(&mut self, len: usize) -> Result<Self, Error> {
        self.bytes(len).map(Self)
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

    pub(crate) fn number<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        let (number, rest) = postcard::take_from_bytes(self.0).map_err(|_| Error::Damaged)?;
        self.0 = rest;
        Ok(number)
    }

    pub(crate) fn size(&mut self) -> Result<usize, Error> {
        self.number::<u32>().map(|size| size as usize)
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
        let [by_chance, no_guess, flag_all, chording, question_marks, fair, strict] =
            self.flags()?;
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
        let rules = rules.with_question_marks(question_marks).with_fair(fair).with_strict(strict);
        Ok(Setup { grid, kind, rules })
    }
}
