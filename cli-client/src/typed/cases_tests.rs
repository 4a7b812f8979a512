//! Runs the cases that the page must pass too.

use std::collections::BTreeMap;

use blackjack_game::Chips;
use blackjack_protocol::Request;
use serde::Deserialize;

use super::{BetLimits, Command, InputError, parse_amount, parse_bet};
use crate::Link;

#[derive(Deserialize)]
struct Cases {
    amounts: BTreeMap<Chips, Vec<String>>,
    zero: Vec<String>,
    refused: BTreeMap<String, Vec<String>>,
    shares: Vec<Share>,
    links: BTreeMap<String, Vec<String>>,
    not_links: Vec<String>,
    codes: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Share {
    chips: Chips,
    max: Chips,
    amount: Chips,
    texts: Vec<String>,
}

fn cases() -> Cases {
    serde_json::from_str(include_str!("cases.json")).unwrap()
}

/// Each text, with what it means.
fn each<T: Clone>(groups: BTreeMap<T, Vec<String>>) -> impl Iterator<Item = (String, T)> {
    groups
        .into_iter()
        .flat_map(|(meaning, texts)| texts.into_iter().zip(std::iter::repeat(meaning)))
}

#[test]
fn amounts_are_read_or_refused_with_the_cause() {
    let Cases { amounts, zero, refused, .. } = cases();
    for (text, amount) in each(amounts) {
        assert_eq!(parse_amount(&text), Ok(amount), "{text:?}");
    }
    for text in zero {
        assert_eq!(parse_amount(&text), Err(InputError::NotPositive), "{text:?}");
    }
    for (text, cause) in each(refused) {
        assert_eq!(parse_amount(&text).map_err(|it| format!("{it:?}")), Err(cause), "{text:?}");
    }
}

#[test]
fn words_bet_a_share_of_the_chips() {
    for Share { chips, max, amount, texts } in cases().shares {
        let limits = BetLimits { min: 10, max, chips: Some(chips), last: None };
        for text in texts {
            assert_eq!(parse_bet(&text, limits), Ok(amount), "{text:?}");
        }
    }
}

#[test]
fn links_and_codes_are_read_as_people_paste_them() {
    let Cases { links, not_links, codes, .. } = cases();
    for (text, link) in each(links) {
        assert_eq!(text.parse().map(|it: Link| it.to_string()), Ok(link), "{text:?}");
    }
    for text in not_links {
        assert!(text.parse::<Link>().is_err(), "{text:?}");
    }
    for (text, code) in each(codes) {
        let join = Command::Send(Request::Join { table: code.into(), watch: false });
        assert_eq!(Command::parse(&format!("/join {text}"), None, &[]), Ok(join), "{text:?}");
    }
}
