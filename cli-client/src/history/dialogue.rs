//! An export's requests to the server, one at a time.

use std::time::Duration;

use blackjack_protocol::{ErrorCode, Incoming, Message, Refusal, Request, VERSION};
use serde::Deserialize;

use super::Export;
use crate::{
    Connector, Error,
    connection::{ConnectError, Connection},
};

/// How often one request is sent while the server says to slow down.
const ATTEMPTS: u32 = 20;

/// The longest wait between two of them. It is also the wait if the server names none.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub(super) struct Dialogue<'a> {
    export: &'a Export,
    connection: Connection,
}

impl<'a> Dialogue<'a> {
    pub(super) async fn open(export: &'a Export) -> Result<Self, Error> {
        let connector = Connector::network(export.ca_file.clone());
        let opened = Connection::open(&export.link, &connector).await;
        let (connection, _) = opened.map_err(|cause| export.unreachable(&cause))?;
        let mut dialogue = Self { export, connection };
        dialogue
            .ask(&Request::Hello { version: VERSION, name: "history".into(), token: None })
            .await?;
        Ok(dialogue)
    }

    /// The frame that answers `request`.
    pub(super) async fn ask(&mut self, request: &Request) -> Result<String, Error> {
        let reply = self.ask_if_known(request).await?;
        reply.ok_or_else(|| self.export.unreachable(&ConnectError::OtherVersion))
    }

    /// The same, or `None` from a release that does not know the request.
    pub(super) async fn ask_if_known(
        &mut self,
        request: &Request,
    ) -> Result<Option<String>, Error> {
        let mut attempts = 0;
        loop {
            let reply = self.exchange(request).await.map_err(|it| self.export.unreachable(&it))?;
            let Some(refusal) = refusal_in(&reply) else { return Ok(Some(reply)) };
            attempts += 1;
            match refusal.code {
                ErrorCode::RateLimited | ErrorCode::Unavailable if attempts < ATTEMPTS => {
                    let wait = refusal.retry_in_ms.map_or(LONGEST_WAIT, Duration::from_millis);
                    tokio::time::sleep(wait.min(LONGEST_WAIT)).await;
                }
                ErrorCode::UnsupportedVersion | ErrorCode::BadMessage => return Ok(None),
                _ => return Err(Error::Failed(self.export.lang.refusal(&refusal))),
            }
        }
    }

    pub(super) async fn close(self) {
        self.connection.close().await;
    }

    /// Sends `request` and waits for its reply, past any notice.
    async fn exchange(&mut self, request: &Request) -> Result<String, ConnectError> {
        #[derive(Deserialize)]
        struct Reply {
            re: u64,
        }
        const ID: u64 = 1;
        self.connection.send(request.encode(Some(&ID.into()))).await?;
        loop {
            let frame = self.connection.receive().await?;
            if serde_json::from_str(&frame).is_ok_and(|reply: Reply| reply.re == ID) {
                return Ok(frame);
            }
        }
    }
}

fn refusal_in(frame: &str) -> Option<Refusal> {
    match Incoming::decode(frame) {
        Ok(Incoming::Message { message: Message::Error(refusal), .. }) => Some(refusal),
        _ => None,
    }
}
