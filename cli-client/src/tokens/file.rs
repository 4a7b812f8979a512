//! The file of tokens that make a player the same player again: one for each server and name.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
};

use blackjack_protocol::{Name, Sensitive, ServerKey};
use serde::{Deserialize, Serialize};

use super::{Cause, SavedToken, TokenError, TokenStore, name_locks::NameLocks};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// The latest used comes last.
    tokens: Vec<SavedToken>,
}

#[derive(Debug)]
pub(crate) struct TokenFile {
    path: PathBuf,
    names: NameLocks,
}

impl TokenStore for TokenFile {
    fn token(&self, server: ServerKey, name: &Name) -> Result<Option<Sensitive>, TokenError> {
        Ok(self.load()?.into_iter().find(|it| it.is_for(server, name)).map(|it| it.token))
    }

    /// The name last used at `server`, or else anywhere.
    fn suggest_name(&self, server: ServerKey) -> Result<Option<Name>, TokenError> {
        let tokens = self.load()?;
        let here = tokens.iter().rev().filter(|entry| entry.server == server);
        let mut names = here.chain(tokens.iter().rev()).map(|entry| &entry.name);
        // Enter alone must not take the seat of whoever plays in the next terminal.
        Ok(names.find(|name| !self.names.is_claimed(name)).cloned())
    }

    fn save(
        &mut self,
        server: ServerKey,
        name: &Name,
        token: &Sensitive,
    ) -> Result<(), TokenError> {
        self.names.claim(name);
        self.put(SavedToken { server, name: name.clone(), token: token.clone() })
    }
}

impl TokenFile {
    pub(crate) fn in_folder(home: &Path) -> Self {
        Self { path: home.join("tokens.json"), names: NameLocks::in_folder(home) }
    }

    /// Every token, with the latest used last.
    fn load(&self) -> Result<Vec<SavedToken>, TokenError> {
        self.read().map_err(|cause| TokenError { path: self.path.clone(), cause })
    }

    /// Keeps `entry`, in place of any other for its server and name. A file that cannot be read is
    /// left as it is.
    fn put(&self, entry: SavedToken) -> Result<(), TokenError> {
        self.write(entry).map_err(|cause| TokenError { path: self.path.clone(), cause })
    }

    fn read(&self) -> Result<Vec<SavedToken>, Cause> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            bytes => bytes?,
        };
        let (json, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
            return Err(Cause::Damaged);
        };
        let json: serde_json::Value = serde_json::from_str(&json).map_err(|_| Cause::Damaged)?;
        if json["version"].as_u64() > Some(VERSION.into()) {
            return Err(Cause::Newer);
        }
        Ok(Contents::deserialize(json).map_err(|_| Cause::Damaged)?.tokens)
    }

    fn write(&self, entry: SavedToken) -> Result<(), Cause> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        // Writers take turns. Readers need not, since the rename swaps the file in whole.
        let lock = create_private(&self.path.with_extension("lock"))?;
        lock.lock()?;
        let mut tokens = self.read()?;
        if tokens.last() == Some(&entry) {
            return Ok(());
        }
        tokens.retain(|other| !other.is_for(entry.server, &entry.name));
        tokens.push(entry);
        let json = serde_json::to_vec_pretty(&Contents { version: VERSION, tokens });
        let draft = self.path.with_extension("new");
        let mut file = create_private(&draft)?;
        file.write_all(&json.map_err(io::Error::from)?)?;
        file.sync_all()?;
        Ok(fs::rename(draft, &self.path)?)
    }
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::unplugged::server_key;

    fn entry(server: u8, name: &str, token: &str) -> SavedToken {
        SavedToken { server: server_key(server), name: name.parse().unwrap(), token: token.into() }
    }

    #[test]
    fn there_is_one_token_for_each_server_and_name() {
        let home = tempfile::tempdir().unwrap();
        let file = TokenFile::in_folder(&home.path().join("new"));
        let saved = [entry(1, "pobi", "a"), entry(2, "pobi", "b"), entry(1, "POBI", "c")];
        saved.iter().for_each(|entry| file.put(entry.clone()).unwrap());
        assert_eq!(file.load().unwrap(), saved[1..]);
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(fs::metadata(&file.path).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn terminals_that_save_at_once_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        let file = &TokenFile::in_folder(home.path());
        std::thread::scope(|scope| {
            for server in 0..8 {
                scope.spawn(move || file.put(entry(server, "pobi", "a")).unwrap());
            }
        });
        assert_eq!(file.load().unwrap().len(), 8);
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let file = TokenFile::in_folder(home.path());
        for (text, cause) in [("{\"vers", Cause::Damaged), (r#"{"version":2}"#, Cause::Newer)] {
            fs::write(&file.path, text).unwrap();
            assert_eq!(file.put(entry(1, "pobi", "a")).unwrap_err().cause, cause);
            assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
        }
    }
}
