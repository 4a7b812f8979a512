//! Adding up and ranking, by the same rules for an evening, a match and a season.

use blackjack_game::Chips;

/// The largest integer that JavaScript holds exactly.
const MAX_SUM: Chips = (1 << 53) - 1;

/// Adds to a running sum of chips, which stops at ±(2^53 − 1) so that JavaScript reads it exactly.
pub fn add_chips(sum: Chips, more: Chips) -> Chips {
    sum.saturating_add(more).clamp(-MAX_SUM, MAX_SUM)
}

/// Sorts `items` by `key`, least first, and gives each with its place. Those who tie keep their
/// order and share a place, and the next is then left out: 1, 2, 2, 4.
pub fn rank_by_key<T, K: Ord>(
    items: &mut [T],
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = (usize, &mut T)> {
    items.sort_by_key(&key);
    let place = |item| 1 + items.partition_point(|other| key(other) < key(item));
    let places: Vec<usize> = items.iter().map(place).collect();
    places.into_iter().zip(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_stops_where_javascript_would_round_it() {
        assert_eq!(add_chips(5, -7), -2);
        assert_eq!(add_chips(Chips::MAX, 1), 9_007_199_254_740_991);
        assert_eq!(add_chips(-MAX_SUM, -1), -9_007_199_254_740_991);
    }

    #[test]
    fn a_tie_shares_a_place_and_the_next_is_left_out() {
        let mut names = ["honux", "pobi", "bo", "jake"];
        let ranked = rank_by_key(&mut names, |name| name.len()).map(|(place, name)| (place, *name));
        assert_eq!(Vec::from_iter(ranked), [(1, "bo"), (2, "pobi"), (2, "jake"), (4, "honux")]);
    }
}
