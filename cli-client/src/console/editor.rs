//! The line that is being typed at a terminal, kept below all that is printed meanwhile.

use std::{collections::VecDeque, io, time::Duration};

use crossterm::{
    event::{Event, KeyCode},
    terminal,
};
use tokio::sync::mpsc;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Entry, write};
use crate::keyboard::{self, Field, Input};

const ERASE_ROW: &str = "\r\x1b[K";

/// The terminal is in raw mode until this is dropped.
pub(super) struct Editor {
    events: mpsc::Receiver<Vec<Event>>,
    inputs: VecDeque<Input>,
    /// How many of `inputs` came before the latest question.
    early_inputs: usize,
    field: Field,
    /// Whether `field` was begun before the latest question.
    early: bool,
    label: String,
    /// The cursor's row as it is on the screen, and how many columns from its end the cursor is.
    shown: (String, usize),
}

impl Editor {
    pub(super) fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        // Taken here, so that no question can appear before these keys are seen.
        let waiting = keyboard::next_batch(Duration::ZERO).unwrap_or_default();
        Ok(Self {
            events: keyboard::events(),
            inputs: waiting.into_iter().filter_map(Input::from_event).collect(),
            early_inputs: 0,
            field: Field::default(),
            early: false,
            label: String::new(),
            shown: Default::default(),
        })
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        let output = self.erase().to_owned() + &text.replace('\n', "\r\n") + &self.draw();
        write(&output)
    }

    pub(super) fn label(&mut self, label: String) -> io::Result<()> {
        self.label = label;
        write(&self.draw())
    }

    pub(super) fn ask(&mut self) {
        while let Ok(batch) = self.events.try_recv() {
            self.inputs.extend(batch.into_iter().filter_map(Input::from_event));
        }
        (self.early, self.early_inputs) = (!self.field.is_empty(), self.inputs.len());
    }

    pub(super) async fn read(&mut self) -> io::Result<Entry> {
        loop {
            while let Some(input) = self.inputs.pop_front() {
                if self.field.is_empty() {
                    self.early = self.early_inputs > 0;
                }
                self.early_inputs = self.early_inputs.saturating_sub(1);
                match input {
                    Input::Control('c') => return Ok(Entry::Interrupt),
                    Input::Control('d') if self.field.is_empty() => return Ok(Entry::End),
                    Input::Key(KeyCode::Enter) => return self.enter(),
                    input => input.edit().into_iter().for_each(|edit| self.field.edit(edit)),
                }
            }
            write(&self.draw())?;
            let Some(batch) = self.events.recv().await else { return Ok(Entry::End) };
            self.inputs.extend(batch.into_iter().filter_map(Input::from_event));
        }
    }

    /// Leaves the whole line on the screen, however long it is.
    fn enter(&mut self) -> io::Result<Entry> {
        let text = std::mem::take(&mut self.field).text();
        let row = self.change_to(format!("{}{text}", self.label), 0);
        self.shown = Default::default();
        write(&format!("{row}\r\n"))?;
        Ok(Entry::Line { text: Ok(text), early: self.early })
    }

    /// What brings the screen up to date. A long line scrolls sideways, since a row that wraps
    /// could not be erased.
    fn draw(&mut self) -> String {
        let columns = terminal::size().ok().filter(|size| size.0 > 0).map_or(80, |size| size.0);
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

impl Drop for Editor {
    fn drop(&mut self) {
        _ = write(self.erase());
        _ = terminal::disable_raw_mode();
    }
}
