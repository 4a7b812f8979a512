//! The line for chat and slash commands, and how it shares the keyboard with a question.
//!
//! The line stays open after a message, so that the next message is not taken as table keys. While
//! it is only left open like that, it yields to a question: a key that answers does so, unless more
//! typing shows that it began a word.

use std::time::{Duration, Instant};

use blackjack_protocol::{Choice, PromptId};
use crossterm::event::KeyCode;

use crate::{
    keyboard::{Edit, Field, Input},
    session::State,
    typed::{is_command, parse_bet, parse_choice},
};

/// Longer than the gap between the first two letters of a word, even for a slow typist.
const WORD_GAP: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub(super) struct ChatLine {
    /// It keeps its text while it is closed.
    pub(super) field: Field,
    mode: Mode,
    /// The last line sent, for when the server refuses it.
    last: String,
    lone_key: Option<LoneKey>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
enum Mode {
    #[default]
    Closed,
    Open,
    Yielding,
}

/// The line's only letter, which answers `prompt` if nothing follows it.
#[derive(Debug)]
struct LoneKey {
    prompt: PromptId,
    choice: Choice,
    due: Instant,
}

/// What a press at the open line is.
pub(super) enum Reading {
    Chat,
    /// It is for the bet, and the line has closed.
    Bet,
    /// It confirms a lone key, and the line has closed.
    Answer(Choice),
}

impl ChatLine {
    pub(super) fn is_open(&self) -> bool {
        self.mode != Mode::Closed
    }

    /// Whether a key that answers still does so.
    pub(super) fn lets_answer(&self) -> bool {
        match self.mode {
            Mode::Closed => true,
            Mode::Open => false,
            Mode::Yielding => self.field.is_empty() || self.lone_key.is_some(),
        }
    }

    pub(super) fn open(&mut self) {
        self.mode = Mode::Open;
    }

    pub(super) fn close(&mut self) {
        self.mode = Mode::Closed;
        if self.lone_key.take().is_some() || is_command(&self.field.text()) {
            self.field.edit(Edit::Clear);
        }
    }

    pub(super) fn yield_if_empty(&mut self) {
        if self.is_open() && self.field.is_empty() {
            self.mode = Mode::Yielding;
        }
    }

    /// The line has been taken. Only a message leaves it open.
    pub(super) fn sent(&mut self) {
        let text = std::mem::take(&mut self.field).text();
        let is_blank = text.trim().is_empty();
        self.mode = if is_blank || is_command(&text) { Mode::Closed } else { Mode::Yielding };
        if !is_blank {
            self.last = text;
        }
    }

    pub(super) fn recall(&mut self) {
        if self.field.is_empty() {
            self.field = Field::holding(&self.last);
        }
    }

    pub(super) fn read(&mut self, input: &Input, state: &State, now: Instant) -> Reading {
        use KeyCode::{Char, Down, Enter, Left, Right, Up};
        let (lone_key, prompt) = (self.lone_key.take(), state.prompt());
        // Over a slow link, an amount that was typed arrives in one piece, like a paste.
        if let (Input::Paste(text), Some(limits)) = (input, state.bet_limits())
            && self.mode == Mode::Yielding
            && self.field.is_empty()
            && text.starts_with(char::is_numeric)
            && parse_bet(text, limits).is_ok()
        {
            self.close();
            return Reading::Bet;
        }
        let (Input::Key(key), Some(prompt), Mode::Yielding) = (input, prompt, self.mode) else {
            return Reading::Chat;
        };
        if let Some(lone) = lone_key.filter(|it| it.prompt == prompt.id) {
            // An input method hands its letter over with a space as well.
            if *key == Enter || (*key == Char(' ') && !self.field.text().is_ascii()) {
                (self.field, self.mode) = (Field::default(), Mode::Closed);
                return Reading::Answer(lone.choice);
            }
        }
        match key {
            _ if !self.field.is_empty() => {}
            Char('0'..='9') | Enter | Up | Down | Left | Right if state.bet_limits().is_some() => {
                self.close();
                return Reading::Bet;
            }
            // Both readings must agree, since 네 and ㅇ are words that people say.
            Char(letter) => {
                let read = |text: String| parse_choice(&text, prompt.question.choices()).ok();
                let as_key = input.name().filter(|name| name.is_ascii()).and_then(read);
                let choice = read(letter.to_string()).filter(|it| Some(*it) == as_key);
                let (prompt, due) = (prompt.id, now + WORD_GAP);
                self.lone_key = choice.map(|choice| LoneKey { prompt, choice, due });
            }
            _ => {}
        }
        Reading::Chat
    }

    /// When to call [`Self::release`].
    pub(super) fn due(&self) -> Option<Instant> {
        self.lone_key.as_ref().map(|lone| lone.due)
    }

    /// The answer of a key that nothing followed, if its prompt is still the `open` one.
    pub(super) fn release(&mut self, open: Option<PromptId>, now: Instant) -> Option<Choice> {
        let lone = self.lone_key.as_ref().filter(|lone| lone.due <= now)?;
        let choice = (Some(lone.prompt) == open).then_some(lone.choice);
        self.close();
        choice
    }
}
