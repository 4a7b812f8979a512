//! What is said before an act that costs a seat or a hand, or changes the game for others.

use blackjack_protocol::Request;

use super::{app::Effect, menus::has_company};
use crate::{narrate, session::State, typed::Command, wording::say};

/// The question to ask before `command`, whether it comes from a key, a form or a slash command.
pub(super) fn before(command: &Command, state: &State) -> Option<String> {
    let lang = state.options().lang;
    if let Some(consequence) = state.consequence(command) {
        let text = narrate::consequence(lang, &consequence).text;
        return Some(say!(lang, "screen-confirm", consequence = text));
    }
    state.view()?;
    let key = match command {
        Command::Quit if state.has_bet() && !state.setup.is_offline => "screen-confirm-quit",
        Command::Send(Request::Leave) => "screen-confirm-leave",
        Command::Send(Request::Watch) => "screen-confirm-watch",
        Command::Send(Request::Start) if starts_alone(state) && !state.setup.is_offline => {
            "screen-confirm-alone"
        }
        _ => return None,
    };
    Some(say!(lang, key, bet = state.has_bet()))
}

/// Someone who has just played a match against bots alone is not asked again.
fn starts_alone(state: &State) -> bool {
    let Some(view) = state.view().filter(|view| view.is_gathering()) else { return false };
    let is_other = |id, bot: bool| !bot && Some(id) != state.id();
    let played_alone = view
        .result
        .as_ref()
        .is_some_and(|it| !it.places.iter().any(|it| is_other(it.player, it.bot)));
    !played_alone && !view.seated().any(|it| is_other(it.id, it.bot))
}

/// The question for a host whose Ctrl-C or Ctrl-Z would stop the server under their guests.
pub(super) fn before_stopping(effect: &Effect, state: &State) -> Option<String> {
    let key = match effect {
        Effect::Suspend => "screen-confirm-suspend",
        _ => "screen-confirm-stop",
    };
    let has_guests = state.options().hosting.is_some() && has_company(state);
    has_guests.then(|| say!(state.options().lang, key, saved = !state.setup.is_unsaved))
}
