//! A `blackjack serve` process on loopback.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::TempDir;

use super::{PATIENCE, Player, THIS_BUILD, blackjack_at};

pub(crate) const OPERATOR_KEY: &str = "the-operator-key";

/// Killed when dropped. Its dealer makes no pauses unless `--pace` is given.
pub(crate) struct Server {
    program: PathBuf,
    process: Child,
    home: TempDir,
    pub(crate) address: SocketAddr,
    /// What it printed as it started.
    pub(crate) banner: String,
}

impl Server {
    /// With `--store memory`.
    pub(crate) fn start(flags: &[&str]) -> Self {
        Self::stored(&[&["--store", "memory"], flags].concat())
    }

    /// With the default store, in a folder of its own.
    pub(crate) fn stored(flags: &[&str]) -> Self {
        Self::stored_in(TempDir::new().unwrap(), flags)
    }

    pub(crate) fn stored_in(home: TempDir, flags: &[&str]) -> Self {
        Self::of_build(THIS_BUILD.as_ref(), home, flags)
    }

    /// The server of any build, such as a released one, with the default store in `home`.
    pub(crate) fn of_build(program: &Path, home: TempDir, flags: &[&str]) -> Self {
        let started = spawn(command(program, home.path(), "127.0.0.1:0", flags));
        let (process, address, banner) = started.unwrap_or_else(|| failed(&home));
        Self { program: program.into(), process, home, address, banner }
    }

    /// Kills it if it still runs, and starts it again on the same port and store.
    pub(crate) fn restart(&mut self, flags: &[&str]) {
        self.kill();
        // Another test's outgoing connection can hold the port for a moment.
        let deadline = std::time::Instant::now() + PATIENCE;
        let started = loop {
            match spawn(command(&self.program, self.home(), &self.address.to_string(), flags)) {
                Some(started) => break started,
                None if self.log().contains("is in use")
                    && std::time::Instant::now() < deadline =>
                {
                    std::thread::sleep(std::time::Duration::from_millis(50));
                }
                None => failed(&self.home),
            }
        };
        (self.process, self.address, self.banner) = started;
    }

    /// As a crash would.
    pub(crate) fn kill(&mut self) {
        _ = self.process.kill();
        self.wait();
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, signal: nix::sys::signal::Signal) {
        nix::sys::signal::kill(nix::unistd::Pid::from_raw(self.id() as i32), signal).unwrap();
    }

    pub(crate) fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.id()
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(crate) fn store(&self) -> PathBuf {
        self.home().join("store.sqlite")
    }

    /// What it has written to standard error, over all its runs.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.home().join("server.log")).unwrap()
    }

    /// The link to `main` that it printed.
    pub(crate) fn link(&self) -> &str {
        self.banner.split_whitespace().find(|word| word.contains("/t/")).unwrap()
    }

    /// The code in that link.
    pub(crate) fn code(&self) -> &str {
        self.link().rsplit('/').next().unwrap()
    }

    /// The whole response to a GET.
    pub(crate) fn get(&self, path: &str) -> String {
        get(self.address, path)
    }

    /// What `--metrics-listen` serves.
    pub(crate) fn metrics(&self) -> String {
        let url = self.banner.split_once("metrics on http://").unwrap().1;
        get(url.split('/').next().unwrap().parse().unwrap(), "/metrics")
    }

    /// A new player who has said hello.
    pub(crate) async fn guest(&self, name: &str) -> Player {
        Player::hello(self.address, name, None).await
    }

    /// A new player at `main`.
    pub(crate) async fn player(&self, name: &str) -> Player {
        let mut player = self.guest(name).await;
        player.join(self.code()).await;
        player
    }

    /// The operator, in the lobby.
    pub(crate) async fn operator(&self, name: &str) -> Player {
        let mut player = self.guest(name).await;
        player.order(serde_json::json!({"type": "operator", "key": OPERATOR_KEY})).await;
        player
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        }
    }
}

fn command(program: &Path, home: &Path, listen: &str, flags: &[&str]) -> Command {
    let log = File::options().create(true).append(true).open(home.join("server.log")).unwrap();
    let mut command = blackjack_at(program, home);
    command.arg("serve").args(flags).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log);
    // Through the environment, so that a test's own flags win.
    command.env("BLACKJACK_LISTEN", listen).env("BLACKJACK_PACE", "0");
    command.env("BLACKJACK_OPERATOR_KEY", OPERATOR_KEY);
    command
}

fn spawn(mut command: Command) -> Option<(Child, SocketAddr, String)> {
    let mut process = command.spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let banner: Vec<_> = lines.take_while(|line| !line.starts_with("Ctrl-C")).collect();
    let Some(first) = banner.first() else {
        process.wait().unwrap();
        return None;
    };
    let (_, address) = first.strip_prefix("listening on http").unwrap().split_once("://").unwrap();
    Some((process, address.parse().unwrap(), banner.join("\n")))
}

fn failed(home: &TempDir) -> ! {
    panic!("no server: {}", fs::read_to_string(home.path().join("server.log")).unwrap())
}

fn get(address: SocketAddr, path: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}
