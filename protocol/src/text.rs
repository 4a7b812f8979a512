//! Keeping what people write as plain text.

use unicode_normalization::UnicodeNormalization;

/// The longest chat line, in characters.
pub const MAX_CHAT_CHARS: usize = 300;

/// Whether `c` could move the cursor, break the line or turn the text around.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// `text` as one trimmed line that is safe on any screen: line breaks and tabs become spaces, and
/// other control and direction-changing characters become U+FFFD.
pub fn plain_text(text: &str) -> String {
    let harmless = |c: char| match c {
        c if !is_control(c) => c,
        c if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.trim().nfc().map(harmless).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_changes_are_defused() {
        assert_eq!(plain_text(" \u{1b}[2Ja\r\nb\u{202e}c\u{9b} "), "�[2Ja  b�c�");
    }

    #[test]
    fn markup_and_emoji_are_left_alone() {
        let text = "=1+1 <b>안녕</b> 👩\u{200d}💻";
        assert_eq!(plain_text(text), text);
    }
}
