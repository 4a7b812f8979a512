//! The warnings of a hosted server, which cannot go to the terminal while that is the player's.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use tracing::level_filters::LevelFilter;

use crate::serve;

/// Past this, the file is set aside for a new one, in place of the one set aside before.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub(crate) struct HostLog {
    path: PathBuf,
    /// Kept in memory too, because the trouble may be that the disk is full.
    latest: Mutex<Option<String>>,
}

impl HostLog {
    fn in_folder(home: &Path) -> Self {
        Self { path: home.join("host.log"), latest: Mutex::default() }
    }

    /// Takes all warnings from now on. There is no file until the first.
    pub(crate) fn install(home: &Path) -> Arc<Self> {
        let log = Arc::new(Self::in_folder(home));
        serve::log_to(log.clone(), false, LevelFilter::WARN, serve::LogFormat::Text);
        log
    }

    /// What to tell the host on leaving, if there was any warning since they were last told.
    pub(crate) fn take_summary(&self) -> Option<String> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let (line, path) = (latest.take()?, self.path.display());
        Some(format!("The server's latest warning (others are in {path}):\n{line}"))
    }
}

/// Each write is one whole entry.
impl Write for &HostLog {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Some(String::from_utf8_lossy(entry).trim_end().into());
        self.path.parent().map(fs::create_dir_all).transpose()?;
        if fs::metadata(&self.path).is_ok_and(|file| file.len() > MAX_BYTES) {
            fs::rename(&self.path, self.path.with_extension("old.log"))?;
        }
        File::options().append(true).create(true).open(&self.path)?.write_all(entry)?;
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_log_is_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let mut log = &HostLog::in_folder(home.path());
        log.write_all(&vec![b'a'; MAX_BYTES as usize + 1]).unwrap();
        log.write_all(b"next\n").unwrap();
        assert_eq!(fs::read_to_string(&log.path).unwrap(), "next\n");
        assert!(home.path().join("host.old.log").exists());
    }

    #[test]
    fn a_warning_that_cannot_be_written_is_still_told() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut log = &HostLog::in_folder(not_a_folder.path());
        assert_eq!(log.take_summary(), None);
        log.write_all(b"disk is full\n").unwrap_err();
        assert!(log.take_summary().unwrap().ends_with("\ndisk is full"));
    }
}
