//! A strategy chart: the best first move for each kind of hand.

use std::collections::BTreeMap;

use crate::{Action, Score};

/// A kind of two-card hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holding {
    /// This total, without an ace.
    Hard(u8),
    /// This total, with an ace as 11.
    Soft(u8),
    /// Two cards of these points that may be split. An ace is 1.
    Pair(u8),
}

impl Holding {
    pub(super) fn of(score: Score, pair: Option<u8>) -> Self {
        let total = if score.soft { Self::Soft } else { Self::Hard };
        pair.map_or(total(score.total), Self::Pair)
    }
}

/// What to do with one kind of hand against one open card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    /// The best choice.
    pub best: Action,
    /// The best choice that is neither a double nor a surrender.
    pub otherwise: Action,
}

/// One line of a chart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChartRow {
    /// The player's first two cards.
    pub holding: Holding,
    /// Against each of [`DEALER_CARDS`](super::DEALER_CARDS).
    pub advice: [Advice; 10],
}

/// Each choice's value, summed over the deals that share a cell of the chart.
#[derive(Debug, Default)]
pub(super) struct Tally(BTreeMap<Holding, [BTreeMap<Action, f64>; 10]>);

impl Tally {
    pub(super) fn add(&mut self, holding: Holding, column: usize, action: Action, value: f64) {
        *self.0.entry(holding).or_default()[column].entry(action).or_default() += value;
    }

    pub(super) fn into_chart(self) -> Vec<ChartRow> {
        let row = |(holding, cells): (_, [_; 10])| ChartRow { holding, advice: cells.map(advise) };
        self.0.into_iter().map(row).collect()
    }
}

fn advise(values: BTreeMap<Action, f64>) -> Advice {
    let best_without = |barred: &[Action]| {
        let allowed = values.iter().filter(|(action, _)| !barred.contains(action));
        allowed.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(Action::Stand, |(action, _)| *action)
    };
    Advice {
        best: best_without(&[]),
        otherwise: best_without(&[Action::Double, Action::Surrender]),
    }
}
