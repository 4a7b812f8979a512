//! Telling players what they are asked, and when they no longer are.

use std::ops::RangeInclusive;

use blackjack_game::Chips;
use blackjack_protocol::{Choice, Message, Player, PlayerId, Prompt, Question};

use super::{
    Output, Table,
    state::{Asked, Topic},
};

impl Table {
    /// Sends each open prompt that its player has not had yet.
    pub(super) fn send_prompts(&mut self) {
        for asked in self.state.asked.into_iter().flatten() {
            if self.told[asked.seat.index()].replace(asked) == Some(asked) {
                continue;
            }
            if let Some(question) = self.question(asked) {
                let prompt = Prompt { id: asked.id, question, expires_in_ms: self.expires_in_ms() };
                self.outputs.push(Output::To(asked.player, Message::Prompt(prompt)));
            }
        }
    }

    /// Ends each prompt that was sent and not answered, and is no longer open.
    pub(super) fn close_stale_prompts(&mut self) {
        for (told, asked) in self.told.iter_mut().zip(self.state.asked) {
            if let Some(stale) = told.take_if(|told| Some(*told) != asked) {
                let closed = Message::PromptClosed { prompt: stale.id };
                self.outputs.push(Output::To(stale.player, closed));
            }
        }
    }

    /// For a player who has answered, or who must be asked again.
    pub(super) fn forget_told(&mut self, player: PlayerId) {
        for told in &mut self.told {
            told.take_if(|told| told.player == player);
        }
    }

    pub(super) fn bet_limits(&self, player: &Player) -> RangeInclusive<Chips> {
        let settings = &self.view().settings;
        settings.min_bet..=settings.largest_bet().min(player.chips)
    }

    pub(super) fn question(&self, asked: Asked) -> Option<Question> {
        let view = self.view();
        Some(match asked.topic {
            Topic::Bet => {
                let player = view.player(asked.player)?;
                let (min, max) = self.bet_limits(player).into_inner();
                Question::Bet { min, max, chips: player.chips }
            }
            Topic::Rebuy => Question::Rebuy {
                chips: view.settings.chips,
                actions: vec![Choice::Rebuy, Choice::Decline],
            },
            Topic::Insurance => Question::Insurance {
                cost: view.play.as_ref()?.spot(asked.seat)?.insurance_cost(),
                actions: vec![Choice::Insure, Choice::Decline],
            },
            Topic::Turn => {
                let round = view.play.as_ref()?;
                let (spot, hand) = round.turn()?;
                let choices = spot.choices(hand, &view.settings.rules);
                Question::Turn {
                    hand: spot.hands.element_offset(hand)?,
                    cards: hand.cards.clone(),
                    score: hand.score,
                    dealer: *round.dealer.cards.first()?,
                    actions: choices.into_iter().map(Choice::from).collect(),
                }
            }
        })
    }
}
