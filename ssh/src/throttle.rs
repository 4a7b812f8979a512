//! A bound on how fast a client can talk. It lies below SSH, so it covers keys, changes of size,
//! key exchanges and requests alike.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    time::{Instant, Sleep, sleep},
};

const BYTES_PER_SECOND: u32 = 32 * 1024;

/// Each read counts as at least so many bytes, since a small packet can cost a whole redraw. A
/// packet takes two reads, which makes 64 packets a second: twice the rate of a held key.
const LEAST_BYTES: usize = 256;

/// So many seconds' worth can come at once.
const BURST: Duration = Duration::from_secs(4);

/// A stream whose reads wait once they are ahead of the rate. Nothing is dropped.
pub(crate) struct Throttled<S> {
    stream: S,
    /// When all that has been read would have arrived, at the rate.
    paid_at: Instant,
    pause: Option<Pin<Box<Sleep>>>,
}

impl<S> Throttled<S> {
    pub(crate) fn new(stream: S) -> Self {
        Self { stream, paid_at: Instant::now(), pause: None }
    }

    fn charge(&mut self, bytes: usize) {
        let cost = Duration::from_secs(bytes.max(LEAST_BYTES) as u64) / BYTES_PER_SECOND;
        let now = Instant::now();
        self.paid_at = self.paid_at.max(now) + cost;
        self.pause = (self.paid_at - now).checked_sub(BURST).map(|debt| Box::pin(sleep(debt)));
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Throttled<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(context));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.charge(buffer.filled().len() - before);
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Throttled<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, repeat};

    use super::*;

    async fn seconds_for(reads: usize, bytes: usize) -> f32 {
        let (mut flood, start) = (Throttled::new(repeat(0)), Instant::now());
        for _ in 0..reads {
            flood.read_exact(&mut vec![0; bytes]).await.unwrap();
        }
        start.elapsed().as_secs_f32().round()
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_passes_and_a_flood_is_slowed_however_it_is_cut() {
        assert_eq!(seconds_for(128, 1024).await, 0.0);
        assert_eq!(seconds_for(14 * 32, 1024).await, 10.0);
        assert_eq!(seconds_for(14 * 128, 1).await, 10.0);
    }
}
