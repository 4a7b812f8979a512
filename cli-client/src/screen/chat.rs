//! The line for chat and slash commands, and how it shares the keyboard with a question.
//!
//! Nothing that is typed at the line answers. It stays open after a message, so that the next one
//! is not taken as table keys, but an empty line closes to make way for a question.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::input::TYPING_GAP;
use crate::{
    keyboard::{Edit, Field, Input},
    session::State,
    typed::is_command,
};

#[derive(Debug, Default)]
pub(super) struct ChatLine {
    /// It keeps its text while it is closed.
    pub(super) field: Field,
    is_open: bool,
    /// The last line sent, for when the server refuses it.
    last: String,
    /// When it closed for a question.
    made_way_at: Option<Instant>,
}

impl ChatLine {
    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn open(&mut self) {
        (self.is_open, self.made_way_at) = (true, None);
    }

    /// Opens it with `text`, which was typed or pasted while it was closed.
    pub(super) fn open_with(&mut self, text: String) {
        self.field.edit(Edit::Insert(text));
        self.open();
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
        if is_command(&self.field.text()) {
            self.field.edit(Edit::Clear);
        }
    }

    /// A question is open. A half-typed line stays.
    pub(super) fn make_way(&mut self, now: Instant) {
        if self.is_open && self.field.is_empty() {
            (self.is_open, self.made_way_at) = (false, Some(now));
        }
    }

    /// Opens it again if `input` is from someone who types straight on, not having seen it close.
    pub(super) fn catch_typing(&mut self, input: &Input, state: &State, now: Instant) {
        let has_just_closed = self.made_way_at.is_some_and(|at| now < at + TYPING_GAP);

        match input.edit() {
            Some(Edit::Insert(text)) if has_just_closed && !is_bet(&text, state) => self.open(),
            Some(Edit::Insert(_)) => self.made_way_at = None,
            _ if *input == Input::Key(KeyCode::Esc) => self.made_way_at = None,
            _ => {}
        }
    }

    /// The line has been taken. Only a message leaves it open.
    pub(super) fn sent(&mut self) {
        let text = std::mem::take(&mut self.field).text();
        let is_blank = text.trim().is_empty();
        self.is_open = !is_blank && !is_command(&text);
        if !is_blank {
            self.last = text;
        }
    }

    pub(super) fn recall(&mut self) {
        if self.field.is_empty() {
            self.field = Field::holding(&self.last);
        }
    }
}

/// Whether `text`, which could be meant for the chat or for the open question, is a bet.
pub(super) fn is_bet(text: &str, state: &State) -> bool {
    state.bet_limits().is_some() && text.starts_with(char::is_numeric)
}
