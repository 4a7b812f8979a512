//! The bots' strategy against the printed chart.

use blackjack_game::{
    Action::{Double, Hit, Split, Stand, Surrender},
    Hand, HandState, Score, basic_strategy,
    odds::{DEALER_CARDS, Holding},
};

use crate::{reference::chart, table::card};

#[test]
fn basic_strategy_follows_the_chart_and_falls_back_to_hit_or_stand() {
    for (first, second) in (1..=10).flat_map(|first| (1..=10).map(move |second| (first, second))) {
        let cards = vec![card(first), card(second)];
        let score = Score::of(&cards);
        let hand = Hand { cards, score, bet: 10, state: HandState::Open, doubled: false };
        let total = if score.soft { Holding::Soft } else { Holding::Hard }(score.total);

        for (column, open) in DEALER_CARDS.into_iter().enumerate() {
            let play = |choices| basic_strategy(&hand, card(open), choices);
            let case = format!("{first} and {second} against {open}");
            assert_eq!(play(&[Hit, Stand]), chart(total)[column].otherwise, "{case}");
            assert_eq!(play(&[Hit, Stand, Double, Surrender]), chart(total)[column].best, "{case}");
            if first == second {
                let best = chart(Holding::Pair(first))[column].best;
                assert_eq!(play(&[Hit, Stand, Double, Split, Surrender]), best, "{case}");
            }
        }
    }
}
