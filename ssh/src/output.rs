//! What waits to be sent to a guest. Adding to it never waits, and fails once it is full.

use std::{
    collections::VecDeque,
    io::{self, Write},
};

use tokio::sync::watch;

/// The most that is handed to the connection at once.
const CHUNK_BYTES: usize = 16 * 1024;

#[derive(Debug, Clone)]
pub(crate) struct Output {
    queue: watch::Sender<Queue>,
    limit_bytes: usize,
}

#[derive(Debug, Default)]
struct Queue {
    bytes: VecDeque<u8>,
    overflowed: bool,
    closed: bool,
}

impl Output {
    pub(crate) fn new(limit_bytes: usize) -> Self {
        Self { queue: watch::Sender::default(), limit_bytes }
    }

    /// Whether the guest fell so far behind that a write failed.
    pub(crate) fn has_overflowed(&self) -> bool {
        self.queue.borrow().overflowed
    }

    /// Nothing more will be written.
    pub(crate) fn close(&self) {
        self.queue.send_modify(|queue| queue.closed = true);
    }

    /// The oldest bytes that wait, once there are some. `None` when all is sent and it is closed.
    pub(crate) async fn next(&self) -> Option<Vec<u8>> {
        _ = self.queue.subscribe().wait_for(|queue| queue.closed || !queue.bytes.is_empty()).await;
        let mut chunk = Vec::new();
        self.queue.send_modify(|Queue { bytes, .. }| {
            chunk.extend(bytes.drain(..bytes.len().min(CHUNK_BYTES)));
            if bytes.is_empty() {
                bytes.shrink_to_fit();
            }
        });
        Some(chunk).filter(|chunk| !chunk.is_empty())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = Ok(bytes.len());
        self.queue.send_modify(|queue| {
            if queue.bytes.len() > self.limit_bytes {
                // The backlog goes, so that what restores the terminal still fits.
                (queue.bytes, queue.overflowed) = (VecDeque::new(), true);
                written = Err(io::Error::other("the terminal does not read"));
            } else {
                queue.bytes.extend(bytes);
            }
        });
        written
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_backlog_fails_a_write_and_makes_room_for_the_last_words() {
        let mut output = Output::new(100);
        assert_eq!((0..50).position(|_| output.write_all(b"ten bytes.").is_err()), Some(11));
        assert!(output.has_overflowed());
        output.write_all(b"goodbye").unwrap();
        output.close();
        assert_eq!(output.next().await.unwrap(), b"goodbye");
        assert_eq!(output.next().await, None);
    }
}
