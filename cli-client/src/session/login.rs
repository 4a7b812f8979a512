//! Getting in: who the player is, where they go, and coming back after a lost connection.

use std::time::Duration;

use blackjack_protocol::{
    ErrorCode, Name, PlayerId, Reason, Refusal, Request, Sensitive, ServerKey, TableId, TablePage,
    VERSION,
};

use super::{Connectivity, Ending, State, Update, claims::ClaimOffer, state::Effect};
use crate::{
    Options,
    connection::ConnectError,
    tokens::{SavedToken, TokenError, TokenStore},
};

/// Attempts to reconnect before a script gives up: about 20 seconds.
const UNATTENDED_ATTEMPTS: u32 = 10;

/// The same for a person, who can quit sooner: about 12 minutes.
const ATTENDED_ATTEMPTS: u32 = 200;

const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const LONGEST_BACKOFF: Duration = Duration::from_secs(5);

/// Who the player is to the server.
#[derive(Debug, Default)]
pub(super) struct Credentials {
    name: Option<Name>,
    pub(super) suggestion: Option<Name>,
    pub(super) player: Option<PlayerId>,
    server: Option<ServerKey>,
    /// The latest token, in case the store cannot keep it.
    issued: Option<SavedToken>,
    operator_key: Option<Sensitive>,
    pub(super) is_operator: bool,
    warned_of_tokens: bool,
    /// The choice in the lobby that was refused for the name, to make again under another.
    retry: Option<Request>,
    /// What to send in place of a `join` on the next way in.
    entry: Option<Request>,
}

impl Credentials {
    pub(super) fn new(options: &Options) -> Self {
        let Options { name, operator_key, .. } = options.clone();
        Self { name, operator_key, ..Self::default() }
    }
}

impl State {
    /// The server that last answered.
    pub(super) fn server(&self) -> Option<ServerKey> {
        self.credentials.server
    }

    /// A connection is open to `server`.
    pub(super) fn opened(&mut self, server: ServerKey, tokens: &dyn TokenStore) {
        let credentials = &mut self.credentials;
        if credentials.server.replace(server).is_some_and(|before| before != server) {
            // Another server has taken the address. The key was not meant for it.
            credentials.operator_key = None;
        }
        credentials.is_operator = false;
        let Some(name) = credentials.name.clone() else {
            self.credentials.suggestion = self.found(tokens.suggest_name(server));
            return self.ask_name();
        };
        let issued = credentials.issued.clone().filter(|it| it.is_for(server, &name));
        let token = issued.map(|it| it.token).or_else(|| self.found(tokens.token(server, &name)));
        self.send(Request::Hello { version: VERSION, name: name.to_string(), token });
    }

    /// Asks for a name, and hangs up until it comes, because the server does not wait long for a `hello`.
    fn ask_name(&mut self) {
        self.connectivity = Connectivity::Naming;
        self.pending.clear();
        self.effects.push_back(Effect::HangUp);
        self.tell(Update::NameNeeded);
    }

    /// Says why the name will not do, and asks for another.
    fn ask_another_name(&mut self, refusal: Refusal, request: Option<Request>) {
        self.claim_offer = match (refusal.cause(), request, self.credentials.name.clone()) {
            (Some(Reason::Absent), Some(Request::Join { table, .. }), Some(name)) => {
                Some(ClaimOffer { table, name })
            }
            _ => None,
        };
        self.credentials.suggestion = None;
        self.tell(Update::Refused(refusal));
        self.ask_name();
    }

    /// Someone at the table that the player chose in the lobby has their name.
    pub(super) fn name_taken_in_lobby(&mut self, refusal: Refusal, choice: Request) {
        self.credentials.retry = Some(choice.clone());
        self.ask_another_name(refusal, Some(choice));
    }

    pub(super) fn rename(&mut self, name: Name) {
        if self.connectivity == Connectivity::Naming {
            // With the same name the same table would refuse again, so return to the lobby.
            if self.credentials.name.as_ref().is_some_and(|before| before.key() == name.key()) {
                self.credentials.retry = None;
            }
            (self.credentials.name, self.claim_offer) = (Some(name), None);
            self.dial();
        }
    }

    /// Keeps the name that was refused, and goes in by `request`.
    pub(super) fn enter_with(&mut self, request: Request) {
        (self.credentials.entry, self.credentials.retry) = (Some(request), None);
        self.dial();
    }

    fn dial(&mut self) {
        self.connectivity = Connectivity::Connecting;
        self.effects.push_back(Effect::Dial(Duration::ZERO));
    }

    /// What the token store found. If it failed, the player is told and goes on without.
    fn found<T>(&mut self, result: Result<Option<T>, TokenError>) -> Option<T> {
        result.map_err(|error| self.token_trouble(error)).ok()?
    }

    pub(super) fn token_trouble(&mut self, error: TokenError) {
        if !std::mem::replace(&mut self.credentials.warned_of_tokens, true) {
            self.tell(Update::TokenTrouble(error));
        }
    }

    pub(super) fn welcomed(&mut self, version: u32, player: PlayerId, token: Sensitive) {
        let Credentials { server: Some(server), name: Some(name), .. } = &self.credentials else {
            return;
        };
        if version != VERSION {
            return self.end(Ending::Unreachable(ConnectError::OtherVersion));
        }
        let entry = SavedToken { server: *server, name: name.clone(), token };
        self.effects.push_back(Effect::SaveToken(entry.clone()));
        (self.credentials.issued, self.credentials.player) = (Some(entry), Some(player));
        match self.credentials.operator_key.clone() {
            Some(key) => self.send(Request::Operator { key }),
            None => self.enter(),
        }
    }

    /// The player was given another's name, and will come back under that one.
    pub(super) fn take_name_from_table(&mut self) {
        if let (Some(me), Some(issued)) = (self.me(), &self.credentials.issued) {
            self.effects.push_back(Effect::SaveToken(SavedToken {
                name: me.name.clone(),
                ..issued.clone()
            }));
        }
    }

    pub(super) fn became_operator(&mut self, key: Sensitive) {
        (self.credentials.operator_key, self.credentials.is_operator) = (Some(key), true);
        if self.connectivity == Connectivity::Online {
            self.tell(Update::Operator);
            self.send(Request::Addresses);
        } else {
            self.enter();
        }
    }

    /// Goes back to where the player was, or else to where the link leads.
    fn enter(&mut self) {
        self.send(Request::Addresses);
        if let Some(request) = self.credentials.entry.take() {
            self.send(request);
        } else if let Some(view) = self.view() {
            // The id still admits a member if the invitation was replaced meanwhile.
            self.join(view.table.as_str().into());
        } else if self.lobby.is_some() || (self.attended && self.options.link.code.is_none()) {
            self.list(0, true);
        } else {
            self.join(self.options.link.code.clone().unwrap_or(TableId::main().as_str().into()));
        }
    }

    fn join(&mut self, table: Sensitive) {
        let watch = self.table.as_ref().map_or(self.options.watch, |table| table.watching);
        self.send(Request::Join { table, watch });
    }

    pub(super) fn listed(&mut self, page: TablePage, asked: bool) {
        if !asked && self.table.is_some() {
            return;
        }
        let page = self.with_own_tables(page);
        let only_main = page.pages <= 1 && matches!(&page.tables[..], [it] if it.table.is_main());
        if self.connectivity == Connectivity::Connecting && only_main && self.lobby.is_none() {
            if asked {
                self.join(self.code_for(TableId::main().as_str().into()));
            }
            return;
        }
        if asked {
            (self.connectivity, self.menu) = (Connectivity::Online, Default::default());
        }
        self.menu.update(&page.tables);
        self.lobby = Some(page);
        match self.credentials.retry.take_if(|_| asked) {
            Some(choice) => self.send(choice),
            None => self.tell(Update::Tables { asked }),
        }
    }

    /// The server refused a step on the way in.
    pub(super) fn login_refused(&mut self, refusal: Refusal, request: Option<Request>) {
        let returning = matches!(self.connectivity, Connectivity::Reconnecting { .. });
        let untried_code =
            self.table.as_ref().map(|table| table.code.clone()).filter(
                |code| matches!(&request, Some(Request::Join { table, .. }) if table != code),
            );
        match (refusal.code, untried_code) {
            (ErrorCode::NoSuchTable, Some(code)) => self.join(code),
            (ErrorCode::RateLimited | ErrorCode::Unavailable | ErrorCode::Full, _) if returning => {
                self.lost(ConnectError::Busy);
            }
            (ErrorCode::UnsupportedVersion, _) => {
                self.end(Ending::Unreachable(ConnectError::OtherVersion));
            }
            // A script that gave `--name` has answers waiting in its input, not another name.
            (ErrorCode::NameTaken | ErrorCode::BadName, _)
                if self.attended || self.options.name.is_none() =>
            {
                self.ask_another_name(refusal, request);
            }
            _ if matches!(request, Some(Request::Claim { .. })) => {
                self.ask_another_name(refusal, None);
            }
            _ => self.end(Ending::Refused(refusal)),
        }
    }

    /// The connection broke, or could not be opened.
    pub(super) fn lost(&mut self, cause: ConnectError) {
        let attempts = match self.connectivity {
            Connectivity::Connecting => return self.end(Ending::Unreachable(cause)),
            Connectivity::Naming | Connectivity::Ended(_) => return,
            Connectivity::Online => 0,
            Connectivity::Reconnecting { attempt } => attempt,
        };
        if attempts == if self.attended { ATTENDED_ATTEMPTS } else { UNATTENDED_ATTEMPTS } {
            return self.end(Ending::Lost { attempts, cause });
        }
        let unanswered = std::mem::take(&mut self.pending);
        if let Some(table) = &mut self.table {
            table.suspend(unanswered.values());
        }
        // Jitter keeps a whole server's players from returning in the same instant.
        let longest = (FIRST_BACKOFF * 2u32.pow(attempts.min(16))).min(LONGEST_BACKOFF);
        self.effects.push_back(Effect::Dial(longest.mul_f64(rand::random_range(0.5..1.0))));
        self.connectivity = Connectivity::Reconnecting { attempt: attempts + 1 };
        self.tell(Update::Reconnecting { attempt: attempts + 1 });
    }
}
