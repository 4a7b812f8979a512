//! Borrowing the terminal, and giving it back as it was, whatever ends the program.

use std::{
    io::{self, BufWriter, Stdout, Write},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
};

use super::theme::suit_of;

/// Whether the terminal is ours, and must be given back.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(super) struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    cursor: Option<Position>,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        give_back_on_panic();
        terminal::enable_raw_mode()?;
        BORROWED.store(true, Ordering::SeqCst);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(64 << 10, io::stdout()));
        let mut this = Self { backend, shown: Buffer::default(), cursor: None };
        execute!(this.backend, EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
        // Old Windows consoles refuse this, and their pastes are known by their speed instead.
        _ = execute!(this.backend, EnableBracketedPaste);
        Ok(this)
    }

    /// Whether lines are drawn two columns wide, as terminals set up for East Asian text may do.
    pub(super) fn has_wide_lines(&mut self) -> io::Result<bool> {
        execute!(self.backend, cursor::MoveTo(0, 0), Print('─'))?;
        Ok(cursor::position().is_ok_and(|(column, _)| column > 1))
    }

    /// Sends the cells that `draw` makes different, and puts the cursor where it says.
    pub(super) fn show(
        &mut self,
        draw: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let area = match terminal::size()? {
            // A serial line, or a pseudo-terminal that nobody gave a size.
            (0, _) | (_, 0) => Rect::new(0, 0, 80, 24),
            (width, height) => Rect::new(0, 0, width, height),
        };
        let mut next = Buffer::empty(area);
        let cursor = draw(&mut next);
        if (&next, cursor) == (&self.shown, self.cursor) {
            return Ok(());
        }
        queue!(self.backend, terminal::BeginSynchronizedUpdate, cursor::Hide)?;
        if self.shown.area != area {
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
        }
        self.backend.draw(changes(&self.shown, &next).into_iter())?;
        if let Some(Position { x, y }) = cursor {
            queue!(self.backend, cursor::MoveTo(x, y), cursor::Show)?;
        }
        (self.shown, self.cursor) = (next, cursor);
        execute!(self.backend, terminal::EndSynchronizedUpdate)
    }

    /// Makes the next frame start from a clean screen.
    pub(super) fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Asks the terminal to put `text` on the clipboard. Not all can, and none says whether it did.
    pub(super) fn copy(&mut self, text: &str) {
        _ = execute!(self.backend, CopyToClipboard::to_clipboard_from(text));
    }

    pub(super) fn ring(&mut self) -> io::Result<()> {
        execute!(self.backend, Print('\x07'))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = Write::flush(&mut self.backend);
        give_back();
    }
}

/// The cells to send, with the suits last and from the right, so that each gets a cursor move of its
/// own. A suit that comes out two columns wide then covers the blank after it and shifts nothing.
fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let is_suit = |cell: &Cell| cell.symbol().starts_with(|glyph| suit_of(glyph).is_some());
    let (suits, mut others): (Vec<_>, Vec<_>) =
        shown.diff(next).into_iter().partition(|(_, _, cell)| is_suit(cell));
    others.extend(suits.into_iter().rev());
    others
}

/// Each step is tried whatever became of the one before: the terminal may be gone.
fn give_back() {
    if BORROWED.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), terminal::EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

/// A panic's message is printed before anything is dropped, and would go with the alternate screen.
/// A panic on another thread, such as in a hosted table that then recovers, leaves the screen up.
fn give_back_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let (report, screen_thread) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == screen_thread {
                give_back();
            }
            report(info);
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_written_straight_after_a_suit() {
        let next = Buffer::with_lines(["A♠♥|K♣|"]);
        let sent = changes(&Buffer::empty(next.area), &next);
        let sent: String = sent.iter().map(|(_, _, cell)| cell.symbol()).collect();
        assert_eq!(sent, "A|K|♣♥♠");
    }

    /// Runs itself again on a pseudo-terminal, where it panics.
    #[cfg(unix)]
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        use std::io::Read;

        const INSIDE: &str = "PANIC_ON_THE_SCREEN";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::open().unwrap();
            panic!("on purpose");
        }
        let (mut pty, device) = pty_process::blocking::open().unwrap();
        let mut child = pty_process::blocking::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"])
            .env(INSIDE, "1")
            .spawn(device)
            .unwrap();
        let mut output = Vec::new();
        // Linux ends the output with an error.
        _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        let (_, after) = output.split_once("\x1b[?1049l").expect("the alternate screen is left");
        // Raw mode would not have turned the line's end into CR LF.
        assert!(after.contains("on purpose\r\n"), "{output}");
    }
}
