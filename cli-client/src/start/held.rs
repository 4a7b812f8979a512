//! A terminal that one front end after another can use.
//!
//! A device gives up its input once, and whoever leaves the full screen shows the shell for an
//! instant. So this takes the input for good and passes it to the latest front end, and leaves the
//! full screen only once something else needs the terminal.

use std::io;

use crossterm::event::Event;
use futures::future::BoxFuture;
use tokio::sync::mpsc;

use crate::{
    Terminal, WindowSize,
    terminal::{Chunks, Device, Events, Mode},
};

/// The terminal is left as it was found when the result is dropped.
pub(super) fn hold(mut terminal: Terminal) -> Terminal {
    terminal.device = Box::new(Held {
        device: terminal.device,
        is_lingering: false,
        mode: Mode::Normal,
        cursor_column: None,
        events: None,
        chunks: None,
    });
    terminal
}

struct Held {
    device: Box<dyn Device>,
    mode: Mode,
    /// Whether the full screen is still up after its front end has gone.
    is_lingering: bool,
    /// The terminal's first report. It cannot be asked once its input is taken.
    cursor_column: Option<u16>,
    events: Option<Relay<Vec<Event>>>,
    chunks: Option<Relay<Vec<u8>>>,
}

impl Held {
    fn stop_lingering(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_lingering) {
            return Ok(());
        }
        self.mode = Mode::Normal;
        self.device.set_mode(Mode::Normal)
    }
}

impl Device for Held {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.stop_lingering()?;
        self.device.write(text)
    }

    fn size(&self) -> WindowSize {
        self.device.size()
    }

    fn set_mode(&mut self, mode: Mode) -> io::Result<()> {
        if self.mode == Mode::FullScreen && mode != Mode::Raw {
            self.is_lingering = mode == Mode::Normal;
            return Ok(());
        }
        self.stop_lingering()?;
        self.mode = mode;
        self.device.set_mode(mode)
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.device.suspend()
    }

    fn cursor_column(&mut self) -> BoxFuture<'_, Option<u16>> {
        Box::pin(async {
            if self.events.is_none() {
                self.cursor_column = self.device.cursor_column().await;
            }
            self.cursor_column
        })
    }

    fn events(&mut self) -> Events {
        self.events.get_or_insert_with(|| Relay::spawn(self.device.events())).listen()
    }

    fn chunks(&mut self) -> Chunks {
        self.chunks.get_or_insert_with(|| Relay::spawn(self.device.chunks())).listen()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        _ = self.stop_lingering();
    }
}

/// Passes input on to the latest listener. What comes while nobody listens was not typed at the
/// next screen, and is dropped.
struct Relay<T>(mpsc::UnboundedSender<mpsc::Sender<T>>);

impl<T: Send + 'static> Relay<T> {
    fn spawn(mut source: mpsc::Receiver<T>) -> Self {
        let (relay, mut listeners) = mpsc::unbounded_channel::<mpsc::Sender<T>>();
        tokio::spawn(async move {
            let mut listener = listeners.recv().await;
            while let Some(current) = &listener {
                tokio::select! {
                    biased;
                    next = listeners.recv() => listener = next,
                    input = source.recv() => match input {
                        Some(input) => _ = current.send(input).await,
                        None => break,
                    },
                }
            }
        });
        Self(relay)
    }

    /// The receiver closes when the input ends, or at once if it has ended.
    fn listen(&self) -> mpsc::Receiver<T> {
        let (sender, receiver) = mpsc::channel(16);
        _ = self.0.send(sender);
        receiver
    }
}
