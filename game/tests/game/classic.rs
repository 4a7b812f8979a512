//! The classic rules, and those that both games share, by example.
//!
//! A stack for one player reads: their card, the open card, their card, the hidden card, the rest.

use blackjack_game::{
    Action::{self, *},
    Dealer, MAX_BET,
    Outcome::{Blackjack, Lose, Push, Win},
    PlayError, Rules, Shoe, Stage, Stake, Step,
    shuffle::Seed,
};

use crate::table::{Table, rules, seat};

fn classic(stack: &str) -> Table {
    Table::solo(Rules::CLASSIC, stack)
}

#[test]
fn two_players_are_dealt_and_asked_in_seat_order() {
    let table = Table::new(Rules::CLASSIC, "2H 7C 3D 8S KS 9C AC 8D", &[(10_000, 0), (20_000, 0)]);
    assert_eq!([table.hands(0), table.hands(1), table.dealer_cards()], ["2H 8S", "7C KS", "3D"]);

    let table = table.play(&[Hit, Stand]);
    assert_eq!(table.round.stage, Stage::Turn { seat: seat(1), hand: 0 });

    let table = table.play(&[Stand]);
    assert_eq!([table.hands(0), table.dealer_cards()], ["2H 8S AC", "3D 9C 8D"]);
    assert_eq!(table.results(), [(Win, 10_000), (Lose, -20_000)]);
    assert_eq!(table.settle().dealer_profit, 10_000);
}

#[test]
fn hit_and_stand_are_the_only_choices_even_for_a_pair_under_an_ace() {
    assert_eq!(classic("8S AD 8H KC").choices(), [Hit, Stand]);
}

#[test]
fn the_higher_total_wins_and_an_equal_one_pushes() {
    for (stack, result) in [
        ("JS TD QH 9C", (Win, 100)),
        ("KS TD 9H 9C", (Push, 0)),
        ("AS TD 7H 9C", (Lose, -100)),
        ("2S TD 2H 6C 6D", (Win, 100)),
    ] {
        assert_eq!(classic(stack).play(&[Stand]).results(), [result], "{stack}");
    }
}

#[test]
fn a_bust_ends_the_turn_and_loses_although_the_dealer_draws_on_and_busts() {
    let table = classic("TS TD 6H 6C 6S KD").play(&[Hit]);
    assert_eq!(table.dealer_cards(), "TD 6C KD");
    assert_eq!(table.results(), [(Lose, -100)]);
}

#[test]
fn a_player_may_hit_for_as_long_as_they_are_below_21() {
    let table = classic("2S TD 2H 7C 2D 2C 3S 3H 3D 3C AS").play(&[Hit; 7]);
    assert_eq!(table.results(), [(Win, 100)]);
}

#[test]
fn a_drawn_soft_21_is_asked_again_unless_the_rules_stand_it() {
    let stack = "2H TD 8S 7C AC 5S";
    assert_eq!(classic(stack).play(&[Hit, Hit]).hands(0), "2H 8S AC 5S");
    let stood = Table::solo(rules(r#""soft21": "stand""#), stack).play(&[Hit]);
    assert_eq!(stood.results(), [(Win, 100)]);
}

#[test]
fn the_dealer_draws_to_17_and_stands_on_a_soft_one_unless_told_to_hit_it() {
    let dealer = |rules, stack| Table::solo(rules, stack).play(&[Stand]).dealer_cards();
    let hits = rules(r#""soft17": "hit""#);
    assert_eq!(dealer(Rules::CLASSIC, "TS 2D TH 2C 3S 4S 5S AS 9S"), "2D 2C 3S 4S 5S AS");
    assert_eq!(dealer(Rules::CLASSIC, "TS AD TH 6C 5S 5H"), "AD 6C");
    assert_eq!(dealer(hits, "TS AD TH 6C 5S 5H"), "AD 6C 5S 5H");
    assert_eq!(dealer(hits, "TS AD TH 7C"), "AD 7C");
}

#[test]
fn a_natural_has_no_turn_and_its_win_is_rounded_down() {
    let six_to_five = rules(r#""payout": "6:5""#);
    for (rules, bet, won) in [
        (Rules::CLASSIC, 100, 150),
        (Rules::CLASSIC, 15, 22),
        (Rules::CLASSIC, 1, 1),
        (Rules::CLASSIC, MAX_BET, MAX_BET / 2 * 3),
        (six_to_five, 100, 120),
        (six_to_five, 14, 16),
    ] {
        assert_eq!(Table::new(rules, "AS 9D KH 9C", &[(bet, 0)]).results(), [(Blackjack, won)]);
    }
}

#[test]
fn a_natural_beats_a_drawn_21_and_pushes_against_a_natural() {
    let drawn = classic("AS 9D KH 7C 5S");
    assert_eq!(drawn.dealer_cards(), "9D 7C 5S");
    assert_eq!(drawn.results(), [(Blackjack, 150)]);
    assert_eq!(classic("AS AD KH QC").results(), [(Push, 0)]);
}

#[test]
fn the_dealers_natural_shows_after_the_turns_and_pushes_against_a_drawn_21() {
    assert_eq!(classic("TS AD 6H KC 5S").play(&[Hit]).results(), [(Push, 0)]);
    assert_eq!(classic("TS AD QH KC").play(&[Stand]).results(), [(Lose, -100)]);
}

#[test]
fn a_move_that_is_out_of_turn_or_not_on_offer_is_refused() {
    let table = Table::new(Rules::CLASSIC, "8S 2C 3D 8H 4C 9C", &[(10, 100), (10, 100)]);
    let act = |table: &Table, number, action| table.dealer.act(&table.round, seat(number), action);
    for action in [Double, Split, Surrender, Action::Unknown] {
        assert_eq!(act(&table, 0, action), Err(PlayError::NotOffered(seat(0), action)));
    }
    assert_eq!(act(&table, 1, Hit), Err(PlayError::NotAsked(seat(1))));
    assert_eq!(act(&table, 7, Hit), Err(PlayError::NotAsked(seat(7))));
    assert_eq!(table.dealer.insure(&table.round, seat(0), true), Err(PlayError::NotAsked(seat(0))));
    assert_eq!(act(&table.play(&[Stand, Stand]), 1, Hit), Err(PlayError::NotAsked(seat(1))));
}

#[test]
fn a_step_that_does_not_fit_leaves_the_round_untouched() {
    let mut round = classic("8S 3D 8H 9C").round;
    let (before, hands) = (round.clone(), round.spots[0].hands.clone());
    for step in [
        Step::Turn { seat: seat(0), hand: 1 },
        Step::Turn { seat: seat(3), hand: 0 },
        Step::Insured { seat: seat(3), insurance: 5, chips: 0 },
        Step::Acted { seat: seat(0), hand: 1, action: Hit, hands: hands.clone(), chips: 0 },
        Step::Acted { seat: seat(3), hand: 0, action: Hit, hands: hands.clone(), chips: 0 },
        Step::Drew { seat: seat(3), hand: 0, hands },
    ] {
        assert!(matches!(round.apply(&step), Err(PlayError::NoHand(_))), "{step:?}");
        assert_eq!(round, before);
    }
}

#[test]
fn bets_that_cannot_start_a_round_are_refused() {
    let shoe = Shoe::new(Rules::CLASSIC.decks, Seed::from([0; 32]), &[]);
    let dealer = Dealer::new(Rules::CLASSIC, shoe);
    let stake = |number, bet, chips| Stake { seat: seat(number), bet, chips };
    for stakes in [
        vec![],
        vec![stake(0, 0, 0)],
        vec![stake(0, -5, 0)],
        vec![stake(0, MAX_BET + 1, 0)],
        vec![stake(0, 10, -1)],
        vec![stake(1, 10, 0), stake(0, 10, 0)],
        vec![stake(1, 10, 0), stake(1, 10, 0)],
    ] {
        assert_eq!(dealer.deal(&stakes), Err(PlayError::BadStakes), "{stakes:?}");
    }
}
