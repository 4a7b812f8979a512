//! The latest lines said at a table.

use std::collections::VecDeque;

use crate::narrate::{Line, Tone};

const MAX_LINES: usize = 500;

#[derive(Debug, Default)]
pub(super) struct Log(VecDeque<Line>);

impl Log {
    pub(super) fn push(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.0.extend(lines.into_iter().filter(|line| *line != Line::GAP));
        self.0.drain(..self.0.len().saturating_sub(MAX_LINES));
    }

    pub(super) fn clear_chat(&mut self) {
        self.0.retain(|line| line.tone != Tone::Chat);
    }

    /// Oldest first.
    pub(super) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.0.iter()
    }
}
