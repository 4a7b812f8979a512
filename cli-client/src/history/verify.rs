//! Checking exported rounds, with no server.

use std::io::{self, Write};

use blackjack_protocol::{Doubt, Record, Verdict, plain_text};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Error, Lang,
    narrate::{contradiction, doubt},
    wording::say,
};

/// Checks each round in `export`, and writes a line for every one that is not fully checked and
/// then the counts. Gives whether all could be read and none is false.
pub fn verify(export: &[u8], lang: Lang, output: impl Write) -> Result<bool, Error> {
    // A byte-order mark overrides UTF-8: Windows PowerShell saves what it redirects as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(export);
    let text = text.trim_end();
    let start = text.trim_start_matches(is_filler);
    if start.is_empty() {
        return Err(Error::Failed(say!(lang, "verify-empty")));
    } else if start.trim_start_matches('"').starts_with("table") {
        return Err(Error::Failed(say!(lang, "verify-csv")));
    }
    let mut report = Report { lang, output, checked: 0, doubted: 0, wrong: 0, unreadable: 0 };
    for (line, value) in values(text) {
        match value {
            Ok(Value::Array(rounds)) => rounds.iter().try_for_each(|it| report.round(line, it))?,
            Ok(round) => report.round(line, &round)?,
            Err(error) => report.unreadable(line, &error)?,
        }
    }
    let Report { mut output, checked, doubted, wrong, unreadable, .. } = report;
    let rounds = checked + doubted + wrong;
    let counts = say!(
        lang,
        "verify-counts",
        rounds = rounds,
        checked = checked,
        doubted = doubted,
        wrong = wrong,
        unreadable = unreadable
    );
    writeln!(output, "{counts}")?;
    output.flush()?;
    Ok(wrong + unreadable == 0)
}

struct Report<W> {
    lang: Lang,
    output: W,
    checked: u64,
    doubted: u64,
    wrong: u64,
    unreadable: u64,
}

impl<W: Write> Report<W> {
    fn round(&mut self, line: usize, json: &Value) -> io::Result<()> {
        let lang = self.lang;
        let record = Record::deserialize(json);
        let verdict = match &record {
            Ok(record) => record.verify(),
            Err(_) if json["version"].as_u64() > Some(Record::VERSION.into()) => {
                Verdict::NotChecked(Doubt::NewerVersion)
            }
            Err(error) => return self.unreadable(line, error),
        };
        let record = record.as_ref().ok();
        let (count, key, why) = match verdict {
            Verdict::Checked => {
                self.checked += 1;
                return Ok(());
            }
            Verdict::NotChecked(it) => {
                (&mut self.doubted, "verify-doubt", doubt(lang, &it, record))
            }
            Verdict::False(it) => {
                (&mut self.wrong, "verify-false", contradiction(lang, it, record))
            }
        };
        *count += 1;
        let round = json["round"].as_u64().map_or("?".into(), |round| round.to_string());
        writeln!(self.output, "{}", say!(lang, key, line = line, round = round, why = why))
    }

    fn unreadable(&mut self, line: usize, error: &serde_json::Error) -> io::Result<()> {
        /// More than this is some other kind of file, and would bury the rest of the report.
        const LISTED: u64 = 10;
        self.unreadable += 1;
        if self.unreadable > LISTED {
            return Ok(());
        }
        // The parser counts lines from where the round begins, not from the top of the file.
        let cause = error.to_string();
        let cause: String =
            cause.split(" at line ").take(1).flat_map(str::chars).take(200).collect();
        let why = plain_text(&cause);
        writeln!(self.output, "{}", say!(self.lang, "verify-unreadable", line = line, why = why))
    }
}

/// Files that were joined have a byte-order mark in the middle.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Each JSON value, however it is laid out, with the line that it begins on. Damage costs one line.
fn values(mut text: &str) -> impl Iterator<Item = (usize, serde_json::Result<Value>)> {
    let mut line = 1;
    std::iter::from_fn(move || {
        let rest = text.trim_start_matches(is_filler);
        line += text[..text.len() - rest.len()].matches('\n').count();
        let mut parser = serde_json::Deserializer::from_str(rest).into_iter();
        let value = parser.next()?;
        let length = if value.is_ok() {
            parser.byte_offset()
        } else {
            rest.find('\n').unwrap_or(rest.len())
        };
        let begins_on = line;
        line += rest[..length].matches('\n').count();
        text = &rest[length..];
        Some((begins_on, value))
    })
}
