//! Keeping what people write as plain text.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

/// The longest chat line, in characters.
pub const MAX_CHAT_CHARS: usize = 300;

/// Whether `c` could move the cursor, break the line or turn the text around.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// Whether `c` has Unicode's Default_Ignorable_Code_Point property, and so is not drawn. The
/// library has no test for that, but its skeleton drops exactly these characters.
pub(crate) fn is_ignorable(c: char) -> bool {
    !c.is_ascii() && skeleton(c.encode_utf8(&mut [0; 4])).next().is_none()
}

/// The words that one sees in `text`, with one space between them.
pub(crate) fn visible(text: &str) -> String {
    // The blank Braille cell and the null notehead are drawn empty, yet are not whitespace.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\u{2800}' | '\u{1d159}');
    let drawn: String = text.chars().filter(|c| !is_ignorable(*c)).nfc().collect();
    Vec::from_iter(drawn.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}

/// Whether `text` looks empty. Combining marks with no letter to sit on count as empty.
pub(crate) fn shows_nothing(text: &str) -> bool {
    visible(text).chars().all(|c| c == ' ' || is_combining_mark(c))
}

/// `text` as one trimmed line that is safe on any screen: line breaks and tabs become spaces, and
/// other control and direction-changing characters become U+FFFD. Text that would show as nothing
/// becomes empty.
pub fn plain_text(text: &str) -> String {
    let harmless = |c: char| match c {
        c if !is_control(c) => c,
        c if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    let plain: String = text.trim().nfc().map(harmless).collect();
    if shows_nothing(&plain) { String::new() } else { plain }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_changes_are_defused() {
        assert_eq!(plain_text(" \u{1b}[2Ja\r\nb\u{202e}c\u{9b} "), "�[2Ja  b�c�");
    }

    #[test]
    fn text_that_shows_as_nothing_is_empty() {
        for text in ["\u{3164}", "\u{200b} \u{180b}", "\u{2800}\u{2800}", "\u{e0067}", "\u{301}"] {
            assert_eq!(plain_text(text), "", "{text:?}");
        }
    }

    #[test]
    fn markup_and_emoji_are_left_alone() {
        let text = "=1+1 <b>안녕</b> 👩\u{200d}💻 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        assert_eq!(plain_text(text), text);
    }
}
