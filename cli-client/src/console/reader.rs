//! Lines from a pipe, a file, or a terminal that does its own editing.

use std::{
    io::{self, Read},
    thread,
};

use tokio::sync::mpsc;

use super::Entry;
use crate::typed::InputError;

/// Far above the longest chat line. It bounds what input without line breaks can hold.
const MAX_LINE_BYTES: usize = 16 << 10;

pub(super) struct Reader {
    chunks: mpsc::Receiver<Vec<u8>>,
    unread: Vec<u8>,
    /// Whether the line that `unread` begins with came before the latest question.
    early: bool,
    /// Whether the rest of an overlong line is still to come.
    skipping: bool,
}

impl Reader {
    /// Reads on a thread that nobody waits for, since a read of standard input cannot be cancelled.
    pub(super) fn of_stdin() -> Self {
        let (sender, chunks) = mpsc::channel(4);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            loop {
                match io::stdin().read(&mut buffer) {
                    Ok(count @ 1..) if sender.blocking_send(buffer[..count].into()).is_ok() => {}
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => break,
                }
            }
        });
        Self::new(chunks)
    }

    fn new(chunks: mpsc::Receiver<Vec<u8>>) -> Self {
        Self { chunks, unread: Vec::new(), early: false, skipping: false }
    }

    pub(super) fn ask(&mut self) {
        self.early = self.has_more();
    }

    pub(super) fn has_more(&self) -> bool {
        !self.unread.is_empty() || !self.chunks.is_empty()
    }

    pub(super) async fn read(&mut self) -> Entry {
        loop {
            let end = self.unread.iter().position(|byte| *byte == b'\n');
            if end.is_some() || self.unread.len() > MAX_LINE_BYTES {
                let skipped = std::mem::replace(&mut self.skipping, end.is_none());
                let line = self.take(end.map_or(self.unread.len(), |end| end + 1));
                if !skipped {
                    return line;
                }
            } else if let Some(chunk) = self.chunks.recv().await {
                self.unread.extend(chunk);
            } else if self.unread.is_empty() || self.skipping {
                return Entry::End;
            } else {
                return self.take(self.unread.len());
            }
        }
    }

    fn take(&mut self, bytes: usize) -> Entry {
        let text = decode(self.unread.drain(..bytes).as_slice());
        let early = self.early;
        self.early &= self.has_more();
        Entry::Line { text, early }
    }
}

/// A line without its ending.
fn decode(bytes: &[u8]) -> Result<String, InputError> {
    let text =
        str::from_utf8(bytes).map_err(|_| InputError::NotText)?.trim_end_matches(['\r', '\n']);
    // NUL is valid UTF-8, and every other byte of UTF-16.
    if bytes.len() > MAX_LINE_BYTES || text.contains('\0') {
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
    use super::*;

    async fn lines(chunks: &[&[u8]]) -> Vec<Result<String, InputError>> {
        let (sender, receiver) = mpsc::channel(chunks.len());
        chunks.iter().for_each(|chunk| sender.try_send(chunk.to_vec()).unwrap());
        drop(sender);
        let (mut reader, mut lines) = (Reader::new(receiver), Vec::new());
        while let Entry::Line { text, .. } = reader.read().await {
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
