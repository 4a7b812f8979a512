//! The others at the table: whom the player ignores, and how each last reacted.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use blackjack_protocol::{Message, PlayerId, Reaction, Reason, Refusal};

use super::{State, Update};

/// How long a reaction shows at its seat.
const REACTION_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(super) struct Company {
    ignored: BTreeSet<PlayerId>,
    /// Each with the time at which it stops showing.
    reactions: BTreeMap<PlayerId, (Reaction, Instant)>,
}

impl State {
    /// Whether this player's chat and reactions are dropped.
    pub(crate) fn ignores(&self, player: PlayerId) -> bool {
        self.company.ignored.contains(&player)
    }

    /// What to show at this player's seat.
    pub(crate) fn reaction(&self, player: PlayerId, now: Instant) -> Option<Reaction> {
        self.company.reactions.get(&player).filter(|(_, until)| now < *until).map(|it| it.0)
    }

    /// When the next reaction stops showing.
    pub(crate) fn reactions_expire(&self, now: Instant) -> Option<Instant> {
        self.company.reactions.values().map(|it| it.1).filter(|until| now < *until).min()
    }

    pub(super) fn ignore(&mut self, player: PlayerId, on: bool) {
        if Some(player) == self.id() {
            return self.tell(Update::Refused(Refusal::from(Reason::WrongPlayer)));
        } else if on {
            self.company.ignored.insert(player);
            self.company.reactions.remove(&player);
        } else {
            self.company.ignored.remove(&player);
        }
        self.tell(Update::Ignoring { player, on });
    }

    /// Takes a chat line or a reaction from `player`.
    pub(super) fn hear(&mut self, player: PlayerId, message: Message, now: Instant) {
        match message {
            _ if self.ignores(player) => return,
            Message::Reaction { reaction: Reaction::Unknown, .. } => return,
            Message::Reaction { reaction, .. } => {
                self.company.reactions.retain(|_, (_, until)| now < *until);
                self.company.reactions.insert(player, (reaction, now + REACTION_TIME));
            }
            _ => {}
        }
        self.tell(Update::Message(message));
    }
}
