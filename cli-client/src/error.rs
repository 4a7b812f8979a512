//! How the client fails.

use std::io;

/// Why a command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The cause, in the user's language.
    #[error("{0}")]
    Failed(String),
    /// The terminal, a pipe or a file failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
