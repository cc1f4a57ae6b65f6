//! What is written in place of a symbol that the terminal cannot show.

use unicode_width::UnicodeWidthStr;

use crate::screen::abilities::Glyphs;

/// Symbols, and in the same order what stands for them in ASCII.
const ASCII: [&str; 2] =
    ["╭╮╰╯✓─–━│■█▆┃▀⚑✱•◉✗×●▴▾◂▸·…—“”‘’", "+++++--=|####\"F**@xxo^v<>..-\"\"''"];
/// The same for the old Windows console, whose every font has code page 437.
const OLD_CONSOLE: [&str; 2] = ["╭╮╰╯┏┓┗┛┣┫┻━╺╸┃╻╹▆✓⚑✱◉✗●▴▾◂▸…", "┌┐└┘╔╗╚╝╠╣╩═══║║║▄√F*@x•▲▼◄►."];

pub(crate) fn stand_in(symbol: &str, glyphs: Glyphs) -> Option<char> {
    let among = |[symbols, others]: [&str; 2]| {
        symbols.chars().zip(others.chars()).find(|it| symbol.starts_with(it.0)).map(|it| it.1)
    };
    match glyphs {
        Glyphs::All => None,
        _ if symbol.is_ascii() => None,
        Glyphs::OldConsole => among(OLD_CONSOLE),
        Glyphs::Wide => among(ASCII).or((symbol.width() != symbol.width_cjk()).then_some('?')),
        Glyphs::Ascii => among(ASCII).or(Some('?')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_are_replaced_and_a_name_stays_where_it_can() {
        let shown = |glyphs| -> String {
            let one = |it: char| stand_in(&it.to_string(), glyphs).unwrap_or(it);
            "╭⚑✓■▸… 地雷§".chars().map(one).collect()
        };
        assert_eq!(
            [Glyphs::Ascii, Glyphs::Wide, Glyphs::OldConsole, Glyphs::All].map(shown),
            ["+F+#>. ???", "+F+#>. 地雷?", "┌F√■►. 地雷§", "╭⚑✓■▸… 地雷§"]
        );
    }
}
