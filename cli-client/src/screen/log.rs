//! The latest lines said at a table.

use std::collections::VecDeque;

use crate::narrate::Line;

const MAX_LINES: usize = 500;

#[derive(Debug, Default)]
pub(super) struct Log(VecDeque<Line>);

impl Log {
    pub(super) fn push(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.0.extend(lines.into_iter().filter(|line| *line != Line::GAP));
        self.0.drain(..self.0.len().saturating_sub(MAX_LINES));
    }

    /// Oldest first.
    pub(super) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.0.iter()
    }
}
