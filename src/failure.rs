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

    /// `None` if the command has said it.
    pub(crate) fn cause(&self) -> Option<String> {
        match self {
            Self::Usage(cause) => Some(cause.clone()),
            Self::Failed(error) => Some(format!("{error:#}")),
            Self::Reported => None,
        }
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        if let Some(cause) = self.cause() {
            // The failure may be that the terminal is gone, and `eprintln!` would panic.
            _ = writeln!(anstream::stderr(), "error: {cause}");
        }
        if matches!(self, Self::Usage(_)) { ExitCode::from(2) } else { ExitCode::FAILURE }
    }
}

/// The exit status, once any failure is told.
pub(crate) fn status(outcome: Outcome) -> ExitCode {
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
