//! What holds for every round: any rules, any bets, any shoe, any choices.

use blackjack_game::{
    Action, Card, Chips, MAX_BET, Play, PlayError, Round, Rules, Seat, Shoe, Stage, Stake, replay,
    shuffle::Seed,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::table::{Random, Table, random_rules};

#[derive(Debug, Clone)]
struct Game {
    rules: Rules,
    shoe: [u8; 32],
    bets: Vec<(Chips, Chips)>,
    choices: u64,
}

fn games() -> impl Strategy<Value = Game> {
    let bet = prop_oneof![4 => (1..40i64, 0..200i64), 1 => (1..=MAX_BET, 0..8 * MAX_BET)];
    let parts = (any::<u64>(), any::<[u8; 32]>(), prop::collection::vec(bet, 1..=8), any::<u64>());
    parts.prop_map(|(rules, shoe, bets, choices)| Game {
        rules: random_rules(&mut Random::seed_from_u64(rules)),
        shoe,
        bets,
        choices,
    })
}

impl Game {
    fn shoe(&self) -> Shoe {
        Shoe::new(self.rules.decks, Seed::from(self.shoe), &[])
    }

    /// Plays to the end at random, but splits when it can, since pairs are rare.
    fn play(&self) -> Table {
        let mut random = Random::seed_from_u64(self.choices);
        let mut table = Table::with_shoe(self.rules, self.shoe(), &self.bets);
        while let Stage::Insurance { waiting } = &table.round.stage {
            let seat = waiting.choose(&mut random).unwrap().index() as u8;
            table = table.insure(seat, random.random());
        }
        while table.round.turn().is_some() {
            let choices = table.choices();
            let split = choices.iter().find(|action| **action == Action::Split);
            table = table.play(&[*split.or(choices.choose(&mut random)).unwrap()]);
        }
        table
    }

    fn stakes(&self) -> Vec<Stake> {
        let stake = |(seat, &(bet, chips))| Stake { seat, bet, chips };
        Seat::all().zip(&self.bets).map(stake).collect()
    }

    fn plays<'a>(&self, round: &'a Round) -> Vec<Play<'a>> {
        (self.stakes().into_iter().zip(&round.spots))
            .map(|(stake, spot)| Play {
                stake,
                insured: spot.insurance > 0,
                actions: &spot.actions,
            })
            .collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn chips_are_conserved_and_nobody_goes_into_debt(game in games()) {
        let table = game.play();
        let mut round = table.dealer.deal(&game.stakes()).unwrap();
        for step in &table.steps {
            round.apply(step).unwrap();
            for (spot, (bet, chips)) in round.spots.iter().zip(&game.bets) {
                prop_assert!(spot.chips >= 0);
                prop_assert_eq!(spot.chips + spot.staked(), bet + chips);
            }
        }
        prop_assert_eq!(&round, &table.round);

        let profits = table.profits();
        prop_assert_eq!(table.settle().dealer_profit + profits.iter().sum::<Chips>(), 0);
        for (spot, profit) in round.spots.iter().zip(profits) {
            prop_assert!(profit >= -spot.staked());
        }
    }

    #[test]
    fn the_cards_on_the_table_are_the_top_of_the_shoe_and_none_comes_twice(game in games()) {
        let mut dealt: Vec<Card> = game.play().round.open_cards().collect();
        let shoe = game.shoe();
        let mut top: Vec<Card> = (0..dealt.len()).map(|position| shoe.card(position)).collect();
        dealt.sort();
        top.sort();
        prop_assert_eq!(&dealt, &top);

        let decks = game.rules.decks.count();
        let decks_opened = decks * dealt.len().div_ceil(52 * decks);
        prop_assert!(dealt.chunk_by(Card::eq).all(|copies| copies.len() <= decks_opened));
    }

    #[test]
    fn a_replay_gives_the_same_round(game in games()) {
        let Table { dealer, round, steps, .. } = game.play();
        let mut watched = 0;
        let again = replay(&dealer, &game.plays(&round), |_, _| watched += 1);
        prop_assert_eq!(again.as_ref(), Ok(&round));
        prop_assert_eq!(watched, steps.len());
    }

    #[test]
    fn a_replay_refuses_decisions_that_do_not_fit(game in games(), who: prop::sample::Index) {
        let Table { dealer, round, .. } = game.play();
        let place = who.index(round.spots.len());
        let (play, seat) = (game.plays(&round)[place], round.spots[place].seat);
        let refusal = |changed: Play| {
            let mut plays = game.plays(&round);
            plays[place] = changed;
            replay(&dealer, &plays, |_, _| ()).err()
        };
        let wrong = Some(PlayError::WrongDecisions(seat));

        let one_more = [play.actions, &[Action::Stand]].concat();
        prop_assert_eq!(refusal(Play { actions: &one_more, ..play }), wrong);
        if let Some((_, one_fewer)) = play.actions.split_last() {
            prop_assert_eq!(refusal(Play { actions: one_fewer, ..play }), wrong);
            let unknown = Play { actions: &[Action::Unknown], ..play };
            prop_assert_eq!(refusal(unknown), Some(PlayError::NotOffered(seat, Action::Unknown)));
        }
        if round.dealer.cards[0].points() != 1 {
            prop_assert_eq!(refusal(Play { insured: true, ..play }), wrong);
        }
    }
}
