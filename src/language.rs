//! The language that was chosen on the start screen.

use std::{fs, io, path::Path};

use blackjack_cli_client::Lang;

const FILE: &str = "language";

/// `None` if there was no choice, or it cannot be read.
pub(crate) fn remembered(home: &Path) -> Option<Lang> {
    fs::read_to_string(home.join(FILE)).ok()?.trim().parse().ok()
}

pub(crate) fn remember(home: &Path, lang: Lang) -> io::Result<()> {
    fs::create_dir_all(home)?;
    let tag = match lang {
        Lang::En => "en\n",
        Lang::Ko => "ko\n",
    };
    fs::write(home.join(FILE), tag)
}
