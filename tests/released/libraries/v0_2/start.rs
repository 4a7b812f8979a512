//! `blackjack-cli-client`'s start screen, and what `blackjack-server` has for it.

use std::{fmt::Debug, io};

use blackjack_cli_client::{
    Connector, Error, Lang, Options,
    start::{self, LaunchError, Launcher, Offer, Opponents, Plan},
};
use blackjack_protocol::{SettingsChanges, View};
use blackjack_server::{Config, Server, StartError, StoreError, StoreLocation};

/// It has the methods that the trait had, and no others.
struct InMemory(Option<Server>);

impl Launcher for InMemory {
    async fn offer(&self, _: Opponents) -> Result<Offer, LaunchError> {
        let stored: Result<_, StoreError> = Server::stored_main(&StoreLocation::Memory).await;
        let mut offer = Offer::default();
        offer.stored = stored.map_err(|cause| LaunchError::Other(cause.to_string()))?;
        Ok(offer)
    }

    async fn launch(
        &mut self,
        _: Opponents,
        plan: Plan,
        _: &mut Options,
    ) -> Result<Option<Connector>, LaunchError> {
        let config = Config { main: plan.changes, ..Config::default() };
        let started: Result<Server, StartError> = Server::start_offline(config).await;
        let server = started.map_err(|cause| LaunchError::Other(cause.to_string()))?;
        let handle = self.0.insert(server).handle();
        Ok(Some(Connector::new(move || {
            let (near, far) = tokio::io::duplex(4096);
            handle.connect(far);
            async { Ok(near) }
        })))
    }

    fn connections(&self) -> usize {
        self.0.as_ref().map_or(0, Server::connections)
    }

    async fn stop(&mut self) -> Option<String> {
        self.0.take()?.stop().await;
        None
    }

    fn remember(&self, _: Lang) -> io::Result<()> {
        Ok(())
    }
}

#[expect(dead_code, reason = "only compiled: to run, it would take the tests' own terminal")]
async fn a_program_shows_the_start_screen(options: Options) -> [Result<(), Error>; 2] {
    [start::run(options.clone(), InMemory(None)).await, start::join_recent(options).await]
}

traits! { Opponents => Debug + Copy + Eq }
traits! { Offer => Debug + Default }
traits! { Plan => Debug + Clone + Default + PartialEq }
traits! { LaunchError => std::error::Error }

variants! { Opponents { Friends, Bots } }
fields! { Offer { stored: Option<View>, preset: Plan, share_service: Option<String> } }
fields! { Plan { changes: SettingsChanges, fresh: bool, share: bool } }
variants! { LaunchError { PortInUse(u16), StoreInUse, Other(String) } }
