//! `blackjack secrets`: what `serve --hide-secrets` leaves out.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::Context;
use blackjack_cli_client::Link;
use blackjack_protocol::{DEFAULT_PORT, Sensitive};
use blackjack_server::Secrets;
use clap::Args;

use super::{StoreFlag, addresses::Ways, banner, flags::parse_address, runtime};
use crate::failure::Outcome;

/// Those of the server's flags that its link and key follow from.
#[derive(Debug, Args)]
pub(crate) struct SecretsArgs {
    #[command(flatten)]
    store: StoreFlag,
    /// What the link starts with [default: this machine's address]
    #[arg(long, env = "BLACKJACK_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Link>,
    /// Where the server listens [default: port 2121 on every interface]
    #[arg(long, env = "BLACKJACK_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    listen: Option<SocketAddr>,
    /// The server's certificate, if it has one, which makes the link https. It is not read
    #[arg(long, env = "BLACKJACK_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// The key that the server was given, if any
    #[arg(long, env = "BLACKJACK_OPERATOR_KEY", value_name = "KEY", hide_env_values = true)]
    operator_key: Option<Sensitive>,
}

pub(crate) fn print(
    SecretsArgs { store, public_url, listen, tls_cert, operator_key }: SecretsArgs,
) -> Outcome {
    let store = store.location()?;
    let secrets = runtime()?.block_on(Secrets::read(&store));
    let secrets = secrets.with_context(|| format!("cannot read the store {store}"))?;
    let bound = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    let ways = Ways { bound, tls: tls_cert.is_some(), public_url, ssh_fingerprint: None };
    let link = ways.lasting_link()?.to_table(&secrets.main_code);
    let key = operator_key.unwrap_or(secrets.operator_key);
    Ok(writeln!(io::stdout(), "{}", banner::invitation(&link, key.expose()).join("\n"))?)
}
