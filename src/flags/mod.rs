//! Flags that several commands share.

mod settings;

use blackjack_cli_client::Lang;
use blackjack_game::{Card, parse_cards};
use clap::Args;
pub(crate) use settings::{RuleFlags, TableFlags};

/// The language of what a command prints.
#[derive(Debug, Args)]
pub(crate) struct LangFlag {
    /// The language to speak [default: from the locale]
    #[arg(long, env = "BLACKJACK_LANG", value_name = "en|ko")]
    lang: Option<Lang>,
}

impl LangFlag {
    pub(crate) fn get(&self) -> Lang {
        self.or(None)
    }

    /// The flag, or else `chosen`, or else the locale.
    pub(crate) fn or(&self, chosen: Option<Lang>) -> Lang {
        self.lang.or(chosen).unwrap_or_else(Lang::from_locale)
    }
}

pub(crate) fn parse_duration(text: &str) -> Result<std::time::Duration, &'static str> {
    humantime::parse_duration(text)
        .map_err(|_| "give a time with its unit, such as 700ms, 30s or 90days")
}

/// Cards in one argument. Clap would read a bare `Vec` as a flag that repeats.
#[derive(Debug, Clone)]
pub(crate) struct Cards(pub(crate) Vec<Card>);

impl std::str::FromStr for Cards {
    type Err = blackjack_game::CardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_cards(text).map(Self)
    }
}
