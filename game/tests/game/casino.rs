//! The casino rules, by example.
//!
//! A stack for one player reads: their card, the open card, their card, the hidden card, the rest.

use blackjack_game::{
    Action::{Double, Hit, Split, Stand, Surrender},
    Card, MAX_BET,
    Outcome::{self, Blackjack, Lose, Push, Win},
    PlayError, Rules, Shoe, Stage, Step,
    shuffle::Seed,
};

use crate::table::{Table, cards, rules, seat};

fn casino(stack: &str) -> Table {
    Table::solo(Rules::CASINO, stack)
}

#[test]
fn the_dealer_looks_for_a_natural_under_an_ace_or_a_ten_only() {
    let looked = |table: Table| table.steps.contains(&Step::Peeked { natural: false });
    assert!(looked(casino("5S QD 6H 9C")));
    assert!(looked(casino("5S AD 6H 9C").insure(0, false)));
    assert!(!looked(casino("5S 9D 6H AC")));
}

#[test]
fn the_dealers_natural_ends_the_round_before_any_turn() {
    let table = Table::new(Rules::CASINO, "5S AS KD 6H QH AC", &[(100, 500), (100, 500)]);
    assert_eq!(table.results(), [(Lose, -100), (Push, 0)]);
}

#[test]
fn the_dealer_does_not_draw_when_no_hand_is_left_to_beat() {
    let table = Table::new(Rules::CASINO, "TS AS TH 6D 6S KS 6H 5C 9S", &[(100, 0); 3]);
    let table = table.play(&[Hit, Surrender]);
    assert_eq!(table.dealer_cards(), "6D 5C");
    assert_eq!(table.results(), [(Lose, -100), (Blackjack, 150), (Outcome::Surrender, -50)]);
}

#[test]
fn a_drawn_soft_21_stands() {
    assert_eq!(casino("2H 9D 8S 9C AC").play(&[Hit]).results(), [(Win, 100)]);
}

#[test]
fn a_double_takes_one_card_for_twice_the_bet() {
    for (stack, result) in [
        ("5S 9D 6H 9C 8S", (Win, 200)),
        ("2S 9D 3H 9C 2D", (Lose, -200)),
        ("AS 9D 7H 9C TS", (Push, 0)),
        ("TS 6D 9H TC 5S", (Lose, -200)),
    ] {
        let table = casino(stack).play(&[Double]);
        assert_eq!(table.results(), [result], "{stack}");
        assert_eq!(table.round.spots[0].chips, 9_900);
    }
}

#[test]
fn double_split_and_surrender_are_first_moves() {
    let table = casino("2S 9D 2H 9C 2D");
    assert_eq!(table.choices(), [Hit, Stand, Double, Split, Surrender]);
    assert_eq!(table.play(&[Hit]).choices(), [Hit, Stand]);
}

#[test]
fn cards_of_equal_value_can_be_split() {
    assert!(casino("KS 9D TH 9C").choices().contains(&Split));
    assert!(!casino("9S 9D TH 9C").choices().contains(&Split));
}

#[test]
fn a_split_hand_gets_its_second_card_at_its_turn_and_may_double_but_not_surrender() {
    let table = casino("8S 9D 8H 9C 3D TS 2D 7S").play(&[Split]);
    assert_eq!(table.hands(0), "8S 3D | 8H");
    assert_eq!(table.choices(), [Hit, Stand, Double]);

    let table = table.play(&[Double, Hit, Stand]);
    assert_eq!(table.hands(0), "8S 3D TS | 8H 2D 7S");
    assert_eq!(table.results(), [(Win, 200), (Lose, -100)]);
    assert_eq!(table.profits(), [100]);
}

#[test]
fn splitting_stops_at_four_hands() {
    let table = casino("8S 9D 8H 9C 8D 8C 8S").play(&[Split; 3]);
    assert_eq!(table.hands(0), "8S 8S | 8C | 8D | 8H");
    assert_eq!(table.choices(), [Hit, Stand, Double]);
    assert_eq!(table.round.spots[0].staked(), 400);
}

#[test]
fn split_aces_get_one_card_each_and_are_not_split_again() {
    for rules in [Rules::CASINO, rules(r#""rules": "casino", "soft21": "ask""#)] {
        let table = Table::solo(rules, "AS 9D AH 9C AD KS").play(&[Split]);
        assert_eq!(table.hands(0), "AS AD | AH KS");
        assert_eq!(table.results(), [(Lose, -100), (Win, 100)]);
    }
}

#[test]
fn twenty_one_after_a_split_is_no_natural() {
    let table = casino("KS 9D QH 7C AD AC 5S").play(&[Split]);
    assert_eq!(table.results(), [(Push, 0), (Push, 0)]);
}

#[test]
fn surrender_returns_half_rounded_down_and_can_be_turned_off() {
    for (bet, lost) in [(100, 50), (15, 8), (1, 1)] {
        let table = Table::new(Rules::CASINO, "TS TD 6H 9C", &[(bet, 0)]).play(&[Surrender]);
        assert_eq!(table.results(), [(Outcome::Surrender, -lost)]);
    }
    let without = rules(r#""rules": "casino", "surrender": false"#);
    assert_eq!(Table::solo(without, "TS TD 6H 9C").choices(), [Hit, Stand, Double]);
}

#[test]
fn insurance_is_offered_to_all_at_once_and_pays_two_to_one_on_half_the_bet() {
    let table = Table::new(Rules::CASINO, "TS 9S AS AD 9H 9C KH KC", &[(15, 100); 3]);
    assert_eq!(table.round.stage, Stage::Insurance { waiting: [0, 1, 2].map(seat).into() });

    let table = table.insure(2, true).insure(0, true);
    assert_eq!(table.dealer.insure(&table.round, seat(0), true), Err(PlayError::NotAsked(seat(0))));
    assert_eq!(table.dealer.act(&table.round, seat(1), Hit), Err(PlayError::NotAsked(seat(1))));
    assert_eq!(table.dealer_cards(), "AD");
    assert_eq!(table.insure(1, false).profits(), [14 - 15, -15, 14]);
}

#[test]
fn insurance_is_lost_to_anything_but_a_natural() {
    let table = casino("TS AD TH 5C 5S").insure(0, true).play(&[Stand]);
    assert_eq!(table.dealer_cards(), "AD 5C 5S");
    assert_eq!(table.profits(), [-150]);
}

#[test]
fn a_choice_that_the_player_cannot_afford_is_not_offered() {
    let with_chips = |chips| Table::new(Rules::CASINO, "8S 9D 8H 9C 8D", &[(100, chips)]);
    assert_eq!(with_chips(99).choices(), [Hit, Stand, Surrender]);
    assert_eq!(with_chips(199).play(&[Split]).choices(), [Hit, Stand]);
    assert_eq!(with_chips(200).play(&[Split]).choices(), [Hit, Stand, Double, Split]);

    let bets = [(100, 49), (1, 500), (100, 100)];
    let table = Table::new(Rules::CASINO, "5S 5H 5D AD 6S 6H 6D 9C", &bets);
    assert_eq!(table.round.stage, Stage::Insurance { waiting: vec![seat(2)] });
    assert_eq!(table.insure(2, true).play(&[Stand, Stand]).choices(), [Hit, Stand, Surrender]);
}

#[test]
fn a_full_table_of_the_largest_bets_settles_without_overflow() {
    let four_doubled_hands = "5S 5S 5S 9S 5S 9S 5S 9S 5S 9S ".repeat(8);
    let stack = format!("{lap} 6D {lap} TC {four_doubled_hands} KS", lap = "5S ".repeat(8));
    let moves = [Split, Split, Split, Double, Double, Double, Double].repeat(8);
    let table = Table::new(Rules::CASINO, &stack, &[(MAX_BET, 7 * MAX_BET); 8]).play(&moves);
    assert_eq!(table.settle().dealer_profit, -64 * MAX_BET);
}

#[test]
fn when_the_shoe_runs_out_another_follows_from_the_same_shuffle() {
    let rules = rules(r#""rules": "casino", "decks": 1"#);
    let stack = cards("2S 3S 4S 5S 6S 7S 8S TS 9S 2H 3H 4H 5H 6H 7H 8H TH 9H");
    let play_out = |seed| {
        let shoe = Shoe::new(rules.decks, Seed::from([seed; 32]), &stack);
        let mut table = Table::with_shoe(rules, shoe.clone(), &[(10, 100); 8]);
        while table.round.turn().is_some() {
            let greedy = if table.choices().contains(&Split) { Split } else { Hit };
            table = table.play(&[greedy]);
        }
        (table, shoe)
    };
    let (table, shoe) = play_out(1);
    let mut dealt: Vec<Card> = table.round.open_cards().collect();
    assert!(dealt.len() > 52, "only {} cards were dealt", dealt.len());

    let mut drawn: Vec<Card> = (0..dealt.len()).map(|position| shoe.card(position)).collect();
    dealt.sort();
    drawn.sort();
    assert_eq!(dealt, drawn);
    assert_eq!(play_out(1).0.round, table.round);
}
