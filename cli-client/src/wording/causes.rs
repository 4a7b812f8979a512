//! Why something did not work, in the user's language.

use std::time::Duration;

use blackjack_game::RulesError;
use blackjack_protocol::{ErrorCode, Name, NameError, Reason, Refusal, SettingsError, plain_text};

use super::{Lang, say, tag};
use crate::{Link, connection::ConnectError, tokens::TokenError, typed::Typo};

impl Lang {
    /// A refusal by its reason, else by its code, else in the server's own words.
    pub(crate) fn refusal(self, refusal: &Refusal) -> String {
        let message = plain_text(&refusal.message);
        let cause = match (refusal.reason, refusal.code) {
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
    pub(crate) fn typo(self, typo: &Typo) -> String {
        match typo {
            Typo::Unknown(offered) => say!(self, "typo-unknown", keys = self.keys(offered)),
            Typo::NotOffered(choice) => {
                say!(self, "typo-not-offered", choice = self.choice(*choice))
            }
            Typo::YesOrDouble => say!(self, "typo-yes-or-double"),
            Typo::NotANumber => say!(self, "typo-not-a-number"),
            Typo::NotPositive => say!(self, "typo-not-positive"),
            Typo::Fraction => say!(self, "typo-fraction"),
            Typo::AmbiguousPoint => say!(self, "typo-ambiguous-point"),
            Typo::TooLarge => say!(self, "typo-too-large"),
            Typo::NoLastBet => say!(self, "typo-no-last-bet"),
            Typo::NoChips => say!(self, "typo-no-chips"),
            Typo::BelowMinimum(min) => say!(self, "typo-below", min = self.chips(*min)),
            Typo::AboveMaximum(max) => say!(self, "typo-above", max = self.chips(*max)),
            Typo::MoreThanOwned(chips) => say!(self, "typo-owned", chips = self.chips(*chips)),
            Typo::Name(NameError::Blank) => say!(self, "typo-name-blank"),
            Typo::Name(NameError::TooLong) => say!(self, "typo-name-long", max = Name::MAX_CHARS),
            Typo::Name(NameError::Reserved) => say!(self, "typo-name-reserved"),
            Typo::Name(NameError::Control) => say!(self, "typo-name-control"),
            Typo::TooManyNames => say!(self, "typo-names-many", max = blackjack_game::SEATS),
            Typo::SameName(name) => say!(self, "typo-names-same", name = name),
            Typo::CarriageReturn => say!(self, "typo-carriage-return"),
            Typo::NotText => say!(self, "typo-not-text"),
            Typo::NotAsked => say!(self, "typo-not-asked"),
            Typo::TypedAhead => say!(self, "typo-typed-ahead"),
            Typo::Offline => say!(self, "typo-offline"),
            Typo::NoSuchCommand(word) => say!(self, "typo-command", word = plain_text(word)),
            Typo::Usage(example) => say!(self, "typo-usage", example = example),
            Typo::NoSuchPlayer(name) => say!(self, "typo-player", name = plain_text(name)),
            Typo::NoSuchSetting(word) => say!(self, "typo-setting", word = plain_text(word)),
            Typo::BadValue(setting, example) => {
                say!(self, "typo-value", setting = setting, example = example)
            }
            Typo::Settings(error) => self.bad_settings(error),
            Typo::ChatTooLong => say!(self, "typo-chat", max = blackjack_protocol::MAX_CHAT_CHARS),
        }
    }

    fn bad_settings(self, error: &SettingsError) -> String {
        match error {
            SettingsError::Range { setting, min, max } => {
                let unit = if setting.ends_with("_ms") { "ms" } else { "" };
                let [min, max] = [min, max].map(|limit| format!("{}{unit}", self.chips(*limit)));
                let setting = setting.trim_end_matches("_ms").replace('_', "-");
                say!(self, "settings-range", setting = setting, min = min, max = max)
            }
            SettingsError::MinAboveMax => say!(self, "settings-min-above-max"),
            SettingsError::MinAboveChips => say!(self, "settings-min-above-chips"),
            SettingsError::Name => {
                say!(self, "settings-name", max = blackjack_protocol::Settings::MAX_NAME_CHARS)
            }
            SettingsError::Rules(RulesError::ClassicSurrender) => say!(self, "settings-surrender"),
            SettingsError::Rules(error) => error.to_string(),
        }
    }

    /// Why the server at `link` cannot be reached.
    pub(crate) fn connect_error(self, error: &ConnectError, link: &Link) -> String {
        let (cause, detail) = match error {
            ConnectError::UnknownHost => ("unknown-host", ""),
            ConnectError::Refused => ("refused", ""),
            ConnectError::TimedOut => ("timed-out", ""),
            ConnectError::NotBlackjack => ("not-blackjack", ""),
            ConnectError::OtherVersion => ("other-version", ""),
            ConnectError::Busy => ("busy", ""),
            ConnectError::Closed => ("closed", ""),
            ConnectError::Tls(detail) => ("tls", detail.as_str()),
            ConnectError::CaFile(detail) => ("ca-file", detail.as_str()),
            ConnectError::Network(detail) => ("network", detail.as_str()),
        };
        let detail = plain_text(detail);
        say!(self, "connect-error", cause = cause, address = link.address(), detail = detail)
    }

    /// Why the player's token cannot be kept.
    pub(crate) fn token_error(self, error: &TokenError) -> String {
        let (cause, detail) = match &error.cause {
            crate::tokens::Cause::Damaged => ("damaged", ""),
            crate::tokens::Cause::Newer => ("newer", ""),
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
