//! The odds against a plain search that shares no code and no short cut with them: it deals the
//! hidden card first, and plays split hands one after another, each knowing all that came before.

use std::collections::HashMap;

use blackjack_game::{Action, Card, Rules, Soft17, Soft21, odds::HandOdds};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use crate::table::{Random, card, random_rules, rules};

fn total(cards: &[u8]) -> (u8, bool) {
    let hard: u8 = cards.iter().sum();
    if cards.contains(&1) && hard <= 11 { (hard + 10, true) } else { (hard, false) }
}

fn with(cards: &[u8], card: u8) -> Vec<u8> {
    let mut cards = [cards, &[card]].concat();
    cards.sort_unstable();
    cards
}

/// Each different card of a sorted shoe, how many there are, and the shoe without one.
fn picks(shoe: &[u8]) -> impl Iterator<Item = (u8, f64, Vec<u8>)> {
    shoe.chunk_by(u8::eq).map(|run| {
        let mut rest = shoe.to_vec();
        rest.remove(shoe.partition_point(|card| *card < run[0]));
        (run[0], run.len() as f64, rest)
    })
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The hidden card is among them.
    unseen: Vec<u8>,
    hand: Vec<u8>,
    /// The total and the bets of each finished hand.
    done: Vec<(u8, u8)>,
    /// The cards that were split off, and wait for their turn.
    waiting: Vec<u8>,
}

struct Search {
    rules: Rules,
    open: u8,
    known: HashMap<State, f64>,
}

impl Search {
    /// Each card that the hidden one can be, its chance, and the shoe behind it.
    fn hidden(&self, unseen: &[u8]) -> Vec<(u8, f64, Vec<u8>)> {
        let ruled_out = |card| self.rules.is_casino() && total(&[self.open, card]).0 == 21;
        let possible: Vec<_> = picks(unseen).filter(|(card, ..)| !ruled_out(*card)).collect();
        let all: f64 = possible.iter().map(|(_, count, _)| count).sum();
        possible.into_iter().map(|(card, count, shoe)| (card, count / all, shoe)).collect()
    }

    fn draws(&self, state: &State) -> Vec<(f64, State)> {
        let hidden = self.hidden(&state.unseen);
        let draw = |(card, _, unseen)| {
            let share = |shoe: &[u8]| {
                shoe.iter().filter(|other| **other == card).count() as f64 / shoe.len() as f64
            };
            let chance = hidden.iter().map(|(_, chance, shoe)| chance * share(shoe)).sum();
            (chance, State { unseen, hand: with(&state.hand, card), ..state.clone() })
        };
        picks(&state.unseen).map(draw).filter(|(chance, _)| *chance > 0.0).collect()
    }

    fn dealer(&self, cards: &[u8], shoe: &[u8], done: &[(u8, u8)]) -> f64 {
        let (dealer, soft) = total(cards);
        if dealer < 17 || (dealer == 17 && soft && self.rules.soft17 == Soft17::Hit) {
            assert!(!shoe.is_empty(), "the shoe is too small for this search");
            let draw = |(card, count, rest): (u8, f64, Vec<u8>)| {
                count * self.dealer(&with(cards, card), &rest, done)
            };
            return picks(shoe).map(draw).sum::<f64>() / shoe.len() as f64;
        }
        let profit = |&(player, bets): &(u8, u8)| match player {
            22.. => -f64::from(bets),
            _ if dealer > 21 || player > dealer => f64::from(bets),
            _ if player < dealer => -f64::from(bets),
            _ => 0.0,
        };
        done.iter().map(profit).sum()
    }

    fn finish(&mut self, mut state: State, bets: u8) -> f64 {
        state.done.push((total(&state.hand).0.clamp(16, 22), bets));
        state.done.sort_unstable();
        if let Some(card) = state.waiting.pop() {
            return self.value(&State { hand: vec![card], ..state }, Action::Hit);
        }
        state.hand.clear();
        if let Some(value) = self.known.get(&state) {
            return *value;
        }
        let play_out = |(card, chance, shoe): (u8, f64, Vec<u8>)| {
            chance * self.dealer(&[self.open, card], &shoe, &state.done)
        };
        let value = self.hidden(&state.unseen).into_iter().map(play_out).sum();
        self.known.insert(state, value);
        value
    }

    /// The value of a hand that has just drawn.
    fn best(&mut self, state: State, split_ace: bool) -> f64 {
        if let Some(value) = self.known.get(&state) {
            return *value;
        }
        let (total, soft) = total(&state.hand);
        let asked = total < 21 || (total == 21 && soft && self.rules.soft21 == Soft21::Ask);
        let mut choices = vec![Action::Stand];
        if asked && !split_ace {
            choices.push(Action::Hit);
            if let [first, second] = state.hand[..] {
                choices.push(Action::Double);
                let hands = state.done.len() + 1 + state.waiting.len();
                choices.extend((first == second && hands < 4).then_some(Action::Split));
            }
        }
        let value = choices.iter().map(|it| self.value(&state, *it)).fold(f64::MIN, f64::max);
        self.known.insert(state, value);
        value
    }

    fn value(&mut self, state: &State, action: Action) -> f64 {
        let draws = self.draws(state).into_iter();
        match action {
            Action::Stand => self.finish(state.clone(), 1),
            Action::Hit => draws.map(|(it, next)| it * self.best(next, state.hand == [1])).sum(),
            Action::Double => draws.map(|(it, next)| it * self.finish(next, 2)).sum(),
            Action::Split => {
                let (hand, waiting) = (vec![state.hand[0]], with(&state.waiting, state.hand[0]));
                self.value(&State { hand, waiting, ..state.clone() }, Action::Hit)
            }
            Action::Surrender => -0.5,
            Action::Unknown => unreachable!("never offered"),
        }
    }
}

/// The odds and the search for a hand, once every card but the `unseen` has been seen.
fn both(rules: Rules, hand: &[u8], open: u8, unseen: &[u8]) -> (HandOdds, Search, State) {
    let mut seen: Vec<u8> = Card::deck().map(Card::points).collect();
    seen = seen.repeat(rules.decks.count());
    for points in [hand, &[open], unseen].concat() {
        seen.swap_remove(seen.iter().position(|other| *other == points).unwrap());
    }
    let cards = |points: &[u8]| Vec::from_iter(points.iter().copied().map(card));
    let odds = HandOdds::of_cards(&rules, &cards(hand), card(open), &cards(&seen)).unwrap();
    let mut unseen = unseen.to_vec();
    unseen.sort_unstable();
    let state = State { unseen, hand: hand.to_vec(), done: Vec::new(), waiting: Vec::new() };
    (odds, Search { rules, open, known: HashMap::new() }, state)
}

#[test]
fn every_choice_but_a_split_agrees_on_small_shoes() {
    let mut random = Random::seed_from_u64(1);
    let mut compared = 0;
    while compared < 1000 {
        let rules = random_rules(&mut random);
        let mut shoe = Vec::from_iter(Card::deck().map(Card::points)).repeat(rules.decks.count());
        shoe.shuffle(&mut random);
        let (hand, open, unseen) = (&shoe[..random.random_range(2..=3)], shoe[3], &shoe[4..17]);
        let finished = total(hand).0 > 21 || (hand.len() == 2 && total(hand).0 == 21);
        if finished || hand[0] == hand[1] || unseen.iter().sum::<u8>() < 50 {
            continue;
        }
        let (odds, mut search, state) = both(rules, hand, open, unseen);
        let case = format!("{rules:?}: {hand:?} against {open} from {unseen:?}");
        for &(action, value) in odds.values() {
            let expected = search.value(&state, action);
            assert!((value - expected).abs() < 1e-12, "{action:?} {value} {expected} {case}");
            compared += 1;
        }
        let busts = search.draws(&state).into_iter().filter(|(_, next)| total(&next.hand).0 > 21);
        let busts: f64 = busts.map(|(chance, _)| chance).sum();
        assert!((odds.bust_chance() - busts).abs() < 1e-12, "{case}");
    }
}

fn split_values(pair: u8, open: u8, unseen: &[u8]) -> (f64, f64) {
    let rules = rules(r#""rules": "casino", "decks": 8, "soft17": "hit""#);
    let (odds, mut search, state) = both(rules, &[pair, pair], open, unseen);
    (odds.value(Action::Split).unwrap(), search.value(&state, Action::Split))
}

#[test]
fn a_split_agrees_where_one_hand_teaches_the_next_nothing() {
    let mixed = [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
    // Eights gain from every further split, and stand on anything else that this shoe holds.
    let eights = [[8; 5], [9; 5], [10; 5], [10; 5]].concat();
    for (pair, open, unseen) in
        [(1, 1, &mixed[..]), (1, 6, &mixed), (1, 10, &mixed), (8, 6, &eights)]
    {
        let (value, expected) = split_values(pair, open, unseen);
        assert!((value - expected).abs() < 1e-12, "{pair}s against {open}: {value} {expected}");
    }
}

/// A shoe this small is where the cards of earlier hands tell most.
#[test]
fn any_other_split_is_close_to_what_perfect_memory_makes_of_it() {
    let unseen = [vec![3; 2], vec![8; 4], vec![9; 3], vec![10; 12]].concat();
    for (pair, open) in [(8, 10), (9, 1), (10, 6)] {
        let (value, expected) = split_values(pair, open, &unseen);
        assert!((value - expected).abs() < 0.002, "{pair}s against {open}: {value} {expected}");
    }
}
