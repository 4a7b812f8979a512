//! How an evening ended, and what the evenings add up to.

use blackjack_game::Chips;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Exit, Name, Player, PlayerId, TableId, View, is_default, rank_by_key};

/// The most players whose chips are charted in one result.
const MAX_CHARTS: usize = 16;

/// A finished evening or match, as it is announced, stored and exported.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EveningResult {
    /// The evening's number at its table, from 1.
    pub evening: u64,
    /// The table's id.
    pub table: TableId,
    /// When it ended, as Unix time in milliseconds.
    pub time_ms: u64,
    /// How many rounds were played.
    pub rounds: u64,
    /// The number that the last of them has in the table's history.
    pub last_round: u64,
    /// The rounds that were set, if it was a match.
    pub match_rounds: Option<u32>,
    /// Everyone who played, best first.
    pub places: Vec<Place>,
    /// At most one of each kind.
    pub awards: Vec<Award>,
}

/// One player's result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Place {
    /// The public id.
    pub player: PlayerId,
    /// The name at the time.
    pub name: Name,
    /// From 1. Those who tie share it, and the next is then left out.
    pub place: usize,
    /// What they had at the end.
    pub chips: Chips,
    /// The sum of their profits.
    pub net: Chips,
    /// Whether the server played for them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
    /// How often they went back to the starting chips.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rebuys: u64,
    /// How they went out of a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out: Option<Exit>,
    /// Their chips over the evening, as pairs of rounds played and chips, from 0 rounds to the end.
    /// Only the 16 who played most have one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chart: Vec<(u64, Chips)>,
}

/// Something that one player did best.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Award {
    /// For what.
    pub kind: AwardKind,
    /// Who.
    pub player: PlayerId,
    /// Their name at the time.
    pub name: Name,
    /// The figure behind it, which its kind explains.
    pub value: i64,
}

/// What an award is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AwardKind {
    /// The most chips won in one round.
    BiggestWin,
    /// The most chips won back, from a player's lowest point to the end.
    BestComeback,
    /// The highest share of decisions that were the best, in percent.
    MostAccurate,
    /// The most chips won beyond what the bets and decisions were worth.
    Luckiest,
    /// An award from a later release.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What a table's finished evenings add up to, since its owner last began a season.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Season {
    /// How many evenings and matches it has had.
    pub evenings: u64,
    /// The people who played in them, best first: by points, then wins, then net.
    pub players: Vec<SeasonPlayer>,
}

/// One person's season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SeasonPlayer {
    /// The public id.
    pub player: PlayerId,
    /// Their latest name.
    pub name: Name,
    /// From 1. Those who tie share it.
    pub place: usize,
    /// Evenings played.
    pub played: u64,
    /// First places, shared ones too.
    pub won: u64,
    /// One for each person who placed below them. Bots do not count.
    pub points: u64,
    /// The sum of their evenings' nets.
    pub net: Chips,
}

impl EveningResult {
    /// The evening in `view`, were it to end now. It has no awards yet.
    pub fn of(view: &View, time_ms: u64) -> Self {
        let mut played = view.places();
        played.retain(|(_, player)| player.rounds > 0 || view.match_state.is_some());
        let mut regulars: Vec<&Player> = played.iter().map(|(_, player)| *player).collect();
        regulars.sort_by_key(|player| std::cmp::Reverse(player.rounds));
        regulars.truncate(MAX_CHARTS);
        // Ranked again, to close the gaps left by those who were seated and never played.
        let ranked = rank_by_key(&mut played, |(place, _)| *place);
        let places = ranked.map(|(place, &mut (_, player))| Place {
            player: player.id,
            name: player.name.clone(),
            place,
            chips: player.chips,
            net: player.net,
            bot: player.bot,
            rebuys: player.rebuys,
            out: view.match_state.as_ref().and_then(|it| it.entrant(player.id)?.out),
            chart: if regulars.contains(&player) { player.chart() } else { Vec::new() },
        });
        Self {
            evening: view.evening,
            table: view.table.clone(),
            time_ms,
            rounds: view.evening_round(view.rounds_finished()),
            last_round: view.rounds_finished(),
            match_rounds: view.match_state.as_ref().map(|it| it.rounds),
            places: places.collect(),
            awards: Vec::new(),
        }
    }
}

impl Award {
    /// An award for the player in `place`.
    pub fn new(kind: AwardKind, place: &Place, value: i64) -> Self {
        Self { kind, player: place.player, name: place.name.clone(), value }
    }
}

impl SeasonPlayer {
    /// Someone who has not played yet.
    pub fn new(player: PlayerId, name: Name) -> Self {
        Self { player, name, place: 1, played: 0, won: 0, points: 0, net: 0 }
    }
}
