//! The value of each choice against one open card.
//!
//! Where the dealer looks for a natural, the deals that have one count as 0 in every value here.
//! That lets the hidden card be drawn last, like any other unseen card. Dividing by
//! [`Solver::chance_of_turns`] gives the value to a player who knows that there is no natural.

use std::collections::HashMap;

use super::{
    dealer::{DealerHands, Endings},
    unseen::Unseen,
};
use crate::{Action, Chips, Rules, Score, settlement::surrender_profit, strategy::textbook_play};

/// A way to play every hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// Whatever is worth most, given the very cards in the hand.
    Best,
    /// As [`basic_strategy`](crate::basic_strategy) says.
    Basic,
    /// Hitting to 17, as the dealer does.
    LikeTheDealer,
}

/// A hand's score, and the cards that it draws from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) score: Score,
    pub(super) unseen: Unseen,
}

impl Position {
    /// Each position after one more card, with that card's points and chance.
    pub(super) fn draws(self) -> impl Iterator<Item = (u8, f64, Self)> {
        let Self { score, unseen } = self;
        unseen.draws().map(move |(points, chance)| {
            (points, chance, Self { score: score.plus(points), unseen: unseen.without(points) })
        })
    }

    /// What each card counts, if the position is a pair.
    fn pair_points(self) -> u8 {
        if self.score.soft { 1 } else { self.score.total / 2 }
    }
}

/// What a surrender and a split depend on besides the cards: the bet, and what the player's chips
/// and other hands still allow.
#[derive(Debug, Clone, Copy)]
pub(super) struct Means {
    pub(super) bet: Chips,
    /// How many more splits may follow a split.
    pub(super) resplits: usize,
    pub(super) double_after_split: bool,
}

impl Means {
    /// An even bet, with chips for every choice.
    pub(super) const AMPLE: Self =
        Self { bet: 2, resplits: Rules::MAX_HANDS - 2, double_after_split: true };
}

/// Works out values by trying every card, and remembers them.
#[derive(Debug)]
pub(super) struct Solver {
    rules: Rules,
    strategy: Strategy,
    means: Means,
    open: u8,
    dealer: DealerHands,
    endings: HashMap<Unseen, Endings>,
    after_hit: HashMap<Position, f64>,
}

impl Solver {
    pub(super) fn new(rules: Rules, strategy: Strategy, means: Means, open: u8) -> Self {
        let dealer = DealerHands::new(open, rules.soft17);
        let (endings, after_hit) = Default::default();
        Self { rules, strategy, means, open, dealer, endings, after_hit }
    }

    /// The chance that the round does not end with the dealer's look for a natural.
    pub(super) fn chance_of_turns(&self, unseen: Unseen) -> f64 {
        if self.rules.is_casino() { 1.0 - unseen.natural_chance(self.open) } else { 1.0 }
    }

    /// The chance that there are turns, and that the next card busts the hand.
    pub(super) fn bust_chance(&self, at: Position) -> f64 {
        let busts = at.draws().filter(|(.., next)| next.score.is_bust());
        busts.fold(0.0, |sum, (_, chance, next)| sum + chance * self.chance_of_turns(next.unseen))
    }

    /// The value of the player's natural.
    pub(super) fn natural(&self, unseen: Unseen) -> f64 {
        let (wins, per) = self.rules.payout.ratio();
        (1.0 - unseen.natural_chance(self.open)) * wins as f64 / per as f64
    }

    /// The value of the one among `choices` that the strategy takes.
    pub(super) fn play(&mut self, at: Position, choices: &[Action]) -> f64 {
        let action = match self.strategy {
            Strategy::Best => {
                let values = choices.iter().map(|action| self.value(at, *action));
                return values.fold(f64::MIN, f64::max);
            }
            Strategy::Basic => textbook_play(at.score, at.pair_points(), self.open, choices),
            Strategy::LikeTheDealer if at.score.dealer_draws(self.rules.soft17) => Action::Hit,
            Strategy::LikeTheDealer => Action::Stand,
        };
        self.value(at, action)
    }

    /// The value of taking `action`, and following the strategy from there.
    pub(super) fn value(&mut self, at: Position, action: Action) -> f64 {
        match action {
            Action::Stand | Action::Unknown => self.stand(at),
            Action::Hit => at.draws().map(|(_, chance, next)| chance * self.after_hit(next)).sum(),
            Action::Double => 2.0 * self.one_card(at),
            Action::Split => self.split(at.pair_points(), at.unseen),
            Action::Surrender => {
                let bet = self.means.bet;
                self.chance_of_turns(at.unseen) * surrender_profit(bet) as f64 / bet as f64
            }
        }
    }

    fn stand(&mut self, Position { score, unseen }: Position) -> f64 {
        if score.is_bust() {
            return -self.chance_of_turns(unseen);
        }
        let Endings { mut totals, bust } =
            *self.endings.entry(unseen).or_insert_with(|| self.dealer.endings(unseen));
        if !self.rules.is_casino() {
            // A natural that nobody looked for is one more 21.
            totals[4] += unseen.natural_chance(self.open);
        }
        let profit = |dealer: u8| f64::from(score.total.cmp(&dealer) as i8);
        bust + (17..).zip(totals).map(|(dealer, chance)| chance * profit(dealer)).sum::<f64>()
    }

    fn one_card(&mut self, at: Position) -> f64 {
        at.draws().map(|(_, chance, next)| chance * self.stand(next)).sum()
    }

    fn after_hit(&mut self, at: Position) -> f64 {
        if !at.score.player_is_asked(self.rules.soft21) {
            return self.stand(at);
        }
        if let Some(value) = self.after_hit.get(&at) {
            return *value;
        }
        let value = if self.strategy == Strategy::Best && self.hit_is_hopeless(at) {
            self.stand(at)
        } else {
            self.play(at, &[Action::Hit, Action::Stand])
        };
        self.after_hit.insert(at, value);
        value
    }

    /// Whether standing is worth more than a hit that won whenever it did not bust.
    fn hit_is_hopeless(&mut self, at: Position) -> bool {
        let at_most = self.chance_of_turns(at.unseen) - 2.0 * self.bust_chance(at);
        at_most < self.stand(at)
    }

    fn split(&mut self, points: u8, unseen: Unseen) -> f64 {
        let half = Position { score: Score::default().plus(points), unseen };
        if points == 1 {
            return 2.0 * self.one_card(half);
        }
        // Splitting again is a choice too, so best play stops at the best number of hands.
        let most = self.means.resplits;
        let fewest = if self.strategy == Strategy::Best { 0 } else { most };
        (fewest..=most).map(|resplits| self.halves(half, 2, resplits)).fold(f64::MIN, f64::max)
    }

    /// The value of `waiting` hands of one card, which split again up to `resplits` times.
    ///
    /// Cards drawn to one hand leave the next hand's value as it was, on average. All that counts
    /// is whether each second card made another pair, and "it did not" is "any card" less "it did".
    fn halves(&mut self, half: Position, waiting: u8, resplits: usize) -> f64 {
        if waiting == 0 {
            return 0.0;
        }
        let points = half.score.total;
        let pairs = half.unseen.chance(points);
        let splits_again = resplits > 0 && pairs > 0.0;
        let first: f64 = (half.draws())
            .filter(|(second, ..)| !(splits_again && *second == points))
            .map(|(_, chance, next)| chance * self.split_hand(next))
            .sum();
        if !splits_again {
            return f64::from(waiting) * first;
        }
        let paired = Position { unseen: half.unseen.without(points), ..half };
        let others_unless_paired = self.halves(half, waiting - 1, resplits)
            - pairs * self.halves(paired, waiting - 1, resplits);
        first + others_unless_paired + pairs * self.halves(paired, waiting + 1, resplits - 1)
    }

    /// The value of a split hand that has its second card, and is not split again.
    fn split_hand(&mut self, at: Position) -> f64 {
        if self.means.double_after_split && at.score.player_is_asked(self.rules.soft21) {
            self.play(at, &[Action::Hit, Action::Stand, Action::Double])
        } else {
            self.after_hit(at)
        }
    }
}
