//! Names in the player's own code page, which no replay declares.
//!
//! A name is too short for chardetng alone, which takes "Иван" for Western, "Murański" for Spanish
//! and many Chinese names for Japanese or Korean. So the shape of a name decides where it can.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use crate::encoding::{likeliest, printable};

/// The most bytes of a name that are kept.
const LONGEST: usize = 255;

/// A name, fit to show.
pub(crate) fn name(bytes: &[u8]) -> String {
    name_in(None, bytes)
}

/// A name whose file may say which encoding it is in.
pub(crate) fn name_in(label: Option<&str>, bytes: &[u8]) -> String {
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let declared = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    let text = declared
        .and_then(|it| it.decode_without_bom_handling_and_without_replacement(bytes))
        .or_else(|| str::from_utf8(bytes).ok().map(Into::into))
        .unwrap_or_else(|| {
            let bytes = &bytes[..bytes.len().min(LONGEST)];
            code_page(bytes).decode_without_bom_handling(bytes).0
        });
    // A field of fixed size may have cut its last character in two.
    let text = text[..text.floor_char_boundary(LONGEST)].trim_end_matches('\u{fffd}');
    printable(text).trim().to_owned()
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let words = || {
        bytes
            .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
            .filter(|word| !word.is_ascii())
    };
    if words().all(is_accented) {
        return if words().any(is_polish) { WINDOWS_1250 } else { WINDOWS_1252 };
    }
    let is_cyrillic = |is_letter: fn(&u8) -> bool| {
        let fits =
            |word: &[u8]| matches!(word[0], 0xa8 | 0xc0..) && word[1..].iter().all(is_letter);
        words().all(fits) && words().any(|word| word.len() > 2)
    };
    if is_cyrillic(|small| matches!(small, 0xb8 | 0xe0..)) {
        return WINDOWS_1251;
    }
    if is_korean_name(&EUC_KR.decode_without_bom_handling(bytes).0) {
        return EUC_KR;
    }
    // Two Cyrillic capitals have the bytes of one Chinese character.
    if is_cyrillic(|capital| matches!(capital, 0xa8 | 0xc0..0xe0))
        && !is_chinese_name(&GBK.decode_without_bom_handling(bytes).0)
        && likeliest(bytes, true, None).is_single_byte()
    {
        return WINDOWS_1251;
    }
    let mut rest = bytes.iter().copied();
    let pairs = || Some([rest.find(|byte| !byte.is_ascii())?, rest.next()?]);
    let pairs: Vec<[u8; 2]> = std::iter::from_fn(pairs).collect();
    let japanese = pairs.iter().filter(|[lead, _]| *lead < 0xa0).count();
    let (usual, region) = if 2 * japanese > pairs.len() {
        (SHIFT_JIS, "jp")
    } else if japanese == 0 && pairs.iter().any(|pair| matches!(pair, [0xa4..=0xc6, ..0x80])) {
        (BIG5, "tw")
    } else {
        (GBK, "cn")
    };
    let text = usual.decode_without_bom_handling(bytes).0;
    if text.trim_end_matches('\u{fffd}').contains('\u{fffd}') {
        likeliest(bytes, true, Some(region))
    } else {
        usual
    }
}

/// Whether a word reads as plain letters with an accented one here and there.
fn is_accented(word: &[u8]) -> bool {
    let letter = |byte: &u8| matches!(byte, ..0x80 | 0x8a..=0x8f | 0x92 | 0x9a..=0x9f | 0xa3 | 0xb3 | 0xb4 | 0xb9 | (0xbf..));
    let plain = word.iter().filter(|byte| byte.is_ascii()).count();
    let mut accents = word.split(u8::is_ascii);
    // Two accents together are small letters, as in "Conceição"; anything else is one wide letter.
    let few = accents.all(|run| run.len() < 2 || run.len() == 2 && run[1] >= 0xdf);
    word.len() == 1 || word.iter().all(letter) && few && 2 * plain >= word.len()
}

/// Whether a word has a Polish letter where the Western code page has a sign, or has its "ñ" with
/// no vowel to follow.
fn is_polish(word: &[u8]) -> bool {
    let sign = word.len() > 1 && word.iter().any(|byte| matches!(byte, 0xa3 | 0xb3 | 0xb9 | 0xbf));
    sign || word.windows(2).any(|two| matches!(two, [0xf1, b's' | b'c' | b'k']))
}

/// Whether it is whole, and starts with one of the surnames that are two capitals in Windows-1251.
fn is_chinese_name(text: &str) -> bool {
    const SURNAMES: &str = "赵周卫秦尤吕张严陶戚邹章云苏潘奚郎任唐雷倪罗乐于孟穆邵米宋庞熊颜林钟夏虞廖温文易乔岳尚辛翁游饶仲阎";
    !text.contains('\u{fffd}')
        && text.chars().find(|c| !c.is_ascii()).is_some_and(|c| SURNAMES.contains(c))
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

#[cfg(test)]
mod tests {
    use encoding_rs::UTF_8;

    use super::*;

    #[test]
    fn names_come_back_from_their_code_pages() {
        let cases = [
            (
                GBK,
                &[
                    "张三",
                    "李明 G1234",
                    "王小虎(湖北)",
                    "Li Ming李明",
                    "扫雷高手",
                    "陈",
                    "刘鑫",
                    "吴喆然",
                    "李堃",
                ][..],
            ),
            // In EUC-KR each of these starts with a Korean surname.
            (GBK, &["冠军", "冠军杯", "辣椒", "救命啊"]),
            // In Windows-1251 these are capitals.
            (GBK, &["张涛", "周涛", "张磊", "赵亮", "扫雷"]),
            (WINDOWS_1250, &["Kamil Murański"]),
            (EUC_KR, &["김민수", "이서연", "박 지훈 (KOR)", "최준", "정다은"]),
            (BIG5, &["陳大文", "許志明"]),
            (SHIFT_JIS, &["山田太郎", "さくら", "タナカ 7"]),
            (WINDOWS_1250, &["Kowaliński", "Paweł Dąbrowski", "Łukasz"]),
            (
                WINDOWS_1251,
                &["ИВАН", "ИВАН ПЕТРОВ", "СЕРГЕЙ", "Иван", "Иван Петров", "Пётр", "Ольга К."],
            ),
            (
                WINDOWS_1252,
                &[
                    "Jürgen Müller",
                    "José Muñoz",
                    "Conceição",
                    "Åsa",
                    "Šimon",
                    "O’Neil ©",
                    "Häßler",
                    "Größe",
                ],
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
