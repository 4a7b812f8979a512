//! Who is kept off the server.

use blackjack_protocol::{Name, PlayerId};

use super::{StoreError, from_json, to_json};
use crate::{keys::AddressHash, time::Now};

/// Keeps a player, and newcomers from their address, off every table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ban {
    pub(crate) player: PlayerId,
    pub(crate) name: Name,
    pub(crate) address: AddressHash,
    /// Those who may still come from that address.
    pub(crate) spared: Vec<PlayerId>,
    /// As Unix time in milliseconds.
    pub(crate) until_ms: u64,
}

/// A player whom the operator has banned.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Banned {
    /// The public id.
    pub player: PlayerId,
    /// The name at the time.
    pub name: Name,
    /// When the ban ends, as Unix time in milliseconds.
    pub until_ms: u64,
}

/// The latest end of those of `bans` that keep out `player` at `address`.
pub(super) fn latest_end<'a>(
    bans: impl IntoIterator<Item = &'a Ban>,
    player: PlayerId,
    address: AddressHash,
) -> Option<u64> {
    let now_ms = Now::read().unix_ms;
    let applies = |ban: &&Ban| {
        ban.player == player || (ban.address == address && !ban.spared.contains(&player))
    };
    bans.into_iter().filter(applies).map(|ban| ban.until_ms).max().filter(|end| now_ms < *end)
}

/// A [`Ban`] as both databases hold it.
#[derive(Debug)]
pub(super) struct BanRow {
    pub(super) player: String,
    pub(super) name: String,
    pub(super) address: Vec<u8>,
    pub(super) spared: String,
    pub(super) until_ms: i64,
}

impl From<&Ban> for BanRow {
    fn from(ban: &Ban) -> Self {
        Self {
            player: ban.player.to_string(),
            name: ban.name.to_string(),
            address: ban.address.into(),
            spared: to_json(&ban.spared),
            until_ms: ban.until_ms.try_into().unwrap_or(i64::MAX),
        }
    }
}

impl TryFrom<BanRow> for Ban {
    type Error = StoreError;

    fn try_from(row: BanRow) -> Result<Self, StoreError> {
        let damaged = || StoreError::Damaged("a ban cannot be read".into());
        Ok(Self {
            player: serde_json::from_value(row.player.into()).map_err(|_| damaged())?,
            name: serde_json::from_value(row.name.into()).map_err(|_| damaged())?,
            address: row.address.try_into().map_err(|_| damaged())?,
            spared: from_json("a ban", &row.spared)?,
            until_ms: row.until_ms.try_into().map_err(|_| damaged())?,
        })
    }
}
