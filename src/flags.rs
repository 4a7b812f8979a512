//! Flags that several commands share.

use blackjack_cli_client::Lang;
use blackjack_game::{Card, Decks, Payout, RuleChanges, Soft17, Soft21, Variant, parse_cards};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

/// The language of what a command prints.
#[derive(Debug, Args)]
pub(crate) struct LangFlag {
    /// The language to speak [default: from the locale]
    #[arg(long, env = "BLACKJACK_LANG", value_name = "en|ko")]
    lang: Option<Lang>,
}

impl LangFlag {
    pub(crate) fn get(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::from_locale)
    }
}

/// The rules of play.
#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// classic is hit or stand; casino adds double, split, surrender and insurance [default: classic]
    #[arg(long, env = "BLACKJACK_RULES", value_name = "classic|casino")]
    rules: Option<Variant>,
    /// Decks in the shoe, 1 to 8 [default: 1 for classic, 6 for casino]
    #[arg(long, env = "BLACKJACK_DECKS", value_name = "N")]
    decks: Option<Decks>,
    /// What the dealer does on a soft 17 [default: stand]
    #[arg(long, env = "BLACKJACK_SOFT17", value_name = "stand|hit")]
    soft17: Option<Soft17>,
    /// Whether a player who draws to a soft 21 is asked again [default: ask for classic, stand for casino]
    #[arg(long, env = "BLACKJACK_SOFT21", value_name = "ask|stand")]
    soft21: Option<Soft21>,
    /// What a natural wins [default: 3:2]
    #[arg(long, env = "BLACKJACK_PAYOUT", value_name = "3:2|6:5")]
    payout: Option<Payout>,
    /// Late surrender, under the casino rules [default: on]
    #[arg(long, env = "BLACKJACK_SURRENDER", value_name = "on|off")]
    #[arg(value_parser = on_or_off(), hide_possible_values = true)]
    surrender: Option<bool>,
}

impl RuleFlags {
    pub(crate) fn changes(&self) -> RuleChanges {
        let &Self { rules, decks, soft17, soft21, payout, surrender } = self;
        RuleChanges { variant: rules, decks, soft17, soft21, payout, surrender }
    }
}

pub(crate) fn on_or_off() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["on", "off"]).map(|word| word == "on")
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
