//! The session's logic: frames and commands go in, updates and effects come out.
//!
//! `incoming` sorts the frames, `login` adds getting to a table, `table` what happens there, and
//! `interpret` what a typed line means. The other modules add one feature each.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use blackjack_game::Chips;
use blackjack_protocol::{
    Addresses, EveningResult, Name, Player, PlayerId, Prompt, Question, Reason, Request, TablePage,
    View,
};

use super::{
    Ending, Update, claims::ClaimOffer, company::Company, login::Credentials, menu::Menu,
    own_tables::OwnTables, table::Table,
};
use crate::{
    Lang, Options,
    tokens::{SavedToken, Visit},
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
    Remember(Visit),
    Forget(Visit),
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

/// What the caller says of the place where the client runs.
#[derive(Debug, Default)]
pub(crate) struct Setup {
    /// Whether to add no secret to any shuffle, and to report no check.
    pub(crate) skips_check: bool,
    /// Whether [`Options::lang`] is only a guess.
    pub(crate) offers_languages: bool,
    /// A line to tell the player on first sitting down.
    pub(crate) note: Option<fn(Lang) -> String>,
    /// Whether people read it on the full screen, where no program depends on the words.
    pub(crate) full_screen: bool,
    /// Whether the server that this process hosts loses its games when it stops.
    pub(crate) is_unsaved: bool,
    /// Whether the server is this player's alone. Nobody can be invited, and its game waits for
    /// them when they quit.
    pub(crate) is_offline: bool,
}

/// All that a front end shows.
#[derive(Debug)]
pub(crate) struct State {
    pub(super) options: Options,
    /// Whether a person is at a terminal, who can use the lobby and choose another name, and for
    /// whom it is worth reconnecting for longer.
    pub(super) attended: bool,
    pub(crate) setup: Setup,
    /// Whether the player has been at a table yet.
    pub(super) has_arrived: bool,
    pub(super) connectivity: Connectivity,
    pub(super) credentials: Credentials,
    pub(super) table: Option<Table>,
    pub(super) lobby: Option<TablePage>,
    pub(super) menu: Menu,
    pub(super) own: OwnTables,
    pub(super) addresses: Addresses,
    /// Whether the player has been told that a tunnel's service can read the traffic.
    pub(super) is_warned_of_tunnel: bool,
    pub(super) company: Company,
    pub(super) claim_offer: Option<ClaimOffer>,
    /// The result at the latest table, and what that table is called.
    pub(super) result: Option<(Arc<EveningResult>, String)>,
    /// How many known events could not be read.
    pub(super) garbled: u32,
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
            setup: Setup::default(),
            has_arrived: false,
            connectivity: Connectivity::Connecting,
            table: None,
            lobby: None,
            menu: Menu::default(),
            own: OwnTables::default(),
            addresses: Addresses::default(),
            is_warned_of_tunnel: false,
            company: Company::default(),
            claim_offer: None,
            result: None,
            garbled: 0,
            pending: BTreeMap::new(),
            last_id: 0,
            rounds_played: 0,
            finishing: false,
            updates: VecDeque::new(),
            effects: [Effect::Dial(Duration::ZERO)].into(),
        }
    }

    /// Whether to offer both languages when asking for a name.
    pub(crate) fn offers_languages(&self) -> bool {
        self.setup.offers_languages
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// Whether a person is at a terminal.
    pub(crate) fn is_attended(&self) -> bool {
        self.attended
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

    /// Whether the server has taken the operator's key.
    pub(crate) fn is_operator(&self) -> bool {
        self.credentials.is_operator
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
        let owns_table = self.view().is_some_and(|view| view.owner == self.id());
        (self.hosts_table() || owns_table) && !self.setup.is_offline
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
        Some(BetLimits { min, max, chips: Some(chips), last: self.usual_bet() })
    }

    /// When the table's clock runs out, whoever it is running for.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.table.as_ref()?.deadline
    }

    /// Whether the player has chips on the table.
    pub(crate) fn has_bet(&self) -> bool {
        self.table.as_ref().zip(self.id()).is_some_and(|(table, me)| table.has_bet(me))
    }

    /// What the player has bet in the open round, even if it is sealed.
    pub(crate) fn own_bet(&self) -> Option<Chips> {
        let table = self.table.as_ref().filter(|_| self.has_bet())?;
        table.view.bet_of(self.id()?).map(|bet| bet.amount).or(table.sealed_bet)
    }

    /// Whether the player is in a match, and has not gone out.
    pub(crate) fn is_in_match(&self) -> bool {
        let entrant = || self.view()?.running_match()?.entrant(self.id()?);
        entrant().is_some_and(|entrant| entrant.out.is_none())
    }

    /// How the latest evening ended, until cards are dealt again. It outlasts leaving the table.
    pub(crate) fn result(&self) -> Option<&EveningResult> {
        Some(&self.result.as_ref()?.0)
    }

    /// The name of the table of [`Self::result`]. It may be empty.
    pub(crate) fn result_title(&self) -> &str {
        self.result.as_ref().map_or("", |(_, title)| title)
    }

    /// Whether every request has had its reply, and every update has been taken.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_answered() && self.updates.is_empty()
    }

    fn is_answered(&self) -> bool {
        // Nothing waits for the addresses, which the player did not ask for.
        self.pending.values().all(|request| *request == Request::Addresses)
            && self.table.as_ref().is_none_or(|it| it.awaiting_events.is_none())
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
            Command::Lang(lang) => {
                self.options.lang = lang;
                let naming = self.connectivity == Connectivity::Naming;
                self.tell(if naming { Update::NameNeeded } else { Update::Changed });
            }
            Command::Claim if self.connectivity == Connectivity::Naming => self.claim(),
            Command::Show(panel @ (Panel::Help | Panel::Result)) => self.tell(Update::Show(panel)),
            Command::Show(_) | Command::Ahead(_) | Command::SameBet(_) if self.table.is_none() => {
                self.tell(Update::Refused(Reason::NotAtTable.into()));
            }
            Command::Show(panel) => self.tell(Update::Show(panel)),
            Command::Ignore(player, on) => self.ignore(player, on),
            _ if self.connectivity != Connectivity::Online => {
                self.tell(Update::Mistyped(InputError::Offline));
            }
            Command::Bet(amount) => self.bet(amount),
            Command::Choose(choice) => self.choose(choice),
            Command::Ahead(choice) => self.choose_ahead(choice),
            Command::SameBet(on) => self.keep_bet(on),
            Command::Claim => self.claim(),
            Command::Send(Request::List { page, follow }) => self.list(page, follow),
            Command::Send(Request::Join { table, watch }) => {
                let watch = watch || self.options.watch;
                self.send(Request::Join { table: self.code_for(table), watch });
            }
            Command::Send(request) => self.send(request),
        }
    }

    /// Takes the steps that wait until no request is pending: finishing, or listing the lobby.
    pub(super) fn move_on(&mut self) {
        let online = self.connectivity == Connectivity::Online;
        let idle = online && self.is_answered();
        let has_played = self.options.rounds.is_some_and(|it| self.rounds_played >= it.get());
        if online && self.is_result_due() {
            // A player who is about to leave stays to see the result.
        } else if has_played {
            self.quit();
        } else if self.finishing && self.has_bet() {
            self.stand();
        } else if self.finishing && (idle || self.connectivity == Connectivity::Naming) {
            self.quit();
        } else if idle && self.table.is_none() && self.lobby.is_none() {
            self.lobby = Some(TablePage::default());
            self.list(0, true);
        }
    }

    pub(super) fn quit(&mut self) {
        if matches!(self.connectivity, Connectivity::Ended(_)) {
            return;
        }
        self.report_open_lie();
        if self.table.is_some()
            && self.connectivity == Connectivity::Online
            && !self.setup.is_offline
        {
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
