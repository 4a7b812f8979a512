//! Lines from a pipe, a file, or a terminal that does its own editing.

use encoding_rs::{Decoder, UTF_8};

use super::LineInput;
use crate::{terminal::Chunks, typed::InputError};

/// Far above the longest chat line. It bounds what input without line breaks can hold.
const MAX_LINE_BYTES: usize = 16 << 10;

pub(super) struct Reader {
    chunks: Chunks,
    /// UTF-8, unless a byte-order mark says otherwise. `None` once the input has ended.
    decoder: Option<Decoder>,
    unread: String,
    /// Whether the line that `unread` begins with came before the latest question.
    early: bool,
    /// Whether the rest of an overlong line is still to come.
    skipping: bool,
}

impl Reader {
    pub(super) fn new(chunks: Chunks) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { chunks, decoder, unread: String::new(), early: false, skipping: false }
    }

    pub(super) fn ask(&mut self) {
        self.early = self.has_more();
    }

    pub(super) fn has_more(&self) -> bool {
        !self.unread.is_empty() || !self.chunks.is_empty()
    }

    pub(super) async fn read(&mut self) -> LineInput {
        loop {
            let end = self.unread.find('\n');
            if end.is_some() || self.unread.len() > MAX_LINE_BYTES {
                let skipped = std::mem::replace(&mut self.skipping, end.is_none());
                let line = self.take(end.map_or(self.unread.len(), |end| end + 1));
                if !skipped {
                    return line;
                }
            } else if let Some(decoder) = &mut self.decoder {
                let chunk = self.chunks.recv().await;
                let bytes = chunk.as_deref().unwrap_or_default();
                self.unread
                    .reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                _ = decoder.decode_to_string(bytes, &mut self.unread, chunk.is_none());
                self.decoder.take_if(|_| chunk.is_none());
            } else if self.unread.is_empty() || self.skipping {
                return LineInput::End;
            } else {
                return self.take(self.unread.len());
            }
        }
    }

    fn take(&mut self, bytes: usize) -> LineInput {
        let text = validate(self.unread.drain(..bytes).as_str());
        let early = self.early;
        self.early &= self.has_more();
        LineInput::Line { text, early }
    }
}

/// A line without its ending, unless it is no line of text.
fn validate(line: &str) -> Result<String, InputError> {
    let text = line.trim_end_matches(['\r', '\n']);
    if line.len() > MAX_LINE_BYTES || text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        Err(InputError::NotText)
    } else if text.trim_start().contains('\r') {
        // Taking it as a line's end would let the text of a chat line answer a question.
        Err(InputError::CarriageReturn)
    } else {
        Ok(text.into())
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    async fn lines(chunks: &[&[u8]]) -> Vec<Result<String, InputError>> {
        let (sender, receiver) = mpsc::channel(chunks.len());
        chunks.iter().for_each(|chunk| sender.try_send(chunk.to_vec()).unwrap());
        drop(sender);
        let (mut reader, mut lines) = (Reader::new(receiver), Vec::new());
        while let LineInput::Line { text, .. } = reader.read().await {
            lines.push(text);
        }
        lines
    }

    #[tokio::test]
    async fn lines_do_not_depend_on_how_the_bytes_arrive() {
        let bytes: Vec<_> = "예\r\n\nlast".as_bytes().chunks(1).collect();
        assert_eq!(lines(&bytes).await, ["예", "", "last"].map(|line| Ok(line.into())));
    }

    #[tokio::test]
    async fn a_byte_order_mark_chooses_the_encoding() {
        let bytes: Vec<_> = "\u{feff}예\r\n100".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let chunks: Vec<_> = bytes.chunks(3).collect();
        assert_eq!(lines(&chunks).await, ["예", "100"].map(|line| Ok(line.into())));
    }

    #[tokio::test]
    async fn lines_that_end_in_cr_alone_are_refused_for_that() {
        let read = lines(&[b"y\r\r\npobi\r100\rn\r"]).await;
        assert_eq!(read, [Ok("y".into()), Err(InputError::CarriageReturn)]);
    }

    #[tokio::test]
    async fn what_is_no_text_is_one_refused_line() {
        let long = &[b'y'; MAX_LINE_BYTES + 1];
        let read = lines(&[b"\xbf\xb9\n", long, long, b"y\nn\n"]).await;
        assert_eq!(read, [Err(InputError::NotText), Err(InputError::NotText), Ok("n".into())]);
    }
}
