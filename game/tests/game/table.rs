//! A round on a stacked shoe, played one decision at a time.

use blackjack_game::{
    Action, Card, Chips, Dealer, Outcome, Payout, Rank, Round, RuleChanges, Rules, Seat,
    Settlement, Shoe, Soft17, Soft21, Stage, Stake, Step, Suit, parse_cards, shuffle::Seed,
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

/// A generator whose output `rand` keeps the same from release to release.
pub(crate) type Random = Xoshiro256PlusPlus;

pub(crate) fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}

pub(crate) fn card(points: u8) -> Card {
    Card { rank: Rank::ALL[usize::from(points - 1)], suit: Suit::Spades }
}

pub(crate) fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

pub(crate) fn random_rules(random: &mut Random) -> Rules {
    let base = if random.random() { Rules::CASINO } else { Rules::CLASSIC };
    Rules {
        decks: random.random_range(1..=8).try_into().unwrap(),
        soft17: if random.random() { Soft17::Hit } else { Soft17::Stand },
        soft21: if random.random() { Soft21::Ask } else { Soft21::Stand },
        payout: if random.random() { Payout::ThreeToTwo } else { Payout::SixToFive },
        surrender: base.surrender && random.random(),
        ..base
    }
}

pub(crate) fn random_shoe(rules: &Rules, random: &mut Random) -> Shoe {
    Shoe::new(rules.decks, Seed::from(random.random::<[u8; 32]>()), &[])
}

/// The classic rules with `changes`, written as the inside of a JSON object.
pub(crate) fn rules(changes: &str) -> Rules {
    let changes: RuleChanges = serde_json::from_str(&format!("{{{changes}}}")).unwrap();
    Rules::CLASSIC.with(&changes).unwrap()
}

pub(crate) struct Table {
    pub(crate) rules: Rules,
    pub(crate) dealer: Dealer,
    pub(crate) round: Round,
    pub(crate) steps: Vec<Step>,
}

impl Table {
    /// One player, with a bet of 100 and plenty behind it.
    pub(crate) fn solo(rules: Rules, stack: &str) -> Self {
        Self::new(rules, stack, &[(100, 10_000)])
    }

    /// Deals to each bet and the chips behind it, and plays on to the first decision.
    pub(crate) fn new(rules: Rules, stack: &str, bets: &[(Chips, Chips)]) -> Self {
        Self::with_shoe(rules, Shoe::new(rules.decks, Seed::from([0; 32]), &cards(stack)), bets)
    }

    pub(crate) fn with_shoe(rules: Rules, shoe: Shoe, bets: &[(Chips, Chips)]) -> Self {
        let stake = |(seat, &(bet, chips))| Stake { seat, bet, chips };
        let dealer = Dealer::new(rules, shoe);
        let mut round = dealer.deal(&Vec::from_iter(Seat::all().zip(bets).map(stake))).unwrap();
        let steps = dealer.play_on(&mut round).unwrap();
        Self { rules, dealer, round, steps }
    }

    /// Plays each action for whoever has the turn.
    #[track_caller]
    pub(crate) fn play(mut self, actions: &[Action]) -> Self {
        for action in actions {
            let (spot, _) = self.round.turn().expect("someone has the turn");
            self.take(self.dealer.act(&self.round, spot.seat, *action).unwrap());
        }
        self
    }

    #[track_caller]
    pub(crate) fn insure(mut self, number: u8, take: bool) -> Self {
        self.take(self.dealer.insure(&self.round, seat(number), take).unwrap());
        self
    }

    fn take(&mut self, step: Step) {
        self.round.apply(&step).unwrap();
        self.steps.push(step);
        self.steps.extend(self.dealer.play_on(&mut self.round).unwrap());
    }

    #[track_caller]
    pub(crate) fn choices(&self) -> Vec<Action> {
        let (spot, hand) = self.round.turn().expect("someone has the turn");
        spot.choices(hand, &self.rules)
    }

    /// The cards of each hand at a seat, as `8S 3D | 8H`.
    pub(crate) fn hands(&self, number: u8) -> String {
        let hands = &self.round.spot(seat(number)).unwrap().hands;
        Vec::from_iter(hands.iter().map(|hand| names(&hand.cards))).join(" | ")
    }

    pub(crate) fn dealer_cards(&self) -> String {
        names(&self.round.dealer.cards)
    }

    #[track_caller]
    pub(crate) fn settle(&self) -> Settlement {
        assert_eq!(self.round.stage, Stage::Dealer, "the round is not over");
        self.round.settle(&self.rules)
    }

    /// How every hand at the table ended, and what it won.
    #[track_caller]
    pub(crate) fn results(&self) -> Vec<(Outcome, Chips)> {
        let hands = self.settle().payouts.into_iter().flat_map(|spot| spot.hands);
        hands.map(|hand| (hand.outcome, hand.profit)).collect()
    }

    #[track_caller]
    pub(crate) fn profits(&self) -> Vec<Chips> {
        self.settle().payouts.iter().map(|spot| spot.profit).collect()
    }
}

fn names(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().map(Card::to_string)).join(" ")
}
