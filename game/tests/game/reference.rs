//! The published figures and the chart, read from their data files.

use blackjack_game::{
    Action, RuleChanges, Rules,
    odds::{Advice, Holding, Strategy},
};
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Figures {
    pub(crate) expected_percent: Vec<Figure>,
    pub(crate) one_deck_dealer_busts_two_to_ace: [f64; 10],
}

#[derive(Debug, Deserialize)]
pub(crate) struct Figure {
    rules: RuleChanges,
    play: String,
    pub(crate) value: f64,
    pub(crate) within: f64,
}

impl Figure {
    pub(crate) fn setting(&self) -> (Rules, Strategy) {
        let strategy = match self.play.as_str() {
            "best" => Strategy::Best,
            "basic" => Strategy::Basic,
            "dealer" => Strategy::LikeTheDealer,
            other => panic!("unknown play {other}"),
        };
        (Rules::CLASSIC.with(&self.rules).unwrap(), strategy)
    }
}

pub(crate) fn figures() -> Figures {
    serde_json::from_str(include_str!("../data/figures.json")).unwrap()
}

/// The chart's line for `holding`.
pub(crate) fn chart(holding: Holding) -> [Advice; 10] {
    let (kind, number) = match holding {
        Holding::Hard(total) => ("hard", total),
        Holding::Soft(total) => ("soft", total),
        Holding::Pair(points) => ("pair", points),
    };
    let cells = include_str!("../data/chart.txt").lines().find_map(|line| {
        let (range, cells) = line.strip_prefix(kind)?.trim().split_once(' ')?;
        let (low, high) = range.split_once('-').unwrap_or((range, range));
        (low.parse().unwrap()..=high.parse().unwrap()).contains(&number).then(|| cells.trim())
    });
    std::array::from_fn(|column| advice(cells.unwrap().as_bytes()[column]))
}

fn advice(letter: u8) -> Advice {
    let (best, otherwise) = match letter {
        b'H' => (Action::Hit, Action::Hit),
        b'S' => (Action::Stand, Action::Stand),
        b'P' => (Action::Split, Action::Split),
        b'D' => (Action::Double, Action::Hit),
        b'd' => (Action::Double, Action::Stand),
        b'R' => (Action::Surrender, Action::Hit),
        other => panic!("unknown letter {}", char::from(other)),
    };
    Advice { best, otherwise }
}
