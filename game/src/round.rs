//! A round as everyone at the table sees it, and the steps that move it on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Action, Card, Chips, Hand, HandState, Rules, Score, Seat, hand::is_natural};

/// A decision or a step that does not fit the round. The round is left as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The bets cannot start a round.
    #[error("a round takes one to eight positive bets, in seat order")]
    BadStakes,
    /// The seat has no such hand in this round.
    #[error("seat {0} has no such hand")]
    NoHand(Seat),
    /// The round is not waiting for this seat.
    #[error("seat {0} is not being asked")]
    NotAsked(Seat),
    /// The rules, the cards or the player's chips do not allow it.
    #[error("seat {0} was not offered {1:?}")]
    NotOffered(Seat, Action),
    /// In a replay, the seat's decisions ran out too early or were left over.
    #[error("the decisions of seat {0} do not fit its cards")]
    WrongDecisions(Seat),
}

/// The dealer's open cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DealerHand {
    /// One card until the hidden one is turned.
    pub cards: Vec<Card>,
    /// What the open cards count.
    #[serde(flatten)]
    pub score: Score,
}

impl DealerHand {
    pub(crate) fn new(cards: Vec<Card>) -> Self {
        Self { score: Score::of(&cards), cards }
    }

    /// Whether it shows 21 in two cards.
    pub fn is_natural(&self) -> bool {
        is_natural(&self.cards)
    }

    /// Whether the second card is still face down.
    pub fn has_hidden_card(&self) -> bool {
        self.cards.len() < 2
    }
}

/// One seat's part in a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Spot {
    /// Where the player sits.
    pub seat: Seat,
    /// The bet as first placed.
    pub bet: Chips,
    /// What the player has left for a double, a split or insurance.
    pub chips: Chips,
    /// One hand, or up to four after splits, in the order of play.
    pub hands: Vec<Hand>,
    /// The chips put on insurance.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub insurance: Chips,
    /// Every action so far, over all hands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
}

fn is_zero(chips: &Chips) -> bool {
    *chips == 0
}

impl Spot {
    /// Every chip that the player has on the table.
    pub fn staked(&self) -> Chips {
        self.hands.iter().fold(self.insurance, |sum, hand| sum.saturating_add(hand.bet))
    }

    /// What insurance costs: half the bet, rounded down.
    pub fn insurance_cost(&self) -> Chips {
        self.bet / 2
    }

    /// The actions on offer for `hand`, one of this spot's, when its turn comes.
    pub fn choices(&self, hand: &Hand, rules: &Rules) -> Vec<Action> {
        let first_move = rules.is_casino() && hand.cards.len() == 2;
        let can_raise = first_move && self.chips >= self.bet;
        let offers = [
            (Action::Hit, true),
            (Action::Stand, true),
            (Action::Double, can_raise),
            (Action::Split, can_raise && hand.is_pair() && self.hands.len() < Rules::MAX_HANDS),
            (Action::Surrender, first_move && rules.surrender && self.hands.len() == 1),
        ];
        offers.into_iter().filter_map(|(action, offered)| offered.then_some(action)).collect()
    }
}

/// Where a round stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Stage {
    /// The first cards are out.
    Dealt,
    /// Insurance has been offered.
    Insurance {
        /// The seats that have not answered.
        waiting: Vec<Seat>,
    },
    /// A player must act.
    Turn {
        /// Whose turn it is.
        seat: Seat,
        /// Which of their hands, from 0.
        hand: usize,
    },
    /// No more turns: the dealer turns the hidden card and draws.
    Dealer,
    /// Between two turns.
    #[serde(other)]
    Playing,
}

/// One change to a round. It carries its whole result, so applying it takes no rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "fields are those of the same name in `Spot` and `Round`")]
pub enum Step {
    /// The dealer shows an ace, and these seats can afford insurance.
    InsuranceOffered { seats: Vec<Seat> },
    /// A seat answered the offer. An `insurance` of 0 declines it.
    Insured { seat: Seat, insurance: Chips, chips: Chips },
    /// The dealer looked for a natural. Finding one ends the round without turns.
    Peeked { natural: bool },
    /// A hand's turn began.
    Turn { seat: Seat, hand: usize },
    /// A player acted on a hand. The turn goes on while that hand is open and was not split.
    Acted { seat: Seat, hand: usize, action: Action, hands: Vec<Hand>, chips: Chips },
    /// A split hand got its second card.
    Drew { seat: Seat, hand: usize, hands: Vec<Hand> },
    /// The dealer turned the hidden card.
    DealerRevealed { dealer: DealerHand },
    /// The dealer took a card.
    DealerDrew { dealer: DealerHand },
}

/// A round from the deal on. It holds neither the shoe nor the hidden card.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Round {
    /// The dealer's open cards.
    pub dealer: DealerHand,
    /// The players, in seat order.
    pub spots: Vec<Spot>,
    /// What happens next.
    pub stage: Stage,
}

impl Round {
    /// The part that `seat` has in this round.
    pub fn spot(&self, seat: Seat) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.seat == seat)
    }

    /// The player and the hand whose turn it is.
    pub fn turn(&self) -> Option<(&Spot, &Hand)> {
        let Stage::Turn { seat, hand } = self.stage else { return None };
        let spot = self.spot(seat)?;
        Some((spot, spot.hands.get(hand)?))
    }

    /// Every card that is face up.
    pub fn open_cards(&self) -> impl Iterator<Item = Card> {
        let players = self.spots.iter().flat_map(|spot| &spot.hands).flat_map(|hand| &hand.cards);
        players.chain(&self.dealer.cards).copied()
    }

    /// How many cards have left the shoe, the hidden one included.
    pub fn cards_dealt(&self) -> usize {
        self.open_cards().count() + usize::from(self.dealer.has_hidden_card())
    }

    /// Moves the round on by one step.
    pub fn apply(&mut self, step: &Step) -> Result<(), PlayError> {
        match step {
            Step::InsuranceOffered { seats } => {
                self.stage = Stage::Insurance { waiting: seats.clone() };
            }
            Step::Insured { seat, insurance, chips } => {
                let spot = self.spot_mut(*seat)?;
                (spot.insurance, spot.chips) = (*insurance, *chips);
                if let Stage::Insurance { waiting } = &mut self.stage {
                    waiting.retain(|other| other != seat);
                }
            }
            Step::Peeked { natural: true } => self.stage = Stage::Dealer,
            Step::Peeked { natural: false } => self.stage = Stage::Playing,
            Step::Turn { seat, hand } => {
                self.spot_mut(*seat)?.hands.get(*hand).ok_or(PlayError::NoHand(*seat))?;
                self.stage = Stage::Turn { seat: *seat, hand: *hand };
            }
            Step::Acted { seat, hand, action, hands, chips } => {
                let played = hands.get(*hand).ok_or(PlayError::NoHand(*seat))?;
                let spot = self.spot_mut(*seat)?;
                spot.hands.clone_from(hands);
                spot.chips = *chips;
                spot.actions.push(*action);
                if played.state != HandState::Open || *action == Action::Split {
                    self.stage = Stage::Playing;
                }
            }
            Step::Drew { seat, hands, .. } => self.spot_mut(*seat)?.hands.clone_from(hands),
            Step::DealerRevealed { dealer } | Step::DealerDrew { dealer } => {
                self.dealer.clone_from(dealer);
                self.stage = Stage::Dealer;
            }
        }
        Ok(())
    }

    fn spot_mut(&mut self, seat: Seat) -> Result<&mut Spot, PlayError> {
        self.spots.iter_mut().find(|spot| spot.seat == seat).ok_or(PlayError::NoHand(seat))
    }
}
