//! An SSH client in this process, for what `ssh` would never do and for tests that need only Rust.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{net::SocketAddr, sync::Arc};

use russh::{
    Channel, ChannelMsg,
    client::{self, Config, Handle, KeyboardInteractiveAuthResponse, Msg},
    keys::{
        HashAlg, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair,
    },
};
use tokio::{sync::watch, time::timeout};

use crate::support::PATIENCE;

/// Notes the host key's fingerprint.
pub(crate) struct Trusting(watch::Sender<String>);

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        key: &PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        self.0.send_replace(key.public_key().fingerprint(HashAlg::Sha256).to_string());
        Ok(true)
    }
}

pub(crate) struct Connection {
    pub(crate) handle: Handle<Trusting>,
    pub(crate) host_key: String,
}

impl Connection {
    pub(crate) async fn open(address: SocketAddr, config: Config) -> Result<Self, russh::Error> {
        let (noted, host_key) = watch::channel(String::new());
        let config = Arc::new(Config { nodelay: true, ..config });
        let handle = client::connect(config, address, Trusting(noted)).await?;
        Ok(Self { handle, host_key: host_key.borrow().clone() })
    }

    /// Logs in with the key of that number, or with none.
    pub(crate) async fn login(address: SocketAddr, user: &str, key: Option<u8>) -> Self {
        Self::open(address, Config::default()).await.unwrap().log_in_as(user, key).await
    }

    pub(crate) async fn log_in_as(mut self, user: &str, key: Option<u8>) -> Self {
        if let Some(number) = key {
            let key = Arc::new(Ed25519Keypair::from_seed(&[number; 32]).into());
            let key = PrivateKeyWithHashAlg::new(key, None);
            assert!(self.handle.authenticate_publickey(user, key).await.unwrap().success());
        } else {
            let reply = self.handle.authenticate_keyboard_interactive_start(user, None).await;
            assert!(matches!(reply, Ok(KeyboardInteractiveAuthResponse::Success)), "{reply:?}");
        }
        self
    }

    pub(crate) async fn session(self) -> Guest {
        let channel = self.handle.channel_open_session().await.unwrap();
        let (output, errors, status) = Default::default();
        Guest { connection: self, channel, output, errors, status, seen: 0 }
    }
}

/// One session, and all that it has been sent.
pub(crate) struct Guest {
    pub(crate) connection: Connection,
    pub(crate) channel: Channel<Msg>,
    output: Vec<u8>,
    pub(crate) errors: String,
    pub(crate) status: Option<u32>,
    seen: usize,
}

impl Guest {
    /// Without a terminal.
    pub(crate) async fn piped(at: SocketAddr, user: &str, key: Option<u8>, flags: &str) -> Self {
        let guest = Connection::login(at, user, key).await.session().await;
        guest.channel.exec(false, flags).await.unwrap();
        guest
    }

    pub(crate) async fn with_terminal(self, columns: u32, rows: u32, flags: &str) -> Self {
        self.channel.request_pty(false, "xterm", columns, rows, 0, 0, &[]).await.unwrap();
        self.channel.exec(false, flags).await.unwrap();
        self
    }

    pub(crate) async fn send(&self, input: &str) {
        // The session may be over before it has read it all.
        _ = self.channel.data(input.as_bytes()).await;
    }

    /// Waits for `text` to come after what was last waited for.
    pub(crate) async fn expect(&mut self, text: &str) {
        loop {
            let mut windows = self.output[self.seen..].windows(text.len());
            if let Some(at) = windows.position(|it| it == text.as_bytes()) {
                return self.seen += at + text.len();
            }
            let more = self.next().await.is_some();
            assert!(more, "no {text:?} in:\n{}{}", self.output(), self.errors);
        }
    }

    /// Gives it the rest of its input, and waits for its end.
    pub(crate) async fn feed(self, input: &str) -> Self {
        self.send(input).await;
        _ = self.channel.eof().await;
        self.wait().await
    }

    pub(crate) async fn wait(mut self) -> Self {
        while self.next().await.is_some() {}
        self
    }

    pub(crate) fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    #[track_caller]
    pub(crate) fn ended(&self, status: u32, text: &str) {
        let said = self.output() + &self.errors;
        assert!(self.status == Some(status) && said.contains(text), "{:?}\n{said}", self.status);
    }

    pub(crate) async fn next(&mut self) -> Option<ChannelMsg> {
        let Ok(message) = timeout(PATIENCE, self.channel.wait()).await else {
            panic!("stuck after:\n{}", self.output())
        };
        match message.as_ref()? {
            ChannelMsg::Data { data } => self.output.extend_from_slice(data),
            ChannelMsg::ExtendedData { data, .. } => self.errors += str::from_utf8(data).unwrap(),
            ChannelMsg::ExitStatus { exit_status } => self.status = Some(*exit_status),
            _ => {}
        }
        message
    }
}
