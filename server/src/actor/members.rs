//! The connections at one table.

use blackjack_protocol::{Message, PlayerId};

use crate::{
    outbox::Line,
    table::{Arrival, Caller, Frame},
};

#[derive(Debug)]
pub(super) struct Member {
    pub(super) line: Line,
    /// Kept to let them in again after the table has recovered.
    pub(super) arrival: Arrival,
    /// Whether they have a snapshot that the coming events follow from.
    pub(super) listening: bool,
}

/// At most one for each player.
#[derive(Debug, Default)]
pub(super) struct Members(Vec<Member>);

impl Members {
    /// Adds a member who waits for a snapshot, in place of the player's older connection.
    pub(super) fn add(&mut self, line: Line, arrival: Arrival) {
        let player = arrival.caller.player;
        let older = self.remove_if(|member| member.arrival.caller.player == player);
        if let Some(older) = older.filter(|older| !older.line.shares_outbox(&line)) {
            older.line.outbox.replace();
        }
        self.0.push(Member { line, arrival, listening: false });
    }

    pub(super) fn on(&mut self, line: &Line) -> Option<&mut Member> {
        self.0.iter_mut().find(|member| member.line == *line)
    }

    /// Whose `line` it was. An older connection's is nobody's, so its end changes nothing.
    pub(super) fn remove(&mut self, line: &Line) -> Option<Caller> {
        let member = self.remove_if(|member| member.line == *line)?;
        line.dismiss();
        Some(member.arrival.caller)
    }

    /// Spares a player who has since joined again, and waits for that snapshot.
    pub(super) fn dismiss(&mut self, player: PlayerId) {
        if let Some(member) = self.remove_if(|member| member.listens_as(player)) {
            member.line.dismiss();
        }
    }

    pub(super) fn send_all(&self, frame: &Frame) {
        let listeners = self.0.iter().filter(|member| member.listening);
        listeners.for_each(|member| member.line.send(frame.clone()));
    }

    pub(super) fn send_to(&self, player: PlayerId, message: &Message) {
        if let Some(member) = self.0.iter().find(|member| member.listens_as(player)) {
            member.line.send(message.encode(None).into());
        }
    }

    /// Whether the player is here on a newer connection, of which `line`'s server has not heard.
    #[cfg(feature = "cluster")]
    pub(super) fn has_newer(&self, player: PlayerId, line: &Line) -> bool {
        let mut same = self.0.iter().filter(|member| member.arrival.caller.player == player);
        same.any(|member| member.line.outbox.origin.is_newer_than(&line.outbox.origin))
    }

    /// Leaves those on other servers to their relays, which bring them to the next host.
    #[cfg(feature = "cluster")]
    pub(super) fn forget_relayed(&mut self) {
        self.0.retain(|member| !member.line.outbox.origin.is_relayed());
    }

    pub(super) fn take_all(&mut self) -> Vec<Member> {
        std::mem::take(&mut self.0)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Member> {
        self.0.iter()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn remove_if(&mut self, fits: impl Fn(&Member) -> bool) -> Option<Member> {
        self.0.iter().position(fits).map(|index| self.0.swap_remove(index))
    }
}

impl Member {
    fn listens_as(&self, player: PlayerId) -> bool {
        self.listening && self.arrival.caller.player == player
    }
}
