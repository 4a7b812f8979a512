//! The test vectors of docs/fairness.md. Other people's verifiers and every stored round depend on
//! them, so a failure here calls for a new version of the shuffle, never for new vectors.

use blackjack_game::{Card, Shoe, parse_cards, shuffle::Seed};
use blackjack_protocol::{Record, Verdict};
use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

/// The page's last part, whatever line ends the checkout gave it.
fn vectors() -> String {
    let page = include_str!("../../docs/fairness.md").replace('\r', "");
    page.split_once("## Test vectors").unwrap().1.to_owned()
}

/// Every piece of `text` that follows `open` and runs up to `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

fn sha256(bytes: &[u8]) -> String {
    hex::encode(digest(&SHA256, bytes))
}

fn cards_from(shoe: &Shoe, place: usize, count: usize) -> Vec<Card> {
    (place..place + count).map(|place| shoe.card(place)).collect()
}

#[test]
fn the_worked_round_follows_from_the_texts_that_the_page_hashes() {
    let page = vectors();
    let record: Record = serde_json::from_str(between(&page, "```json", "```")[0]).unwrap();
    assert_eq!(record.verify(), Verdict::Checked);

    let (proof, pobi) = (&record.shuffle, &record.players[0]);
    let seed = Seed::new(proof.hash, proof.secret, [(pobi.seat, pobi.secret.unwrap())]);
    let hashes = [proof.commitment.to_string(), proof.hash.to_string(), seed.to_string()];
    let texts = between(&page, "<<END\n", "END\n");
    assert_eq!(Vec::from_iter(texts.iter().map(|text| sha256(text.as_bytes()))), hashes);
    assert_eq!(between(&page, "\nEND\n", "  -"), hashes);

    let block =
        sha256(&[&b"blackjack/1/shoe"[..], &hex::decode(&hashes[2]).unwrap(), &[0; 6]].concat());
    assert_eq!(between(&page, "the word `0x", "`"), [&block[..8]]);
    let cards = parse_cards(between(&page, "cards are `", "`")[0]).unwrap();
    assert_eq!(cards_from(&Shoe::new(record.rules.decks, seed, &[]), 0, 8), cards);
}

#[test]
fn each_seed_in_the_table_gives_its_cards() {
    let page = vectors();
    let rows = Vec::from_iter(page.lines().filter(|line| line.starts_with('|')).skip(2));
    assert_eq!(rows.len(), 6);
    for row in rows {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        let [_, seed, decks, stack, place, cards, ..] = cells[..] else { panic!("{row}") };
        let seed = serde_json::from_value(json!(format!("{seed:0>64}"))).unwrap();
        let shoe = Shoe::new(decks.parse().unwrap(), seed, &parse_cards(stack).unwrap());
        assert_eq!(
            cards_from(&shoe, place.parse().unwrap(), 6),
            parse_cards(cards).unwrap(),
            "{row}"
        );
    }
}

#[test]
fn each_whole_record_gets_its_verdict() {
    for line in include_str!("data/rounds.jsonl").lines() {
        let verdict = serde_json::from_str::<Record>(line).unwrap().verify();
        let word = match verdict {
            Verdict::Checked => "checked",
            Verdict::NotChecked(_) => "not_checked",
            Verdict::False(_) => "false",
        };
        let notes: Value = serde_json::from_str(line).unwrap();
        assert_eq!(notes["expect"], word, "{}: {verdict:?}", notes["case"]);
    }
}
