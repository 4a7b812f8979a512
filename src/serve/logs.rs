//! Where the server's logs go.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt::MakeWriter, prelude::*};

#[derive(Debug, Args)]
#[command(next_help_heading = "Logs")]
pub(super) struct LogFlags {
    /// The least that is logged to standard error: off, error, warn, info or debug
    #[arg(long, env = "BLACKJACK_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// How log lines are written
    #[arg(long, env = "BLACKJACK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

impl LogFlags {
    pub(super) fn install(&self) {
        // That choice follows `NO_COLOR`, `CLICOLOR` and `TERM`. Making it also turns escape
        // sequences on in a Windows console.
        let wanted = AutoStream::auto(io::stderr()).current_choice() == ColorChoice::AlwaysAnsi;
        log_to(io::stderr, wanted && io::stderr().is_terminal(), self.log, self.log_format);
    }
}

/// Sends the server's logs of at least `level` to `writer`, for the rest of the process.
pub(crate) fn log_to<W>(writer: W, colour: bool, level: LevelFilter, format: LogFormat)
where
    W: for<'a> MakeWriter<'a> + Send + Sync + 'static,
{
    let logs = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_writer(writer)
        // Reporting a failed write would panic if standard error is closed.
        .log_internal_errors(false);
    // Not what libraries log, which can quote a message with a code or a password in it.
    let own = Targets::new().with_target("blackjack", level);
    match format {
        LogFormat::Text => logs.with_ansi(colour).finish().with(own).init(),
        LogFormat::Json => logs.json().flatten_event(true).finish().with(own).init(),
    }
}
