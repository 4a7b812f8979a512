//! How the dealer's hand ends.
//!
//! Every order of the same cards is equally likely, so the hands on which the dealer draws are
//! listed once as sets of cards, each with the number of orders that reach it. Their chances for
//! any shoe then take one pass over that list. This is where the odds spend their time.

use std::{
    array,
    collections::{BTreeSet, HashMap},
};

use super::unseen::{POINTS, Unseen};
use crate::{Score, Soft17};

/// More cards than a dealer can ever draw.
const LONGEST: usize = 16;

/// The chance of each way that the dealer's hand can end.
#[derive(Debug, Clone, Copy)]
pub(super) struct Endings {
    /// Standing on 17 to 21, without a natural.
    pub(super) totals: [f64; 5],
    pub(super) bust: f64,
}

/// One card taken by the dealer. Its chance is the same in every hand that it is part of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Draw {
    /// Its points less one, as an index into the counts of cards.
    card: usize,
    /// How many like it were drawn before.
    copies: u8,
    /// How many cards are drawn, with this one.
    size: u8,
}

/// Cards drawn to the open one, after which the dealer draws again.
#[derive(Debug, Clone, Copy, Default)]
struct Drawn {
    /// The index of the hand that holds the same cards but for `last`.
    from: usize,
    /// The card by which this hand was first reached.
    last: Draw,
    counts: [u8; 10],
    score: Score,
    /// In how many orders the dealer can draw these cards.
    orders: u32,
}

/// The hands that share a score, and so end on the same cards.
#[derive(Debug)]
struct Group {
    /// The card that makes each of 17 to 21, as an index into the counts of cards.
    exits: [Option<usize>; 5],
    /// Each hand's index and six weights: for each exit, the hand's number of orders times the
    /// copies of that card that it has used up, and last the number of orders alone.
    members: Vec<(usize, [f64; 6])>,
}

/// Every hand on which the dealer draws, for one open card.
#[derive(Debug)]
pub(super) struct DealerHands {
    open: u8,
    draws: Vec<Draw>,
    /// For each hand but the open card alone: the indices of a smaller hand and of one more draw.
    links: Vec<(usize, usize)>,
    groups: Vec<Group>,
}

impl DealerHands {
    pub(super) fn new(open: u8, soft17: Soft17) -> Self {
        let hands = drawing_hands(open, soft17);
        let draws = Vec::from_iter(hands.iter().map(|hand| hand.last).collect::<BTreeSet<_>>());
        let link = |hand: &Drawn| (hand.from, draws.partition_point(|draw| *draw < hand.last));
        let links = hands[1..].iter().map(link).collect();
        Self { open, draws, links, groups: group_by_score(&hands, soft17) }
    }

    /// The chances when the dealer draws from `unseen`, which must be enough to finish on.
    pub(super) fn endings(&self, unseen: Unseen) -> Endings {
        let counts = unseen.counts();
        let reach = self.reach(unseen);
        let mut totals = [0.0; 5];
        for Group { exits, members } in &self.groups {
            let [held @ .., chance] = weighted_sums(members, &reach);
            for ((total, exit), held) in totals.iter_mut().zip(exits).zip(held) {
                *total += exit.map_or(0.0, |card| chance * f64::from(counts[card]) - held);
            }
        }
        let bust = 1.0 - unseen.natural_chance(self.open) - totals.iter().sum::<f64>();
        Endings { totals, bust }
    }

    /// For each hand, the chance of one order of it and then of one particular card.
    fn reach(&self, unseen: Unseen) -> Vec<f64> {
        let (counts, len) = (unseen.counts(), f64::from(unseen.len()));
        let one_of_the_rest: [f64; LONGEST] =
            array::from_fn(|gone| 1.0 / (len - gone as f64).max(1.0));
        let chance = |&Draw { card, copies, size }| {
            f64::from(counts[card].saturating_sub(copies)) * one_of_the_rest[usize::from(size)]
        };
        let chances: Vec<f64> = self.draws.iter().map(chance).collect();
        let mut reach = vec![one_of_the_rest[0]; 1 + self.links.len()];
        for (place, &(from, draw)) in (1..).zip(&self.links) {
            reach[place] = reach[from] * chances[draw];
        }
        reach
    }
}

fn weighted_sums(members: &[(usize, [f64; 6])], reach: &[f64]) -> [f64; 6] {
    members.iter().fold([0.0; 6], |sums, (place, weights)| {
        array::from_fn(|it| sums[it] + reach[*place] * weights[it])
    })
}

fn drawing_hands(open: u8, soft17: Soft17) -> Vec<Drawn> {
    let score = Score::default().plus(open);
    let mut hands = vec![Drawn { score, orders: 1, ..Drawn::default() }];
    let mut places = HashMap::new();
    let mut from = 0;
    while let Some(&hand) = hands.get(from) {
        for (card, points) in POINTS.enumerate() {
            let last = Draw { card, copies: hand.counts[card], size: hand.last.size + 1 };
            let (mut counts, score) = (hand.counts, hand.score.plus(points));
            counts[card] += 1;
            if score.dealer_draws(soft17) {
                let place = *places.entry(counts).or_insert_with(|| {
                    hands.push(Drawn { from, last, counts, score, orders: 0 });
                    hands.len() - 1
                });
                hands[place].orders += hand.orders;
            }
        }
        from += 1;
    }
    hands
}

fn group_by_score(hands: &[Drawn], soft17: Soft17) -> Vec<Group> {
    let (mut places, mut groups) = (HashMap::new(), Vec::new());
    for (place, hand) in hands.iter().enumerate() {
        let group = *places.entry(hand.score).or_insert_with(|| {
            groups.push(Group { exits: exits(hand, soft17), members: Vec::new() });
            groups.len() - 1
        });
        let Group { exits, members } = &mut groups[group];
        let held = |exit: &Option<usize>| exit.map_or(0, |card| hand.counts[card]);
        let weight = |it| f64::from(hand.orders) * f64::from(exits.get(it).map_or(1, held));
        members.push((place, array::from_fn(weight)));
    }
    groups
}

fn exits(hand: &Drawn, soft17: Soft17) -> [Option<usize>; 5] {
    [17, 18, 19, 20, 21].map(|total| {
        let natural = hand.last.size == 0 && total == 21;
        let mut ends = POINTS.map(|points| hand.score.plus(points));
        ends.position(|end| end.total == total && !end.dealer_draws(soft17) && !natural)
    })
}
