//! The menus: the help, the owner's controls, and the questions before what cannot be undone.

use blackjack_game::SEATS;
use blackjack_protocol::{Player, PlayerId, Request, SettingsChanges};

use super::{
    app::App,
    dialog::Menu,
    keys::{self, Action, Binding, COMMAND_LIST, Keys, QUIT},
};
use crate::{narrate::marked_name, session::State, wording::say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuKind {
    Help,
    Quit,
    Leave,
    Watch,
    Owner,
    WhomToRemove,
    Remove(PlayerId),
    WhomToMakeOwner,
    HandOver(PlayerId),
    WhoseChips,
    WhomToGive(PlayerId),
    Transfer(PlayerId, PlayerId),
    NewLink,
    Close,
}

fn others(state: &State) -> impl Iterator<Item = &Player> {
    let players = state.view().into_iter().flat_map(|view| &view.players);
    players.filter(|player| Some(player.id) != state.id())
}

/// The menu as things stand. It does not change while it is open, so no item moves under the cursor.
pub(super) fn menu(kind: MenuKind, app: &App, state: &State) -> Menu {
    use MenuKind::*;
    let lang = state.options().lang;
    let name = |id| {
        let player = state.view().and_then(|view| view.player(id));
        player.map(|player| player.name.to_string()).unwrap_or_default()
    };
    let at_stake = if state.has_bet() { "yes" } else { "no" };
    let ask = |question, action| confirmation(question, action, state);
    let here = |player: &Player| player.online && !player.bot;
    match kind {
        Help => help(app, state),
        Owner => owner(state),
        Quit => ask(say!(lang, "screen-confirm-quit"), QUIT),
        Leave => ask(say!(lang, "screen-confirm-leave", bet = at_stake), Request::Leave.into()),
        Watch => ask(say!(lang, "screen-confirm-watch"), Request::Watch.into()),
        NewLink => ask(say!(lang, "screen-confirm-new-link"), Request::NewInvitation.into()),
        Close => ask(say!(lang, "screen-confirm-close"), Request::Close.into()),
        WhomToRemove => pick("screen-pick-remove", |it| it.present, Remove, state),
        WhomToMakeOwner => pick("screen-pick-owner", here, HandOver, state),
        WhoseChips => pick("screen-pick-absent", |it| !it.online && !it.bot, WhomToGive, state),
        WhomToGive(from) => pick("screen-pick-heir", here, |to| Transfer(from, to), state),
        Remove(player) => ask(
            say!(lang, "screen-confirm-remove", name = name(player)),
            Request::Remove { player }.into(),
        ),
        HandOver(player) => ask(
            say!(lang, "screen-confirm-owner", name = name(player)),
            Request::HandOver { player }.into(),
        ),
        Transfer(from, to) => ask(
            say!(lang, "screen-confirm-transfer", from = name(from), to = name(to)),
            Request::Transfer { from, to }.into(),
        ),
    }
}

fn help(app: &App, state: &State) -> Menu {
    let lang = state.options().lang;
    let answers = keys::answers(state);
    let mut keys = Keys::new(state);
    keys.list = keys::bindings(app, state);
    keys.list.retain(|it| !it.label.is_empty() && it.key != "?" && !answers.contains(it));
    keys.add("", "commands", COMMAND_LIST);
    let intro =
        if state.view().is_some() { say!(lang, "screen-how-to-play") } else { String::new() };
    Menu { title: say!(lang, "screen-help"), intro, items: keys.list, cursor: 0 }
}

fn owner(state: &State) -> Menu {
    use MenuKind::*;
    let mut keys = Keys::new(state);
    if let Some(view) = state.view() {
        let (bots, private) = (view.coming_settings().bots, view.settings.private);
        let with = |bots| {
            Request::Configure(SettingsChanges { bots: Some(bots), ..Default::default() }.into())
        };
        keys.add_if(view.paused, "p", "resume", Request::Resume);
        keys.add_if(!view.paused, "p", "pause", Request::Pause);
        keys.add_if(bots < SEATS as i64, "+", "add-bot", with(bots.saturating_add(1)));
        keys.add_if(bots > 0, "-", "drop-bot", with(bots.saturating_sub(1)));
        keys.add("s", "settings", Action::ChangeSettings);
        keys.add("r", "remove", Action::Menu(WhomToRemove));
        keys.add("h", "hand-over", Action::Menu(WhomToMakeOwner));
        keys.add("g", "transfer", Action::Menu(WhoseChips));
        keys.add_if(private, "l", "new-link", Action::Menu(NewLink));
        keys.add("x", "close-table", Action::Menu(Close));
    }
    let title = say!(state.options().lang, "screen-owner");
    Menu { title, intro: String::new(), items: keys.list, cursor: 0 }
}

/// The cursor starts on no, so that a stray Enter does nothing.
fn confirmation(question: String, action: Action, state: &State) -> Menu {
    let mut keys = Keys::new(state);
    keys.add("y", "yes", action);
    keys.add("n", "no", Action::Back);
    Menu { title: String::new(), intro: question, items: keys.list, cursor: 1 }
}

fn pick(
    title: &str,
    eligible: impl Fn(&Player) -> bool,
    next: impl Fn(PlayerId) -> MenuKind,
    state: &State,
) -> Menu {
    let lang = state.options().lang;
    let item = |player: &Player| Binding {
        key: "",
        label: marked_name(lang, player),
        action: Action::Menu(next(player.id)),
    };
    let items: Vec<_> = others(state).filter(|player| eligible(player)).map(item).collect();
    let intro = if items.is_empty() { say!(lang, "screen-pick-nobody") } else { String::new() };
    Menu { title: say!(lang, title), intro, items, cursor: 0 }
}
