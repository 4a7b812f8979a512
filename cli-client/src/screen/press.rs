//! What a press is for: what is being typed, an answer, or the action that its key is bound to.

use std::time::Instant;

use blackjack_protocol::{Choice, Request};
use crossterm::event::KeyCode;

use super::{
    actions::Outcome,
    app::{App, Effect, Focus},
    bet::begins_amount,
    chat::Reading,
    dialog::{Body, Page},
    keys::{self, Action, Binding},
};
use crate::{
    keyboard::{Edit, Field, Input},
    narrate::{Tone, tell},
    session::State,
    typed::{Command, is_command, parse_choice},
};

impl App {
    pub(super) fn press(&mut self, input: &Input, state: &State, now: Instant) -> Option<Command> {
        match input {
            Input::Control('c') => self.stop(Effect::Interrupt, state),
            Input::Control('z') => self.stop(Effect::Suspend, state),
            Input::Control('l') => self.effects.push(Effect::Repaint),
            _ if self.guard.is_tail(input, now) => {}
            _ => return self.take_press(input, state, now),
        }
        None
    }

    /// Does what has waited for its time, and gives the answer of an earlier press, if one is due.
    pub(super) fn release(&mut self, state: &State, now: Instant) -> Option<Command> {
        if self.curtain.due().is_some_and(|due| due <= now) {
            self.show_ending(now);
        }
        let open = state.prompt().map(|prompt| prompt.id);
        self.guard.release(open, now).or_else(|| self.chat.release(open, now).map(Command::Choose))
    }

    /// A form or a warning is not lost under it.
    fn show_ending(&mut self, now: Instant) {
        let Some(ending) = self.curtain.raise(now) else { return };
        let under = self.dialog.take().filter(|it| match &it.body {
            Body::Page(page, _) => page.is_alarm(),
            body => matches!(body, Body::Form(_)),
        });
        self.dialog.insert(ending.into()).parent = under.map(Box::new);
        self.remark = None;
        self.ring();
    }

    fn take_press(&mut self, input: &Input, state: &State, now: Instant) -> Option<Command> {
        self.remark = None;
        let command = self.route(input, state, now).unwrap_or_else(|error| {
            self.say(Tone::Warning.line(state.options().lang.input_error(&error)), state, now);
            None
        })?;
        match &command {
            Command::Send(Request::Hint) => {
                self.table.hint = state.prompt().map(|prompt| (prompt.id, None));
            }
            Command::Send(ban @ Request::Ban { .. }) => self.table.ban = Some(ban.clone()),
            _ => {}
        }
        self.guard.defer(command)
    }

    fn route(&mut self, input: &Input, state: &State, now: Instant) -> Outcome {
        if let Reading::Answer(choice) = self.chat.read(input, state, now) {
            self.guard.admits(input, state.prompt().map(|prompt| prompt.id), now);
            return Ok(Some(Command::Choose(choice)));
        }
        let focus = self.focus(state);
        let prompt = state.prompt().filter(|_| focus == Focus::Table);
        let is_typing = self.guard.is_typing(now);
        if !self.guard.admits(input, prompt.map(|prompt| prompt.id), now) {
            self.guard.expect_tail(input);
            return self.too_soon(state, now);
        }
        let is_ending =
            matches!(self.dialog.as_ref().and_then(|it| it.page()), Some(Page::Ending(_)));
        let is_surprised = focus == Focus::Dialog && is_ending && self.curtain.has_just_risen(now);
        if (is_surprised && input.typed().is_some()) || self.type_bet(input, focus, state) {
            return Ok(None);
        }
        let name = input.name();
        let bound =
            keys::bindings(self, state).into_iter().find(|it| Some(it.key) == name.as_deref());
        if let Some(edit) = input.edit().filter(|_| bound.is_none())
            && let Some(field) = self.field(focus, matches!(edit, Edit::Insert(_)))
        {
            field.edit(edit);
            return Ok(None);
        }
        self.guard.expect_tail(input);
        match (input, focus) {
            (Input::Paste(text), Focus::Table | Focus::Lobby) => {
                self.paste(text, focus);
                return Ok(None);
            }
            // A letter that runs into another was the start of a word, and no answer ahead.
            (Input::Key(KeyCode::Char(letter)), Focus::Table)
                if is_typing
                    && prompt.is_none()
                    && state.ahead().is_some()
                    && letter.is_alphabetic() =>
            {
                return Ok(Some(Command::Ahead(None)));
            }
            // A letter is read as an answer before it is read as a key: ㅇ means yes, though it is on
            // the d key.
            (Input::Key(KeyCode::Char(letter)), Focus::Table) => {
                let offered: Vec<Choice> =
                    prompt.map_or_else(|| state.choices_ahead(), |it| it.question.choices().into());
                match parse_choice(&letter.to_string(), &offered) {
                    _ if offered.is_empty() => {}
                    Ok(choice) if prompt.is_some() => return Ok(Some(Command::Choose(choice))),
                    Ok(_) if is_typing => return self.too_soon(state, now),
                    Ok(choice) => return Ok(Some(Command::Ahead(Some(choice)))),
                    Err(error) if bound.as_ref().map_or(prompt.is_some(), Binding::answers) => {
                        return Err(error);
                    }
                    Err(_) => {}
                }
            }
            _ => {}
        }
        match bound.map(|binding| binding.action) {
            // One key gives a name and its chips away, so it must stand alone.
            Some(Action::Confirmed(_)) if focus == Focus::Table && is_typing => {
                self.too_soon(state, now)
            }
            Some(action) => self.perform(action, state, now),
            None => Ok(None),
        }
    }

    fn too_soon(&mut self, state: &State, now: Instant) -> Outcome {
        self.say(tell!(Quiet, state.options().lang, "screen-too-soon"), state, now);
        Ok(None)
    }

    /// Once an amount is begun, letters belong to it: the k of `10k` is no key.
    fn type_bet(&mut self, input: &Input, focus: Focus, state: &State) -> bool {
        let field = &mut self.table.bet.typed;
        let edit = input.edit().filter(|edit| match edit {
            Edit::Insert(text) if field.is_empty() => text.trim().starts_with(begins_amount),
            Edit::Insert(text) => text != "?",
            Edit::Left | Edit::Right => false,
            _ => true,
        });
        let edit = edit.filter(|_| focus == Focus::Table && state.bet_limits().is_some());
        edit.map(|edit| field.edit(edit)).is_some()
    }

    /// What is being typed into, apart from a bet.
    fn field(&mut self, focus: Focus, replace: bool) -> Option<&mut Field> {
        match (focus, self.dialog.as_mut().map(|dialog| &mut dialog.body)) {
            (Focus::Name, _) => Some(&mut self.name),
            (Focus::Chat, _) => Some(&mut self.chat.field),
            (Focus::Dialog, Some(Body::Code(field))) => Some(field),
            (Focus::Dialog, Some(Body::Form(form))) => form.field(replace),
            _ => None,
        }
    }

    /// Text that is pasted while no field is open goes into the likeliest one, and is not sent.
    fn paste(&mut self, text: &str, focus: Focus) {
        let mut field = Field::default();
        field.edit(Edit::Insert(text.into()));
        if is_command(text) {
            self.chat.field = field;
            self.chat.open();
        } else if focus == Focus::Lobby {
            self.dialog = Some(Body::Code(field).into());
        } else {
            self.chat.field.edit(Edit::Insert(text.into()));
            self.chat.open();
        }
    }
}
