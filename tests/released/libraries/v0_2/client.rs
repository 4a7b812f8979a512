//! `blackjack-cli-client`: a client on its caller's terminal, connector and tokens, and reports.

use std::{
    fmt::Debug,
    future::pending,
    io::{self, Cursor},
};

use blackjack_cli_client::{
    Client, Connector, Error, Export, Format, HostedServer, Lang, Options, Terminal, TokenError,
    TokenStore, WindowSize, check_health, hand_report, host_with, play_without_home,
    rule_set_report, verify_stream,
};
use blackjack_game::{Card, Rules, odds::HandOdds};
use blackjack_protocol::{Name, Sensitive, ServerKey};
use serde_json::json;
use tokio::{net::TcpStream, sync::watch};

use crate::{Release, support::Server};

// These two have the methods that their traits had, and no others.
struct Hosted;
struct NoTokens;

impl HostedServer for Hosted {
    fn connections(&self) -> usize {
        1
    }

    fn is_saved(&self) -> bool {
        false
    }

    fn on_running_on(&self) {}
}

impl TokenStore for NoTokens {
    fn token(&self, _: ServerKey, _: &Name) -> Result<Option<Sensitive>, TokenError> {
        Ok(None)
    }

    fn suggest_name(&self, _: ServerKey) -> Result<Option<Name>, TokenError> {
        Ok(None)
    }

    fn save(&mut self, _: ServerKey, _: &Name, _: &Sensitive) -> Result<(), TokenError> {
        Ok(())
    }
}

#[tokio::test]
async fn a_program_plays_a_round_in_its_own_process_and_exports_the_result() {
    let server = Server::start(&["--stack", "TS 9D TH 9C"]);
    let (address, link) = (server.address, || server.link().parse().unwrap());
    assert_eq!(check_health(&link()).await, Ok::<(), String>(()));
    let options = Options {
        link: link(),
        name: "포비".parse().ok(),
        lang: Lang::En,
        plain: true,
        ascii: false,
        rounds: 1.try_into().ok(),
        watch: false,
        bell: false,
        operator_key: None,
        ca_file: None,
        home: Default::default(),
        hosting: None,
    };
    let terminal = Terminal::piped(Cursor::new("700\nn\n"), io::sink());
    let connector = Connector::new(move || TcpStream::connect(address));
    let client = Client::new(options, terminal, connector, NoTokens);
    // Spawned, since a program may rely on this future being `Send`.
    let played: Result<(), Error> = tokio::spawn(client.run(pending())).await.unwrap();
    played.unwrap();

    let mut owner = server.operator("owner").await;
    owner.join("main").await;
    owner.order(json!({"type": "finish"})).await;
    owner.until("finished").await;
    let export =
        Export { link: link(), ca_file: None, lang: Lang::En, format: Format::Csv, after: 0 };
    let mut results = Vec::new();
    let written: Result<(), Error> = export.write_results_to(&mut results).await;
    written.unwrap();
    assert!(String::from_utf8(results).unwrap().contains("\"포비\",0,100700,700,"));
}

#[test]
fn a_program_verifies_a_file_as_it_reads_it() {
    let file = std::fs::File::open(Release::named("0.2.0").file("history.jsonl")).unwrap();
    let sound: Result<bool, Error> = verify_stream(file, Lang::En, io::sink());
    assert!(sound.unwrap());
}

#[expect(dead_code, reason = "only compiled: to run, it would take the tests' own terminal")]
async fn a_program_plays(options: Options, size: watch::Receiver<WindowSize>) -> Result<(), Error> {
    let _: Terminal = Terminal::interactive(tokio::io::empty(), io::sink(), size, |_: &str| None);
    host_with(options.clone(), Hosted).await?;
    play_without_home(options).await
}

traits! { WindowSize => Debug + Copy + Default + Eq }
traits! { Connector => Debug + Clone }
traits! { TokenError => Clone + Eq + std::error::Error }
// These two hold the caller's streams, and need not be `Sync`.
const _: fn(Client, Terminal) -> [Box<dyn Debug + Send>; 2] = |a, b| [Box::new(a), Box::new(b)];

fields! { WindowSize { columns: u16, rows: u16 } }
const _: WindowSize = WindowSize::new(80_u16, 24_u16);

items! {
    Client::without_shuffle_check => fn(Client) -> Client;
    Client::offering_languages => fn(Client) -> Client;
    Client::with_note => fn(Client, fn(Lang) -> String) -> Client;
    TokenError::new => fn(&str, io::Error) -> TokenError;
    rule_set_report => fn(&Rules, Lang) -> String;
    hand_report => fn(&Rules, &[Card], Card, &HandOdds, Lang) -> String;
}
