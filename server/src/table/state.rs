//! The part of a table that is stored.

use blackjack_game::{
    Card, Dealer, SEATS, Seat, Shoe, Stage, Step,
    shuffle::{Secret, Seed},
};
use blackjack_protocol::{Desync, Event, Phase, PlayerId, PromptId, Sensitive, View};
use serde::{Deserialize, Serialize};

use super::format;
use crate::keys::Keys;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) view: View,
    pub(super) hidden: Hidden,
    /// Follows from the events alone, so a restored table asks again under the same ids.
    pub(super) asked: [Option<Asked>; SEATS],
}

/// What no player may see. No message has a place for this type.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Hidden {
    /// How often the invitation was replaced. The code follows from this and the server's key.
    pub(super) invitation: u64,
    /// The server's secret for the open round.
    pub(super) secret: Option<Secret>,
    /// The secrets that players revealed for it, by seat.
    pub(super) revealed: [Option<Secret>; SEATS],
    /// The stacked cards that it starts with.
    pub(super) stack: Vec<Card>,
    /// Stacked cards that replace what is left of those, once no round depends on them.
    pub(super) next_stack: Option<Vec<Card>>,
}

/// An open prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Asked {
    pub(super) id: PromptId,
    pub(super) seat: Seat,
    pub(super) player: PlayerId,
    pub(super) topic: Topic,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    Bet,
    Rebuy,
    Insurance,
    Turn,
}

impl State {
    pub(super) fn new(view: View) -> Self {
        Self { view, hidden: Hidden::default(), asked: [None; SEATS] }
    }

    /// Takes in the next event, and opens and closes prompts to match.
    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Desync> {
        self.view.apply(self.view.seq + 1, event)?;
        for (seat, asked) in Seat::all().zip(&mut self.asked) {
            let question = question_for(&self.view, seat);
            let renews = asked.is_some_and(|asked| asks_anew(event, asked.player));
            if renews || question != asked.map(|asked| (asked.player, asked.topic)) {
                let id = self.view.seq * SEATS as u64 + seat.index() as u64;
                *asked = question.map(|(player, topic)| Asked { id, seat, player, topic });
            }
        }
        Ok(())
    }

    /// What `join` and links take.
    pub(super) fn code(&self, keys: &Keys) -> Sensitive {
        if self.view.settings.private {
            keys.table_code(&self.view.table, self.hidden.invitation)
        } else {
            self.view.table.as_str().into()
        }
    }

    pub(super) fn open_prompts(&self) -> impl Iterator<Item = Asked> {
        self.asked.iter().flatten().copied()
    }

    pub(super) fn asked_of(&self, player: PlayerId) -> Option<Asked> {
        self.open_prompts().find(|asked| asked.player == player)
    }

    /// The dealer that the secrets so far give, once betting has closed.
    pub(super) fn dealer(&self) -> Option<Dealer> {
        let Hidden { secret, revealed, stack, .. } = &self.hidden;
        let players = Seat::all().zip(revealed).filter_map(|(seat, it)| Some((seat, (*it)?)));
        let seed = Seed::new(self.view.hash?, (*secret)?, players);
        let rules = self.view.settings.rules;
        Some(Dealer::new(rules, Shoe::new(rules.decks, seed, stack)))
    }
}

/// Whether `event` changes what an open prompt of `player` says, even where its topic stays.
fn asks_anew(event: &Event, player: PlayerId) -> bool {
    match event {
        Event::Betting { .. } | Event::Step(Step::Acted { .. }) => true,
        Event::Transferred { to, .. } => *to == player,
        _ => false,
    }
}

fn question_for(view: &View, seat: Seat) -> Option<(PlayerId, Topic)> {
    if view.phase == Phase::Betting {
        let player = view.seated_at(seat).filter(|it| !it.bot && view.bet_at(seat).is_none())?;
        return Some((player.id, format::of(view).betting_topic(view, player)?));
    }
    let topic = match &view.play.as_ref()?.stage {
        Stage::Insurance { waiting } if waiting.contains(&seat) => Topic::Insurance,
        Stage::Turn { seat: turn, .. } if *turn == seat => Topic::Turn,
        _ => return None,
    };
    Some((view.bet_at(seat)?.player, topic))
}
