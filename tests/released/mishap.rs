//! What can befall the server in the middle of a conversation.

use serde::{Deserialize, Serialize};

use crate::support::Server;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mishap {
    DiskFull,
    DiskFreed,
    Terminated,
}

impl Mishap {
    /// Only Linux lets one process limit the size of another's files.
    pub(crate) const POSSIBLE: bool = cfg!(target_os = "linux");

    #[cfg(target_os = "linux")]
    pub(crate) fn befall(self, server: &Server) {
        use rlimit::{INFINITY, Resource, prlimit};
        let leave_room = |bytes| {
            prlimit(server.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
        };
        match self {
            Self::DiskFull => leave_room(0),
            Self::DiskFreed => leave_room(INFINITY),
            Self::Terminated => server.signal(nix::sys::signal::Signal::SIGTERM),
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn befall(self, _: &Server) {
        panic!("{self:?} needs Linux");
    }
}
