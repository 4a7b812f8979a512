//! The real dealer and shuffle against the reference figures.

use blackjack_game::{Action, Stage, basic_strategy, odds::Strategy};
use rand::SeedableRng;

use crate::{
    reference::{Figure, figures},
    table::{Random, Table, random_shoe},
};

/// A bet whose half and whose natural are whole chips.
const BET: i64 = 10;

/// A correct engine strays this many standard errors on one seed in 2,000.
const TOLERANCE: f64 = 3.5;

fn play_one(mut table: Table, strategy: Strategy) -> f64 {
    if matches!(table.round.stage, Stage::Insurance { .. }) {
        table = table.insure(0, false);
    }
    while let Some((_, hand)) = table.round.turn() {
        let action = match strategy {
            Strategy::Basic => basic_strategy(hand, table.round.dealer.cards[0], &table.choices()),
            _ if hand.score.total < 17 => Action::Hit,
            _ => Action::Stand,
        };
        table = table.play(&[action]);
    }
    table.profits()[0] as f64 / BET as f64
}

fn assert_agrees(strategy: Strategy, rounds: u32) {
    let plays_it = |figure: &Figure| figure.setting().1 == strategy;
    let figure = figures().expected_percent.into_iter().find(plays_it).unwrap();
    let (rules, _) = figure.setting();
    let mut random = Random::seed_from_u64(21);
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..rounds {
        let table = Table::with_shoe(rules, random_shoe(&rules, &mut random), &[(BET, 7 * BET)]);
        let percent = 100.0 * play_one(table, strategy);
        sum += percent;
        squares += percent * percent;
    }
    let rounds = f64::from(rounds);
    let mean = sum / rounds;
    let error = ((squares / rounds - mean * mean) / rounds).sqrt();
    println!("{rounds} rounds: {mean:.4} % ± {error:.4} against {} %", figure.value);
    assert!((mean - figure.value).abs() < TOLERANCE * error);
}

/// Within 0.55 points.
#[test]
fn hitting_to_17_agrees_with_the_classic_figure() {
    assert_agrees(Strategy::LikeTheDealer, 400_000);
}

/// Within 0.9 points.
#[test]
fn the_chart_agrees_with_the_casino_figure() {
    assert_agrees(Strategy::Basic, 200_000);
}

#[test]
#[ignore = "takes minutes"]
fn hitting_to_17_agrees_with_the_classic_figure_closely() {
    assert_agrees(Strategy::LikeTheDealer, 15_000_000);
}

#[test]
#[ignore = "takes minutes"]
fn the_chart_agrees_with_the_casino_figure_closely() {
    assert_agrees(Strategy::Basic, 8_000_000);
}
