//! The rules of play: which step follows from a round, the shoe and a decision.

use crate::{
    Action, Card, Chips, DealerHand, Hand, HandState, MAX_BET, PlayError, Rank, Round, Rules, Seat,
    Shoe, Spot, Stage, Step, hand::is_natural,
};

/// A bet that a round starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stake {
    /// Where the player sits.
    pub seat: Seat,
    /// The bet.
    pub bet: Chips,
    /// What the player has left after it.
    pub chips: Chips,
}

/// Deals one round. It never changes: how far into the shoe it is follows from the [`Round`], so
/// a round restored from its steps goes on with the same cards.
#[derive(Debug, Clone)]
pub struct Dealer {
    rules: Rules,
    shoe: Shoe,
}

impl Dealer {
    /// A dealer for one round.
    pub fn new(rules: Rules, shoe: Shoe) -> Self {
        Self { rules, shoe }
    }

    /// Deals two cards to each stake and to the dealer.
    pub fn deal(&self, stakes: &[Stake]) -> Result<Round, PlayError> {
        let in_order = stakes.is_sorted_by(|a, b| a.seat < b.seat);
        let playable = |stake: &Stake| (1..=MAX_BET).contains(&stake.bet) && stake.chips >= 0;
        if stakes.is_empty() || !in_order || !stakes.iter().all(playable) {
            return Err(PlayError::BadStakes);
        }
        let lap = stakes.len() + 1;
        let spots = stakes.iter().enumerate().map(|(place, &Stake { seat, bet, chips })| {
            let hand = Hand::new(vec![self.shoe.card(place), self.shoe.card(lap + place)], bet);
            Spot { seat, bet, chips, hands: vec![hand], insurance: 0, actions: Vec::new() }
        });
        let dealer = DealerHand::new(vec![self.shoe.card(stakes.len())]);
        Ok(Round { dealer, spots: spots.collect(), stage: Stage::Dealt })
    }

    /// The next step that needs no decision. There is none while a player is being asked, and
    /// none once the round is ready to settle.
    pub fn next_step(&self, round: &Round) -> Option<Step> {
        match &round.stage {
            Stage::Dealt => self
                .offer_insurance(round)
                .or_else(|| self.peek(round))
                .or_else(|| Some(self.next_turn(round))),
            Stage::Insurance { waiting } if waiting.is_empty() => self.peek(round),
            Stage::Insurance { .. } | Stage::Turn { .. } => None,
            Stage::Playing => Some(self.next_turn(round)),
            Stage::Dealer if round.dealer.has_hidden_card() => Some(self.reveal(round)),
            Stage::Dealer => self.draw(round),
        }
    }

    /// Applies every step up to the next decision or the end of the round, and returns them.
    pub fn play_on(&self, round: &mut Round) -> Result<Vec<Step>, PlayError> {
        let mut steps = Vec::new();
        while let Some(step) = self.next_step(round) {
            round.apply(&step)?;
            steps.push(step);
        }
        Ok(steps)
    }

    /// The step in which `seat` takes or declines insurance.
    pub fn insure(&self, round: &Round, seat: Seat, take: bool) -> Result<Step, PlayError> {
        let asked = matches!(&round.stage, Stage::Insurance { waiting } if waiting.contains(&seat));
        let spot = round.spot(seat).filter(|_| asked).ok_or(PlayError::NotAsked(seat))?;
        let insurance = if take { spot.insurance_cost() } else { 0 };
        Ok(Step::Insured { seat, insurance, chips: spot.chips - insurance })
    }

    /// The step in which `seat` plays `action`.
    pub fn act(&self, round: &Round, seat: Seat, action: Action) -> Result<Step, PlayError> {
        let (Stage::Turn { hand: index, .. }, Some((spot, hand))) =
            (&round.stage, round.turn().filter(|(spot, _)| spot.seat == seat))
        else {
            return Err(PlayError::NotAsked(seat));
        };
        if !spot.choices(hand, &self.rules).contains(&action) {
            return Err(PlayError::NotOffered(seat, action));
        }
        let (mut hands, mut chips) = (spot.hands.clone(), spot.chips);
        let played = &mut hands[*index];
        match action {
            Action::Hit => played.take(self.next_card(round), false, &self.rules),
            Action::Stand => played.state = HandState::Stood,
            Action::Surrender => played.state = HandState::Surrendered,
            Action::Double => {
                chips -= spot.bet;
                played.bet += spot.bet;
                played.doubled = true;
                played.take(self.next_card(round), true, &self.rules);
            }
            Action::Split => {
                chips -= spot.bet;
                let halves = hand.cards.iter().map(|card| Hand::new(vec![*card], spot.bet));
                hands.splice(index..=index, halves);
            }
            Action::Unknown => return Err(PlayError::NotOffered(seat, action)),
        }
        Ok(Step::Acted { seat, hand: *index, action, hands, chips })
    }

    fn next_card(&self, round: &Round) -> Card {
        self.shoe.card(round.cards_dealt())
    }

    /// The dealer's open card and the hidden one, each the last of its lap of the deal.
    fn first_cards(&self, round: &Round) -> [Card; 2] {
        let lap = round.spots.len() + 1;
        [self.shoe.card(lap - 1), self.shoe.card(2 * lap - 1)]
    }

    fn offer_insurance(&self, round: &Round) -> Option<Step> {
        let [open, _] = self.first_cards(round);
        if !self.rules.is_casino() || open.rank != Rank::Ace {
            return None;
        }
        let can_pay = |spot: &&Spot| (1..=spot.chips).contains(&spot.insurance_cost());
        let seats: Vec<Seat> = round.spots.iter().filter(can_pay).map(|spot| spot.seat).collect();
        (!seats.is_empty()).then_some(Step::InsuranceOffered { seats })
    }

    fn peek(&self, round: &Round) -> Option<Step> {
        let cards = self.first_cards(round);
        (self.rules.is_casino() && matches!(cards[0].points(), 1 | 10))
            .then(|| Step::Peeked { natural: is_natural(&cards) })
    }

    fn next_turn(&self, round: &Round) -> Step {
        let open = round.spots.iter().find_map(|spot| {
            Some((spot, spot.hands.iter().position(|hand| hand.state == HandState::Open)?))
        });
        let Some((spot, hand)) = open else { return self.reveal(round) };
        if spot.hands[hand].cards.len() > 1 {
            return Step::Turn { seat: spot.seat, hand };
        }
        let mut hands = spot.hands.clone();
        let last = hands[hand].is_lone_ace();
        hands[hand].take(self.next_card(round), last, &self.rules);
        Step::Drew { seat: spot.seat, hand, hands }
    }

    fn reveal(&self, round: &Round) -> Step {
        Step::DealerRevealed { dealer: DealerHand::new(self.first_cards(round).into()) }
    }

    fn draw(&self, round: &Round) -> Option<Step> {
        let mut hands = round.spots.iter().flat_map(|spot| &spot.hands);
        let plays_out = !self.rules.is_casino() || hands.any(|hand| hand.state == HandState::Stood);
        (plays_out && round.dealer.score.dealer_draws(self.rules.soft17)).then(|| {
            let cards = [&round.dealer.cards[..], &[self.next_card(round)]].concat();
            Step::DealerDrew { dealer: DealerHand::new(cards) }
        })
    }
}
