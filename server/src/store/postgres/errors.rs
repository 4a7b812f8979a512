//! The driver's errors, in words that an operator can act on.

use std::error::Error as _;

use tokio_postgres::{Error, error::SqlState};

use crate::store::StoreError;

pub(super) const POOLER: &str = "a pooler in transaction or statement mode shares its sessions; \
                                 use session mode, or connect to the database itself";

/// What to add to a cause that has these words, since the driver gives it no type.
const ADVICE: [(&str, &str); 2] = [
    ("password missing", "give it in the URL or in PGPASSWORD, since no password file is read"),
    (
        "UnsupportedCertVersion",
        "the database's certificate is X.509 v1, which cannot be checked: issue one with a \
         subjectAltName, or use sslmode=require without sslrootcert",
    ),
];

/// The cause, without PostgreSQL's details, which can quote a row with the cards to come.
pub(super) fn describe(error: &Error) -> String {
    let cause = match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => return refusal.message().into(),
        (None, Some(source)) => format!("{error}: {source}"),
        (None, None) => error.to_string(),
    };
    match ADVICE.iter().find(|(words, _)| cause.contains(words)) {
        Some((_, advice)) => format!("{cause}; {advice}"),
        None => cause,
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        match error.code() {
            Some(&SqlState::DUPLICATE_PSTATEMENT | &SqlState::INVALID_SQL_STATEMENT_NAME) => {
                Self::Failed(format!("{}: {POOLER}", describe(&error)))
            }
            Some(
                &SqlState::DATA_CORRUPTED
                | &SqlState::INDEX_CORRUPTED
                | &SqlState::UNIQUE_VIOLATION,
            ) => Self::Damaged(describe(&error)),
            _ => Self::Failed(describe(&error)),
        }
    }
}
