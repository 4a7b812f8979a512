//! Korean particles, whose form follows the last sound of the word before.

use fluent_bundle::{FluentArgs, FluentValue};

/// `PARTICLE(word, after a consonant, after a vowel)`: the word with the particle that suits it.
pub(super) fn attach<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    use FluentValue::String as Text;
    let [Text(word), Text(closed), Text(open)] = arguments else { return FluentValue::Error };
    format!("{word}{}", if ends_in_consonant(word) { closed } else { open }).into()
}

/// Exact for Hangul and digits. For Latin letters, a guess at how the word is written in Hangul.
fn ends_in_consonant(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    match word.chars().last() {
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        Some('ㄱ'..='ㅎ' | '0' | '1' | '3' | '6' | '7' | '8' | 'l' | 'm' | 'n') => true,
        _ => ["ng", "ck", "ne", "le", "ob", "ip", "at"].iter().any(|end| word.ends_with(end)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_sound_decides() {
        for word in ["지훈", "jason", "Tom", "jack", "Jane", "player1", "민준!", "ㅋㅋ"] {
            assert!(ends_in_consonant(word), "{word}");
        }
        for word in ["포비", "pobi", "Alex", "peter", "player2", "🙂"] {
            assert!(!ends_in_consonant(word), "{word}");
        }
    }
}
