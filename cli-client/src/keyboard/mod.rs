//! A terminal's keyboard in raw mode, for the line editor and the full screen alike.

mod field;

use std::{io, thread, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
pub(crate) use field::{Edit, Field};
use tokio::sync::mpsc;

/// One thing that the player did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyCode),
    Control(char),
    Paste(String),
}

impl Input {
    /// `None` for what is no input, such as the release of a key.
    pub(crate) fn from_event(event: Event) -> Option<Self> {
        let key = match event {
            Event::Paste(text) => return Some(Self::Paste(text)),
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return None,
        };
        let held = |modifier| key.modifiers.contains(modifier);
        match (key.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            (KeyCode::Char('j'), true, false) => Some(Self::Key(KeyCode::Enter)),
            (KeyCode::Char('h'), true, false) => Some(Self::Key(KeyCode::Backspace)),
            (KeyCode::Char(letter), true, false) => Some(Self::Control(letter)),
            (KeyCode::Char(_), false, true) => None,
            // Windows reports AltGr, which types characters, as both.
            (code, ..) => Some(Self::Key(code)),
        }
    }

    /// What this does to a line that is being typed.
    pub(crate) fn edit(&self) -> Option<Edit> {
        Some(match self {
            Self::Paste(text) => Edit::Insert(text.clone()),
            Self::Key(KeyCode::Char(letter)) => Edit::Insert(letter.to_string()),
            Self::Key(KeyCode::Backspace) => Edit::Backspace,
            Self::Key(KeyCode::Delete) => Edit::Delete,
            Self::Key(KeyCode::Left) | Self::Control('b') => Edit::Left,
            Self::Key(KeyCode::Right) | Self::Control('f') => Edit::Right,
            Self::Key(KeyCode::Home) | Self::Control('a') => Edit::Home,
            Self::Key(KeyCode::End) | Self::Control('e') => Edit::End,
            Self::Control('w') => Edit::DeleteWord,
            Self::Control('u') => Edit::Clear,
            _ => return None,
        })
    }
}

/// The terminal's events, in batches of those that arrived together.
///
/// They are read on a thread that nobody waits for, because crossterm never returns from reading a
/// terminal that has hung up.
pub(crate) fn events() -> mpsc::Receiver<Vec<Event>> {
    let (sender, receiver) = mpsc::channel(16);
    thread::spawn(move || {
        while !sender.is_closed() {
            match next_batch(Duration::from_secs(1)) {
                Ok(batch) if batch.is_empty() => {}
                Ok(batch) => _ = sender.blocking_send(batch),
                Err(_) => break,
            }
        }
    });
    receiver
}

/// The events that are waiting, or else those that come first within `patience`.
pub(crate) fn next_batch(mut patience: Duration) -> io::Result<Vec<Event>> {
    let mut batch = Vec::new();
    while batch.len() < 4096 && event::poll(patience)? {
        batch.push(event::read()?);
        patience = Duration::ZERO;
    }
    Ok(batch)
}

/// Ends when the terminal is closed, which is not always told by a signal.
pub(crate) async fn hang_up() {
    #[cfg(unix)]
    if wait_until_closed().await.is_ok() {
        return;
    }
    std::future::pending().await
}

/// Only watches standard input, and reads nothing from it.
#[cfg(unix)]
async fn wait_until_closed() -> io::Result<()> {
    use std::os::fd::AsFd;

    use tokio::{io::Interest, net::unix::pipe::Receiver};
    let input = Receiver::from_owned_fd_unchecked(io::stdin().as_fd().try_clone_to_owned()?)?;
    while !input.ready(Interest::READABLE).await?.is_read_closed() {
        // This is how tokio is told to wait for the next change.
        _ = input.try_io(|| Err::<(), _>(io::ErrorKind::WouldBlock.into()));
    }
    Ok(())
}
