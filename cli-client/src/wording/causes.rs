//! Why something did not work, in the user's language.

use std::time::Duration;

use blackjack_protocol::{ErrorCode, Name, NameError, Reason, Refusal, plain_text};

use super::{Lang, say, tag};
use crate::{tokens::TokenError, typed::InputError};

impl Lang {
    /// A refusal by its reason, else by its code, else in the server's own words.
    pub(crate) fn refusal(self, refusal: &Refusal) -> String {
        let message = plain_text(&refusal.message);
        let cause = match (refusal.cause(), refusal.code) {
            (Some(_), ErrorCode::BadSettings) => {
                self.refused_settings(refusal).unwrap_or_else(|| {
                    say!(self, "refused-code", code = "bad_settings", message = message)
                })
            }
            (Some(reason), _) if reason != Reason::Unknown => {
                say!(self, "refused-reason", reason = tag(&reason))
            }
            (_, ErrorCode::Unknown) => message,
            (_, code) => say!(self, "refused-code", code = tag(&code), message = message),
        };
        let Some(wait) = refusal.retry_in_ms.map(Duration::from_millis) else { return cause };
        say!(self, "refused-retry", cause = cause, wait = self.duration(wait))
    }

    /// What is wrong with something typed.
    pub(crate) fn input_error(self, error: &InputError) -> String {
        match error {
            InputError::Unknown(offered) => say!(self, "input-unknown", keys = self.keys(offered)),
            InputError::NotOffered(choice) => {
                say!(self, "input-not-offered", choice = self.choice(*choice))
            }
            InputError::YesOrDouble => say!(self, "input-yes-or-double"),
            InputError::NotANumber => say!(self, "input-not-a-number"),
            InputError::NotPositive => say!(self, "input-not-positive"),
            InputError::Fraction => say!(self, "input-fraction"),
            InputError::AmbiguousPoint => say!(self, "input-ambiguous-point"),
            InputError::TooLarge => say!(self, "input-too-large"),
            InputError::NoLastBet => say!(self, "input-no-last-bet"),
            InputError::NoChips => say!(self, "input-no-chips"),
            InputError::BelowMinimum(min) => say!(self, "input-below", min = self.chips(*min)),
            InputError::AboveMaximum(max) => say!(self, "input-above", max = self.chips(*max)),
            InputError::MoreThanOwned(chips) => {
                say!(self, "input-owned", chips = self.chips(*chips))
            }
            InputError::Name(NameError::Blank) => say!(self, "input-name-blank"),
            InputError::Name(NameError::TooLong) => {
                say!(self, "input-name-long", max = Name::MAX_CHARS)
            }
            InputError::Name(NameError::Reserved) => say!(self, "input-name-reserved"),
            InputError::Name(NameError::Control) => say!(self, "input-name-control"),
            InputError::TooManyNames => say!(self, "input-names-many", max = blackjack_game::SEATS),
            InputError::SameName(name) => say!(self, "input-names-same", name = name),
            InputError::CarriageReturn => say!(self, "input-carriage-return"),
            InputError::NotText => say!(self, "input-not-text"),
            InputError::NotAsked => say!(self, "input-not-asked"),
            InputError::NotYourTurn => say!(self, "input-not-your-turn"),
            InputError::NothingAhead => say!(self, "input-nothing-ahead"),
            InputError::NothingToClaim => say!(self, "input-nothing-to-claim"),
            InputError::OlderServer => say!(self, "input-older-server"),
            InputError::TypedAhead => say!(self, "input-typed-ahead"),
            InputError::DoubleTap => say!(self, "input-double-tap"),
            InputError::Offline => say!(self, "input-offline"),
            InputError::NoSuchCommand(word) => say!(self, "input-command", word = plain_text(word)),
            InputError::Usage(example) => say!(self, "input-usage", example = example),
            InputError::NoSuchPlayer(name) => say!(self, "input-player", name = plain_text(name)),
            InputError::OtherServer(link) => {
                say!(self, "input-other-server", link = link.to_string())
            }
            InputError::NoSuchSetting(word) => say!(self, "input-setting", word = plain_text(word)),
            InputError::BadValue(setting, example) => {
                say!(self, "input-value", setting = setting, example = example)
            }
            InputError::Settings(error) => self.bad_settings(error),
            InputError::ChatTooLong => {
                say!(self, "input-chat", max = blackjack_protocol::MAX_CHAT_CHARS)
            }
        }
    }

    /// Why the player's token cannot be kept.
    pub(crate) fn token_error(self, error: &TokenError) -> String {
        let (cause, detail) = match &error.cause {
            crate::tokens::Cause::Damaged => ("damaged", ""),
            crate::tokens::Cause::Newer => ("newer", ""),
            crate::tokens::Cause::NoFolder => ("no-folder", ""),
            crate::tokens::Cause::Io(detail) => ("io", detail.as_str()),
        };
        let path = error.path.display().to_string();
        say!(self, "token-error", cause = cause, path = path, detail = detail)
    }

    /// What to type for each choice: `y for yes, n for no`.
    pub(crate) fn keys(self, choices: &[blackjack_protocol::Choice]) -> String {
        let known = choices.iter().filter(|it| **it != blackjack_protocol::Choice::Unknown);
        known.map(|choice| say!(self, "key", choice = tag(choice))).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_that_a_person_can_meet_has_words_of_its_own() {
        let schema = concat!(env!("CARGO_MANIFEST_DIR"), "/../protocol/schema.json");
        let schema: serde_json::Value =
            serde_json::from_slice(&std::fs::read(schema).unwrap()).unwrap();
        let variants = schema["$defs"]["Reason"]["oneOf"].as_array().unwrap();
        let reasons =
            variants.iter().map(|it| serde_json::from_value(it["const"].clone()).unwrap());
        for reason in reasons.filter(|it| !matches!(it, Reason::NoHello | Reason::WrongSecret)) {
            let mut refusal = Refusal::from(reason);
            if refusal.message.contains("settings") {
                (refusal.code, refusal.setting) = (ErrorCode::BadSettings, Some("chips".into()));
            }
            let words = Lang::Ko.refusal(&refusal);
            assert!(
                words != "지금은 할 수 없습니다." && !words.contains(&refusal.message),
                "{reason:?}"
            );
            assert!(!Lang::En.refusal(&refusal).contains("does not allow"), "{reason:?}");
        }
    }
}
