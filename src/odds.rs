//! `blackjack odds`: what a rule set is worth and how to play it, or the odds of one hand.

use std::io::{ErrorKind, Write};

use blackjack_cli_client::{hand_report, rule_set_report};
use blackjack_game::{
    Card, CardError, Rules,
    odds::{HandOdds, Strategy, expected_result},
};
use clap::Args;
use serde_json::json;

use crate::{
    failure::{Failure, Outcome},
    flags::{Cards, LangFlag, RuleFlags},
};

#[derive(Debug, Args)]
pub(crate) struct OddsArgs {
    /// Your cards, such as "TS 6H" or "10 6": shows what each choice is worth
    #[arg(long, value_name = "CARDS", requires = "dealer", value_parser = cards)]
    hand: Option<Cards>,
    /// The dealer's open card
    #[arg(long, value_name = "CARD", requires = "hand", value_parser = card)]
    dealer: Option<Card>,
    /// Other cards that are face up on the table
    #[arg(long, value_name = "CARDS", requires = "hand", value_parser = cards)]
    seen: Option<Cards>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LangFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: OddsArgs) -> Outcome {
    let rules = Rules::CLASSIC.with(&args.rules.changes()).map_err(Failure::usage)?;
    let lang = args.lang.get();
    let text = match args.hand.zip(args.dealer) {
        None if args.json => json!({ "ev": expected_result(&rules, Strategy::Best) }).to_string(),
        None => rule_set_report(&rules, lang),
        Some((Cards(hand), dealer)) => {
            let seen = args.seen.map_or_else(Vec::new, |Cards(seen)| seen);
            check_supply(&rules, &[&hand[..], &[dealer], &seen].concat())?;
            let odds = HandOdds::of_cards(&rules, &hand, dealer, &seen).map_err(Failure::usage)?;
            if args.json { to_json(&odds) } else { hand_report(&rules, &hand, dealer, &odds, lang) }
        }
    };
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn to_json(odds: &HandOdds) -> String {
    let actions: std::collections::BTreeMap<_, _> = odds.values().iter().copied().collect();
    json!({ "best": odds.best().0, "actions": actions, "bust": odds.bust_chance() }).to_string()
}

/// Suits make no difference to the odds, so they may be left out.
fn card(word: &str) -> Result<Card, CardError> {
    let word = word.trim();
    word.parse().or_else(|error| format!("{word}S").parse().map_err(|_| error))
}

fn cards(text: &str) -> Result<Cards, CardError> {
    text.replace(',', " ").split_whitespace().map(card).collect::<Result<_, _>>().map(Cards)
}

fn check_supply(rules: &Rules, shown: &[Card]) -> Outcome {
    for points in 1..=10 {
        let counts = |card: &Card| card.points() == points;
        let held = Card::deck().filter(counts).count() * rules.decks.count();
        let given = shown.iter().copied().filter(counts).count();
        if given > held {
            let name = if points == 1 { "A".into() } else { points.to_string() };
            return Err(Failure::usage(format_args!(
                "{given} cards count as {name}, but the shoe holds only {held}: check them, or raise --decks"
            )));
        }
    }
    Ok(())
}
