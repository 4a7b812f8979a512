//! From connecting to saying goodbye: what is the same whichever front end runs in between.

use std::fmt;

use blackjack_protocol::ErrorCode;
use futures::future::BoxFuture;

use crate::{
    Connector, Error, HostedServer, Lang, Options, Terminal, TokenStore, console,
    hosted::Connections,
    lines,
    narrate::{self, Line, tell},
    screen,
    session::{Connectivity, Ending, Session, State},
    tokens::VisitFile,
    typed::Command,
};

/// Why a front end returned. It has given the terminal back by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The session gave [`Update::Ended`](crate::session::Update::Ended).
    Ended,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The terminal is gone, or the caller asked to stop.
    HungUp,
    /// The input ended before a single round was played.
    NoInput,
}

/// One player's client, which shares nothing with any other in the process.
///
/// It plays on the full screen if its terminal can show one, and in lines otherwise.
pub struct Client {
    state: State,
    terminal: Terminal,
    connector: Connector,
    tokens: Box<dyn TokenStore>,
    visits: Option<VisitFile>,
}

impl Client {
    /// `connector` and `tokens` take the place of [`Options::ca_file`] and [`Options::home`], which
    /// are not read.
    pub fn new(
        options: Options,
        terminal: Terminal,
        connector: Connector,
        tokens: impl TokenStore + 'static,
    ) -> Self {
        let state = State::new(options, terminal.capabilities.attended);
        Self { state, terminal, connector, tokens: Box::new(tokens), visits: None }
    }

    /// Adds no secret to any shuffle and gives no verdict on any round. It is for a client that
    /// runs on the server's own machine, where a check would prove nothing to the player. It says
    /// so once.
    #[must_use]
    pub fn without_shuffle_check(mut self) -> Self {
        self.state.setup.skips_check = true;
        self
    }

    /// Offers both languages when it asks for a name. It is for a caller that has only guessed
    /// [`Options::lang`].
    #[must_use]
    pub fn offering_languages(mut self) -> Self {
        self.state.setup.offers_languages = true;
        self
    }

    /// Tells the player the line that `note` gives, once, when they first come to a table.
    #[must_use]
    pub fn with_note(mut self, note: fn(Lang) -> String) -> Self {
        self.state.setup.note = Some(note);
        self
    }

    /// Keeps the tables that the player has been at in [`Options::home`].
    pub(crate) fn remembering_tables(mut self) -> Self {
        self.visits = Some(VisitFile::in_folder(&self.state.options().home));
        self
    }

    /// Plays until the player is done, the terminal hangs up, or `stop` ends. In the last two cases
    /// the server holds the player's seat for a while.
    ///
    /// The future is `Send` if `stop` is, and needs a Tokio runtime. However it ends, even by being
    /// dropped, the terminal is left as it was found.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        self.host(Connections(|| 0), stop).await
    }

    /// As [`Self::run`]. A host whose guests still need the server then waits for `stop`.
    pub(crate) async fn host(
        self,
        server: impl HostedServer,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Error> {
        let Self { mut state, mut terminal, connector, tokens, visits } = self;
        state.setup.full_screen = terminal.has_full_screen() && !state.options().plain;
        state.setup.is_unsaved = !server.is_saved();
        let mut stop_requested = std::pin::pin!(stop);
        let mut session = Session::start(state, connector, tokens, visits);
        // A request to stop drops the front end, which restores the terminal.
        let stop = tokio::select! {
            stop = front_end(&mut session, &mut terminal) => stop,
            () = &mut stop_requested => Ok(Stop::HungUp),
        };
        let state = session.state();
        let (hosts, has_bet) = (state.options().hosting.is_some(), state.has_bet());
        let runs_on = match stop {
            Ok(Stop::NoInput) => hosts,
            Ok(Stop::Ended) | Err(_) => hosts && has_guests(state, server.connections()),
            Ok(Stop::Interrupted | Stop::HungUp) => false,
        };
        let failure = match state.connectivity() {
            Connectivity::Ended(ending) => narrate::failure(ending, state).map(Error::Failed),
            _ => None,
        };
        let exit_lines = runs_on.then(|| running_on(state, &terminal));
        // A terminal that is gone may fail a write before its input ends.
        let is_cut_off = matches!(stop, Ok(Stop::HungUp))
            || (terminal.capabilities.attended && matches!(stop, Err(Error::Io(_))));
        // The seat is kept for those who are likely to return: a player who was cut off or has a
        // hand or a match in play, and a host whose server stops with them.
        let keeps_seat = is_cut_off || has_bet || state.is_in_match() || (hosts && !runs_on);
        let is_interrupted = matches!(stop, Ok(Stop::Interrupted));
        let mut parting = if is_interrupted { interrupted(state) } else { Vec::new() };
        // A script is not told, since it has no game of people's to take up.
        let stopping = (hosts && terminal.capabilities.attended && !is_cut_off)
            .then(|| vec![Line::GAP, narrate::server_stopping(state)]);
        if !keeps_seat {
            session.run(Command::Quit);
        }
        session.close().await;
        let result = stop.and_then(|_| failure.map_or(Ok(()), Err));
        let Some(mut lines) = exit_lines else {
            parting.extend(stopping.into_iter().flatten());
            if !parting.is_empty() {
                _ = console::print(&mut terminal, parting);
            }
            return result;
        };
        lines.splice(..0, result.err().map(|error| narrate::Tone::Warning.line(error.to_string())));
        // The guests play on even if nobody reads this.
        _ = console::print(&mut terminal, lines);
        server.on_running_on();
        stop_requested.await;
        _ = stopping.map(|lines| console::print(&mut terminal, lines));
        Ok(())
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Client").field("options", self.state.options()).finish_non_exhaustive()
    }
}

/// Boxed, so that the front ends are compiled here, and not in each crate that awaits a client.
fn front_end<'a>(
    session: &'a mut Session,
    terminal: &'a mut Terminal,
) -> BoxFuture<'a, Result<Stop, Error>> {
    if session.state().setup.full_screen {
        Box::pin(screen::run(session, terminal))
    } else {
        Box::pin(lines::run(session, terminal))
    }
}

/// What a player who pressed Ctrl-C is left with.
fn interrupted(state: &State) -> Vec<Line> {
    let mut lines = narrate::parting_summary(state);
    if state.is_in_match() && state.options().hosting.is_none() {
        lines.extend([Line::GAP, tell!(Plain, state.options().lang, "seat-kept-in-match")]);
    }
    lines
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

/// Tells a host who has stopped playing that the server runs on, and how to get back in.
fn running_on(state: &State, terminal: &Terminal) -> Vec<Line> {
    let Options { lang, hosting: Some(hosting), operator_key, .. } = state.options() else {
        return Vec::new();
    };
    let at_main = state.view().is_some_and(|view| view.table.is_main());
    let link = state.invitation().filter(|_| at_main).unwrap_or_else(|| {
        let code = hosting.guest_link.code.as_ref();
        code.map_or_else(|| state.guest_link(), |code| state.guest_link().to_table(code))
    });
    let mut lines = vec![Line::GAP];
    lines.extend(narrate::resumed(state).filter(|_| state.view().is_none()));
    lines.extend(narrate::invitation(
        *lang,
        &link,
        if at_main { narrate::reach(state) } else { Vec::new() },
    ));
    lines.push(Line::GAP);
    // Output that is not a terminal may be a log, which is no place for the key.
    if let Some(key) = operator_key.as_ref().filter(|_| terminal.capabilities.shown) {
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
