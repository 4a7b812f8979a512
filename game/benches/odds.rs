//! Times the odds: `cargo bench -p blackjack-game --bench odds`.

use std::hint::black_box;

use blackjack_game::{
    Decks, Rules, Soft17, Soft21,
    odds::{HandOdds, RuleOdds},
    parse_cards,
};
use cpu_time::ThreadTime;

/// CPU time, so that other work on the machine counts for little.
fn time<T>(name: &str, runs: usize, work: impl Fn() -> T) {
    let once = |_| {
        let start = ThreadTime::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(once).collect();
    times.sort();
    println!("{name:<36} median {:>8.2?} of {runs}", times[runs / 2]);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The most cards, and the most hands on which someone draws again.
    let (decks, soft17, soft21) = (Decks::try_from(8)?, Soft17::Hit, Soft21::Ask);
    let largest = |base| Rules { decks, soft17, soft21, ..base };

    for (name, rules) in [
        ("classic", Rules::CLASSIC),
        ("casino", Rules::CASINO),
        ("largest casino", largest(Rules::CASINO)),
    ] {
        time(name, 9, || RuleOdds::of(&rules));
    }
    for (name, rules, cards) in [
        ("casino, 10 6 against 10", Rules::CASINO, "TS 6H TD"),
        ("largest classic, A A against 2", largest(Rules::CLASSIC), "AS AH 2D"),
        ("largest casino, 2 2 against 2", largest(Rules::CASINO), "2S 2H 2D"),
    ] {
        let cards = parse_cards(cards)?;
        time(name, 101, || HandOdds::of_cards(&rules, &cards[..2], cards[2], &[]));
    }
    Ok(())
}
