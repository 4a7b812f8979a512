//! How a command ends badly.

use std::{fmt::Display, io::Write, process::ExitCode};

/// What a command returns.
pub(crate) type Outcome = Result<(), Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line asks for something that cannot be. Exit status 2.
    Usage(String),
    /// The command could not do its job. Exit status 1.
    Failed(anyhow::Error),
    /// The same, when the command has already said why.
    Reported,
}

impl Failure {
    pub(crate) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Failed(error) => (format!("{error:#}"), 1),
            Self::Reported => return ExitCode::FAILURE,
        };
        // The failure may be that the terminal is gone, and `eprintln!` would panic.
        _ = writeln!(anstream::stderr(), "error: {cause}");
        ExitCode::from(status)
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
