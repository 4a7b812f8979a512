//! The odds against the reference figures, and at a table.

use blackjack_game::{
    Action::{self, *},
    Card, Rules,
    odds::{
        HandError, HandOdds, RuleOdds, Strategy, dealer_bust_chances, expected_result,
        insurance_value,
    },
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use crate::{
    reference,
    table::{Random, Table, card, cards, rules},
};

#[track_caller]
fn assert_same(value: f64, expected: f64) {
    assert!((value - expected).abs() < 1e-12, "{value} is not {expected}");
}

fn of_cards(rules: &Rules, hand: &str, open: &str, others: &str) -> HandOdds {
    HandOdds::of_cards(rules, &cards(hand), cards(open)[0], &cards(others)).unwrap()
}

fn of_turn(table: &Table) -> HandOdds {
    HandOdds::of_turn(&table.rules, &table.round).unwrap()
}

fn offered(odds: &HandOdds) -> Vec<Action> {
    let mut actions: Vec<_> = odds.values().iter().map(|(action, _)| *action).collect();
    actions.sort();
    actions
}

#[test]
fn expected_results_match_the_reference() {
    for figure in reference::figures().expected_percent {
        let (rules, strategy) = figure.setting();
        let percent = 100.0 * expected_result(&rules, strategy);
        assert!((percent - figure.value).abs() <= figure.within, "{percent} for {figure:?}");
    }
}

#[test]
fn the_dealers_busts_match_the_reference() {
    let reference = reference::figures().one_deck_dealer_busts_two_to_ace;
    let six_digits = |chance: f64| format!("{chance:.6}");
    assert_eq!(dealer_bust_chances(&Rules::CLASSIC).map(six_digits), reference.map(six_digits));
}

#[test]
fn the_casino_chart_is_basic_strategy() {
    let chart = RuleOdds::of(&Rules::CASINO).chart;
    assert_eq!(chart.len(), (5..=19).count() + (13..=20).count() + 10);
    for row in chart {
        assert_eq!(row.advice, reference::chart(row.holding), "{:?}", row.holding);
    }
}

/// The brute force checks single hands, and this ties a rule set's figure to those.
#[test]
fn a_rule_set_is_worth_the_sum_of_its_deals() {
    let classic = rules(r#""decks": 2, "soft17": "hit", "soft21": "stand", "payout": "6:5""#);
    let casino = rules(r#""rules": "casino", "decks": 1, "soft21": "ask", "surrender": false"#);
    for rules in [classic, casino] {
        let mut sum = 0.0;
        for (open, low) in (1..=10).flat_map(|open| (1..=10).map(move |low| (open, low))) {
            sum += (low..=10).map(|high| share_of_deal(&rules, [open, low, high])).sum::<f64>();
        }
        assert_same(expected_result(&rules, Strategy::Best), sum);
    }
}

fn share_of_deal(rules: &Rules, deal @ [open, low, high]: [u8; 3]) -> f64 {
    let chance_after = |points: u8, gone: &[u8]| {
        let all = rules.decks.count() * if points == 10 { 16 } else { 4 };
        let left = all - gone.iter().filter(|other| **other == points).count();
        left as f64 / (rules.decks.count() * 52 - gone.len()) as f64
    };
    let chance: f64 = (0..3).map(|it| chance_after(deal[it], &deal[..it])).product();
    let peeks = rules.is_casino() && matches!(open, 1 | 10);
    let natural = if peeks { chance_after(11 - open, &deal) } else { 0.0 };
    let against_natural = if (low, high) == (1, 10) { 0.0 } else { -1.0 };
    let odds = HandOdds::of_cards(rules, &[card(low), card(high)], card(open), &[]).unwrap();
    let orders = if low == high { 1.0 } else { 2.0 };
    orders * chance * (natural * against_natural + (1.0 - natural) * odds.best().1)
}

#[test]
fn a_natural_is_worth_its_payout_unless_the_dealer_may_have_one() {
    assert_eq!(of_cards(&Rules::CASINO, "AS KS", "AD", "").values(), [(Stand, 1.5)]);
    assert_same(of_cards(&Rules::CLASSIC, "AS KS", "AD", "").best().1, 1.5 * 34.0 / 49.0);
    assert_same(of_cards(&rules(r#""payout": "6:5""#), "AS KS", "5D", "").best().1, 1.2);
}

#[test]
fn a_turn_counts_every_open_card_and_not_the_hidden_one() {
    let table = |hidden| {
        let stack = format!("TS 5C TD 6H 5D {hidden}");
        Table::new(Rules::CLASSIC, &stack, &[(10, 0), (10, 0)])
    };
    let odds = of_turn(&table("4C"));
    assert_eq!(odds, of_turn(&table("KC")));
    assert_eq!(odds, of_cards(&Rules::CLASSIC, "TS 6H", "TD", "5C 5D"));
    assert_same(odds.bust_chance(), 29.0 / 47.0);
}

#[test]
fn a_turn_has_the_choices_on_offer_and_no_other() {
    let stack = "8S 6D 8H TC 8D";
    let split = Table::solo(Rules::CASINO, stack).play(&[Split]);
    assert_eq!(offered(&of_turn(&split)), [Hit, Stand, Double, Split]);
    assert_same(
        of_turn(&split).value(Hit).unwrap(),
        of_cards(&Rules::CASINO, "8S 8D", "6D", "8H").value(Hit).unwrap(),
    );

    let poor = Table::new(Rules::CASINO, stack, &[(15, 14)]);
    assert_eq!(offered(&of_turn(&poor)), [Hit, Stand, Surrender]);
    assert_same(of_turn(&poor).value(Surrender).unwrap(), -8.0 / 15.0);

    let over = poor.play(&[Stand]);
    assert_eq!(HandOdds::of_turn(&over.rules, &over.round), None);
}

#[test]
fn a_split_is_worth_less_without_chips_to_double_or_split_again() {
    let split_with = |chips| {
        of_turn(&Table::new(Rules::CASINO, "8S 6D 8H TC", &[(10, chips)])).value(Split).unwrap()
    };
    assert!([10, 20, 30].map(split_with).is_sorted_by(|poorer, richer| poorer < richer));
    assert_eq!(Some(split_with(70)), of_cards(&Rules::CASINO, "8S 8H", "6D", "").value(Split));
}

#[test]
fn insurance_is_worth_what_the_unseen_tens_make_it() {
    let table = Table::solo(Rules::CASINO, "TS AD 6H 5C");
    assert_same(insurance_value(&table.rules, &table.round), 3.0 * 95.0 / 309.0 - 1.0);
}

#[test]
fn a_hand_with_nothing_to_decide_is_refused() {
    let odds = |hand| HandOdds::of_cards(&Rules::CASINO, &cards(hand), card(5), &[]);
    assert_eq!(odds(""), Err(HandError::TooFewCards));
    assert_eq!(odds("AS"), Err(HandError::TooFewCards));
    assert_eq!(odds("TS TH 5D"), Err(HandError::Bust(25)));
}

#[test]
fn shoes_that_are_short_or_impossible_still_give_sane_odds() {
    let rules = rules(r#""rules": "casino", "decks": 1, "soft17": "hit""#);
    let check = |hand: &[Card], open: Card, seen: &[Card]| {
        let odds = HandOdds::of_cards(&rules, hand, open, seen).unwrap();
        for &(action, value) in odds.values() {
            let most = [(Split, 8.0), (Double, 2.0)].into_iter().find(|(it, _)| *it == action);
            let most = most.map_or(1.5, |(_, most)| most);
            assert!(value.abs() <= most + 1e-9, "{odds:?} for {hand:?} {open} {seen:?}");
        }
        assert!((0.0..=1.0).contains(&odds.bust_chance()));
    };
    let mut random = Random::seed_from_u64(2);
    let mut deck: Vec<Card> = Card::deck().collect();
    for _ in 0..200 {
        deck.shuffle(&mut random);
        let second = if random.random() { deck[0] } else { deck[1] };
        check(&[deck[0], second], deck[2], &deck[..random.random_range(30..=52)]);
    }
    let all_but_tens: Vec<Card> = Card::deck().filter(|card| card.points() < 10).collect();
    check(&cards("9S 7S"), card(1), &all_but_tens);
    check(&[card(1); 11], card(1), &[card(1); 500]);
}
