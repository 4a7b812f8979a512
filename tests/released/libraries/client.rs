//! `blackjack-cli-client`: an export that is then verified, and the calls that take the terminal.

use std::{
    fmt::{Debug, Display},
    io,
    num::NonZeroU64,
    ops::RangeInclusive,
    path::PathBuf,
    str::FromStr,
};

use blackjack_cli_client::{
    Error, Export, Format, Hosting, Lang, Link, LinkError, LocalGame, Options, host, parse_chips,
    play, verify,
};
use blackjack_game::{Card, Chips, Rules};
use blackjack_protocol::{Name, Sensitive};

use crate::support::Server;

#[tokio::test]
async fn a_program_exports_a_round_and_verifies_it() {
    let server = Server::start(&[]);
    server.player("pobi").await.play_round(parse_chips("1,000").unwrap()).await;
    let link = server.link().parse().unwrap();
    let export = Export { link, ca_file: None, lang: Lang::En, format: Format::Json, after: 0 };
    let (mut rounds, mut report) = (Vec::new(), Vec::new());
    let written: Result<(), Error> = export.write_to(&mut rounds).await;
    written.unwrap();

    let sound: Result<bool, Error> = verify(&rounds, Lang::En, &mut report);
    assert!(sound.unwrap());
    assert!(String::from_utf8(report).unwrap().contains("1 checked"));
}

#[expect(dead_code, reason = "only compiled: to run, it would take the tests' own terminal")]
async fn a_program_plays(link: Link, home: PathBuf) -> [Result<(), Error>; 3] {
    let options = Options {
        link: link.clone(),
        name: "포비".parse().ok(),
        lang: Lang::Ko,
        plain: true,
        ascii: false,
        rounds: NonZeroU64::new(1),
        watch: false,
        bell: false,
        operator_key: None,
        ca_file: None,
        home,
        hosting: Some(Hosting { guest_link: link, resumed: None }),
    };
    let local = LocalGame { lang: Lang::En, rules: Rules::CLASSIC, stack: vec![], bets: 1..=100 };
    [play(options.clone()).await, host(options, || 1_usize).await, local.play().await]
}

traits! { Link => Default + Display + FromStr<Err = LinkError> }
traits! { Lang => FromStr<Err = &'static str> }
traits! { Error => From<io::Error> }

traits! { Error => std::error::Error }
traits! { Format, Lang => Debug + Copy + Eq }
traits! { Export, LocalGame, Options, Hosting => Debug + Clone }
traits! { LinkError => Copy + Eq + std::error::Error }
traits! { Link => Debug + Clone + Eq }

variants! { Error { Failed(String), Io(io::Error) } }
variants! { Format { Json, Csv } }
fields! { Export { link: Link, ca_file: Option<PathBuf>, lang: Lang, format: Format, after: u64 } }
variants! { LinkError { Scheme, Host, Port, Path } }
fields! { LocalGame { lang: Lang, rules: Rules, stack: Vec<Card>, bets: RangeInclusive<Chips> } }
fields! { Options {
    link: Link, name: Option<Name>, lang: Lang, plain: bool, ascii: bool,
    rounds: Option<NonZeroU64>, watch: bool, bell: bool, operator_key: Option<Sensitive>,
    ca_file: Option<PathBuf>, home: PathBuf, hosting: Option<Hosting>
} }
fields! { Hosting { guest_link: Link, resumed: Option<u64> } }
variants! { Lang { En, Ko } }

items! {
    Link::to_table => fn(&Link, &Sensitive) -> Link;
    Link::origin => fn(&Link) -> String;
    parse_chips => fn(&str) -> Result<Chips, String>;
    Lang::from_locale => fn() -> Lang;
}
