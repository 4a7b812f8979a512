//! Where the server's logs go.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

#[derive(Debug, Args)]
#[command(next_help_heading = "Logs")]
pub(super) struct LogFlags {
    /// The least that is logged to standard error: off, error, warn, info or debug
    #[arg(long, env = "BLACKJACK_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// How log lines are written
    #[arg(long, env = "BLACKJACK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogFlags {
    pub(super) fn install(&self) {
        let logs = tracing_subscriber::fmt()
            .with_max_level(self.log)
            .with_target(false)
            .with_writer(io::stderr)
            // Reporting a failed write would panic if standard error is closed.
            .log_internal_errors(false);
        // Not what libraries log, which can quote a message with a code or a password in it.
        let own = Targets::new().with_target("blackjack", self.log);
        match self.log_format {
            Format::Text => logs.with_ansi(io::stderr().is_terminal()).finish().with(own).init(),
            Format::Json => logs.json().flatten_event(true).finish().with(own).init(),
        }
    }
}
