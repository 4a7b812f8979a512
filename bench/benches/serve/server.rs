//! Starting the servers that are measured, each as a process of its own on the server's core.

use std::{
    env,
    fmt::{self, Display},
    fs::File,
    net::SocketAddr,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use crate::machine::{self, Machine};

const BASELINES_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baselines");

const BUN_PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baselines/node_modules/.bin/bun");

/// Inside `target`, because `/tmp` is often in memory, where a sync costs nothing.
pub(crate) const SCRATCH_FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

const LOG_FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/bench-server.log");

const START_LIMIT: Duration = Duration::from_secs(60);

/// Full tables and no pauses. The limits are raised because one machine plays a whole town.
const SERVE_FLAGS: &str = "serve --listen 127.0.0.1:0 --pace 0 --min-players 8
    --max-connections 100000 --max-connections-per-address 100000
    --max-tables 100000 --max-tables-per-address 100000
    --new-player-rate 1000000 --new-player-rate-per-address 1000000";

/// What is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// `blackjack serve --store memory`.
    MemoryStore,
    /// `blackjack serve`, with its default store.
    Sqlite,
    /// The same with `--ssh on`.
    Ssh,
    Floor,
    Bun,
    Colyseus,
}

impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::MemoryStore => "memory store",
            Self::Sqlite => "SQLite store",
            Self::Ssh => "SSH",
            Self::Floor => "floor",
            Self::Bun => "Bun",
            Self::Colyseus => "Colyseus",
        })
    }
}

pub(crate) struct Launcher {
    program: PathBuf,
    server_core: usize,
    load_core: usize,
}

/// A running server. Dropping it kills it.
pub(crate) struct Server {
    pub(crate) subject: Subject,
    pub(crate) address: SocketAddr,
    pub(crate) pid: u32,
    process: Child,
    home: TempDir,
}

impl Launcher {
    /// Without a `program`, builds this workspace's.
    pub(crate) async fn new(program: Option<PathBuf>, machine: &Machine) -> Result<Self> {
        let program = match program {
            // Cargo runs a benchmark in its package's folder, and people type paths from the root.
            Some(path) => Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path),
            None => build_release().await?,
        };
        ensure!(program.is_file(), "there is no program at {}", program.display());
        Ok(Self { program, server_core: machine.server_core, load_core: machine.load_core })
    }

    /// Starts `subject` with nothing stored.
    pub(crate) async fn start(&self, subject: Subject) -> Result<Server> {
        self.start_in(subject, TempDir::with_prefix_in("bench-", SCRATCH_FOLDER)?).await
    }

    /// Starts `subject` on what [`Server::kill`] left.
    pub(crate) async fn start_in(&self, subject: Subject, home: TempDir) -> Result<Server> {
        let mut command = self.command(subject, home.path())?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(File::create(LOG_FILE)?);
        machine::pin(self.server_core)?;
        let spawned = command.kill_on_drop(true).spawn();
        machine::pin(self.load_core)?;
        let mut process = spawned.with_context(|| format!("cannot start {command:?}"))?;
        let pid = process.id().context("a new process has no id")?;

        let mut line = String::new();
        let mut output = BufReader::new(process.stdout.as_mut().context("no standard output")?);
        timeout(START_LIMIT, output.read_line(&mut line))
            .await
            .context("the server is silent")??;
        let address = line.trim().strip_prefix("listening on http://");
        let address = address.with_context(|| format!("the server did not start: {line:?}"))?;
        Ok(Server { subject, address: address.parse()?, pid, process, home })
    }

    fn command(&self, subject: Subject, home: &Path) -> Result<Command> {
        let mut command = Command::new(match subject {
            Subject::MemoryStore | Subject::Sqlite | Subject::Ssh => self.program.clone(),
            Subject::Floor => env::current_exe()?,
            Subject::Bun => BUN_PROGRAM.into(),
            Subject::Colyseus => "node".into(),
        });
        remove_variables(&mut command, &["BLACKJACK_"]);
        let serve = SERVE_FLAGS.split_whitespace();
        match subject {
            Subject::MemoryStore => command.args(serve).args(["--store", "memory"]),
            Subject::Sqlite => command.args(serve),
            Subject::Ssh => command.args(serve).args(["--ssh", "on"]),
            Subject::Floor => command.arg("--floor"),
            // Bun would otherwise send a crash report to its makers.
            Subject::Bun => {
                command.arg("bun.js").current_dir(BASELINES_FOLDER).env("DO_NOT_TRACK", "1")
            }
            Subject::Colyseus => command.arg("colyseus.js").current_dir(BASELINES_FOLDER),
        };
        command.env("BLACKJACK_HOME", home).env("NODE_ENV", "production");
        Ok(command)
    }
}

impl Server {
    /// Ends the process with SIGKILL, and gives the folder that holds its store.
    pub(crate) async fn kill(mut self) -> Result<TempDir> {
        self.process.kill().await?;
        Ok(self.home)
    }
}

/// Says that `scenario` failed, and where to look.
pub(crate) fn failure_in(scenario: impl Display) -> String {
    format!("{scenario} failed; the last server's log is {LOG_FILE}")
}

fn remove_variables(command: &mut Command, prefixes: &[&str]) {
    for (name, _) in env::vars_os() {
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
}

async fn build_release() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--release",
        "-p",
        "blackjack",
        "--message-format=json-render-diagnostics",
    ]);
    // Cargo set these for the benchmark. ring's build script watches them, and would run each time.
    remove_variables(&mut cargo, &["CARGO_MANIFEST_", "CARGO_PKG_"]);
    let built = cargo.stdout(Stdio::piped()).spawn()?.wait_with_output().await?;
    ensure!(built.status.success(), "the server did not build");
    let mut messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let program = messages.find_map(|message| Some(message.ok()?["executable"].as_str()?.into()));
    program.context("cargo built no program")
}

pub(crate) async fn install_baselines() -> Result<()> {
    if Path::new(BUN_PROGRAM).exists() {
        return Ok(());
    }
    let mut npm = Command::new("npm");
    npm.arg("ci").current_dir(BASELINES_FOLDER).stdout(std::io::stderr());
    let status = npm.status().await.context("Bun and Colyseus need Node.js 20 and npm")?;
    ensure!(status.success(), "`npm ci` failed in {BASELINES_FOLDER}");
    Ok(())
}
