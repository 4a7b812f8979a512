//! Where guests reach the table.

use std::net::IpAddr;

use blackjack_protocol::{Addresses, Sharing, SharingState};

use super::{State, Update};
use crate::Link;

impl State {
    /// The link that brings a guest to this table.
    pub(crate) fn invitation(&self) -> Option<Link> {
        let table = self.table.as_ref().filter(|_| !self.setup.is_offline)?;
        Some(self.guest_link().to_table(&table.code))
    }

    /// The server, as guests reach it.
    pub(crate) fn guest_link(&self) -> Link {
        let own = self.options.hosting.as_ref().map_or(&self.options.link, |it| &it.guest_link);
        let told = self.addresses.url.as_ref().and_then(|url| url.parse::<Link>().ok());
        // A bare IP address is the server's guess from its routes, which knows of no NAT or
        // container. Whoever came from another machine has an address that is known to work.
        let is_remote = !self.options.link.is_loopback();
        let is_better = |told: &Link| !is_remote || told.host.parse::<IpAddr>().is_err();
        told.filter(is_better).unwrap_or_else(|| own.clone())
    }

    /// Every link that is known to lead to this server.
    pub(super) fn links_here(&self) -> Vec<Link> {
        let Addresses { url, others, .. } = &self.addresses;
        let told = url.iter().chain(others).filter_map(|url| url.parse().ok());
        told.chain([self.options.link.clone(), self.guest_link()]).collect()
    }

    /// What the server last said of its addresses. A server that cannot say leaves them empty.
    pub(crate) fn addresses(&self) -> &Addresses {
        &self.addresses
    }

    /// The tunnel, for the operator of a server that can have one.
    pub(crate) fn sharing(&self) -> Option<&Sharing> {
        self.addresses.sharing.as_ref()
    }

    /// Whether asking to share would start a tunnel.
    pub(crate) fn can_share(&self) -> bool {
        self.sharing()
            .is_some_and(|it| matches!(it.state, SharingState::Off | SharingState::MissingProgram))
    }

    /// Whether the link goes through the tunnel.
    pub(crate) fn is_tunnelled(&self) -> bool {
        self.sharing()
            .is_some_and(|it| matches!(it.state, SharingState::Unconfirmed | SharingState::Shared))
    }

    pub(super) fn readdress(&mut self, addresses: Addresses) {
        let (link, sharing) = (self.invitation(), self.sharing().cloned());
        self.addresses = addresses;
        let is_news =
            |now: &Sharing| now.state != SharingState::Off && sharing.as_ref() != Some(now);
        let (moved, tunnel) = (self.invitation() != link, self.sharing().is_some_and(is_news));
        // Without a table there is no invitation to correct, and arriving will show it.
        let is_told = self.table.is_some() && (moved || tunnel);
        let warns = is_told && moved && tunnel && self.is_tunnelled() && !self.is_warned_of_tunnel;
        self.is_warned_of_tunnel |= warns;
        self.tell(if is_told {
            Update::Addresses { moved, tunnel, warns }
        } else {
            Update::Changed
        });
    }
}
