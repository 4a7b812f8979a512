//! Escape sequences as text.
//!
//! crossterm's `queue!` and its colours consult this process's own console and `NO_COLOR`, which
//! say nothing of another terminal. So its commands are only formatted, and colours are anstyle's.

use crossterm::{
    cursor,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// `escapes![cursor::Hide, ...]`: crossterm's commands as one `String`.
macro_rules! escapes {
    ($($command:expr),+ $(,)?) => {{
        let mut text = String::new();
        $(_ = crossterm::Command::write_ansi(&$command, &mut text);)+
        text
    }};
}
pub(crate) use escapes;

pub(crate) fn enter_full_screen() -> String {
    escapes![EnterAlternateScreen, cursor::Hide, DisableLineWrap]
}

/// Lasts until the full screen is left.
pub(crate) fn mark_pastes() -> String {
    escapes![EnableBracketedPaste]
}

pub(crate) fn leave_full_screen() -> String {
    escapes![DisableBracketedPaste, EnableLineWrap, LeaveAlternateScreen, cursor::Show]
}
