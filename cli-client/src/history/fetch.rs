//! Asking a server for a table's rounds or results, page by page.

use std::{collections::VecDeque, io::Write, path::PathBuf};

use blackjack_protocol::{Record, Request, TableId};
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

/// What an export holds.
#[derive(Clone, Copy)]
enum Subject {
    Rounds,
    Results,
}

impl Subject {
    fn header(self) -> &'static str {
        match self {
            Self::Rounds => sheet::ROUNDS_HEADER,
            Self::Results => sheet::RESULTS_HEADER,
        }
    }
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
struct EveningEnd {
    evening: u64,
    last_round: u64,
}

impl Export {
    /// Writes the rounds, oldest first, holding one page at a time. It takes no seat.
    pub async fn write_to(&self, output: impl Write) -> Result<(), Error> {
        self.write(Subject::Rounds, output).await
    }

    /// Writes the finished evenings and matches in place of the rounds: one a line, or in CSV one
    /// player's place a row.
    pub async fn write_results_to(&self, output: impl Write) -> Result<(), Error> {
        self.write(Subject::Results, output).await
    }

    async fn write(&self, subject: Subject, mut output: impl Write) -> Result<(), Error> {
        let (mut server, mut evenings) = (Dialogue::open(self).await?, Evenings::default());
        let mut after = self.after;
        loop {
            let reply = server.ask(&self.page_after(subject, after)).await?;
            let (page, before): (Page, _) = (self.parse(&reply)?, after);
            if self.format == Format::Csv && after == self.after {
                output.write_all(subject.header().as_bytes())?;
            }
            evenings.outdate();
            for json in page.items.iter().map(|it| it.get()) {
                after = match subject {
                    Subject::Rounds => self.parse::<Numbered>(json)?.round,
                    Subject::Results => self.parse::<EveningEnd>(json)?.evening,
                };
                match (self.format, subject) {
                    (Format::Json, _) => writeln!(output, "{}", json.replace(['\r', '\n'], " "))?,
                    (Format::Csv, Subject::Rounds) => {
                        let record: Record = self.parse(json)?;
                        let evening = evenings.of_round(after, self, &mut server).await?;
                        sheet::write_round(&record, evening, &mut output)?;
                    }
                    (Format::Csv, Subject::Results) => {
                        sheet::write_result(&self.parse(json)?, &mut output)?;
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

    fn page_after(&self, subject: Subject, after: u64) -> Request {
        let table = Some(self.link.code.clone().unwrap_or(TableId::main().as_str().into()));
        match subject {
            Subject::Rounds => Request::History { table, after, last: None },
            Subject::Results => Request::Results { table, after, last: None },
        }
    }

    fn parse<'a, T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, Error> {
        serde_json::from_str(json).map_err(|_| self.unreachable(&ConnectError::OtherVersion))
    }

    pub(super) fn unreachable(&self, cause: &ConnectError) -> Error {
        Error::Failed(self.lang.connect_error(cause, &self.link))
    }
}

/// Finds the evening of each round, for rounds that come in order.
#[derive(Default)]
struct Evenings {
    /// Those that the rounds have not passed yet.
    ahead: VecDeque<EveningEnd>,
    /// The latest that the server has told of.
    latest: u64,
    /// Whether the server has said, since it gave the rounds in hand, that there is no later one.
    is_current: bool,
    /// A 0.1.0 server has no results, and all its rounds are the first evening's.
    has_no_results: bool,
}

impl Evenings {
    /// For a new page of rounds, before which another evening may have ended.
    fn outdate(&mut self) {
        self.is_current = self.has_no_results;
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
        let request = export.page_after(Subject::Results, self.latest);
        let Some(reply) = server.ask_if_known(&request).await? else {
            (self.has_no_results, self.is_current) = (true, true);
            return Ok(());
        };
        let (page, before): (Page, _) = (export.parse(&reply)?, self.latest);
        for json in page.items {
            let ending: EveningEnd = export.parse(json.get())?;
            self.latest = self.latest.max(ending.evening);
            self.ahead.push_back(ending);
        }
        self.is_current = !page.more || self.latest == before;
        Ok(())
    }
}
