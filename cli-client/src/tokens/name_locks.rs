//! Which names are being played under on this machine right now.
//!
//! A client holds a lock on an empty file for its name, which the system frees however it ends.

use std::{
    fs::{self, File, TryLockError},
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

use blackjack_protocol::Name;

#[derive(Debug)]
pub(super) struct NameLocks {
    folder: PathBuf,
    held: Option<File>,
}

impl NameLocks {
    pub(super) fn in_folder(home: &Path) -> Self {
        Self { folder: home.join("playing"), held: None }
    }

    /// Marks `name` as this client's, until it claims another or ends. Failing to do so only lets
    /// another terminal offer the name, so it is not reported.
    pub(super) fn claim(&mut self, name: &Name) {
        self.held = self.lock(name).ok();
    }

    /// Whether a running client has claimed `name`.
    pub(super) fn is_claimed(&self, name: &Name) -> bool {
        File::open(self.path(name))
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn lock(&self, name: &Name) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options().read(true).append(true).create(true).open(self.path(name))?;
        file.lock_shared()?;
        Ok(file)
    }

    /// A hash, since a name can hold what a path cannot.
    fn path(&self, name: &Name) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        name.key().hash(&mut hasher);
        self.folder.join(format!("{:016x}.lock", hasher.finish()))
    }
}
