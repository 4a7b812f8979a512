//! A private file that holds a version and one list, and that several terminals may change at once.

use std::{
    collections::BTreeMap,
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::Cause;

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Contents<T> {
    version: u64,
    #[serde(flatten)]
    list: BTreeMap<&'static str, Vec<T>>,
}

#[derive(Debug)]
pub(super) struct JsonFile {
    pub(super) path: PathBuf,
    /// The name of the list.
    pub(super) field: &'static str,
}

impl JsonFile {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<Vec<T>, Cause> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            bytes => bytes?,
        };
        let (json, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
            return Err(Cause::Damaged);
        };
        let json: Value = serde_json::from_str(&json).map_err(|_| Cause::Damaged)?;
        if json["version"].as_u64().ok_or(Cause::Damaged)? > VERSION {
            return Err(Cause::Newer);
        }
        serde_json::from_value(json[self.field].clone()).map_err(|_| Cause::Damaged)
    }

    /// A file that cannot be read is left as it is.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Vec<T>)) -> Result<(), Cause>
    where
        T: Clone + PartialEq + Serialize + DeserializeOwned,
    {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        // Writers take turns. Readers need not, since the rename swaps the file in whole.
        let lock = create_private(&self.path.with_extension("lock"))?;
        lock.lock()?;
        let before = self.read()?;
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        let json = serde_json::to_vec_pretty(&Contents {
            version: VERSION,
            list: [(self.field, after)].into(),
        });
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
