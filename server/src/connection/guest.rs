//! Who is on a connection, and where each of their requests goes.

use std::sync::Arc;

use blackjack_protocol::{
    Message, Name, Notice, Reason, Refusal, Request, RequestId, Sensitive, TablePage, VERSION,
};
use tokio::{sync::watch, time::Instant};

use crate::{
    actor::{Command, Handle},
    errands,
    gate::Address,
    lobby::Lobby,
    outbox::{Line, Outbox},
    table::{Caller, Wish},
};

/// The least time between two updates of a followed list.
const LIST_PACE: std::time::Duration = std::time::Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Guest {
    pub(super) lobby: Arc<Lobby>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) address: Address,
    /// From `hello`.
    pub(super) player: Option<(Caller, Name)>,
    /// Whether `hello` had a good token, and no `join` has followed yet.
    pub(super) returning: bool,
    pub(super) place: Option<Place>,
    pub(super) following: Option<Box<Following>>,
}

/// The table that a guest is at.
#[derive(Debug, Clone)]
pub(super) struct Place {
    pub(super) handle: Handle,
    pub(super) line: Line,
}

#[derive(Debug)]
pub(super) struct Following {
    changes: watch::Receiver<()>,
    sent: TablePage,
    sent_at: Instant,
}

impl Guest {
    pub(super) fn new(lobby: Arc<Lobby>, address: Address) -> Self {
        let outbox = Outbox::new(lobby.house.limits.backlog_bytes);
        Self {
            lobby,
            outbox,
            address,
            player: None,
            returning: false,
            place: None,
            following: None,
        }
    }

    pub(super) fn has_said_hello(&self) -> bool {
        self.player.is_some()
    }

    pub(super) fn caller(&self) -> Result<Caller, Reason> {
        self.player.as_ref().map(|(caller, _)| *caller).ok_or(Reason::NoHello)
    }

    pub(super) async fn handle(
        &mut self,
        id: Option<RequestId>,
        request: Result<Request, Refusal>,
        read_at: Instant,
    ) {
        let handled = match request {
            Ok(request) if request.is_answer() => {
                let forwarded = self.forward(&id, request, read_at).await;
                forwarded.inspect_err(|_| self.outbox.count_refused_answer())
            }
            Ok(request) => Box::pin(self.route(&id, request, read_at)).await,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = handled {
            self.lobby.refuse(&self.outbox, id.as_ref(), refusal);
        }
    }

    async fn route(
        &mut self,
        id: &Option<RequestId>,
        request: Request,
        read_at: Instant,
    ) -> Result<(), Refusal> {
        self.notice_dismissal();
        let reply = match request {
            Request::Identify { nonce } => {
                Message::Identity(self.lobby.house.keys.identify(&nonce))
            }
            Request::Hello { name, token, .. } => self.hello(&name, token)?,
            Request::List { page, follow } => self.list(page, follow)?,
            Request::Create(changes) => {
                let (table, code) =
                    self.lobby.create(self.caller()?, self.address, *changes).await?;
                Message::Created { table, code }
            }
            Request::Join { table, watch } => {
                return self.join(id, table, if watch { Wish::Watch } else { Wish::Seat }).await;
            }
            Request::QuickJoin => return self.quick_join(id).await,
            Request::Review => {
                let (player, table) = (self.caller()?.player, self.place()?.handle.table.clone());
                errands::review(&self.lobby, Arc::clone(&self.outbox), id.clone(), table, player);
                return Ok(());
            }
            Request::History { table, after, last } => {
                let table = match table {
                    Some(code) => self.table_behind(&code).await?,
                    None => self.place()?.handle.table.clone(),
                };
                errands::history(
                    &self.lobby,
                    Arc::clone(&self.outbox),
                    id.clone(),
                    table,
                    after,
                    last,
                );
                return Ok(());
            }
            Request::Operator { key } => {
                self.become_operator(&key)?;
                if self.place.is_none() {
                    self.outbox.acknowledge(id.as_ref());
                    return Ok(());
                }
                return self.forward(id, Request::Operator { key: "".into() }, read_at).await;
            }
            request @ Request::Chat { .. } => {
                self.lobby.gate.chats.spend(self.caller()?.player)?;
                return self.forward(id, request, read_at).await;
            }
            request => return self.forward(id, request, read_at).await,
        };
        self.outbox.send(&reply, id.as_ref());
        Ok(())
    }

    async fn forward(
        &self,
        id: &Option<RequestId>,
        request: Request,
        read_at: Instant,
    ) -> Result<(), Refusal> {
        let (caller, Place { handle, line }) = (self.caller()?, self.place()?);
        let (line, id) = (line.clone(), id.clone());
        handle.send(Box::new(Command::Request { line, id, caller, request, read_at })).await
    }

    fn place(&self) -> Result<&Place, Reason> {
        self.caller()?;
        self.place.as_ref().ok_or(Reason::NotAtTable)
    }

    fn hello(&mut self, name: &str, token: Option<Sensitive>) -> Result<Message, Refusal> {
        if self.place.is_some() {
            return Err(Reason::AtTable.into());
        }
        let name: Name = name.parse()?;
        let keys = &self.lobby.house.keys;
        let known = token.and_then(|it| Some((keys.recognise(&it)?, it)));
        self.returning = known.is_some();
        let (player, token) = match known {
            Some(known) => known,
            None => self.lobby.gate.admit_new_player(self.address).map(|()| keys.new_player())?,
        };
        let earlier = self.caller().ok();
        if let Some(earlier) = earlier {
            self.lobby.disconnect(earlier.player, &self.outbox);
        }
        self.lobby.connect(player, &self.outbox);
        let operator = earlier.is_some_and(|caller| caller.operator);
        self.player = Some((Caller { player, operator }, name));
        Ok(Message::Welcome { version: VERSION, player, token })
    }

    fn become_operator(&mut self, key: &Sensitive) -> Result<(), Refusal> {
        let (caller, _) = self.player.as_mut().ok_or(Reason::NoHello)?;
        self.lobby.gate.wrong_codes.check(&self.address)?;
        if !self.lobby.house.keys.is_operator_key(key) {
            tracing::warn!(player = %caller.player, "wrong operator's key");
            self.lobby.gate.wrong_codes.spend(self.address)?;
            return Err(Reason::WrongKey.into());
        }
        caller.operator = true;
        Ok(())
    }

    fn list(&mut self, page: u32, follow: bool) -> Result<Message, Refusal> {
        self.caller()?;
        let changes = self.lobby.directory.watch();
        let sent = self.lobby.directory.page(page);
        let following =
            || Box::new(Following { changes, sent: sent.clone(), sent_at: Instant::now() });
        self.following = follow.then(following);
        Ok(Message::Tables(sent))
    }

    /// Waits for, and does, what a guest is owed unasked. It can be cancelled at any point.
    pub(super) async fn attend(&mut self) {
        let Self { lobby, outbox, .. } = self;
        match (&self.player, &mut self.following) {
            // Once it has said hello, the lobby knows the connection and tells it.
            (None, _) => {
                Box::pin(lobby.stopping.cancelled()).await;
                outbox.close(&Notice::ShuttingDown.into());
            }
            (_, Some(following)) => {
                Box::pin(tokio::time::sleep_until(following.sent_at + LIST_PACE)).await;
                _ = Box::pin(following.changes.changed()).await;
                let page = lobby.directory.page(following.sent.page);
                following.sent_at = Instant::now();
                if page != following.sent {
                    following.sent = page.clone();
                    outbox.send(&Message::Tables(page), None);
                }
            }
            _ => std::future::pending().await,
        }
    }

    /// Lets go of a table that has sent the guest away, so that it can leave memory.
    pub(super) fn notice_dismissal(&mut self) {
        self.place.take_if(|place| place.line.is_dismissed());
    }

    pub(super) async fn depart(&mut self) {
        if let Ok(caller) = self.caller() {
            self.lobby.disconnect(caller.player, &self.outbox);
        }
        if let Some(Place { handle, line }) = self.place.take() {
            _ = handle.send(Box::new(Command::Part { line, moved: false })).await;
        }
    }
}
