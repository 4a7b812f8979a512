//! Players' names.

mod likeness;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use unicode_normalization::UnicodeNormalization;
use unicode_security::mixed_script::AugmentedScriptSet;

use crate::{
    PlayerId,
    text::{is_control, is_ignorable, shows_nothing, visible},
};

/// What the dealer is called.
const RESERVED: [&str; 2] = ["dealer", "딜러"];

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
pub struct Name(#[serde(deserialize_with = "stored")] Arc<str>);

fn stored<'de, D: Deserializer<'de>>(field: D) -> Result<Arc<str>, D::Error> {
    Ok(Name::from_stored(&String::deserialize(field)?).map_err(de::Error::custom)?.0)
}

impl Name {
    /// The longest name, in characters.
    pub const MAX_CHARS: usize = 20;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two spellings of one name have in common: case, width and normal form are set aside.
    /// Look a player up by this, since two whose names [look alike](Self::looks_like) may have
    /// met under an earlier release.
    pub fn key(&self) -> String {
        self.0.nfkc().filter(|c| !is_joiner(*c)).flat_map(char::to_lowercase).collect()
    }

    /// Whether a newcomer under one name could pass for the player who has the other.
    pub fn looks_like(&self, other: &Self) -> bool {
        likeness::are_alike(&self.0, &other.0)
    }

    /// Reads a name that may be in use already, as deserializing does. This is the rule of 0.1.0,
    /// and cannot change: stores hold what it takes, and released clients read nothing else.
    pub fn from_stored(text: &str) -> Result<Self, NameError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.chars().any(|c| is_control(c) || is_unreadable(c)) {
            return Err(NameError::Control);
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        let name = Self(words.join(" ").nfc().collect::<String>().into());
        match name.key().trim() {
            "" => Err(NameError::Blank),
            key if RESERVED.contains(&key) => Err(NameError::Reserved),
            _ if name.0.chars().count() > Self::MAX_CHARS => Err(NameError::TooLong),
            _ => Ok(name),
        }
    }

    /// Reads the name that a known `player` gives in `hello`. A name that 0.1.0 took, and that is
    /// now refused, becomes one like `Player 1a2b`, so that its owner is not locked out. Tables
    /// that know the player already keep the old name.
    pub fn of_returning(text: &str, player: PlayerId) -> Result<Self, NameError> {
        text.parse().or_else(|cause| {
            Self::from_stored(text).map_err(|_| cause)?;
            format!("Player {:.4}", player.to_string()).parse()
        })
    }
}

/// Invisible, but part of how emoji and many scripts are written.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// The invisible characters for which a 0.1.0 client refuses a whole message.
fn is_unreadable(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}')
        || matches!(c, '\u{2060}'..='\u{2065}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
        || matches!(c, '\u{e0000}'..='\u{e0fff}')
}

/// Drops the [unreadable](is_unreadable) characters that only pick a form of the one before: the
/// tags that make 🏴 Scotland's flag, and the selectors of an ideograph's variants.
fn without_variants(text: &str) -> String {
    let mut kept = String::new();
    for c in text.chars() {
        let picks_form = match c {
            '\u{e0020}'..='\u{e007f}' => kept.ends_with('🏴'),
            '\u{e0100}'..='\u{e01ef}' => kept.ends_with(|last| share_script(last, '字')),
            _ => false,
        };
        kept.extend((!picks_form).then_some(c));
    }
    kept
}

/// Whether there is an invisible character that is neither a joiner nor, like Mongolian's
/// selectors, part of the script of the letter before it.
fn hides_something(name: &str) -> bool {
    let mut pairs = " ".chars().chain(name.chars()).zip(name.chars());
    pairs.any(|(before, c)| is_ignorable(c) && !is_joiner(c) && !share_script(before, c))
}

fn share_script(one: char, other: char) -> bool {
    let script = AugmentedScriptSet::for_char(one);
    !script.is_all() && !script.is_empty() && script == AugmentedScriptSet::for_char(other)
}

/// Reads a new name, which every release can then read.
impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::from_stored(&without_variants(text))?;
        let seen = visible(&name.0);
        if shows_nothing(&seen) {
            Err(NameError::Blank)
        } else if RESERVED.iter().any(|dealer| likeness::have_one_shape(&seen, dealer)) {
            Err(NameError::Reserved)
        } else if hides_something(&name.0) {
            Err(NameError::Control)
        } else {
            Ok(name)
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
