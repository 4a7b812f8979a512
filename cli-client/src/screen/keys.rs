//! What each key does now. The same list takes the keys, fills the key bar and makes the help.

use blackjack_protocol::{Question, Request, Status};

use super::{
    app::{App, Focus},
    bet::Nudge,
    dialog::{Body, Page},
    menus::MenuKind,
};
use crate::{
    Lang,
    session::State,
    typed::{Command, Panel, key_for},
    wording::say,
};

/// How many rounds the page of recent ones asks for.
const RECENT_ROUNDS: u32 = 20;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Action {
    Run(Command),
    Show(Page),
    Menu(MenuKind),
    CreateTable,
    ChangeSettings,
    EnterCode,
    /// Opens the chat line, which starts a command if this is true.
    Chat(bool),
    Nudge(Nudge),
    /// Moves the cursor or the page by so many rows.
    Step(isize),
    /// Moves through a setting's options.
    Turn(isize),
    RecallChat,
    /// Enter, for whatever has the keyboard.
    Submit,
    /// Esc, for whatever has the keyboard.
    Back,
    CopyLink,
    ToggleAscii,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Binding {
    /// As it is shown: a character, `Enter`, `↑`. Empty for an item that is picked by cursor.
    pub(super) key: &'static str,
    /// Empty if the key goes without saying. Neighbours with the same label are shown as one.
    pub(super) label: String,
    pub(super) action: Action,
}

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Self::Run(Command::Send(request))
    }
}

/// A list of bindings in the making.
pub(super) struct Keys {
    lang: Lang,
    pub(super) list: Vec<Binding>,
}

impl Keys {
    pub(super) fn new(state: &State) -> Self {
        Self { lang: state.options().lang, list: Vec::new() }
    }

    /// `label` is the last part of a Fluent key, or empty for no label.
    pub(super) fn add(&mut self, key: &'static str, label: &str, action: impl Into<Action>) {
        let label = match label {
            "" => String::new(),
            label => say!(self.lang, &format!("screen-key-{label}")),
        };
        self.list.push(Binding { key, label, action: action.into() });
    }

    pub(super) fn add_if(
        &mut self,
        works: bool,
        key: &'static str,
        label: &str,
        action: impl Into<Action>,
    ) {
        if works {
            self.add(key, label, action);
        }
    }

    fn add_steps(&mut self, label: &str) {
        self.add("↑", label, Action::Step(-1));
        self.add("↓", label, Action::Step(1));
    }
}

/// The keys that work now, the most wanted first.
pub(super) fn bindings(app: &App, state: &State) -> Vec<Binding> {
    let mut keys = Keys::new(state);
    match app.focus(state) {
        Focus::Connecting => keys.add("Esc", "quit", Action::Run(Command::Quit)),
        Focus::Name => {
            keys.add("Enter", "continue", Action::Submit);
            keys.add("Esc", "quit", QUIT);
        }
        Focus::Chat => {
            keys.add("Enter", "send", Action::Submit);
            keys.add("Esc", "back", Action::Back);
            keys.add("Tab", "", Action::Back);
            keys.add("↑", "", Action::RecallChat);
        }
        Focus::Dialog => app.dialog.iter().for_each(|it| in_dialog(&mut keys, &it.body)),
        Focus::Lobby => in_lobby(&mut keys, app, state),
        Focus::Table => {
            keys.list.extend(answers(state));
            at_table(&mut keys, state);
        }
    }
    keys.list
}

/// The keys that answer the open prompt.
pub(super) fn answers(state: &State) -> Vec<Binding> {
    let mut keys = Keys::new(state);
    let Some(prompt) = state.prompt() else { return keys.list };
    if state.bet_limits().is_some() {
        keys.add("Enter", "bet", Action::Submit);
        keys.add("↑", "change", Action::Nudge(Nudge::Up));
        keys.add("↓", "change", Action::Nudge(Nudge::Down));
        keys.add("←", "change", Action::Nudge(Nudge::Less));
        keys.add("→", "change", Action::Nudge(Nudge::More));
        keys.add("a", "all-in", Action::Nudge(Nudge::AllIn));
        keys.add("Esc", "", Action::Back);
    }
    keys.list.extend(prompt.question.choices().iter().filter_map(|choice| {
        let key = key_for(*choice)?;
        let action = Action::Run(Command::Choose(*choice));
        Some(Binding { key, label: keys.lang.choice(*choice), action })
    }));
    keys.list
}

/// None of these is a letter that can answer a prompt, in either language.
fn at_table(keys: &mut Keys, state: &State) {
    let (Some(view), Some(me)) = (state.view(), state.me()) else { return };
    let deciding = state.prompt().is_some_and(|prompt| {
        matches!(prompt.question, Question::Turn { .. } | Question::Insurance { .. })
    });
    let (seated, queued) = (me.seat.is_some(), view.queue.contains(&me.id));
    let resting = seated && me.status == Status::Out;
    let history = Request::History { table: None, after: 0, last: Some(RECENT_ROUNDS) };
    keys.add_if(deciding && view.settings.hints, "c", "hint", Request::Hint);
    keys.add_if(!seated && !queued, "z", "sit", Request::Sit);
    keys.add_if(resting, "z", "come-back", Request::Sit);
    keys.add("t", "chat", Action::Chat(false));
    keys.add("Tab", "", Action::Chat(false));
    keys.add("i", "invite", Action::Show(Page::Invitation));
    keys.add_if(state.can_manage(), "o", "owner", Action::Menu(MenuKind::Owner));
    keys.add("b", "standings", Action::Show(Page::Standings));
    keys.add("v", "review", Request::Review);
    keys.add("e", "history", history);
    keys.add("u", "rules", Action::Show(Page::Rules));
    keys.add("g", "log", Action::Show(Page::Log));
    keys.add("PgUp", "", Action::Show(Page::Log));
    keys.add_if(seated && !resting, "z", "sit-out", Request::SitOut);
    keys.add_if(seated || queued, "w", "watch", Action::Menu(MenuKind::Watch));
    keys.add("x", "leave", Action::Menu(MenuKind::Leave));
    anywhere(keys, state);
}

fn in_lobby(keys: &mut Keys, app: &App, state: &State) {
    let chosen = app.chosen(state).map(|(_, listing)| listing.table.as_str());
    let join = |watch| Request::Join { table: chosen.unwrap_or_default().into(), watch };
    let (page, pages) = state.lobby().map_or((0, 0), |it| (it.page, it.pages));
    let list = |page| Request::List { page, follow: true };
    keys.add_if(chosen.is_some(), "Enter", "join", join(state.options().watch));
    keys.add_steps("");
    keys.add("a", "quick-join", Request::QuickJoin);
    keys.add("c", "create", Action::CreateTable);
    keys.add("e", "code", Action::EnterCode);
    keys.add_if(page > 0, "←", "page", list(page.saturating_sub(1)));
    keys.add_if(page.saturating_add(1) < pages, "→", "page", list(page.saturating_add(1)));
    keys.add_if(chosen.is_some(), "w", "watch", join(true));
    anywhere(keys, state);
}

fn anywhere(keys: &mut Keys, state: &State) {
    keys.add("/", "command", Action::Chat(true));
    keys.add("*", "ascii", Action::ToggleAscii);
    keys.add("?", "help", Action::Menu(MenuKind::Help));
    keys.add("q", "quit", if state.has_bet() { Action::Menu(MenuKind::Quit) } else { QUIT });
}

pub(super) const QUIT: Action = Action::Run(Command::Quit);
pub(super) const COMMAND_LIST: Action = Action::Run(Command::Show(Panel::Help));

fn in_dialog(keys: &mut Keys, body: &Body) {
    match body {
        Body::Page(page, _) => {
            keys.add_if(*page == Page::Invitation, "c", "copy", Action::CopyLink);
            // These have no label: the dialog's frame shows them when there is more to scroll to.
            keys.add_steps("");
            keys.add("PgUp", "", Action::Step(-10));
            keys.add("PgDn", "", Action::Step(10));
            keys.add("Enter", "", Action::Back);
        }
        Body::Menu(menu) => {
            keys.add_steps("choose");
            keys.add("Enter", "select", Action::Submit);
            let lettered = menu.items.iter().filter(|item| item.key.len() == 1);
            keys.list.extend(lettered.map(|it| Binding { label: String::new(), ..it.clone() }));
        }
        Body::Form(form) => {
            let turns = !form.row().options.is_empty();
            keys.add_steps("choose");
            keys.add("Tab", "", Action::Step(1));
            keys.add("BackTab", "", Action::Step(-1));
            keys.add_if(turns, "←", "change", Action::Turn(-1));
            keys.add_if(turns, "→", "change", Action::Turn(1));
            keys.add_if(turns, " ", "", Action::Turn(1));
            keys.add("Enter", if form.creates { "create" } else { "save" }, Action::Submit);
        }
        Body::Code(_) => keys.add("Enter", "join", Action::Submit),
    }
    keys.add("Esc", "close", Action::Back);
}
