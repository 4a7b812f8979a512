//! One tunnel over time: starting its program, confirming its address, and starting it again.

use std::{convert::Infallible, io, process::ExitStatus, time::Duration};

use blackjack_protocol::SharingState;
use blackjack_server::ServerHandle;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};

use super::{
    ShareFlags, Status, advice,
    link_check::LinkCheck,
    program::{Event, Program},
    provider::{News, Provider},
    ssh::is_debug,
};
use crate::serve::Way;

const FIRST_PAUSE: Duration = Duration::from_secs(1);

/// Pauses double up to this. A program that has run for as long starts them afresh.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// The time that a program has to give an address.
const ADDRESS_LIMIT: Duration = Duration::from_secs(60);

/// A name that is looked up before it exists can stay unknown on that network for minutes.
const NEW_NAME_WAIT: Duration = Duration::from_secs(4);

/// How much of a program's line is passed on.
const MAX_DETAIL_CHARS: usize = 200;

/// The status with which a shell reports a command that it cannot find.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };

#[derive(Debug)]
pub(super) struct Tunnel {
    flags: ShareFlags,
    server: ServerHandle,
    provider: Provider,
    status: watch::Sender<Status>,
    /// Of the server's listener for the tunnel, which is opened when it is first needed.
    port: Option<u16>,
    program: Option<Program>,
}

/// Why there is no tunnel.
#[derive(Debug, Clone)]
struct Trouble {
    state: SharingState,
    detail: String,
}

impl Tunnel {
    pub(super) fn new(flags: ShareFlags, server: ServerHandle) -> (Self, watch::Receiver<Status>) {
        let provider = flags.provider();
        let mut first = Status::default();
        first.sharing.service = provider.service(None);
        let (status, changes) = watch::channel(first);
        let tunnel = Self { flags, server, provider, status, port: None, program: None };
        if tunnel.flags.is_asked() {
            tunnel.report(SharingState::Starting, "", None);
        }
        (tunnel, changes)
    }

    pub(super) async fn run(&mut self) -> Infallible {
        if !self.flags.is_asked() {
            self.until_asked().await;
        }
        let mut pause = FIRST_PAUSE;
        loop {
            let started = Instant::now();
            let trouble = self.run_program().await.unwrap_or_else(|cause| self.cannot_run(&cause));
            self.close().await;
            if self.provider.try_otherwise(&trouble.detail) {
                continue;
            }
            // The state stays as it is during retries, so that the host is not told of each.
            self.report(trouble.state, &trouble.detail, None);
            if started.elapsed() >= LONGEST_PAUSE {
                pause = FIRST_PAUSE;
            }
            tokio::select! {
                () = sleep(pause), if trouble.state != SharingState::MissingProgram => {}
                () = self.until_asked() => {}
            }
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    pub(super) async fn close(&mut self) {
        if let Some(program) = self.program.take() {
            program.end().await;
        }
    }

    async fn until_asked(&mut self) {
        self.server.share_asked().await;
        self.provider = self.flags.provider();
        self.report(SharingState::Starting, "", None);
    }

    /// Runs the program until it ends, or is no use any more.
    async fn run_program(&mut self) -> io::Result<Trouble> {
        let port = self.port.map_or_else(|| self.server.listen_for_tunnel(), Ok)?;
        self.port = Some(port);
        self.server.trust_tunnel(self.provider.names_guests());
        self.program = Some(Program::start(self.provider.command(port))?);
        let give_up_at = Instant::now() + ADDRESS_LIMIT;
        let mut run = Run::default();
        loop {
            let program = self.program.as_mut().expect("only `close` takes it");
            let has_address = run.check.is_some();
            tokio::select! {
                event = program.next() => match event {
                    Event::Printed(line) => {
                        let news = self.provider.read(&line);
                        self.hear(&mut run, port, news, &line.text);
                    }
                    Event::Ended(status) => return Ok(self.ended(run, status?)),
                },
                Some(result) = async { Some(run.check.as_mut()?.next().await) } => {
                    if let Err(trouble) = self.checked(&mut run, result) {
                        return Ok(trouble);
                    }
                }
                () = sleep_until(give_up_at), if !has_address => {
                    let detail = format!("no address within {} s", ADDRESS_LIMIT.as_secs());
                    return Ok(run.trouble.unwrap_or(Trouble::ended(detail)));
                }
            }
        }
    }

    fn hear(&self, run: &mut Run, port: u16, news: Option<News>, text: &str) {
        tracing::debug!("the tunnel's program says: {text}");
        match news {
            Some(News::Address(way)) if run.check.as_ref().is_some_and(|it| it.way == way) => {}
            Some(News::Address(way)) => {
                let is_new_name = matches!(self.provider, Provider::Cloudflare);
                let wait = if is_new_name { NEW_NAME_WAIT } else { Duration::ZERO };
                self.report(SharingState::Unconfirmed, "", Some(&way));
                *run = Run { check: Some(LinkCheck::new(way, port, wait)), ..Run::default() };
            }
            Some(News::Trouble(state)) if run.trouble.is_none() => {
                run.trouble = Some(Trouble { state, detail: detail(text) });
            }
            _ if text.is_empty() || is_debug(text) => {}
            _ => run.last_words = Some(detail(text)),
        }
    }

    /// Takes in one try of the link. Fails if the link is given up.
    fn checked(&self, run: &mut Run, result: Result<(), String>) -> Result<(), Trouble> {
        let Some(check) = &run.check else { return Ok(()) };
        let Err(cause) = result else {
            (run.trouble, run.last_words) = (None, None);
            self.report(SharingState::Shared, "", Some(&check.way));
            return Ok(());
        };
        match &run.trouble {
            _ if check.is_lost() => return Err(Trouble::ended(format!("no answer: {cause}"))),
            // cloudflared prints its address first, and then tries a blocked port for ever.
            Some(trouble) => self.report(trouble.state, &trouble.detail, None),
            None => {
                let detail = advice::unconfirmed(&self.provider, &detail(&cause));
                self.report(SharingState::Unconfirmed, &detail, Some(&check.way));
            }
        }
        Ok(())
    }

    fn ended(&self, run: Run, status: ExitStatus) -> Trouble {
        let last_words = run.last_words;
        if matches!(self.provider, Provider::Command { .. }) && status.code() == Some(NOT_FOUND) {
            return self.missing();
        }
        run.trouble.unwrap_or(Trouble::ended(last_words.unwrap_or_else(|| status.to_string())))
    }

    fn cannot_run(&self, cause: &io::Error) -> Trouble {
        match cause.kind() {
            io::ErrorKind::NotFound => self.missing(),
            _ => Trouble::ended(format!("cannot run {}: {cause}", self.provider.program())),
        }
    }

    fn missing(&self) -> Trouble {
        Trouble { state: SharingState::MissingProgram, detail: self.provider.program().into() }
    }

    fn report(&self, state: SharingState, detail: &str, way: Option<&Way>) {
        let mut status = Status { way: way.cloned(), ..Status::default() };
        status.sharing.state = state;
        status.sharing.service = self.provider.service(way);
        status.sharing.detail = detail.into();
        if *self.status.borrow() != status {
            advice::log(&self.provider, &status.sharing);
            self.status.send_replace(status);
        }
    }
}

impl Trouble {
    fn ended(detail: String) -> Self {
        Self { state: SharingState::Ended, detail }
    }
}

/// What is known of one run of the program.
#[derive(Debug, Default)]
struct Run {
    /// From when it has an address.
    check: Option<LinkCheck>,
    /// The first error that the program printed. Later ones are usually its consequences.
    trouble: Option<Trouble>,
    last_words: Option<String>,
}

/// A program's line without cloudflared's time and level, which would make each look new.
fn detail(text: &str) -> String {
    let stamped = ["Z ERR ", "Z WRN ", "Z INF "].iter().find_map(|level| text.split_once(level));
    stamped.map_or(text, |(_, rest)| rest).chars().take(MAX_DETAIL_CHARS).collect()
}
