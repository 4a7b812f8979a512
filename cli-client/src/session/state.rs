//! The session's logic: frames and commands go in, updates and effects come out.
//!
//! `login` adds getting to a table, `table` what happens there, and `interpret` what a typed line
//! means.

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use blackjack_protocol::{
    ErrorCode, Incoming, Message, Name, Player, PlayerId, Prompt, Question, Reason, Refusal,
    Request, RequestId, TablePage, View,
};

use super::{Ending, Update, login::Credentials, menu::Menu, table::Table};
use crate::{
    Link, Options,
    connection::ConnectError,
    tokens::SavedToken,
    typed::{BetLimits, Command, InputError, Panel},
};

/// Input or output that the [`Session`](super::Session) is to do.
#[derive(Debug, PartialEq)]
pub(super) enum Effect {
    /// Drop any connection, and open another after this long.
    Dial(Duration),
    HangUp,
    Send(String),
    SaveToken(SavedToken),
}

/// How things stand with the server.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Connectivity {
    Connecting,
    /// Waiting for [`Command::Name`].
    Naming,
    /// In the lobby or at a table.
    Online,
    /// The view is the last one seen. `attempt` counts from 1.
    Reconnecting {
        attempt: u32,
    },
    Ended(Ending),
}

/// All that a front end shows.
#[derive(Debug)]
pub(crate) struct State {
    pub(super) options: Options,
    /// Whether a person is at a terminal, who can use the lobby and choose another name, and for
    /// whom it is worth reconnecting for longer.
    pub(super) attended: bool,
    /// Whether to add a secret to each shuffle, and to report the check of each round.
    pub(super) checks_shuffle: bool,
    pub(super) connectivity: Connectivity,
    pub(super) credentials: Credentials,
    pub(super) table: Option<Table>,
    pub(super) lobby: Option<TablePage>,
    pub(super) menu: Menu,
    /// Requests that the server has yet to answer, by id.
    pub(super) pending: BTreeMap<u64, Request>,
    last_id: u64,
    pub(super) rounds_played: u64,
    /// Whether to stand, and quit after this round.
    pub(super) finishing: bool,
    pub(super) updates: VecDeque<Update>,
    pub(super) effects: VecDeque<Effect>,
}

impl State {
    pub(crate) fn new(options: Options, attended: bool) -> Self {
        Self {
            credentials: Credentials::new(&options),
            options,
            attended,
            checks_shuffle: true,
            connectivity: Connectivity::Connecting,
            table: None,
            lobby: None,
            menu: Menu::default(),
            pending: BTreeMap::new(),
            last_id: 0,
            rounds_played: 0,
            finishing: false,
            updates: VecDeque::new(),
            effects: [Effect::Dial(Duration::ZERO)].into(),
        }
    }

    pub(crate) fn skip_shuffle_check(&mut self) {
        self.checks_shuffle = false;
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn connectivity(&self) -> &Connectivity {
        &self.connectivity
    }

    /// The table that the player is at.
    pub(crate) fn view(&self) -> Option<&View> {
        self.table.as_ref().map(|table| &table.view)
    }

    /// The latest list of tables. Without a view, the player is in the lobby and it stays current.
    pub(crate) fn lobby(&self) -> Option<&TablePage> {
        self.lobby.as_ref()
    }

    /// The tables of that list by number, for line mode.
    pub(crate) fn menu(&self) -> &Menu {
        &self.menu
    }

    /// How many rounds count towards [`Options::rounds`] so far.
    pub(crate) fn rounds_played(&self) -> u64 {
        self.rounds_played
    }

    /// The player's id, once the server has welcomed them.
    pub(crate) fn id(&self) -> Option<PlayerId> {
        self.credentials.player
    }

    /// The player, at the table.
    pub(crate) fn me(&self) -> Option<&Player> {
        self.view()?.player(self.id()?)
    }

    /// Whether the owner's controls will work: for the owner, and for the operator.
    pub(crate) fn can_manage(&self) -> bool {
        self.credentials.is_operator || self.view().is_some_and(|view| view.owner == self.id())
    }

    /// Whether the table is the one that this process hosts.
    pub(crate) fn hosts_table(&self) -> bool {
        self.options.hosting.is_some() && self.view().is_some_and(|view| view.table.is_main())
    }

    /// Whether it falls to the player to invite others to the table.
    pub(crate) fn invites(&self) -> bool {
        self.hosts_table() || self.view().is_some_and(|view| view.owner == self.id())
    }

    /// The token store's name for the player, to offer when asking for one.
    pub(crate) fn suggested_name(&self) -> Option<&Name> {
        self.credentials.suggestion.as_ref()
    }

    /// The question that waits for an answer. It is gone as soon as one is sent.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.table.as_ref().filter(|table| !table.answered)?.prompt.as_ref()
    }

    /// What the open prompt takes, if it asks for a bet.
    pub(crate) fn bet_limits(&self) -> Option<BetLimits> {
        let Question::Bet { min, max, chips } = self.prompt()?.question else { return None };
        Some(BetLimits { min, max, chips: Some(chips), last: self.me()?.last_bet })
    }

    /// When the table's clock runs out, whoever it is running for.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.table.as_ref()?.deadline
    }

    /// Whether the player has chips on the table.
    pub(crate) fn has_bet(&self) -> bool {
        self.view().zip(self.id()).is_some_and(|(view, id)| view.bet_of(id).is_some())
    }

    /// Whether every request has had its reply, and every update has been taken.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_answered() && self.updates.is_empty()
    }

    fn is_answered(&self) -> bool {
        self.pending.is_empty() && self.table.as_ref().is_none_or(|it| it.awaiting_events.is_none())
    }

    /// The link that brings a guest to this table.
    pub(crate) fn invitation(&self) -> Option<Link> {
        let server = self.options.hosting.as_ref().map_or(&self.options.link, |it| &it.guest_link);
        Some(server.to_table(&self.table.as_ref()?.code))
    }

    pub(super) fn run(&mut self, command: Command) {
        match command {
            _ if matches!(self.connectivity, Connectivity::Ended(_)) => {}
            Command::Quit => self.quit(),
            Command::Finish => {
                self.finishing = true;
                self.move_on();
            }
            Command::Name(name) => self.rename(name),
            Command::Show(panel) if panel == Panel::Help || self.table.is_some() => {
                self.tell(Update::Show(panel));
            }
            Command::Show(_) => self.tell(Update::Refused(Reason::NotAtTable.into())),
            _ if self.connectivity != Connectivity::Online => {
                self.tell(Update::Mistyped(InputError::Offline));
            }
            Command::Bet(amount) => self.bet(amount),
            Command::Choose(choice) => self.choose(choice),
            Command::Send(request) => self.send(request),
        }
    }

    pub(super) fn receive(&mut self, frame: &str, now: Instant) {
        match Incoming::decode(frame) {
            Ok(Incoming::Event { seq, event }) => self.take_event(seq, event),
            Ok(Incoming::Message { re, message }) => {
                let request = self.answered(re.as_ref());
                self.take_message(message, request, now);
            }
            // A later release may send what this one cannot read. If it is a reply, its request
            // still counts as answered, or the session would wait for ever.
            Err(_) => {
                let fields: serde_json::Value = serde_json::from_str(frame).unwrap_or_default();
                if fields["type"] == "snapshot" || fields["type"] == "welcome" {
                    self.end(Ending::Unreachable(ConnectError::OtherVersion));
                }
                self.answered(fields["re"].as_u64().map(Into::into).as_ref());
            }
        }
        self.move_on();
    }

    fn answered(&mut self, re: Option<&RequestId>) -> Option<Request> {
        let RequestId::Number(id) = re? else { return None };
        self.pending.remove(&id.as_u64()?)
    }

    fn take_message(&mut self, message: Message, request: Option<Request>, now: Instant) {
        match message {
            Message::Welcome { version, player, token } => self.welcomed(version, player, token),
            Message::Tables(page) => self.listed(page, request.is_some()),
            Message::Created { code, .. } => self.send(Request::Join { table: code, watch: false }),
            Message::Snapshot(snapshot) => self.arrive(*snapshot),
            Message::Prompt(prompt) => self.ask(prompt, now),
            Message::PromptClosed { prompt } => self.close_prompt(prompt),
            Message::Clock { expires_in_ms } => self.set_clock(expires_in_ms, now),
            Message::Error(refusal) => self.refused(refusal, request),
            Message::Ok => self.accepted(request),
            Message::Identity(_) | Message::Unknown => {}
            message => {
                if let (Message::Invitation { code }, Some(table)) = (&message, &mut self.table) {
                    table.code = code.clone();
                }
                self.tell(Update::Message(message));
            }
        }
    }

    fn accepted(&mut self, request: Option<Request>) {
        if let (Some(me), Some(table)) = (self.id(), &mut self.table) {
            table.awaiting_events = table.awaiting_events.take().or_else(|| request.clone());
            table.note_events(me);
        }
        match request {
            Some(Request::Operator { key }) => self.became_operator(key),
            Some(Request::Bet { prompt, .. }) => self.close_prompt(prompt),
            Some(Request::Act { prompt, .. }) => {
                self.table.iter_mut().for_each(|table| table.audit.confirm(prompt));
                self.close_prompt(prompt);
            }
            _ => self.tell(Update::Changed),
        }
    }

    fn refused(&mut self, refusal: Refusal, request: Option<Request>) {
        match request {
            _ if refusal.code == ErrorCode::Replaced => self.end(Ending::Refused(refusal)),
            _ if self.connectivity != Connectivity::Online => self.login_refused(refusal, request),
            Some(Request::Bet { prompt, .. } | Request::Act { prompt, .. }) => {
                self.answer_refused(prompt, refusal);
            }
            // Only in the lobby: changing the name means reconnecting, which would cost a player
            // who is at a table their seat.
            Some(choice)
                if refusal.code == ErrorCode::NameTaken
                    && self.attended
                    && self.table.is_none() =>
            {
                self.name_taken_in_lobby(refusal, choice);
            }
            // A refused reveal is reported later, as a round that is not checked.
            Some(Request::Reveal { .. }) => self.tell(Update::Changed),
            Some(Request::Sync) => self.lost(ConnectError::Busy),
            _ => self.tell(Update::Refused(refusal)),
        }
    }

    /// Takes the steps that wait until no request is pending: finishing, or listing the lobby.
    fn move_on(&mut self) {
        let online = self.connectivity == Connectivity::Online;
        let idle = online && self.is_answered();
        if self.finishing && self.has_bet() {
            self.stand();
        } else if self.finishing && (idle || self.connectivity == Connectivity::Naming) {
            self.quit();
        } else if idle && self.table.is_none() && self.lobby.is_none() {
            self.lobby = Some(TablePage::default());
            self.send(Request::List { page: 0, follow: true });
        }
    }

    pub(super) fn quit(&mut self) {
        if self.table.is_some() && self.connectivity == Connectivity::Online {
            self.send(Request::Leave);
        }
        self.end(Ending::Done);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if !matches!(self.connectivity, Connectivity::Ended(_)) {
            self.connectivity = Connectivity::Ended(ending);
        }
    }

    pub(super) fn send(&mut self, request: Request) {
        self.last_id += 1;
        self.effects.push_back(Effect::Send(request.encode(Some(&self.last_id.into()))));
        self.pending.insert(self.last_id, request);
    }

    pub(super) fn tell(&mut self, update: Update) {
        self.updates.push_back(update);
    }

    pub(super) fn next_update(&mut self) -> Option<Update> {
        self.updates.pop_front().or_else(|| match &self.connectivity {
            Connectivity::Ended(ending) => Some(Update::Ended(ending.clone())),
            _ => None,
        })
    }

    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }
}
