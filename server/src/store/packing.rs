//! A round's record as it is stored.
//!
//! Hashes and secrets are half of a record's JSON and do not compress. So each is replaced by a
//! zero byte, which JSON never holds, and their bytes follow the raw deflate stream of the rest.

use blackjack_protocol::Record;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress};

use super::StoreError;

/// What the deflate stream can refer back to. Stored records depend on every byte: never change it.
const DICTIONARY: &str = concat!(
    r#""stack":["insurance":"bot":true,"double","split","surrender""blackjack""push""casino""#,
    r#"{"version":1,"table":"main","round":"time_ms":"rules":"classic","decks":1,"soft17":"stand","#,
    r#""soft21":"ask","payout":"3:2","surrender":false,"shuffle":{"version":1,"commitment":""#,
    "\0\",\"hash\":\"\0\",\"secret\":\"\0",
    r#""},"dealer":{"cards":[""],"total":"profit":},"players":[{"player":"","name":"","seat":0,"#,
    r#""bet":1000,"profit":-1000,"chips":100000,"actions":["hit","stand"],"hands":[{"cards":[""#,
    r#""],"total":20,"bet":1000,"outcome":"lose","outcome":"win","profit":1000}],"commitment":""#,
    "\0\",\"secret\":\"\0\"},{\"player\":\"",
);

const HASH_BYTES: usize = 32;

/// Several times the text of the largest round: eight seats of four long hands.
const MAX_TEXT_BYTES: usize = 64 * 1024;

/// Kept between records, since making a compressor costs more than using it.
#[derive(Debug)]
pub(super) struct Packer(Compress);

impl Packer {
    pub(super) fn new() -> Self {
        // Level 1 has only fixed codes, with which a full table's record outgrows 2 KiB.
        Self(Compress::new(Compression::new(2), false))
    }

    pub(super) fn pack(&mut self, record: &Record) -> Vec<u8> {
        let json = serde_json::to_vec(record).expect("a record has no map");
        let (mut text, mut hashes) = (Vec::with_capacity(json.len()), Vec::new());
        for piece in json.split(|byte| *byte == b'"') {
            let mut hash = [0; HASH_BYTES];
            if hex::decode_to_slice(piece, &mut hash).is_ok() {
                hashes.extend(hash);
                text.push(0);
            } else {
                text.extend_from_slice(piece);
            }
            text.push(b'"');
        }
        text.pop();

        let mut packed = Vec::with_capacity(2 * json.len());
        self.0.reset();
        self.0.set_dictionary(DICTIONARY.as_bytes()).expect("the stream has not begun");
        self.0.compress_vec(&text, &mut packed, FlushCompress::Finish).expect("there is room");
        packed.extend(hashes);
        packed
    }
}

pub(super) fn unpack(packed: &[u8]) -> Result<Record, StoreError> {
    let (mut stream, mut text) = (Decompress::new(false), Vec::with_capacity(MAX_TEXT_BYTES));
    stream.set_dictionary(DICTIONARY.as_bytes()).map_err(damaged)?;
    stream.decompress_vec(packed, &mut text, FlushDecompress::Finish).map_err(damaged)?;
    let mut hashes = packed[stream.total_in() as usize..].chunks(HASH_BYTES).map(hex::encode);
    let pieces = str::from_utf8(&text).map_err(damaged)?.split('\0');
    let json: String =
        pieces.map(|piece| piece.to_owned() + &hashes.next().unwrap_or_default()).collect();
    serde_json::from_str(&json).map_err(damaged)
}

fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Damaged(format!("a round cannot be read: {cause}"))
}
