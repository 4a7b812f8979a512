//! `blackjack local`: one round at one keyboard.

use blackjack_cli_client::{LocalGame, parse_chips};
use blackjack_game::{Chips, MAX_BET, Rules};
use clap::Args;

use crate::{
    client,
    failure::{Failure, Outcome},
    flags::{Cards, LangFlag, RuleFlags},
};

#[derive(Debug, Args)]
pub(crate) struct LocalArgs {
    #[command(flatten)]
    lang: LangFlag,
    /// The smallest bet
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_chips)]
    min_bet: Chips,
    /// The largest bet [default: none]
    #[arg(long, value_name = "N", value_parser = parse_chips)]
    max_bet: Option<Chips>,
    /// Cards that come first, such as "2H 7C 3D"
    #[arg(long, value_name = "CARDS")]
    stack: Option<Cards>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: LocalArgs) -> Outcome {
    let bets = args.min_bet..=args.max_bet.unwrap_or(MAX_BET);
    if *bets.start().max(bets.end()) > MAX_BET {
        return Err(Failure::usage(format!("a bet is at most {MAX_BET}")));
    } else if bets.is_empty() {
        return Err(Failure::usage("the minimum bet is above the maximum bet"));
    }
    let game = LocalGame {
        lang: args.lang.get(),
        rules: Rules::CLASSIC.with(&args.rules.changes()).map_err(Failure::usage)?,
        stack: args.stack.map(|cards| cards.0).unwrap_or_default(),
        bets,
    };
    client::run(game.play())
}
