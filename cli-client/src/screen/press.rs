//! What a press does: it edits what is being typed, or takes the action that its key is bound to.

use std::time::Instant;

use blackjack_protocol::{Request, Settings};
use crossterm::event::KeyCode;

use super::{
    app::{App, Effect, Focus},
    bet::{BetField, begins_amount},
    dialog::{Body, Dialog},
    form::{Form, around},
    keys::{self, Action, Binding},
    menus,
};
use crate::{
    keyboard::{Edit, Field, Input},
    narrate::{Tone, tell},
    session::{Connectivity, State},
    typed::{Command, InputError, is_command, parse_choice},
};

/// What the session is to do about a press, or why it cannot be taken.
type Outcome = Result<Option<Command>, InputError>;

impl App {
    pub(super) fn press(&mut self, input: &Input, state: &State, now: Instant) -> Option<Command> {
        if self.guard.is_tail(input, now) {
            return None;
        } else if *input == Input::Control('l') {
            self.effects.push(Effect::Repaint);
        } else if *input == Input::Control('z') {
            self.effects.push(Effect::Suspend);
            return None;
        }
        self.remark = None;
        let command = self.route(input, state, now).unwrap_or_else(|error| {
            self.say(Tone::Warning.line(state.options().lang.input_error(&error)), state, now);
            None
        });
        if command == Some(Command::Send(Request::Hint)) {
            self.table.hint = state.prompt().map(|prompt| (prompt.id, None));
        }
        self.guard.defer(command?)
    }

    /// The answer of an earlier press that had to wait, if its time has come.
    pub(super) fn release(&mut self, state: &State, now: Instant) -> Option<Command> {
        self.guard.release(state.prompt().map(|prompt| prompt.id), now)
    }

    fn route(&mut self, input: &Input, state: &State, now: Instant) -> Outcome {
        let focus = self.focus(state);
        let prompt = state.prompt().filter(|_| focus == Focus::Table);
        let admitted = self.guard.admits(input, prompt.map(|prompt| prompt.id), now);
        if !admitted {
            self.guard.expect_tail(input);
            self.say(tell!(Quiet, state.options().lang, "screen-too-soon"), state, now);
            return Ok(None);
        }
        if self.type_bet(input, focus, state) {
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
        let answers = |it: &Binding| matches!(it.action, Action::Run(Command::Choose(_)));
        match (input, prompt.map(|prompt| prompt.question.choices())) {
            (Input::Paste(text), _) if matches!(focus, Focus::Table | Focus::Lobby) => {
                self.paste(text, focus);
                return Ok(None);
            }
            // A letter is read as an answer before it is read as a key: ㅇ means yes, though it is on
            // the d key.
            (Input::Key(KeyCode::Char(letter)), Some(offered @ [_, ..])) => {
                match parse_choice(&letter.to_string(), offered) {
                    Ok(choice) => return Ok(Some(Command::Choose(choice))),
                    Err(error) if bound.as_ref().is_none_or(answers) => return Err(error),
                    Err(_) => {}
                }
            }
            _ => {}
        }
        bound.map_or(Ok(None), |binding| self.perform(binding.action, state, now))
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
            (Focus::Chat, _) => Some(&mut self.chat),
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
            (self.chat, self.chatting) = (field, true);
        } else if focus == Focus::Lobby {
            self.dialog = Some(Body::Code(field).into());
        } else {
            self.chat.edit(Edit::Insert(text.into()));
            self.chatting = true;
        }
    }

    fn perform(&mut self, action: Action, state: &State, now: Instant) -> Outcome {
        let lang = state.options().lang;
        if !matches!(action, Action::Step(_) | Action::Submit | Action::Back) {
            self.dialog.take_if(|dialog| matches!(dialog.body, Body::Menu(_)));
        }
        match action {
            Action::Run(command) => return Ok(Some(command)),
            Action::Submit => return self.submit(state, now),
            Action::Back => self.back(state),
            Action::Step(by) => self.step(by, state),
            Action::Turn(by) => {
                if let Some(Dialog { body: Body::Form(form), .. }) = &mut self.dialog {
                    form.turn(by);
                }
            }
            Action::Show(page) => self.dialog = Some(page.into()),
            Action::Menu(kind) => {
                self.dialog = Some(Body::Menu(menus::menu(kind, self, state)).into())
            }
            Action::EnterCode => self.dialog = Some(Body::Code(Field::default()).into()),
            Action::CreateTable => {
                self.dialog = Some(Body::Form(Form::new(usual_settings(state), true, lang)).into());
            }
            Action::ChangeSettings => {
                let settings = state.view().map(|view| view.coming_settings().clone());
                self.dialog = settings.map(|it| Body::Form(Form::new(it, false, lang)).into());
            }
            Action::Chat(command) => {
                self.chatting = true;
                if command && self.chat.is_empty() {
                    self.chat = Field::holding("/");
                }
            }
            Action::RecallChat if self.chat.is_empty() => {
                self.chat = Field::holding(&self.last_chat)
            }
            Action::RecallChat => {}
            Action::Nudge(nudge) => {
                state.bet_limits().into_iter().for_each(|it| self.table.bet.nudge(nudge, it));
            }
            Action::CopyLink => {
                self.effects.extend(state.invitation().map(|link| Effect::Copy(link.to_string())));
                self.say(tell!(Good, lang, "screen-copied"), state, now);
            }
            Action::ToggleAscii => {
                self.theme.ascii ^= true;
                self.effects.push(Effect::Repaint);
            }
        }
        Ok(None)
    }

    fn back(&mut self, state: &State) {
        match self.focus(state) {
            Focus::Dialog => self.dialog = None,
            Focus::Chat => {
                self.chatting = false;
                if is_command(&self.chat.text()) {
                    self.chat.edit(Edit::Clear);
                }
            }
            _ => self.table.bet = BetField::default(),
        }
    }

    fn step(&mut self, by: isize, state: &State) {
        match self.dialog.as_mut().map(|dialog| &mut dialog.body) {
            Some(Body::Page(_, top)) => top.set(top.get().saturating_add_signed(by)),
            Some(Body::Menu(menu)) => menu.cursor = around(menu.cursor, by, menu.items.len()),
            Some(Body::Form(form)) => form.step(by),
            Some(Body::Code(_)) => {}
            None => {
                if let (Some((row, _)), Some(page)) = (self.chosen(state), state.lobby()) {
                    let listing = &page.tables[around(row, by, page.tables.len())];
                    self.chosen_table = Some(listing.table.clone());
                }
            }
        }
    }

    fn submit(&mut self, state: &State, now: Instant) -> Outcome {
        match self.focus(state) {
            Focus::Name => state.read(&self.name.text()).map(Some),
            Focus::Chat => self.send_chat(state),
            Focus::Dialog => self.submit_dialog(state, now),
            _ => {
                let amount = state.bet_limits().map(|limits| self.table.bet.amount(limits));
                Ok(amount.transpose()?.map(Command::Bet))
            }
        }
    }

    /// The chat line stays open after a message, so that the next message is not taken as table keys.
    fn send_chat(&mut self, state: &State) -> Outcome {
        let text = self.chat.text();
        let command = match text.trim() {
            "" => None,
            text if is_command(text) => Some(state.read(text)?),
            text => Some(Command::Send(Request::Chat { text: text.into() })),
        };
        if matches!(command, Some(Command::Send(_)))
            && *state.connectivity() != Connectivity::Online
        {
            return Err(InputError::Offline);
        }
        self.chatting = command.is_some() && !is_command(&text);
        self.chat.edit(Edit::Clear);
        if command.is_some() {
            self.last_chat = text;
        }
        Ok(command)
    }

    fn submit_dialog(&mut self, state: &State, now: Instant) -> Outcome {
        let Some(dialog) = self.dialog.as_mut().filter(|it| !it.submitted) else { return Ok(None) };
        let command = match &mut dialog.body {
            Body::Form(form) => Command::Send(form.submit()?),
            Body::Code(field) => Command::parse(&format!("/join {}", code(field, state)), None)?,
            Body::Menu(menu) => {
                let action =
                    menu.items.get(menu.cursor).map_or(Action::Back, |it| it.action.clone());
                return self.perform(action, state, now);
            }
            Body::Page(..) => return Ok(None),
        };
        dialog.submitted = true;
        Ok(Some(command))
    }
}

/// What was typed, or the code in it if it is a link to this server.
fn code(field: &Field, state: &State) -> String {
    let link = field.text().parse::<crate::Link>().ok();
    let ours = link.filter(|link| link.address() == state.options().link.address());
    ours.and_then(|link| link.code).map_or_else(|| field.text(), |code| code.expose().into())
}

/// Where a new table's form starts: from the server's own table, if that is listed.
fn usual_settings(state: &State) -> Settings {
    let main = state.lobby().and_then(|page| page.tables.iter().find(|it| it.table.is_main()));
    let settings = main.map(|listing| listing.settings.clone()).unwrap_or_default();
    Settings { name: String::new(), ..settings }
}
