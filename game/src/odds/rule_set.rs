//! The odds of a whole rule set, for one player and a fresh shoe.

use super::{
    DEALER_CARDS,
    chart::{ChartRow, Holding, Tally},
    dealer::DealerHands,
    hand::ample_spot,
    solver::{Means, Position, Solver, Strategy},
    unseen::Unseen,
};
use crate::{Action, Card, Hand, HandState, Rank, Rules, Score, Suit};

/// What a rule set is worth, and how to play it.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleOdds {
    /// The value of a round with best play.
    pub expected: f64,
    /// Hard totals, then soft totals, then pairs where they can be split.
    pub chart: Vec<ChartRow>,
}

impl RuleOdds {
    /// Works out every deal. With splits that takes some tenths of a second.
    pub fn of(rules: &Rules) -> Self {
        let mut tally = Tally::default();
        let expected = over_every_deal(rules, Strategy::Best, |solver, deal| {
            for &action in &deal.choices {
                let value = deal.chance * solver.value(deal.at, action);
                tally.add(deal.holding, deal.column, action, value);
            }
        });
        Self { expected, chart: tally.into_chart() }
    }
}

/// The value of a round to a player who follows `strategy` and never takes insurance.
pub fn expected_result(rules: &Rules, strategy: Strategy) -> f64 {
    over_every_deal(rules, strategy, |_, _| ())
}

/// The dealer's chance to bust with each of [`DEALER_CARDS`], before looking for a natural.
pub fn dealer_bust_chances(rules: &Rules) -> [f64; 10] {
    let shoe = Unseen::fresh(rules.decks);
    DEALER_CARDS.map(|open| DealerHands::new(open, rules.soft17).endings(shoe.without(open)).bust)
}

/// The first cards of a round that the player has to play.
struct Deal {
    column: usize,
    holding: Holding,
    at: Position,
    choices: Vec<Action>,
    chance: f64,
}

/// The value of a round. `visit` sees each deal that is not the player's natural.
fn over_every_deal(
    rules: &Rules,
    strategy: Strategy,
    mut visit: impl FnMut(&mut Solver, &Deal),
) -> f64 {
    let shoe = Unseen::fresh(rules.decks);
    let mut expected = 0.0;
    for (column, open) in DEALER_CARDS.into_iter().enumerate() {
        let mut solver = Solver::new(*rules, strategy, Means::AMPLE, open);
        for (hand, chance, at) in first_hands(shoe.without(open)) {
            let chance = chance * shoe.chance(open);
            if hand.state == HandState::Natural {
                expected += chance * solver.natural(at.unseen);
                continue;
            }
            let choices = ample_spot(hand.clone()).choices(&hand, rules);
            let lost_at_once = 1.0 - solver.chance_of_turns(at.unseen);
            expected += chance * (solver.play(at, &choices) - lost_at_once);

            let pair = choices.contains(&Action::Split).then(|| hand.cards[0].points());
            let holding = Holding::of(at.score, pair);
            visit(&mut solver, &Deal { column, holding, at, choices, chance });
        }
    }
    expected
}

/// Each two cards that the player can be dealt, with their chance.
fn first_hands(unseen: Unseen) -> impl Iterator<Item = (Hand, f64, Position)> {
    let card = |points: u8| Card { rank: Rank::ALL[usize::from(points - 1)], suit: Suit::Spades };
    Position { score: Score::default(), unseen }.draws().flat_map(move |(first, chance, at)| {
        at.draws().map(move |(second, next_chance, at)| {
            (Hand::new(vec![card(first), card(second)], Means::AMPLE.bet), chance * next_chance, at)
        })
    })
}
