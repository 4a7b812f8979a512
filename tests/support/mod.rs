//! The real program, driven from outside.
#![allow(dead_code, unused_imports, reason = "each test binary uses its own part")]

mod player;
mod server;

use std::{path::Path, process::Command, time::Duration};

pub(crate) use player::Player;
pub(crate) use server::{OPERATOR_KEY, Server};

/// How long a test waits for something that must happen. Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// The program that this tree builds.
pub(crate) const THIS_BUILD: &str = env!("CARGO_BIN_EXE_blackjack");

/// The program, with its data in `home` and none of the developer's own settings.
pub(crate) fn blackjack(home: &Path) -> Command {
    blackjack_at(THIS_BUILD.as_ref(), home)
}

/// The same for another build, such as a released one.
pub(crate) fn blackjack_at(program: &Path, home: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("BLACKJACK_") {
            command.env_remove(name);
        }
    }
    command.env("BLACKJACK_HOME", home).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command
}
