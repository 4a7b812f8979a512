//! Players' names.

use std::{fmt, str::FromStr, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::is_control;

/// Why some text cannot be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing visible.
    #[error("a name cannot be blank")]
    Blank,
    /// Over [`Name::MAX_CHARS`].
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    /// It would pass for the dealer.
    #[error("that name is the dealer's")]
    Reserved,
    /// It could disturb a screen, or pass for another name.
    #[error("a name cannot hold control, invisible or direction-changing characters")]
    Control,
}

/// A name that is safe to show: trimmed, in NFC, and 1 to 20 characters long.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

impl Name {
    /// The longest name, in characters.
    pub const MAX_CHARS: usize = 20;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two names have in common when they count as the same: case, width and normal form
    /// are set aside.
    pub fn key(&self) -> String {
        self.0.nfkc().filter(|c| !is_joiner(*c)).flat_map(char::to_lowercase).collect()
    }
}

/// Invisible, but part of how emoji and some scripts are written.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Shows as nothing. The Hangul fillers are the usual way to make a blank name in Korean games.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}')
        || matches!(c, '\u{2060}'..='\u{2065}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
        || matches!(c, '\u{e0000}'..='\u{e0fff}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.chars().any(|c| is_control(c) || is_invisible(c)) {
            return Err(NameError::Control);
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        let name = Self(words.join(" ").nfc().collect::<String>().into());
        match name.key().trim() {
            "" => Err(NameError::Blank),
            "dealer" | "딜러" => Err(NameError::Reserved),
            _ if name.0.chars().count() > Self::MAX_CHARS => Err(NameError::TooLong),
            _ => Ok(name),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn names_are_trimmed_and_composed() {
        assert_eq!(name("\u{feff} Mary\u{3000} Ann \r\n").as_str(), "Mary Ann");
        assert_eq!(name(&"포비".repeat(10).nfd().collect::<String>()), name(&"포비".repeat(10)));
    }

    #[test]
    fn case_width_and_joiners_make_no_new_name() {
        for other in ["POBI", "ｐｏｂｉ", "po\u{200d}bi"] {
            assert_eq!(name(other).key(), name("pobi").key());
        }
    }

    #[test]
    fn each_refusal_has_its_cause() {
        for (text, cause) in [
            (" ", NameError::Blank),
            ("\u{200d}", NameError::Blank),
            ("ＤＥＡＬＥＲ", NameError::Reserved),
            (&"딜러".nfd().collect::<String>(), NameError::Reserved),
            (&"가".repeat(21), NameError::TooLong),
            ("a\u{1b}[31m", NameError::Control),
            ("a\tb", NameError::Control),
            ("a\u{202e}b", NameError::Control),
            ("\u{3164}", NameError::Control),
        ] {
            assert_eq!(text.parse::<Name>(), Err(cause), "{text:?}");
        }
    }
}
