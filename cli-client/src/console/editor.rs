//! The line that is being typed at a terminal, kept below all that is printed meanwhile.

use std::{collections::VecDeque, io};

use crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::LineInput;
use crate::{
    Terminal,
    keyboard::{Field, Input},
    terminal::{Events, Mode},
};

const ERASE_ROW: &str = "\r\x1b[K";

/// The terminal is in raw mode until [`Editor::close`].
pub(super) struct Editor {
    events: Events,
    inputs: VecDeque<Input>,
    /// How many of `inputs` came before the latest question.
    early_inputs: usize,
    field: Field,
    /// Whether `field` was begun before the latest question.
    early: bool,
    label: String,
    /// What is left on the screen by Ctrl-Z.
    pub(super) suspend_note: String,
    /// The cursor's row as it is on the screen, and how many columns from its end the cursor is.
    shown: (String, usize),
}

impl Editor {
    pub(super) fn open(terminal: &mut Terminal) -> io::Result<Self> {
        terminal.device.set_mode(Mode::Raw)?;
        Ok(Self {
            events: terminal.device.events(),
            inputs: VecDeque::new(),
            early_inputs: 0,
            field: Field::default(),
            early: false,
            label: String::new(),
            suspend_note: String::new(),
            shown: Default::default(),
        })
    }

    pub(super) fn print(&mut self, terminal: &mut Terminal, text: &str) -> io::Result<()> {
        let output = self.erase().to_owned() + &text.replace('\n', "\r\n") + &self.draw(terminal);
        terminal.write(&output)
    }

    pub(super) fn label(&mut self, terminal: &mut Terminal, label: String) -> io::Result<()> {
        self.label = label;
        self.redraw(terminal)
    }

    pub(super) fn ask(&mut self) {
        while let Ok(batch) = self.events.try_recv() {
            self.inputs.extend(batch.into_iter().filter_map(Input::from_event));
        }
        (self.early, self.early_inputs) = (!self.field.is_empty(), self.inputs.len());
    }

    pub(super) async fn read(&mut self, terminal: &mut Terminal) -> io::Result<LineInput> {
        loop {
            while let Some(input) = self.inputs.pop_front() {
                if self.field.is_empty() {
                    self.early = self.early_inputs > 0;
                }
                self.early_inputs = self.early_inputs.saturating_sub(1);
                match input {
                    Input::Control('c') => return Ok(LineInput::Interrupt),
                    Input::Control('z') => {
                        terminal.write(&(self.erase().to_owned() + &self.suspend_note))?;
                        terminal.suspend()?;
                    }
                    Input::Control('d') if self.field.is_empty() => return Ok(LineInput::End),
                    Input::Key(KeyCode::Enter) => return self.enter(terminal),
                    input => {
                        if let Some(edit) = input.edit() {
                            self.field.edit(edit);
                        }
                    }
                }
            }
            self.redraw(terminal)?;
            let Some(batch) = self.events.recv().await else { return Ok(LineInput::HangUp) };
            self.inputs.extend(batch.into_iter().filter_map(Input::from_event));
        }
    }

    /// Erases the line, and leaves raw mode even if that fails.
    pub(super) fn close(&mut self, terminal: &mut Terminal) {
        _ = terminal.write(self.erase());
        _ = terminal.device.set_mode(Mode::Normal);
    }

    fn redraw(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        let output = self.draw(terminal);
        terminal.write(&output)
    }

    /// Leaves the whole line on the screen, however long it is.
    fn enter(&mut self, terminal: &mut Terminal) -> io::Result<LineInput> {
        let text = std::mem::take(&mut self.field).text();
        let row = self.change_to(format!("{}{text}", self.label), 0);
        self.shown = Default::default();
        terminal.write(&format!("{row}\r\n"))?;
        Ok(LineInput::Line { text: Ok(text), early: self.early })
    }

    /// What brings the screen up to date. A long line scrolls sideways, since a row that wraps
    /// could not be erased.
    fn draw(&mut self, terminal: &Terminal) -> String {
        let columns = terminal.size().columns;
        let room = usize::from(columns).saturating_sub(self.label.width() + 1);
        let (text, cursor) = self.field.window(room);
        let mut width = 0;
        let fitting = text.graphemes(true).take_while(|letter| {
            width += letter.width();
            width <= room
        });
        let text: String = fitting.collect();
        self.change_to(format!("{}{text}", self.label), text.width().saturating_sub(cursor))
    }

    /// Plain typing only adds letters, so that a screen reader does not repeat the row.
    fn change_to(&mut self, row: String, back: usize) -> String {
        let step_back = if back > 0 { format!("\x1b[{back}D") } else { String::new() };
        let output = match row.strip_prefix(&self.shown.0) {
            Some("") if back == self.shown.1 => String::new(),
            Some(added) if self.shown.1 == 0 => format!("{added}{step_back}"),
            _ => format!("{ERASE_ROW}{row}{step_back}"),
        };
        self.shown = (row, back);
        output
    }

    fn erase(&mut self) -> &'static str {
        if std::mem::take(&mut self.shown).0.is_empty() { "" } else { ERASE_ROW }
    }
}
