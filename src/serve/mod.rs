//! `blackjack serve`: run a server. `host` starts one the same way.

mod flags;
mod guests;
mod limits;
mod logs;
mod ssh;

use std::io::{self, ErrorKind, Write};

use anyhow::anyhow;
use blackjack_cli_client::Link;
use blackjack_server::{Resumed, Server, StartError, StoreError, StoreLocation};
use clap::Args;

use self::logs::LogFlags;
pub(crate) use self::{
    flags::{ServerFlags, StoreFlag},
    logs::{LogFormat, log_to},
};
use crate::failure::{Failure, Outcome};

#[derive(Debug, Args)]
pub(crate) struct ServeArgs {
    #[command(flatten)]
    server: ServerFlags,
    #[command(flatten)]
    logs: LogFlags,
}

/// A server that accepts players.
#[derive(Debug)]
pub(crate) struct Running {
    pub(crate) server: Server,
    /// `main`, as guests reach it.
    pub(crate) guest_link: Link,
    /// Of the host key, if SSH is on.
    pub(crate) ssh_fingerprint: Option<String>,
}

pub(crate) fn run(ServeArgs { server: flags, logs }: ServeArgs) -> Outcome {
    logs.install();
    runtime()?.block_on(async {
        // From before the first line, so that whoever has read it can stop the server cleanly.
        let stop = stop_signal()?;
        let running = start(&flags, false).await?;
        // A server has no need of a reader for its output.
        _ = announce(&running, &flags);
        stop.await;
        tracing::info!("stopping");
        running.server.stop().await;
        Ok(())
    })
}

/// On one core, threads that share out the work would only cost.
pub(crate) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    let mut builder = match std::thread::available_parallelism().map(usize::from) {
        Ok(2..) => tokio::runtime::Builder::new_multi_thread(),
        _ => tokio::runtime::Builder::new_current_thread(),
    };
    builder.enable_all().build()
}

/// Starts the server that `flags` ask for. If it is `hosted`, this process can join it at
/// [`Server::local_address`] without TLS.
pub(crate) async fn start(flags: &ServerFlags, hosted: bool) -> Result<Running, Failure> {
    let config = flags.config(hosted)?;
    let store = config.store.clone();
    let server = Server::start(config).await.map_err(|error| advise(error, &store))?;
    let base = match &flags.public_url {
        Some(link) => link.clone(),
        None => guests::url(server.address(), flags.has_tls()).parse()?,
    };
    let ssh = flags.ssh.unwrap_or(hosted).then(|| ssh::start(&server, &store));
    let ssh_fingerprint = ssh.transpose()?;
    Ok(Running { guest_link: base.to_table(server.main_code()), ssh_fingerprint, server })
}

fn advise(error: StartError, store: &StoreLocation) -> Failure {
    let message = match error {
        StartError::Settings(cause) => return Failure::usage(cause),
        StartError::Listen { address, cause } if cause.kind() == ErrorKind::AddrInUse => {
            let (port, next) = (address.port(), address.port().wrapping_add(1));
            format!(
                "port {port} is in use. If that is a blackjack server, play there with \
                 `blackjack join localhost:{port}`. If not, pick another port, such as \
                 `--listen {}`",
                std::net::SocketAddr::new(address.ip(), next)
            )
        }
        StartError::Store(cause) => {
            let advice = match cause {
                StoreError::InUse if store.is_shared() => {
                    "To share it, start every server with --nats"
                }
                StoreError::Failed(_) if store.is_shared() => "Check the database and the URL",
                StoreError::InUse => "Stop that server, or name another store with --store",
                StoreError::Newer { .. } => "Upgrade, or name another store with --store",
                StoreError::Damaged(_) => "Restore a backup, or name another store with --store",
                StoreError::Failed(_) => "Name another with --store, or play with --store memory",
            };
            format!("cannot use the store {store}: {cause}. {advice}")
        }
        error => error.to_string(),
    };
    anyhow!(message).into()
}

/// The first lines of the output, which scripts read.
pub(crate) fn addresses(server: &Server, flags: &ServerFlags) -> Vec<String> {
    let mut lines =
        vec![format!("listening on {}", guests::url(server.address(), flags.has_tls()))];
    lines.extend(server.metrics_address().map(|it| format!("metrics on http://{it}/metrics")));
    lines
}

fn announce(running: &Running, flags: &ServerFlags) -> io::Result<()> {
    let Running { server, guest_link, ssh_fingerprint } = running;
    let mut lines = addresses(server, flags);
    lines.extend(ssh_fingerprint.as_ref().map(|it| format!("ssh host key {it}")));
    lines.extend(server.resumed().map(|Resumed { people, round, in_progress }| {
        let when = if in_progress { "in" } else { "after" };
        let whose = if people == 1 { "player" } else { "players" };
        format!("resumed table main {when} round {round}, with the chips of {people} {whose}")
    }));
    let key = match flags.operator_key {
        Some(_) => "KEY",
        None => server.operator_key().expose(),
    };
    lines.extend([
        String::new(),
        format!("Friends open     {guest_link}"),
        format!("or run           blackjack join {guest_link}"),
        format!("To be the owner  blackjack join {guest_link} --operator-key {key}"),
        "Ctrl-C stops the server.\n".into(),
    ]);
    io::stdout().write_all(lines.join("\n").as_bytes())
}

/// Listens from now on, and gives a future that ends on SIGINT or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
