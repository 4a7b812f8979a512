//! Where the program keeps its data.

use std::path::PathBuf;

use anyhow::Context;

/// The folder that holds the default store and the client's tokens. It may not exist yet.
pub(crate) fn data_folder() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("BLACKJACK_HOME").filter(|path| !path.is_empty());
    let platform = || Some(directories::ProjectDirs::from("", "", "blackjack")?.data_dir().into());
    (chosen.map(PathBuf::from).or_else(platform))
        .context("there is no home folder to keep data in: set BLACKJACK_HOME")
}

/// The SQLite store of a server that is given none.
pub(crate) fn default_store() -> anyhow::Result<PathBuf> {
    Ok(data_folder()?.join("store.sqlite"))
}
