//! What happened to the hands of players who were not there, kept until they are told.

use blackjack_protocol::{Missed, PlayerId, PlayerRecord, Record, View};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct MissedHands(Vec<(PlayerId, Missed)>);

impl MissedHands {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes a round for those who `were_absent`. Whoever played it themselves is up to date.
    pub(super) fn add(
        &mut self,
        view: &View,
        record: &Record,
        were_absent: impl Fn(PlayerId) -> bool,
    ) {
        self.0.retain(|(player, _)| view.player(*player).is_some());
        for PlayerRecord { player, profit, hands, .. } in record.players.iter().filter(|it| !it.bot)
        {
            let mut missed = self.take(*player).unwrap_or_default();
            if were_absent(*player) {
                (missed.rounds, missed.profit) = (missed.rounds + 1, missed.profit + profit);
                (missed.round, missed.dealer_total) = (record.round, record.dealer.total);
                missed.hands.clone_from(hands);
                self.0.push((*player, missed));
            }
        }
    }

    pub(super) fn take(&mut self, player: PlayerId) -> Option<Missed> {
        let index = self.0.iter().position(|(other, _)| *other == player)?;
        Some(self.0.remove(index).1)
    }
}
