//! The tunnel programs: how each is run, and what its output means.

use std::{env, net::Ipv6Addr, process::Command};

use blackjack_cli_client::Link;
use blackjack_protocol::{DEFAULT_PORT, SharingState};

use super::program::{Line, Stream};
use crate::serve::Way;

/// What OpenSSH says when a server will not listen for it.
const PORT_REFUSED: &str = "port forwarding failed";

/// Parts of what OpenSSH and cloudflared say when they are turned down.
const REFUSALS: &[&str] = &[
    PORT_REFUSED,
    "Permission denied (",
    "Too many authentication failures",
    "Host key verification failed",
    "QuickTunnel response",
    "failed to unmarshal quick Tunnel",
    "failed to parse quick Tunnel",
    "Unauthorized",
];

/// The same, when they get no answer.
const BLOCKS: &[&str] = &[
    "ssh: connect to host",
    "Could not resolve hostname",
    "during banner exchange",
    "kex_exchange_identification",
    "failed to request quick Tunnel",
    "Unable to establish connection with Cloudflare edge",
    "edge discovery: error",
];

#[derive(Debug, Clone)]
pub(super) enum Provider {
    Cloudflare,
    LocalhostRun,
    Ssh(SshServer),
    Command { line: String, names_guests: bool },
}

/// The operator's own SSH server.
#[derive(Debug, Clone)]
pub(super) struct SshServer {
    user: Option<String>,
    /// As it was typed, so perhaps an alias in the operator's SSH configuration.
    alias: String,
    port: Option<u16>,
    /// What `ssh` took the alias for.
    host: String,
    /// The port for guests. The same one each time keeps the link the same. 0 is any.
    guest_port: u16,
}

/// What a line of output says.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum News {
    Address(Way),
    Trouble(SharingState),
}

impl Provider {
    pub(super) fn installed() -> Self {
        let file = format!("cloudflared{}", env::consts::EXE_SUFFIX);
        let path = env::var_os("PATH").unwrap_or_default();
        let found = env::split_paths(&path).any(|folder| folder.join(&file).is_file());
        if found { Self::Cloudflare } else { Self::LocalhostRun }
    }

    /// Who carries the traffic. A command goes by its program until it gives an address.
    pub(super) fn service(&self, way: Option<&Way>) -> String {
        let name = match self {
            Self::Cloudflare => "Cloudflare",
            Self::LocalhostRun => "localhost.run",
            Self::Ssh(server) => &server.alias,
            Self::Command { .. } => {
                way.and_then(|way| way.url.split('/').nth(2)).unwrap_or(self.program())
            }
        };
        name.into()
    }

    pub(super) fn program(&self) -> &str {
        match self {
            Self::Cloudflare => "cloudflared",
            Self::LocalhostRun | Self::Ssh(_) => "ssh",
            Self::Command { line, .. } => line.split_whitespace().next().unwrap_or_default(),
        }
    }

    /// Whether it adds each guest's address to their requests.
    pub(super) fn names_guests(&self) -> bool {
        match self {
            Self::Cloudflare | Self::LocalhostRun => true,
            Self::Ssh(_) => false,
            Self::Command { names_guests, .. } => *names_guests,
        }
    }

    /// The command that forwards to `port` on loopback.
    pub(super) fn command(&self, port: u16) -> Command {
        let target = format!("127.0.0.1:{port}");
        match self {
            Self::Cloudflare => {
                let mut command = Command::new(self.program());
                // A quick tunnel would follow the rules in the user's own configuration. More
                // networks let TCP out than QUIC.
                let nothing = if cfg!(windows) { "NUL" } else { "/dev/null" };
                command.args(["tunnel", "--config", nothing, "--no-autoupdate"]);
                command.args(["--protocol", "http2", "--url", &format!("http://{target}")]);
                command
            }
            Self::LocalhostRun => {
                let mut command = ssh(&format!("80:{target}"));
                command.arg("nokey@localhost.run");
                command
            }
            Self::Ssh(server) => server.command(&target),
            Self::Command { line, .. } => shell(&line.replace("{port}", &port.to_string())),
        }
    }

    pub(super) fn read(&mut self, Line { stream, text }: &Line) -> Option<News> {
        let address = match self {
            // The address stands alone in a box. Other lines have other URLs of Cloudflare's.
            Self::Cloudflare => (text.split('|').nth(1).and_then(bare_url))
                .filter(|way| way.url.ends_with(".trycloudflare.com")),
            // The banner has other URLs, and the domain of the addresses has changed often.
            Self::LocalhostRun => (text.split_once(" tunneled with tls termination,"))
                .and_then(|(_, url)| bare_url(url)),
            Self::Ssh(server) => server.read(text),
            Self::Command { .. } => bare_url(text).filter(|_| *stream == Stream::Output),
        };
        let says = |phrases: &[&str]| !is_debug(text) && phrases.iter().any(|it| text.contains(it));
        (address.map(News::Address))
            .or_else(|| says(REFUSALS).then_some(News::Trouble(SharingState::Refused)))
            .or_else(|| says(BLOCKS).then_some(News::Trouble(SharingState::Blocked)))
    }

    /// After a run that ended with `last_words`: whether there is another way to try at once.
    pub(super) fn try_otherwise(&mut self, last_words: &str) -> bool {
        let Self::Ssh(SshServer { guest_port, .. }) = self else { return false };
        let is_taken = *guest_port != 0 && last_words.contains(PORT_REFUSED);
        *guest_port = if is_taken { 0 } else { DEFAULT_PORT };
        is_taken
    }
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

    fn command(&self, target: &str) -> Command {
        // One family, since sshd is content to get the port in either, beside another program.
        let everywhere = if self.host.contains(':') { "[::]" } else { "0.0.0.0" };
        let mut command = ssh(&format!("{everywhere}:{}:{target}", self.guest_port));
        // Only with -v does it say that a port of our choice is open.
        command.args(["-N", "-v"]);
        command.args(self.user.iter().flat_map(|user| ["-l", user]));
        command.args(self.port.iter().flat_map(|port| ["-p".into(), port.to_string()]));
        command.arg(&self.alias);
        command
    }

    fn read(&mut self, text: &str) -> Option<Way> {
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
fn ssh(forwarding: &str) -> Command {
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
    command.args(options.iter().flat_map(|option| ["-o", option])).args(["-T", "-R", forwarding]);
    command
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    // With /S it takes off the outer quotes, and leaves the rest as it was typed.
    command.raw_arg(format!("/D /S /C \"{line}\""));
    command
}

/// The address, if `text` is an http(s) URL and nothing else.
fn bare_url(text: &str) -> Option<Way> {
    let text = text.trim();
    let scheme = text.split_once("://")?.0.to_ascii_lowercase();
    let is_bare =
        matches!(scheme.as_str(), "http" | "https") && !text.contains(char::is_whitespace);
    text.parse::<Link>().ok().filter(|_| is_bare).map(|link| Way::http(&link))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn news(mut provider: Provider, stream: Stream, printed: &str) -> Vec<String> {
        let lines = printed.lines().map(|text| Line { stream, text: text.into() });
        let news = lines.filter_map(|line| provider.read(&line));
        news.map(|it| match it {
            News::Address(way) => way.url,
            News::Trouble(state) => format!("{state:?}"),
        })
        .collect()
    }

    #[test]
    fn cloudflared_s_other_urls_are_not_the_address() {
        let printed = r#"failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF
            ERR Error unmarshaling QuickTunnel response: error code: 1015
            INF Requesting new quick Tunnel on trycloudflare.com...
            INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
            INF |  https://four-random-words-here.trycloudflare.com      |"#;
        assert_eq!(
            news(Provider::Cloudflare, Stream::Errors, printed),
            ["Blocked", "Refused", "https://four-random-words-here.trycloudflare.com"]
        );
    }

    #[test]
    fn localhost_run_s_banner_is_not_the_address() {
        let printed = "To set up and manage custom domains go to https://admin.localhost.run/\n\
            https://localhost.run/docs/\n\
            8b843c60c7e73e.lhr.life tunneled with tls termination, https://8b843c60c7e73e.lhr.life";
        assert_eq!(
            news(Provider::LocalhostRun, Stream::Output, printed),
            ["https://8b843c60c7e73e.lhr.life"]
        );
    }

    #[test]
    fn a_command_s_address_stands_alone_on_standard_output() {
        let command = Provider::Command { line: "tunnel".into(), names_guests: false };
        let printed = "see https://a.example\nhttps://b.example is down\nws://c.example\n\
            d.example\n  https://e.example/cards/ ";
        assert_eq!(news(command.clone(), Stream::Output, printed), ["https://e.example/cards"]);
        assert!(news(command, Stream::Errors, printed).is_empty());
    }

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
