//! The connection to NATS. Sending never waits, and what cannot be sent is lost, as it can be anyway.

use std::{fmt, sync::Arc, time::Duration};

use async_nats::{
    Client, ConnectOptions, Event, ServerAddr, Subject, Subscriber, connection::State,
};
use blackjack_protocol::Sensitive;
use bytes::Bytes;
use futures::FutureExt;
use percent_encoding::percent_decode_str;
use tokio::{sync::Notify, task::unconstrained};

/// The client gives up on a connection at the third ping in a row that it has no answer for.
const PING_EVERY: Duration = Duration::from_secs(1);

const RECONNECT_EVERY: Duration = Duration::from_millis(250);

/// The most messages that wait to be written, and the most that wait in one subscription.
const QUEUE: usize = 65_536;

/// Leaves room for a table's listing, which is not sent in parts.
const MIN_PAYLOAD_BYTES: usize = 1024;

pub(super) struct Bus {
    client: Client,
    disconnected: Arc<Notify>,
}

impl Bus {
    /// Connects to any of the comma-separated `urls`. The error holds no password.
    pub(super) async fn connect(urls: &Sensitive) -> Result<Self, String> {
        let (addresses, login) = parse(urls.expose())?;
        let disconnected = Arc::new(Notify::new());
        let notify = Arc::clone(&disconnected);
        let options = login
            .name("blackjack")
            .ping_interval(PING_EVERY)
            .client_capacity(QUEUE)
            .subscription_capacity(QUEUE)
            .reconnect_delay_callback(|attempts| RECONNECT_EVERY * u32::from(attempts > 1))
            .event_callback(move |event| {
                report(&event, &notify);
                std::future::ready(())
            });
        let client = options.connect(&addresses[..]).await.map_err(|cause| {
            let places = addresses.iter().map(|it| format!("{}:{}", it.host(), it.port()));
            format!("{cause} (at {})", places.collect::<Vec<_>>().join(", "))
        })?;
        if client.max_payload() < MIN_PAYLOAD_BYTES {
            return Err(format!("its max_payload must be at least {MIN_PAYLOAD_BYTES}"));
        }
        Ok(Self { client, disconnected })
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Returns when the connection is lost, or at once if it is.
    pub(super) async fn outage(&self) {
        let disconnected = self.disconnected.notified();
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

fn report(event: &Event, disconnected: &Notify) {
    match event {
        Event::Connected => tracing::info!("connected to NATS"),
        Event::Disconnected => {
            tracing::warn!("lost the connection to NATS");
            disconnected.notify_waiters();
        }
        Event::ServerError(cause) => tracing::warn!(%cause, "NATS refused something"),
        event => tracing::debug!(%event, "news from NATS"),
    }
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
