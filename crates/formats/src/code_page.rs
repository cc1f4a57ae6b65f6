//! Names in the player's own code page, which no replay declares.
//!
//! A name is too short for statistics, so the code page is guessed from the shape of its bytes.
//! Korean has the shape of simplified Chinese, and is known only where it spells a personal name.

use std::sync::OnceLock;

use crate::encoding::{printable, western};

/// Decodes bytes in the encoding with this WHATWG label, such as `gbk`; `None` if they don't fit.
pub type CodePageDecoder = fn(label: &str, bytes: &[u8]) -> Option<String>;

static DECODER: OnceLock<CodePageDecoder> = OnceLock::new();

/// Supplies the decoder of players' names; only the first call counts. A WebAssembly build carries
/// no tables of its own, so there this should wrap the browser's `TextDecoder`.
pub fn set_code_page_decoder(decoder: CodePageDecoder) {
    DECODER.get_or_init(|| decoder);
}

/// The most bytes of a name that are kept.
const LONGEST: usize = 255;

/// A name, fit to show.
pub(crate) fn name(bytes: &[u8]) -> String {
    name_in(None, bytes)
}

/// A name whose file may say which encoding it is in.
pub(crate) fn name_in(label: Option<&str>, bytes: &[u8]) -> String {
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let text =
        label.and_then(|label| decode(label, bytes)).unwrap_or_else(|| {
            match str::from_utf8(bytes) {
                Ok(text) => text.to_owned(),
                Err(_) => legacy(&bytes[..bytes.len().min(LONGEST)]),
            }
        });
    printable(&text[..text.floor_char_boundary(LONGEST)]).trim().to_owned()
}

fn legacy(bytes: &[u8]) -> String {
    // A field of fixed size may have cut its last character in two.
    let whole_or_cut =
        |label| decode(label, bytes).or_else(|| decode(label, bytes.split_last()?.1));
    guess(bytes).and_then(whole_or_cut).unwrap_or_else(|| western(bytes))
}

/// The likeliest code page, unless it is the Western one.
fn guess(bytes: &[u8]) -> Option<&'static str> {
    let words = || {
        bytes
            .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
            .filter(|word| !word.is_ascii())
    };
    if words().all(is_accented) {
        return words().any(is_polish).then_some("windows-1250");
    }
    let small = |byte: &u8| *byte >= 0xe0 || *byte == 0xb8;
    let cyrillic = |word: &[u8]| word[0] >= 0xc0 && word[1..].iter().all(small);
    if words().all(cyrillic) && words().any(|word| word.len() > 2) {
        return Some("windows-1251");
    }
    if decode("euc-kr", bytes).is_some_and(|text| is_korean_name(&text)) {
        return Some("euc-kr");
    }
    let pairs = double_bytes(bytes);
    let japanese = pairs.iter().filter(|[lead, _]| *lead < 0xa0).count();
    Some(if 2 * japanese > pairs.len() {
        "shift_jis"
    } else if pairs.iter().any(|pair| matches!(pair, [0xa4..=0xc6, ..0x80])) && japanese == 0 {
        "big5"
    } else {
        "gbk"
    })
}

/// Whether a word reads as plain letters with an accented one here and there.
fn is_accented(word: &[u8]) -> bool {
    let letter = |byte: &u8| matches!(byte, ..0x80 | 0x8a..=0x8f | 0x92 | 0x9a..=0x9f | 0xa3 | 0xb3 | 0xb4 | 0xb9 | (0xbf..));
    let plain = word.iter().filter(|byte| byte.is_ascii()).count();
    let mut accents = word.split(u8::is_ascii);
    // Two accents together are small letters, as in "Conceição"; anything else is one wide letter.
    let few = accents.all(|run| run.len() < 2 || run.len() == 2 && run[1] >= 0xe0);
    word.len() == 1 || word.iter().all(letter) && few && 2 * plain >= word.len()
}

/// Whether a word has a Polish letter where the Western code page has a sign, or has its "ñ" with
/// no vowel to follow.
fn is_polish(word: &[u8]) -> bool {
    let sign = word.len() > 1 && word.iter().any(|byte| matches!(byte, 0xa3 | 0xb3 | 0xb9 | 0xbf));
    sign || word.windows(2).any(|two| matches!(two, [0xf1, b's' | b'c' | b'k']))
}

/// Whether the wide characters are a common surname, and a given name with a common syllable.
///
/// In GBK the bytes of these surnames are characters that no common Chinese surname has.
fn is_korean_name(text: &str) -> bool {
    const SURNAMES: &str =
        "김이박최정강조윤장임한오서신권황안송류전고문양손배백허유남심노하곽성차우";
    const GIVEN: &str =
        "민서지준현우영수진은성재윤연호희정주하예원승도동경미혜상태훈철석기종용선숙자순";
    let wide: Vec<char> = text.chars().filter(|c| !c.is_ascii()).collect();
    let [surname, ref given @ ..] = wide[..] else { return false };
    SURNAMES.contains(surname)
        && given.len() <= 2
        && given.iter().all(|syllable| ('가'..='힣').contains(syllable))
        && given.iter().any(|&syllable| GIVEN.contains(syllable))
}

/// The wide characters of text in a double-byte code page.
fn double_bytes(bytes: &[u8]) -> Vec<[u8; 2]> {
    let mut bytes = bytes.iter().copied();
    std::iter::from_fn(|| Some([bytes.find(|byte| !byte.is_ascii())?, bytes.next()?])).collect()
}

fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    DECODER.get().copied().unwrap_or(built_in)(label, bytes)
}

#[cfg(not(target_family = "wasm"))]
fn built_in(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

#[cfg(target_family = "wasm")]
fn built_in(_: &str, _: &[u8]) -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use encoding_rs::{
        BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    };

    use super::*;

    #[test]
    fn names_come_back_from_their_code_pages() {
        let cases = [
            (
                GBK,
                &["张三", "李明 G1234", "王小虎(湖北)", "Li Ming李明", "扫雷高手", "陈", "刘鑫"][..],
            ),
            // In EUC-KR each of these starts with a Korean surname.
            (GBK, &["冠军", "冠军杯", "辣椒", "救命啊"]),
            (EUC_KR, &["김민수", "이서연", "박 지훈 (KOR)", "최준", "정다은"]),
            (BIG5, &["陳大文", "許志明"]),
            (SHIFT_JIS, &["山田太郎", "さくら", "タナカ 7"]),
            (WINDOWS_1250, &["Kowaliński", "Paweł Dąbrowski", "Łukasz"]),
            (WINDOWS_1251, &["Иван Петров", "Пётр", "Ольга К."]),
            (
                WINDOWS_1252,
                &["Jürgen Müller", "José Muñoz", "Conceição", "Åsa", "Šimon", "O’Neil ©"],
            ),
            (UTF_8, &["Zoë 张", "plain"]),
        ];
        for (encoding, names) in cases {
            for &written in names {
                assert_eq!(name(&encoding.encode(written).0), written, "{}", encoding.name());
            }
        }
    }

    #[test]
    fn a_name_cut_inside_a_character_keeps_the_rest() {
        assert_eq!(name(&GBK.encode("王小虎").0[..5]), "王小");
    }

    #[test]
    fn a_name_is_short_and_inert() {
        assert_eq!(name(b" a\x1b[2J\x07b\r\nc\0junk"), "a[2Jb  c");
        assert_eq!(name("\u{9b}x\u{202e}y".as_bytes()), "xy");
        assert_eq!(name("é".repeat(999).as_bytes()).chars().count(), LONGEST / 2);
    }
}
