//! The checked shuffle: secrets, commitments, and the shoe that follows from them.
//!
//! Stored rounds are verified against this code for ever, so it uses SHA-256 alone and must never
//! change. A different shuffle gets a new [`VERSION`].

use std::{borrow::Cow, fmt, fmt::Write};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::{Card, Chips, Decks, Rules, Seat};

/// The version of the shuffle that this module implements.
pub const VERSION: u32 = 1;

/// 32 bytes, written as 64 hexadecimal digits. Each use has its own type so that none is mistaken
/// for another.
macro_rules! bytes32 {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
        pub struct $name(#[serde(with = "hex")] [u8; 32]);

        impl From<[u8; 32]> for $name {
            fn from(bytes: [u8; 32]) -> Self {
                Self(bytes)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write_hex(&self.0, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write_hex(&self.0, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "pattern": "^[0-9a-f]{64}$" })
            }
        }
    };
}

bytes32! {
    /// One party's random contribution to one round.
    Secret
}

bytes32! {
    /// The hash that binds a party to a [`Secret`] without showing it.
    Commitment
}

bytes32! {
    /// The hash of a round's [`Terms`].
    TermsHash
}

bytes32! {
    /// What the order of the cards follows from.
    Seed
}

fn write_hex(bytes: &[u8; 32], f: &mut fmt::Formatter) -> fmt::Result {
    let mut digits = [0; 64];
    hex::encode_to_slice(bytes, &mut digits).map_err(|_| fmt::Error)?;
    f.write_str(str::from_utf8(&digits).map_err(|_| fmt::Error)?)
}

/// SHA-256 over lines of text, the first of which names the purpose.
struct Lines(Sha256);

impl Lines {
    fn new(domain: &str) -> Self {
        let mut lines = Self(Sha256::new());
        lines.push(format_args!("blackjack/{VERSION}/{domain}"));
        lines
    }

    fn push(&mut self, line: fmt::Arguments) {
        writeln!(self, "{line}").expect("hashing cannot fail");
    }

    fn finish(self) -> [u8; 32] {
        self.0.finalize().into()
    }
}

impl Write for Lines {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text);
        Ok(())
    }
}

impl Secret {
    /// The commitment to this secret.
    pub fn commitment(&self) -> Commitment {
        let mut lines = Lines::new("commitment");
        lines.push(format_args!("{self}"));
        Commitment(lines.finish())
    }
}

/// One player's line in the [`Terms`].
#[derive(Debug, Clone, Copy)]
pub struct Entry<P> {
    /// Where the player sits.
    pub seat: Seat,
    /// The player's public id.
    pub player: P,
    /// The bet as first placed.
    pub bet: Chips,
    /// Absent for a player who takes no part in the shuffle.
    pub commitment: Option<Commitment>,
}

/// Everything that is frozen when betting closes, before any secret is revealed.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    /// The table's id.
    pub table: &'a str,
    /// The round's number.
    pub round: u64,
    /// The rules that it is played by.
    pub rules: Rules,
    /// The server's commitment.
    pub server: Commitment,
}

impl Terms<'_> {
    /// The hash of these terms and of the players' `entries`, which come in seat order.
    pub fn hash<P: fmt::Display>(&self, entries: impl IntoIterator<Item = Entry<P>>) -> TermsHash {
        let Rules { variant, decks, soft17, soft21, payout, surrender } = self.rules;
        let surrender = if surrender { "on" } else { "off" };
        let mut lines = Lines::new("terms");
        lines.push(format_args!("table {}", self.table));
        lines.push(format_args!("round {}", self.round));
        lines.push(format_args!("rules {variant} {decks} {soft17} {soft21} {payout} {surrender}"));
        lines.push(format_args!("server {}", self.server));
        for Entry { seat, player, bet, commitment } in entries {
            let commitment: &dyn fmt::Display = commitment.as_ref().map_or(&"-", |it| it);
            lines.push(format_args!("seat {seat} {player} {bet} {commitment}"));
        }
        TermsHash(lines.finish())
    }
}

impl Seed {
    /// The seed from the frozen terms, the server's secret, and the secrets that players revealed,
    /// which come in seat order.
    pub fn new(
        terms: TermsHash,
        server: Secret,
        players: impl IntoIterator<Item = (Seat, Secret)>,
    ) -> Self {
        let mut lines = Lines::new("seed");
        lines.push(format_args!("terms {terms}"));
        lines.push(format_args!("server {server}"));
        for (seat, secret) in players {
            lines.push(format_args!("seat {seat} {secret}"));
        }
        Self(lines.finish())
    }

    /// The round's shoe number `shoe`, by a Fisher–Yates shuffle from the front.
    pub(crate) fn shuffled(&self, decks: Decks, shoe: u16) -> Vec<Card> {
        let mut cards = Card::deck().collect::<Vec<_>>().repeat(decks.count());
        let mut words = self.words(shoe);
        for place in 0..cards.len() - 1 {
            let offset = uniform_below((cards.len() - place) as u32, &mut words);
            cards.swap(place, place + offset as usize);
        }
        cards
    }

    fn words(&self, shoe: u16) -> impl Iterator<Item = u32> {
        (0u32..).flat_map(move |block| {
            let digest: [u8; 32] = Sha256::new()
                .chain_update("blackjack/1/shoe")
                .chain_update(self.0)
                .chain_update(shoe.to_be_bytes())
                .chain_update(block.to_be_bytes())
                .finalize()
                .into();
            std::array::from_fn::<_, 8, _>(|word| u32::from_be_bytes(digest.as_chunks().0[word]))
        })
    }
}

/// Skips the words at the top of the range, which would favour small results.
fn uniform_below(bound: u32, words: &mut impl Iterator<Item = u32>) -> u32 {
    let fair = (1 << 32) / u64::from(bound) * u64::from(bound);
    words.find(|word| u64::from(*word) < fair).expect("the stream is endless") % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_would_bias_the_result_are_skipped() {
        // 2^32 = 52 × 82,595,524 + 48, so the top 48 words are unfair.
        let mut words = [u32::MAX, u32::MAX - 47, u32::MAX - 48].into_iter();
        assert_eq!(uniform_below(52, &mut words), 51);
        assert_eq!(words.next(), None);
    }
}
