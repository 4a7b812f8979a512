//! A NATS server of a test's own, on loopback.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;

use crate::postgres::{PASSWORD, free_port};

/// Killed when dropped.
pub(crate) struct Nats {
    process: Child,
    folder: TempDir,
    pub(crate) port: u16,
}

impl Nats {
    /// With `settings` added to its configuration.
    pub(crate) fn start(settings: &str) -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        let login = format!("authorization {{ user: dealer, password: {PASSWORD} }}");
        let configuration = format!("listen: \"127.0.0.1:{port}\"\n{login}\n{settings}\n");
        fs::write(folder.path().join("nats.conf"), configuration).unwrap();
        Self { process: spawn(&folder), folder, port }
    }

    /// Has it take `user` as its only one, without a restart. It drops its other settings.
    pub(crate) fn reload_with_user(&self, user: &str) {
        let listen = format!("listen: \"127.0.0.1:{}\"", self.port);
        let configuration = format!("{listen}\nauthorization {{ users: [{{ {user} }}] }}\n");
        fs::write(self.folder.path().join("nats.conf"), configuration).unwrap();
        kill(Pid::from_raw(self.id() as i32), Signal::SIGHUP).unwrap();
    }

    pub(crate) fn url(&self) -> String {
        Self::url_at(self.port)
    }

    pub(crate) fn url_at(port: u16) -> String {
        format!("nats://dealer:{PASSWORD}@127.0.0.1:{port}")
    }

    pub(crate) fn crash(&mut self) {
        _ = self.process.kill();
        self.process.wait().unwrap();
    }

    pub(crate) fn resume(&mut self) {
        self.process = spawn(&self.folder);
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.crash();
    }
}

fn spawn(folder: &TempDir) -> Child {
    // Where Debian puts it is on the PATH of root alone.
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
    let mut command = Command::new("nats-server");
    command.env("PATH", path).args(["-c", "nats.conf"]).current_dir(folder.path());
    let mut process = command.stderr(Stdio::piped()).spawn().expect("nats-server is installed");
    let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(log.any(|line| line.contains("Server is ready")), "NATS did not start");
    std::thread::spawn(|| log.for_each(drop));
    process
}
