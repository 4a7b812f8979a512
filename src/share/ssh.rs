//! Remote forwarding with the system's OpenSSH.

use std::{net::Ipv6Addr, process::Command};

use blackjack_protocol::DEFAULT_PORT;

use crate::serve::Way;

/// What OpenSSH says when a server will not listen for it.
pub(super) const PORT_REFUSED: &str = "port forwarding failed";

/// The operator's own SSH server.
#[derive(Debug, Clone)]
pub(super) struct SshServer {
    user: Option<String>,
    /// As it was typed, so perhaps an alias in the operator's SSH configuration.
    pub(super) alias: String,
    port: Option<u16>,
    /// What `ssh` took the alias for.
    host: String,
    /// The port for guests. The same one each time keeps the link the same. 0 is any.
    guest_port: u16,
}

impl SshServer {
    /// Reads `[USER@]HOST[:PORT]`.
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        let text = text.trim_end_matches('/');
        let (user, address) = text.rsplit_once('@').map_or((None, text), |(a, b)| (Some(a), b));
        let (host, port) = match address.rsplit_once(':') {
            Some((host, port)) if !address.ends_with(']') => (host, Some(port)),
            _ => (address, None),
        };
        let number = |port: &str| port.parse().ok().filter(|port| *port != 0);
        let port = port.map(|it| number(it).ok_or("the port must be a number from 1 to 65535"));
        // Neither may pass for one of ssh's options.
        let is_name = |name: &str, extra: &str| {
            name.starts_with(|c: char| c.is_alphanumeric() || c == '_')
                && name.chars().all(|c| c.is_alphanumeric() || extra.contains(c))
        };
        let ipv6 = host.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let host = (ipv6.filter(|it| it.parse::<Ipv6Addr>().is_ok()))
            .or(is_name(host, "-._").then_some(host))
            .filter(|_| user.is_none_or(|user| is_name(user, "-._@+\\")))
            .ok_or("give it as ssh://USER@HOST[:PORT], with no password or path")?;
        Ok(Self {
            user: user.map(Into::into),
            alias: host.into(),
            port: port.transpose()?,
            host: host.into(),
            guest_port: DEFAULT_PORT,
        })
    }

    pub(super) fn command(&self, target: &str) -> Command {
        // One family, since sshd is content to get the port in either, beside another program.
        let everywhere = if self.host.contains(':') { "[::]" } else { "0.0.0.0" };
        let mut command = forwarding(&format!("{everywhere}:{}:{target}", self.guest_port));
        // Only with -v does it say that a port of our choice is open.
        command.args(["-N", "-v"]);
        command.args(self.user.iter().flat_map(|user| ["-l", user]));
        command.args(self.port.iter().flat_map(|port| ["-p".into(), port.to_string()]));
        command.arg(&self.alias);
        command
    }

    /// After a run that ended with `last_words`: whether to try at once for any free port.
    pub(super) fn try_another_port(&mut self, last_words: &str) -> bool {
        let is_taken = self.guest_port != 0 && last_words.contains(PORT_REFUSED);
        self.guest_port = if is_taken { 0 } else { DEFAULT_PORT };
        is_taken
    }

    pub(super) fn read(&mut self, text: &str) -> Option<Way> {
        // After a jump host's own such line.
        if let Some(rest) = text.strip_prefix("debug1: Authenticating to ") {
            self.host = rest.split(' ').next()?.rsplit_once(':')?.0.into();
        }
        // The operator's configuration may forward other ports too.
        let port = if self.guest_port == 0 {
            text.strip_prefix("Allocated port ")?.split(' ').next()?.parse().ok()?
        } else {
            let opened = text.strip_prefix("debug1: remote forward success for: listen ")?;
            opened.contains(&format!(":{},", self.guest_port)).then_some(self.guest_port)?
        };
        Some(Way::tcp(&self.host, port, false))
    }
}

/// Whether a line is only the chatter of `ssh -v`.
pub(super) fn is_debug(text: &str) -> bool {
    ["debug1: ", "Transferred: ", "Bytes per second: "].iter().any(|it| text.starts_with(it))
}

/// An `ssh` that asks nothing, notices a dead network, and holds the forwarding itself.
pub(super) fn forwarding(ports: &str) -> Command {
    let options = [
        "BatchMode=yes",
        "StrictHostKeyChecking=accept-new",
        "ExitOnForwardFailure=yes",
        "ConnectTimeout=15",
        "ServerAliveInterval=15",
        "ServerAliveCountMax=3",
        "ControlPath=none",
        "ForwardAgent=no",
        "ForwardX11=no",
    ];
    let mut command = Command::new("ssh");
    command.args(options.iter().flat_map(|option| ["-o", option])).args(["-T", "-R", ports]);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ssh_server_is_read_with_or_without_its_user_and_port() {
        for (text, ending) in [
            ("me@vps.example:2222/", "-l me -p 2222 vps.example"),
            ("vps", "-v vps"),
            ("me@[2001:db8::1]", "-l me 2001:db8::1"),
            ("[::1]:22", "-p 22 ::1"),
        ] {
            let command = SshServer::parse(text).unwrap().command("127.0.0.1:1");
            let words: Vec<_> = command.get_args().map(|it| it.to_str().unwrap()).collect();
            assert!(words.join(" ").ends_with(ending), "{words:?}");
        }
        for wrong in ["", "me@", "-V", "-V@vps", "me:secret@vps", "vps:0", "vps/path", "a b"] {
            assert!(SshServer::parse(wrong).is_err(), "{wrong}");
        }
    }
}
