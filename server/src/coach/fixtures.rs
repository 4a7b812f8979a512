//! Finished rounds for the coach's tests.

use blackjack_game::{Action, Card, Chips, Rules, parse_cards};
use blackjack_protocol::{PlayerId, Record};
use serde_json::json;

pub(super) const BET: Chips = 1000;

pub(super) fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}

pub(super) fn player(number: u8) -> PlayerId {
    [number; 8].into()
}

/// A finished round, from each player's insurance and actions.
pub(super) fn record(
    number: u64,
    rules: Rules,
    stack: &str,
    plays: &[(Chips, &[Action])],
) -> Record {
    let players = (0..).zip(plays).map(|(place, (insurance, actions))| {
        json!({ "player": player(place), "name": "pobi", "seat": place, "bet": BET, "profit": 0,
            "chips": 10 * BET, "insurance": insurance, "actions": actions, "hands": [] })
    });
    let zeros = "0".repeat(64);
    let mut fields = json!({
        "version": 1, "table": "main", "round": number, "time_ms": 0,
        "shuffle": { "version": 1, "commitment": zeros, "hash": zeros, "secret": zeros,
            "stack": cards(stack) },
        "dealer": { "cards": [], "total": 0, "profit": 0 },
        "players": players.collect::<Vec<_>>(),
    });
    fields.as_object_mut().unwrap().append(json!(rules).as_object_mut().unwrap());
    let mut record: Record = serde_json::from_value(fields).unwrap();
    let round = record.replay(|_, _| ()).unwrap();
    for (part, result) in record.players.iter_mut().zip(round.settle(&rules).payouts) {
        (part.profit, part.chips) = (result.profit, part.chips + result.profit);
    }
    record.dealer.cards = round.dealer.cards;
    record
}
