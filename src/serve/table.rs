//! The flags for the server's own table. Only those given override what is stored.

use std::time::Duration;

use blackjack_cli_client::parse_chips;
use blackjack_game::Chips;
use blackjack_protocol::SettingsChanges;
use clap::{Args, builder::BoolishValueParser};

use crate::flags::{Cards, RuleFlags, on_or_off, parse_duration};

#[derive(Debug, Args)]
#[command(next_help_heading = "Table")]
pub(super) struct TableFlags {
    /// Keep the table out of the lobby, with a secret link; --private=no opens it again
    #[arg(long, env = "BLACKJACK_PRIVATE", value_name = "yes|no", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new())]
    private: Option<bool>,
    /// What the table is called
    #[arg(long, env = "BLACKJACK_TABLE_NAME", value_name = "NAME")]
    table_name: Option<String>,
    /// What each player starts with [default: 100000]
    #[arg(long, env = "BLACKJACK_CHIPS", value_name = "N", value_parser = parse_chips)]
    chips: Option<Chips>,
    /// The smallest bet [default: 10]
    #[arg(long, env = "BLACKJACK_MIN_BET", value_name = "N", value_parser = parse_chips)]
    min_bet: Option<Chips>,
    /// The largest bet [default: none]
    #[arg(long, env = "BLACKJACK_MAX_BET", value_name = "N|none")]
    max_bet: Option<MaxBet>,
    /// Wait for so many seated players before the first round [default: 1]
    #[arg(long, env = "BLACKJACK_MIN_PLAYERS", value_name = "N")]
    min_players: Option<u32>,
    /// Fill so many seats with bots, which give way to people [default: 0]
    #[arg(long, env = "BLACKJACK_BOTS", value_name = "N")]
    bots: Option<u32>,
    /// The time to bet [default: 30s]
    #[arg(long, env = "BLACKJACK_BET_TIME", value_name = "TIME", value_parser = parse_duration)]
    bet_time: Option<Duration>,
    /// The time for each decision [default: 30s]
    #[arg(long, env = "BLACKJACK_TURN_TIME", value_name = "TIME", value_parser = parse_duration)]
    turn_time: Option<Duration>,
    /// The dealer's pauses, or 0 for none [default: 700ms]
    #[arg(long, env = "BLACKJACK_PACE", value_name = "TIME", value_parser = parse_duration)]
    pace: Option<Duration>,
    /// Whether players can ask for hints [default: on]
    #[arg(long, env = "BLACKJACK_HINTS", value_name = "on|off")]
    #[arg(value_parser = on_or_off(), hide_possible_values = true)]
    hints: Option<bool>,
    /// Cards that come first, such as "2H 7C TD". Everyone is told that the shoe is stacked
    #[arg(long, env = "BLACKJACK_STACK", value_name = "CARDS")]
    stack: Option<Cards>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Debug, Clone, Copy)]
struct MaxBet(Option<Chips>);

impl std::str::FromStr for MaxBet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (text != "none").then(|| parse_chips(text)).transpose().map(Self)
    }
}

impl TableFlags {
    pub(super) fn changes(&self) -> SettingsChanges {
        let ms = |time: Duration| time.as_millis().try_into().unwrap_or(u64::MAX);
        SettingsChanges {
            name: self.table_name.clone(),
            private: self.private,
            rules: self.rules.changes(),
            chips: self.chips,
            min_bet: self.min_bet,
            max_bet: self.max_bet.map(|limit| limit.0),
            min_players: self.min_players.map(i64::from),
            bots: self.bots.map(i64::from),
            bet_time_ms: self.bet_time.map(ms),
            turn_time_ms: self.turn_time.map(ms),
            pace_ms: self.pace.map(ms),
            hints: self.hints,
            stack: self.stack.clone().map(|cards| cards.0),
        }
    }
}
