//! A table's public state.

use std::sync::Arc;

use blackjack_game::{
    Chips, Round, Seat, Stake,
    shuffle::{Commitment, Entry, Terms, TermsHash},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Name, PlayerId, Record, Settings, TableId, is_default};

/// Everything about a table that those at it may know.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The number of the last event that this includes.
    pub seq: u64,
    /// The table's id.
    pub table: TableId,
    /// The settings in force.
    pub settings: Settings,
    /// The settings that take over after this round.
    pub next_settings: Option<Settings>,
    /// Who runs the table.
    pub owner: Option<PlayerId>,
    /// Whether the owner has paused it.
    pub paused: bool,
    /// Whether the owner has closed it.
    pub closed: bool,
    /// Whether the operator chose the coming cards.
    pub stacked: bool,
    /// Everyone who is here or has chips here, in the order that they first came.
    pub players: Vec<Player>,
    /// Who waits for a seat, first in line first.
    pub queue: Vec<PlayerId>,
    /// What the dealer has won this evening.
    pub dealer_net: Chips,
    /// The number of the latest round for which betting opened. 0 before the first.
    pub round: u64,
    /// How far that round is.
    pub phase: Phase,
    /// The server's commitment for that round.
    pub commitment: Option<Commitment>,
    /// Its bets, in seat order, until it is settled.
    pub bets: Vec<Bet>,
    /// The hash of its terms, from the close of betting until it is settled.
    pub hash: Option<TermsHash>,
    /// Its cards, from the deal until it is settled.
    pub play: Option<Round>,
    /// The evening's latest finished round.
    pub last: Option<Arc<Record>>,
}

/// How far a round is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Bets are being taken.
    Betting,
    /// Betting has closed, and secrets are being revealed.
    Shuffling,
    /// The cards are out.
    Playing,
    /// No round is open: the last one was just settled, or too few are seated.
    #[serde(other)]
    Waiting,
}

/// Whether a seated player is dealt in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Kept missing prompts. Still asked to bet, but not waited for.
    Away,
    /// Chose to skip rounds, and is not asked.
    Out,
    /// Asked to bet, and waited for.
    #[serde(other)]
    Playing,
}

/// A player's place and standing at one table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    /// The public id.
    #[serde(rename = "player")]
    pub id: PlayerId,
    /// Unique at this table.
    pub name: Name,
    /// Whether the server plays for them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
    /// Whether they are at the table: seated, queued or watching.
    pub present: bool,
    /// Whether they are at the table and connected.
    pub online: bool,
    /// Where they sit.
    pub seat: Option<Seat>,
    /// Whether they are dealt in while seated.
    pub status: Status,
    /// What they have, apart from what is on the table.
    pub chips: Chips,
    /// The sum of their profits.
    pub net: Chips,
    /// How often they went back to the starting chips.
    pub rebuys: u64,
    /// Rounds played.
    pub rounds: u64,
    /// Hands won.
    pub wins: u64,
    /// Hands lost or surrendered.
    pub losses: u64,
    /// Hands pushed.
    pub pushes: u64,
    /// Their latest bet.
    pub last_bet: Option<Chips>,
    /// Their chips over the evening: at the start, then after evenly spaced rounds. At most 33.
    pub trend: Vec<Chips>,
    /// For a removed player, the Unix time in milliseconds from which they may come back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub barred_until_ms: Option<u64>,
}

/// A bet in the open round. It stays on its seat even if the player leaves after betting closes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bet {
    /// Where it lies.
    pub seat: Seat,
    /// Whose it is.
    pub player: PlayerId,
    /// The chips.
    pub amount: Chips,
    /// The player's commitment, if they take part in the shuffle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commitment: Option<Commitment>,
}

impl View {
    /// A table at which nothing has happened yet.
    pub fn new(table: TableId, settings: Settings) -> Self {
        Self {
            seq: 0,
            table,
            settings,
            next_settings: None,
            owner: None,
            paused: false,
            closed: false,
            stacked: false,
            players: Vec::new(),
            queue: Vec::new(),
            dealer_net: 0,
            round: 0,
            phase: Phase::Waiting,
            commitment: None,
            bets: Vec::new(),
            hash: None,
            play: None,
            last: None,
        }
    }

    /// The player with this id.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// Who sits at `seat`.
    pub fn seated_at(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == Some(seat))
    }

    /// Whether this player is here without a seat, and is not in line for one.
    pub fn is_watching(&self, id: PlayerId) -> bool {
        self.player(id).is_some_and(|it| it.present && it.seat.is_none())
            && !self.queue.contains(&id)
    }

    /// Everyone who has a seat, in no particular order.
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.seat.is_some())
    }

    /// The bet that lies on `seat`.
    pub fn bet_at(&self, seat: Seat) -> Option<&Bet> {
        self.bets.iter().find(|bet| bet.seat == seat)
    }

    /// The bet that `player` has in the open round.
    pub fn bet_of(&self, player: PlayerId) -> Option<&Bet> {
        self.bets.iter().find(|bet| bet.player == player)
    }

    /// Whom to show at `seat`: the owner of its bet, even if they have left, or else who sits there.
    pub fn shown_at(&self, seat: Seat) -> Option<&Player> {
        self.bet_at(seat).map_or_else(|| self.seated_at(seat), |bet| self.player(bet.player))
    }

    /// Everyone who has played or is seated, best net result first.
    pub fn standings(&self) -> Vec<&Player> {
        let mut players: Vec<_> =
            self.players.iter().filter(|it| it.rounds > 0 || it.seat.is_some()).collect();
        players.sort_by_key(|player| std::cmp::Reverse(player.net));
        players
    }

    /// The settings that the next round will have.
    pub fn coming_settings(&self) -> &Settings {
        self.next_settings.as_ref().unwrap_or(&self.settings)
    }

    /// The hash that freezes the open round's terms as they now stand.
    pub fn terms_hash(&self) -> Option<TermsHash> {
        let terms = Terms {
            table: self.table.as_str(),
            round: self.round,
            rules: self.settings.rules,
            server: self.commitment?,
        };
        Some(terms.hash(self.bets.iter().map(|bet| Entry {
            seat: bet.seat,
            player: bet.player,
            bet: bet.amount,
            commitment: bet.commitment,
        })))
    }

    /// The bets, as the dealer takes them before the deal.
    pub fn stakes(&self) -> Vec<Stake> {
        let stake = |bet: &Bet| {
            Some(Stake { seat: bet.seat, bet: bet.amount, chips: self.player(bet.player)?.chips })
        };
        self.bets.iter().filter_map(stake).collect()
    }
}
