//! Asking a server for a table's rounds or results, page by page.

use std::{collections::VecDeque, io::Write, path::PathBuf};

use blackjack_protocol::{Record, Request, Sensitive, TableId};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{dialogue::Dialogue, sheet};
use crate::{Error, Lang, Link, connection::ConnectError};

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
    /// Only rounds, or for results only evenings, with a higher number.
    pub after: u64,
}

/// The items stay text, so that the fields of a later release are exported too.
#[derive(Deserialize)]
struct Page<'a> {
    #[serde(borrow, rename = "rounds", alias = "results")]
    items: Vec<&'a RawValue>,
    more: bool,
}

#[derive(Deserialize)]
struct Numbered {
    round: u64,
}

/// Where an evening ended.
#[derive(Deserialize)]
struct Ending {
    evening: u64,
    last_round: u64,
}

impl Export {
    /// Writes the rounds, oldest first, holding one page at a time. It takes no seat.
    pub async fn write_to(&self, mut output: impl Write) -> Result<(), Error> {
        let (mut server, mut evenings) = (Dialogue::open(self).await?, Evenings::default());
        let mut after = self.after;
        loop {
            let request = Request::History { table: Some(self.table()), after, last: None };
            let reply = server.ask(&request).await?;
            let (page, before): (Page, _) = (self.parse(&reply)?, after);
            if self.format == Format::Csv && after == self.after {
                output.write_all(sheet::ROUNDS_HEADER.as_bytes())?;
            }
            evenings.outdate();
            for json in page.items.iter().map(|it| it.get()) {
                after = self.parse::<Numbered>(json)?.round;
                match self.format {
                    Format::Json => write_line(json, &mut output)?,
                    Format::Csv => {
                        let record: Record = self.parse(json)?;
                        let evening = evenings.of_round(after, self, &mut server).await?;
                        sheet::write_round(&record, evening, &mut output)?;
                    }
                }
            }
            if !page.more || after <= before {
                break;
            }
        }
        server.close().await;
        Ok(output.flush()?)
    }

    /// Writes the finished evenings and matches in place of the rounds: one a line, or in CSV one
    /// player's place a row.
    pub async fn write_results_to(&self, mut output: impl Write) -> Result<(), Error> {
        let (mut server, mut after) = (Dialogue::open(self).await?, self.after);
        loop {
            let reply = server.ask(&self.results_after(after)).await?;
            let (page, before): (Page, _) = (self.parse(&reply)?, after);
            if self.format == Format::Csv && after == self.after {
                output.write_all(sheet::RESULTS_HEADER.as_bytes())?;
            }
            for json in page.items.iter().map(|it| it.get()) {
                after = self.parse::<Ending>(json)?.evening;
                match self.format {
                    Format::Json => write_line(json, &mut output)?,
                    Format::Csv => sheet::write_result(&self.parse(json)?, &mut output)?,
                }
            }
            if !page.more || after <= before {
                break;
            }
        }
        server.close().await;
        Ok(output.flush()?)
    }

    fn table(&self) -> Sensitive {
        self.link.code.clone().unwrap_or(TableId::main().as_str().into())
    }

    fn results_after(&self, after: u64) -> Request {
        Request::Results { table: Some(self.table()), after, last: None }
    }

    fn parse<'a, T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, Error> {
        serde_json::from_str(json).map_err(|_| self.unreachable(&ConnectError::OtherVersion))
    }

    pub(super) fn unreachable(&self, cause: &ConnectError) -> Error {
        Error::Failed(self.lang.connect_error(cause, &self.link))
    }
}

fn write_line(json: &str, output: &mut impl Write) -> std::io::Result<()> {
    writeln!(output, "{}", json.replace(['\r', '\n'], " "))
}

/// Finds the evening of each round, for rounds that come in order.
#[derive(Default)]
struct Evenings {
    /// Those that the rounds have not passed yet.
    ahead: VecDeque<Ending>,
    /// The latest that the server has told of.
    latest: u64,
    /// Whether the server has said, since it gave the rounds in hand, that there is no later one.
    is_current: bool,
    /// A 0.1.0 server has no results, and all its rounds are the first evening's.
    is_unknown: bool,
}

impl Evenings {
    /// For a new page of rounds, before which another evening may have ended.
    fn outdate(&mut self) {
        self.is_current = self.is_unknown;
    }

    async fn of_round(
        &mut self,
        round: u64,
        export: &Export,
        server: &mut Dialogue<'_>,
    ) -> Result<u64, Error> {
        loop {
            self.ahead.retain(|ending| ending.last_round >= round);
            match self.ahead.front() {
                Some(ending) => return Ok(ending.evening),
                None if self.is_current => return Ok(self.latest.saturating_add(1)),
                None => self.read_page(export, server).await?,
            }
        }
    }

    async fn read_page(&mut self, export: &Export, server: &mut Dialogue<'_>) -> Result<(), Error> {
        let Some(reply) = server.ask_if_known(&export.results_after(self.latest)).await? else {
            (self.is_unknown, self.is_current) = (true, true);
            return Ok(());
        };
        let (page, before): (Page, _) = (export.parse(&reply)?, self.latest);
        for json in page.items {
            let ending: Ending = export.parse(json.get())?;
            self.latest = self.latest.max(ending.evening);
            self.ahead.push_back(ending);
        }
        self.is_current = !page.more || self.latest == before;
        Ok(())
    }
}
