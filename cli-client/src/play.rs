//! From connecting to saying goodbye: what is the same whichever front end runs in between.

use std::io::{self, IsTerminal};

use blackjack_protocol::ErrorCode;

use crate::{
    Error, Options, console, lines,
    narrate::{self, Line, tell},
    screen,
    session::{Connectivity, Ending, Session, State},
    signals,
    typed::Command,
};

/// Why a front end returned. It has given the terminal back by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The session gave [`Update::Ended`](crate::session::Update::Ended).
    Ended,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The input ended before a single round was played.
    NoInput,
}

/// Plays at a server until the player is done: on the full screen if there is a terminal for it,
/// and in lines otherwise.
pub async fn play(options: Options) -> Result<(), Error> {
    host(options, || 0).await
}

/// Plays at the server of [`Options::hosting`], whose open `connections` include the host's own.
/// If others still need that server afterwards, it says so and waits for Ctrl-C.
pub async fn host(options: Options, connections: impl Fn() -> usize) -> Result<(), Error> {
    let mut signalled = std::pin::pin!(signals::stop()?);
    let mut session = Session::start(options, io::stdin().is_terminal());
    // A signal drops the front end, which is what makes it give the terminal back.
    let stop = tokio::select! {
        stop = front_end(&mut session) => Some(stop),
        () = &mut signalled => None,
    };
    let state = session.state();
    let (hosts, has_bet) = (state.options().hosting.is_some(), state.has_bet());
    let runs_on = match stop {
        Some(Ok(Stop::NoInput)) => hosts,
        Some(Ok(Stop::Ended) | Err(_)) => hosts && has_guests(state, connections()),
        Some(Ok(Stop::Interrupted)) | None => false,
    };
    let failure = match state.connectivity() {
        Connectivity::Ended(ending) => narrate::failure(ending, state).map(Error::Failed),
        _ => None,
    };
    let exit_lines = runs_on.then(|| running_on(state));
    // Whoever is cut off, or leaves a hand in play, may well be back for it. So will a host.
    let gives_up_seat = stop.is_some() && !has_bet && (runs_on || !hosts);
    if gives_up_seat {
        session.run(Command::Quit);
    }
    session.close().await;
    let result = stop.transpose().and_then(|_| failure.map_or(Ok(()), Err));
    let Some(mut lines) = exit_lines else { return result };
    lines.splice(..0, result.err().map(|error| narrate::Tone::Warning.line(error.to_string())));
    // The guests play on even if nobody reads this.
    _ = console::print(lines);
    signalled.await;
    Ok(())
}

async fn front_end(session: &mut Session) -> Result<Stop, Error> {
    if console::is_interactive() && !session.state().options().plain {
        screen::run(session).await
    } else {
        lines::run(session).await
    }
}

/// Whether stopping the server would spoil someone's game.
fn has_guests(state: &State, connections: usize) -> bool {
    let is_connected = match state.connectivity() {
        Connectivity::Ended(Ending::Refused(refusal)) => refusal.code != ErrorCode::Replaced,
        _ => state.id().is_some(),
    };
    // Someone whose seat is being held has no connection, and is about to make one.
    let mut players = state.view().into_iter().flat_map(|view| view.seated());
    connections > is_connected.into() || players.any(|it| !it.bot && Some(it.id) != state.id())
}

fn running_on(state: &State) -> Vec<Line> {
    let Options { lang, hosting: Some(hosting), operator_key, .. } = state.options() else {
        return Vec::new();
    };
    let at_main = state.view().is_some_and(|view| view.table.is_main());
    let link = state.invitation().filter(|_| at_main).unwrap_or(hosting.guest_link.clone());
    let mut lines = vec![Line::GAP];
    lines.extend(narrate::resumed(state).filter(|_| state.view().is_none()));
    lines.extend(narrate::invitation(*lang, &link));
    lines.push(Line::GAP);
    // Output that is not a terminal may be a log, which is no place for the key.
    if let Some(key) = operator_key.as_ref().filter(|_| io::stdout().is_terminal()) {
        lines.push(tell!(
            Plain,
            lang,
            "return-as-owner",
            link = link.to_string(),
            key = key.expose()
        ));
    }
    lines.push(tell!(Heading, lang, "running-on"));
    lines
}
