//! Checking that a finished round agrees with itself.

use blackjack_game::{
    PlayError, Seat,
    shuffle::{self, Entry, Terms},
};

use crate::{HandRecord, PlayerRecord, Record};

/// What checking a round found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// The cards follow from every commitment, and the payouts from the cards.
    Checked,
    /// Nothing contradicts, but the cards may have been chosen.
    NotChecked(Doubt),
    /// The round contradicts itself.
    False(Contradiction),
}

/// Why a consistent round proves nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    /// The operator chose the first cards.
    #[error("the shoe was stacked")]
    Stacked,
    /// These seats committed, and their secrets are not in the shuffle.
    #[error("a player committed to a secret that is not in the shuffle")]
    MissingReveal(Vec<Seat>),
    /// The record or its shuffle comes from a later release.
    #[error("its format is newer than this program")]
    NewerVersion,
}

/// The first thing in a round that cannot be true.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    /// The server revealed another secret than it committed to.
    #[error("the server's secret does not match its commitment")]
    ServerSecret,
    /// A player's secret is not the one committed to.
    #[error("the secret of seat {0} does not match its commitment")]
    PlayerSecret(Seat),
    /// The table, round, rules, seats, bets or commitments are not those that were frozen.
    #[error("the terms do not match the hash that froze them")]
    Terms,
    /// The decisions cannot be played on the shoe.
    #[error("it cannot be played on its shoe: {0}")]
    Play(PlayError),
    /// A seat's cards, or without one the dealer's, are not the shoe's.
    #[error("the cards of {} are not those that the shuffle gives", whose(*.0))]
    Cards(Option<Seat>),
    /// A seat's result, or without one the dealer's, is not what the rules pay.
    #[error("the payout of {} is not what the rules give", whose(*.0))]
    Payout(Option<Seat>),
    /// The record or its shuffle has a version from before the first.
    #[error("it claims version 0, which no release writes")]
    Version,
}

fn whose(seat: Option<Seat>) -> String {
    seat.map_or("the dealer".into(), |seat| format!("seat {seat}"))
}

impl Record {
    /// Checks the commitments, the cards and the payouts. This proves only that the record agrees
    /// with itself: a player must also compare it with what they sent and were shown.
    pub fn verify(&self) -> Verdict {
        if self.version == 0 || self.shuffle.version == 0 {
            return Verdict::False(Contradiction::Version);
        }
        if self.version > Self::VERSION || self.shuffle.version > shuffle::VERSION {
            return Verdict::NotChecked(Doubt::NewerVersion);
        }
        if let Err(contradiction) = self.check_commitments().and_then(|()| self.check_play()) {
            return Verdict::False(contradiction);
        }
        let silent =
            self.players.iter().filter(|it| it.commitment.is_some() && it.secret.is_none());
        let silent: Vec<Seat> = silent.map(|player| player.seat).collect();
        if !self.shuffle.stack.is_empty() {
            Verdict::NotChecked(Doubt::Stacked)
        } else if !silent.is_empty() {
            Verdict::NotChecked(Doubt::MissingReveal(silent))
        } else {
            Verdict::Checked
        }
    }

    fn check_commitments(&self) -> Result<(), Contradiction> {
        let server = self.shuffle.commitment;
        ensure(self.shuffle.secret.commitment() == server, Contradiction::ServerSecret)?;
        for PlayerRecord { seat, commitment, secret, .. } in &self.players {
            let fits = secret.is_none_or(|secret| Some(secret.commitment()) == *commitment);
            ensure(fits, Contradiction::PlayerSecret(*seat))?;
        }
        let terms =
            Terms { table: self.table.as_str(), round: self.round, rules: self.rules, server };
        let hash = terms.hash(self.players.iter().map(|it| Entry {
            seat: it.seat,
            player: it.player,
            bet: it.bet,
            commitment: it.commitment,
        }));
        ensure(hash == self.shuffle.hash, Contradiction::Terms)
    }

    fn check_play(&self) -> Result<(), Contradiction> {
        let round = self.replay(|_, _| ()).map_err(Contradiction::Play)?;
        let settlement = round.settle(&self.rules);
        let dealer = (&round.dealer.cards, round.dealer.score.total);
        ensure(dealer == (&self.dealer.cards, self.dealer.total), Contradiction::Cards(None))?;
        for ((claim, spot), result) in
            self.players.iter().zip(&round.spots).zip(&settlement.payouts)
        {
            let hands = HandRecord::all(spot, result);
            let cards = |hand: &HandRecord| (hand.cards.clone(), hand.total);
            let same_cards = claim.hands.iter().map(cards).eq(hands.iter().map(cards));
            ensure(same_cards, Contradiction::Cards(Some(claim.seat)))?;
            let paid = (&claim.hands, claim.insurance, claim.profit);
            let due = (&hands, spot.insurance, result.profit);
            ensure(paid == due, Contradiction::Payout(Some(claim.seat)))?;
        }
        ensure(self.dealer.profit == settlement.dealer_profit, Contradiction::Payout(None))
    }
}

fn ensure(holds: bool, otherwise: Contradiction) -> Result<(), Contradiction> {
    if holds { Ok(()) } else { Err(otherwise) }
}
