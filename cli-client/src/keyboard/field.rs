//! One line of text that is being typed.

use blackjack_protocol::{MAX_CHAT_CHARS, plain_text};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A change to a [`Field`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Edit {
    Insert(String),
    Backspace,
    Delete,
    DeleteWord,
    Clear,
    Left,
    Right,
    Home,
    End,
}

/// The text on each side of the cursor. It moves by whole syllables, however they are encoded.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Field {
    before: String,
    after: String,
}

impl Field {
    pub(crate) fn holding(text: impl Into<String>) -> Self {
        Self { before: text.into(), after: String::new() }
    }

    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        let previous = self.before.grapheme_indices(true).next_back().map_or(0, |(at, _)| at);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match edit {
            Edit::Insert(text) => self.insert(&text),
            Edit::Backspace => self.before.truncate(previous),
            Edit::Delete => _ = self.after.drain(..next),
            Edit::DeleteWord => {
                let word = self.before.trim_end().rfind(' ').map_or(0, |space| space + 1);
                self.before.truncate(word);
            }
            Edit::Clear => *self = Self::default(),
            Edit::Left => self.after.insert_str(0, &self.before.split_off(previous)),
            Edit::Right => self.before.extend(self.after.drain(..next)),
            Edit::Home => *self = Self { before: String::new(), after: self.text() },
            Edit::End => *self = Self::holding(self.text()),
        }
    }

    fn insert(&mut self, text: &str) {
        // `plain_text` trims, and a space at the end is usually about to be followed by a word.
        let space = |present: bool| if present { " " } else { "" };
        let inner = plain_text(text);
        let lead = space(text.starts_with(' ') && !inner.is_empty());
        let text = format!("{lead}{inner}{}", space(text.ends_with(' ')));
        let length = self.before.chars().count() + self.after.chars().count();
        let room = MAX_CHAT_CHARS.saturating_sub(length);
        self.before.extend(text.chars().take(room));
    }

    /// The text from as far left as keeps the cursor within `width` columns, and the cursor's column.
    pub(crate) fn window(&self, width: usize) -> (String, usize) {
        let mut tails = self.before.grapheme_indices(true).map(|(at, _)| &self.before[at..]);
        let shown = tails.find(|tail| tail.width() < width).unwrap_or_default();
        (format!("{shown}{}", self.after), shown.width())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
        let mut field = Field::holding(text);
        edits.into_iter().for_each(|edit| field.edit(edit));
        field.text()
    }

    #[test]
    fn backspace_takes_a_whole_syllable_in_either_normal_form() {
        assert_eq!(edited("한글", [Edit::Backspace]), "한");
        assert_eq!(edited("한\u{1100}\u{1173}\u{11af}", [Edit::Backspace]), "한");
        assert_eq!(edited("", [Edit::Backspace, Edit::Delete, Edit::Left, Edit::Right]), "");
    }

    #[test]
    fn edits_happen_at_the_cursor() {
        let insert = || Edit::Insert("나".into());
        assert_eq!(edited("가다", [Edit::Left, insert()]), "가나다");
        assert_eq!(edited("가다", [Edit::Home, Edit::Delete, Edit::End, insert()]), "다나");
        assert_eq!(edited("good luck ", [Edit::DeleteWord]), "good ");
    }

    #[test]
    fn a_paste_is_one_harmless_line_of_bounded_length() {
        assert_eq!(edited("", [Edit::Insert("a\nb\x1b[2J\n".into())]), "a b\u{fffd}[2J");
        assert_eq!(edited("", [Edit::Insert("x".repeat(9999))]).len(), MAX_CHAT_CHARS);
    }

    #[test]
    fn the_window_follows_the_cursor() {
        assert_eq!(Field::holding("가나다라").window(6), ("다라".into(), 4));
        assert_eq!(Field::holding("abc").window(0), (String::new(), 0));
    }
}
