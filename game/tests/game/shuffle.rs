//! The shoe holds the right cards, in an order that favours none.

use blackjack_game::{Card, Decks, Rules, Shoe, shuffle::Seed};

use crate::table::cards;

const SHUFFLES: u32 = 100_000;

/// Seeds that count up, so that all the randomness must come from the shuffle itself.
fn shoe(decks: Decks, number: u32, stack: &[Card]) -> Shoe {
    let mut seed = [0; 32];
    seed[..4].copy_from_slice(&number.to_be_bytes());
    Shoe::new(decks, Seed::from(seed), stack)
}

fn orders() -> impl Iterator<Item = [usize; 52]> {
    (0..SHUFFLES).map(|number| {
        let shoe = shoe(Rules::CLASSIC.decks, number, &[]);
        let index = |card: Card| 13 * card.suit as usize + card.rank as usize;
        std::array::from_fn(|position| index(shoe.card(position)))
    })
}

/// Pearson's χ² for counts that should be equal, in standard deviations from its mean.
fn deviation(counts: &[u32], mean: f64) -> f64 {
    let each = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi2: f64 = counts.iter().map(|count| (f64::from(*count) - each).powi(2) / each).sum();
    (chi2 - mean) / (2.0 * mean).sqrt()
}

#[test]
fn every_card_is_as_likely_in_every_place_and_after_every_other() {
    let (mut places, mut neighbours) = ([[0; 52]; 52], [[0; 51]; 52]);
    for order in orders() {
        for (place, card) in order.into_iter().enumerate() {
            places[card][place] += 1;
        }
        for &[card, next] in order.array_windows() {
            neighbours[card][next - usize::from(next > card)] += 1;
        }
    }
    // Each count is binomial with a chance of 1 in 52, and so adds 51/52 to χ² on average.
    for counts in [places.as_flattened(), neighbours.as_flattened()] {
        let deviation = deviation(counts, counts.len() as f64 * 51.0 / 52.0);
        assert!(deviation.abs() < 4.0, "{deviation} standard deviations");
    }
}

#[test]
fn each_shoe_holds_its_decks_exactly_with_the_stack_on_top() {
    let stack = cards("KD 2H AS");
    for decks in 1..=8 {
        let shoe = shoe(decks.try_into().unwrap(), 7, &stack);
        let mut full = Vec::from_iter(Card::deck()).repeat(decks as usize);
        full.sort();
        let size = full.len();
        let [first, second] =
            [0, size].map(|start| Vec::from_iter((start..start + size).map(|it| shoe.card(it))));
        assert_eq!(first[..3], stack);
        assert_ne!(first[size - 10..], second[size - 10..]);
        for mut cards in [first, second] {
            cards.sort();
            assert_eq!(cards, full);
        }
    }
}
