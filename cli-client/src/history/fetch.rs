//! Asking a server for a table's rounds, page by page.

use std::{io::Write, path::PathBuf, time::Duration};

use blackjack_protocol::{ErrorCode, Incoming, Message, Record, Request, TableId, VERSION};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::sheet;
use crate::{
    Connector, Error, Lang, Link,
    connection::{ConnectError, Connection},
};

/// How often one request is sent while the server says to slow down.
const ATTEMPTS: u32 = 20;

/// The longest wait between two of them. It is also the wait if the server names none.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// How rounds are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One round a line, exactly as the server gives it.
    Json,
    /// One hand a row, for a spreadsheet.
    Csv,
}

/// Which rounds to export, and how.
#[derive(Debug, Clone)]
pub struct Export {
    /// The table. Without a code, `main`.
    pub link: Link,
    /// Certificates to trust in place of the system's.
    pub ca_file: Option<PathBuf>,
    /// The language of any error.
    pub lang: Lang,
    /// How to write them.
    pub format: Format,
    /// Only rounds with a higher number.
    pub after: u64,
}

/// The rounds stay text, so that the fields of a later release are exported too.
#[derive(Deserialize)]
struct Page<'a> {
    #[serde(borrow)]
    rounds: Vec<&'a RawValue>,
    more: bool,
}

impl Export {
    /// Writes the rounds, oldest first, holding one page at a time. It takes no seat.
    pub async fn write_to(&self, mut output: impl Write) -> Result<(), Error> {
        let connector = Connector::network(self.ca_file.clone());
        let opened = Connection::open(&self.link, &connector).await;
        let (mut connection, _) = opened.map_err(|cause| self.unreachable(&cause))?;
        let hello = Request::Hello { version: VERSION, name: "history".into(), token: None };
        self.ask(&mut connection, &hello).await?;
        let table = self.link.code.clone().unwrap_or(TableId::main().as_str().into());
        let mut after = self.after;
        loop {
            let request = Request::History { table: Some(table.clone()), after, last: None };
            let reply = self.ask(&mut connection, &request).await?;
            let page: Page = self.parse(&reply)?;
            if self.format == Format::Csv && after == self.after {
                sheet::write_header(&mut output)?;
            }
            let before = after;
            for round in page.rounds {
                after = self.write_round(round.get(), &mut output)?;
            }
            if !page.more || after <= before {
                break;
            }
        }
        connection.close().await;
        Ok(output.flush()?)
    }

    /// Gives the round's number.
    fn write_round(&self, json: &str, output: &mut impl Write) -> Result<u64, Error> {
        #[derive(Deserialize)]
        struct Numbered {
            round: u64,
        }
        match self.format {
            Format::Json => writeln!(output, "{}", json.replace(['\r', '\n'], " "))?,
            Format::Csv => sheet::write_round(&self.parse::<Record>(json)?, output)?,
        }
        Ok(self.parse::<Numbered>(json)?.round)
    }

    /// The frame that answers `request`.
    async fn ask(&self, connection: &mut Connection, request: &Request) -> Result<String, Error> {
        let mut attempts = 0;
        loop {
            let reply = exchange(connection, request).await.map_err(|it| self.unreachable(&it))?;
            let Ok(Incoming::Message { message: Message::Error(refusal), .. }) =
                Incoming::decode(&reply)
            else {
                return Ok(reply);
            };
            attempts += 1;
            match refusal.code {
                ErrorCode::RateLimited | ErrorCode::Unavailable if attempts < ATTEMPTS => {
                    let wait = refusal.retry_in_ms.map_or(LONGEST_WAIT, Duration::from_millis);
                    tokio::time::sleep(wait.min(LONGEST_WAIT)).await;
                }
                ErrorCode::UnsupportedVersion => {
                    Err(self.unreachable(&ConnectError::OtherVersion))?
                }
                _ => return Err(Error::Failed(self.lang.refusal(&refusal))),
            }
        }
    }

    fn parse<'a, T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, Error> {
        serde_json::from_str(json).map_err(|_| self.unreachable(&ConnectError::OtherVersion))
    }

    fn unreachable(&self, cause: &ConnectError) -> Error {
        Error::Failed(self.lang.connect_error(cause, &self.link))
    }
}

/// Sends `request` and waits for its reply, past any notice.
async fn exchange(connection: &mut Connection, request: &Request) -> Result<String, ConnectError> {
    #[derive(Deserialize)]
    struct Reply {
        re: u64,
    }
    const ID: u64 = 1;
    connection.send(request.encode(Some(&ID.into()))).await?;
    loop {
        let frame = connection.receive().await?;
        if serde_json::from_str(&frame).is_ok_and(|reply: Reply| reply.re == ID) {
            return Ok(frame);
        }
    }
}
