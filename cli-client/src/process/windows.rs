//! What a Windows console needs in order to act as other terminals do.

use crossterm::event::Event;
use crossterm_winapi::{ConsoleMode, Handle};

use super::bursts::mark_pastes;
use crate::keyboard::Input;

/// Whether standard input is a console, the only place where crossterm finds keys. Git Bash without
/// ConPTY is a terminal, but gives a pipe that carries whole lines.
pub(super) fn has_console_input() -> bool {
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

/// A batch of the console's events, as another terminal would have sent them.
pub(super) fn translate(batch: Vec<Event>) -> Vec<Event> {
    let translate = |event: Event| match Input::from_event(event.clone()) {
        // In raw mode the console of Windows 10 leaves pasting to the program.
        Some(Input::Control('v')) => clipboard_win::get_clipboard_string().ok().map(Event::Paste),
        // There is no job control, so a host must not be told that the server is suspended.
        Some(Input::Control('z')) => None,
        _ => Some(event),
    };
    mark_pastes(batch).into_iter().filter_map(translate).collect()
}
