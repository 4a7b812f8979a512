//! The connection to NATS. Sending never waits, and what cannot be sent is lost, as it can be anyway.

use std::{
    collections::HashSet,
    fmt,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use async_nats::{
    Client, ConnectOptions, Event, ServerAddr, ServerError, Subject, Subscriber, connection::State,
};
use blackjack_protocol::Sensitive;
use bytes::Bytes;
use futures::FutureExt;
use percent_encoding::percent_decode_str;
use tokio::{sync::Notify, task::unconstrained, time::sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::lock;

/// The client gives up on a connection at the third ping in a row that it has no answer for.
const PING_EVERY: Duration = Duration::from_secs(1);

const RECONNECT_EVERY: Duration = Duration::from_millis(250);

/// How long NATS has to deny something, before it counts as allowed.
const VERDICT_WITHIN: Duration = Duration::from_secs(1);

/// The most messages that wait to be written, and the most that wait in one subscription.
const QUEUE: usize = 65_536;

/// Leaves room for a table's listing, which is not sent in parts.
const MIN_PAYLOAD_BYTES: usize = 1024;

pub(super) struct Bus {
    client: Client,
    status: Arc<Status>,
    _watch: AbortOnDropHandle<()>,
}

/// What the client's events say about the connection.
#[derive(Debug, Default)]
struct Status {
    /// Wakes those who wait for an outage.
    lost: Notify,
    /// Wakes the task that tries the subjects out.
    in_doubt: Notify,
    subjects: Mutex<Vec<Subject>>,
    denied: AtomicBool,
    denials: AtomicUsize,
    /// Why connecting has failed in this outage. Each cause is logged once.
    complaints: Mutex<HashSet<String>>,
}

impl Bus {
    /// Connects to any of the comma-separated `urls`. The error holds no password.
    pub(super) async fn connect(urls: &Sensitive) -> Result<Self, String> {
        let (addresses, login) = parse(urls.expose())?;
        let status = Arc::new(Status::default());
        let listener = Arc::clone(&status);
        let options = login
            .name("blackjack")
            .ping_interval(PING_EVERY)
            .client_capacity(QUEUE)
            .subscription_capacity(QUEUE)
            .reconnect_delay_callback(|attempts| RECONNECT_EVERY * u32::from(attempts > 1))
            .event_callback(move |event| {
                listener.hear(&event);
                std::future::ready(())
            });
        let client = options.connect(&addresses[..]).await.map_err(|cause| {
            let places = addresses.iter().map(|it| format!("{}:{}", it.host(), it.port()));
            format!("{cause} (at {})", places.collect::<Vec<_>>().join(", "))
        })?;
        if client.max_payload() < MIN_PAYLOAD_BYTES {
            return Err(format!("its max_payload must be at least {MIN_PAYLOAD_BYTES}"));
        }
        let watch = tokio::spawn(Arc::clone(&status).watch(client.clone()));
        Ok(Self { client, status, _watch: AbortOnDropHandle::new(watch) })
    }

    /// A NATS that denies the subjects is as good as none.
    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected && !self.status.is_denied()
    }

    /// Returns when the connection is lost, or at once if it is.
    pub(super) async fn outage(&self) {
        let disconnected = self.status.lost.notified();
        if self.is_connected() {
            disconnected.await;
        }
    }

    pub(super) fn max_payload(&self) -> usize {
        self.client.max_payload().max(MIN_PAYLOAD_BYTES)
    }

    pub(super) fn post(&self, subject: &Subject, payload: Bytes) {
        // The client would keep it, and send it when it is long out of date.
        if self.is_connected() {
            // Unconstrained, or else a task that has been busy would be told to wait.
            _ = unconstrained(self.client.publish(subject.clone(), payload)).now_or_never();
        }
    }

    /// The client subscribes again by itself whenever it reconnects.
    pub(super) async fn subscribe(&self, subject: Subject) -> Subscriber {
        lock(&self.status.subjects).push(subject.clone());
        try_out(&self.client, subject.clone()).await;
        self.client.subscribe(subject).await.expect("the subject is valid, and the client is open")
    }

    /// Returns once all that was posted is written.
    pub(super) async fn flush(&self) {
        _ = self.client.flush().await;
    }
}

impl fmt::Debug for Bus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Bus").finish_non_exhaustive()
    }
}

impl Status {
    fn is_denied(&self) -> bool {
        self.denied.load(Relaxed)
    }

    fn hear(&self, event: &Event) {
        match event {
            // While it is denied, the server reconnects again and again of its own accord.
            Event::Connected | Event::Disconnected if self.is_denied() => {}
            Event::Connected => {
                tracing::info!("connected to NATS");
                lock(&self.complaints).clear();
                self.in_doubt.notify_one();
            }
            Event::Disconnected => {
                tracing::warn!("lost the connection to NATS");
                self.lost.notify_waiters();
            }
            Event::ServerError(cause) if is_denial(cause) => {
                self.denials.fetch_add(1, Relaxed);
                if !self.denied.swap(true, Relaxed) {
                    tracing::error!(%cause, "NATS denies the subjects: allow blackjack.>");
                    self.lost.notify_waiters();
                    self.in_doubt.notify_one();
                }
            }
            Event::ServerError(cause) => tracing::warn!(%cause, "NATS refused something"),
            Event::ClientError(cause) if lock(&self.complaints).insert(cause.to_string()) => {
                tracing::warn!(%cause, "cannot connect to NATS again");
            }
            event => tracing::debug!(%event, "news from NATS"),
        }
    }

    /// Finds out whether the subjects are allowed: after each reconnection, and for as long as they
    /// are not. NATS says only what it denies, and forgets a subscription that it has denied.
    async fn watch(self: Arc<Self>, client: Client) {
        loop {
            if !self.is_denied() {
                self.in_doubt.notified().await;
            }
            let (denials, was_denied) = (self.denials.load(Relaxed), self.is_denied());
            if was_denied {
                _ = client.force_reconnect().await;
                sleep(VERDICT_WITHIN).await;
            }
            let subjects = lock(&self.subjects).clone();
            for subject in subjects {
                try_out(&client, subject).await;
            }
            if was_denied {
                sleep(VERDICT_WITHIN).await;
                let connected = client.connection_state() == State::Connected;
                if connected && self.denials.load(Relaxed) == denials {
                    tracing::info!("NATS allows the subjects");
                    self.denied.store(false, Relaxed);
                }
            }
        }
    }
}

fn is_denial(error: &ServerError) -> bool {
    error.to_string().to_lowercase().contains("permissions violation")
}

/// Publishes an empty message, which every server ignores, so that NATS can deny it.
async fn try_out(client: &Client, subject: Subject) {
    _ = client.publish(subject, Bytes::new()).await;
}

/// Takes `user:password@` or `token@` out of the URLs, since the client does not use it there.
fn parse(urls: &str) -> Result<(Vec<ServerAddr>, ConnectOptions), String> {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (mut addresses, mut options) = (Vec::new(), ConnectOptions::new());
    let bad = || {
        "give a URL such as nats://user:password@host:4222 or tls://host, with any comma in a \
         password written as %2C"
    };
    for url in urls.split(',') {
        let (scheme, rest) = url.trim().split_once("://").ok_or_else(bad)?;
        let (login, place) = rest.rsplit_once('@').unwrap_or(("", rest));
        options = match login.split_once(':') {
            Some((user, password)) => options.user_and_password(decode(user), decode(password)),
            None if login.is_empty() => options,
            None => options.token(decode(login)),
        };
        let known = matches!(scheme, "nats" | "tls") && !place.is_empty();
        let address = format!("{scheme}://{place}").parse().ok().filter(|_| known);
        addresses.push(address.ok_or_else(bad)?);
    }
    Ok((addresses, options))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_address_or_error_holds_a_password() {
        let (addresses, _) = parse("nats://pobi:hun@ter/2@a:1, tls://hunter2@b").unwrap();
        let addresses: Vec<_> = addresses.iter().map(ServerAddr::as_url_str).collect();
        assert_eq!(addresses, ["nats://a:1", "tls://b"]);
        for url in ["", "nats://", "http://a", "nats://pobi:hunter2", "nats://pobi:hun,ter2@a"] {
            assert!(parse(url).err().unwrap().starts_with("give a URL"), "{url}");
        }
    }
}
