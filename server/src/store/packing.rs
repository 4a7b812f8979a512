//! A round's record as it is stored: its JSON, in the zlib format.

use std::io::{BufReader, Write};

use blackjack_protocol::Record;
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};

use super::StoreError;

/// Kept between records, since making a compressor costs more than using it.
#[derive(Debug)]
pub(super) struct Packer(ZlibEncoder<Vec<u8>>);

impl Packer {
    pub(super) fn new() -> Self {
        // Level 1 has fixed codes, which cannot shrink the hexadecimal that is half of a record.
        Self(ZlibEncoder::new(Vec::new(), Compression::new(2)))
    }

    pub(super) fn pack(&mut self, record: &Record) -> Vec<u8> {
        let json = serde_json::to_vec(record).expect("a record has no map");
        let packed = self.0.write_all(&json).and_then(|()| self.0.reset(Vec::new()));
        packed.expect("a vector takes any bytes")
    }
}

pub(super) fn unpack(packed: &[u8]) -> Result<Record, StoreError> {
    serde_json::from_reader(BufReader::new(ZlibDecoder::new(packed)))
        .map_err(|cause| StoreError::Damaged(format!("a round cannot be read: {cause}")))
}
