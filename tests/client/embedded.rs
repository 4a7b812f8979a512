//! Several clients in this one process, each with a terminal, a connector and tokens of its own.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex},
};

use blackjack_cli_client::{
    Client, Connector, Error, Lang, Options, Terminal, TokenError, TokenStore, WindowSize,
};
use blackjack_protocol::{Name, Sensitive, ServerKey};
use tokio::{
    io::{AsyncWriteExt, DuplexStream, copy_bidirectional, duplex},
    net::TcpStream,
    sync::watch,
    task::JoinHandle,
    time::timeout,
};

use crate::support::{PATIENCE, Server};

const XTERM: &[(&str, &str)] = &[("TERM", "xterm-256color")];

/// One player's name and token, in memory.
#[derive(Clone, Default)]
struct Tokens(Arc<Mutex<Option<(Name, Sensitive)>>>);

impl TokenStore for Tokens {
    fn token(&self, _: ServerKey, _: &Name) -> Result<Option<Sensitive>, TokenError> {
        Ok(self.0.lock().unwrap().clone().map(|(_, token)| token))
    }

    fn suggest_name(&self, _: ServerKey) -> Result<Option<Name>, TokenError> {
        Ok(self.0.lock().unwrap().clone().map(|(name, _)| name))
    }

    fn save(&mut self, _: ServerKey, name: &Name, token: &Sensitive) -> Result<(), TokenError> {
        *self.0.lock().unwrap() = Some((name.clone(), token.clone()));
        Ok(())
    }
}

struct Output(watch::Sender<Vec<u8>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_closed() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.0.send_modify(|all| all.extend(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What a guest brings.
#[derive(Default)]
struct Setup {
    name: Option<&'static str>,
    /// The terminal's variables. Without any, there is no terminal.
    variables: &'static [(&'static str, &'static str)],
    korean: bool,
    plain: bool,
    unchecked: bool,
    tokens: Tokens,
}

struct Guest {
    keyboard: DuplexStream,
    output: watch::Receiver<Vec<u8>>,
    size: watch::Sender<WindowSize>,
    task: JoinHandle<Result<(), Error>>,
}

impl Guest {
    fn start(server: &Server, setup: Setup) -> Self {
        let Setup { name, variables, korean, plain, unchecked, tokens } = setup;
        let options = Options {
            // Nothing listens there: only the connector knows where the server is.
            link: format!("127.0.0.1:1/t/{}", server.code()).parse().unwrap(),
            name: name.map(|name| name.parse().unwrap()),
            lang: if korean { Lang::Ko } else { Lang::En },
            plain,
            ascii: false,
            rounds: None,
            watch: false,
            bell: true,
            operator_key: None,
            ca_file: None,
            home: Default::default(),
            hosting: None,
        };
        let address = server.address;
        let connector = Connector::new(move || async move {
            let ((near, mut far), mut tcp) = (duplex(4096), TcpStream::connect(address).await?);
            tokio::spawn(async move { copy_bidirectional(&mut far, &mut tcp).await });
            Ok(near)
        });
        let ((keyboard, input), (written, output)) = (duplex(4096), watch::channel(Vec::new()));
        let (size, sizes) = watch::channel(WindowSize::new(80, 24));
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.into());
        let terminal = match variables {
            [] => Terminal::piped(input, Output(written)),
            _ => Terminal::interactive(input, Output(written), sizes, variable),
        };
        let client = Client::new(options, terminal, connector, tokens);
        let client = if unchecked { client.without_shuffle_check() } else { client };
        Self { keyboard, output, size, task: tokio::spawn(client.run(std::future::pending())) }
    }

    async fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).await.unwrap();
    }

    fn written(&self) -> String {
        String::from_utf8(self.output.borrow().clone()).unwrap()
    }

    async fn wait_until(&mut self, what: &str, holds: impl FnMut(&Vec<u8>) -> bool) {
        let seen = matches!(timeout(PATIENCE, self.output.wait_for(holds)).await, Ok(Ok(_)));
        assert!(seen, "no {what:?} in\n{}", emulate(self.written().as_bytes()).contents());
    }

    async fn expect_written(&mut self, text: &str) {
        self.wait_until(text, |bytes| String::from_utf8_lossy(bytes).contains(text)).await;
    }

    async fn expect_screen(&mut self, text: &str) {
        self.wait_until(text, |bytes| emulate(bytes).contents().contains(text)).await;
    }

    /// Ends the input, and gives all that was written.
    async fn hang_up(mut self) -> String {
        self.keyboard.shutdown().await.unwrap();
        timeout(PATIENCE, &mut self.task).await.unwrap().unwrap().unwrap();
        self.written()
    }
}

fn emulate(bytes: &[u8]) -> vt100::Screen {
    let mut emulator = vt100::Parser::new(60.try_into().unwrap(), 140.try_into().unwrap(), 0);
    emulator.process(bytes);
    emulator.screen().clone()
}

fn is_restored(written: &str) -> bool {
    let screen = emulate(written.as_bytes());
    !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn two_screens_and_a_pipe_play_a_round_in_one_process() {
    // The dealer has a natural under a king, so the round needs no decisions.
    let flags = ["--min-players", "3", "--rules", "casino", "--stack", "2H 3H 4H KS 5H 6H 7H AS"];
    let server = Server::start(&flags);
    let mut pipe = Guest::start(&server, Setup { name: Some("brie"), ..Setup::default() });
    pipe.expect_written("## Table").await;
    let setup = Setup { name: Some("pobi"), variables: XTERM, unchecked: true, ..Setup::default() };
    let mut pobi = Guest::start(&server, setup);
    let variables = &[("TERM", "xterm"), ("NO_COLOR", "1")];
    let setup = Setup { name: Some("제이슨"), variables, korean: true, ..Setup::default() };
    let mut jason = Guest::start(&server, setup);
    jason.expect_written("\x1b[6n").await;
    jason.press("\x1b[1;3R").await;

    pipe.press("300\n").await;
    for (guest, bet) in [(&mut pobi, "100\r"), (&mut jason, "200\r")] {
        guest.expect_screen("300").await;
        guest.press(bet).await;
    }
    pobi.expect_screen("You lost 100").await;
    jason.expect_screen("-200").await;
    pipe.expect_written("Round 1 is not checked: the shoe was stacked").await;
    pipe.press("/say 안녕\n").await;
    pobi.expect_screen("<brie> 안녕").await;

    pobi.size.send(WindowSize::new(120, 40)).unwrap();
    pobi.expect_written("\x1b[40;").await;
    let [pobi, jason, pipe] = [pobi.hang_up().await, jason.hang_up().await, pipe.hang_up().await];
    assert!(pobi.contains("38;5;") && pobi.contains('─') && !pobi.contains("checked"));
    assert!(!jason.contains("38;5;") && !jason.contains("\x1b[40;"));
    assert_eq!(jason.matches('─').count(), 1, "ASCII, after one line proved two columns wide");
    assert!(is_restored(&pobi) && is_restored(&jason));
    assert!(!pipe.contains(['\x1b', '\r']));
}

#[tokio::test]
async fn the_callers_tokens_bring_back_a_player_whose_client_was_dropped() {
    let (server, tokens) = (Server::start(&["--min-players", "2"]), Tokens::default());
    let setup = || Setup { variables: XTERM, tokens: tokens.clone(), ..Setup::default() };
    let mut other = Guest::start(&server, Setup { name: Some("brie"), ..Setup::default() });
    let mut first = Guest::start(&server, Setup { name: Some("pobi"), ..setup() });
    first.expect_screen("brie").await;
    first.task.abort();
    first.wait_until("the normal screen", |it| is_restored(&String::from_utf8_lossy(it))).await;
    other.expect_written("pobi lost").await;

    let mut again = Guest::start(&server, Setup { plain: true, ..setup() });
    again.expect_screen("pobi").await;
    again.press("\r").await;
    other.expect_written("pobi is connected again").await;
    again.expect_screen("bet>").await;
    again.press("25\x7f50\r").await;
    other.expect_written("pobi bets 250.").await;
    let written = again.hang_up().await;
    assert_eq!(written.matches('\n').count(), written.matches("\r\n").count());
}

#[tokio::test]
async fn a_terminal_that_fails_a_write_keeps_its_seat() {
    let server = Server::start(&[]);
    let mut other = Guest::start(&server, Setup { name: Some("brie"), ..Setup::default() });
    other.expect_written("## Table").await;
    let setup = Setup { name: Some("pobi"), variables: XTERM, ..Setup::default() };
    let mut pobi = Guest::start(&server, setup);
    pobi.expect_screen("brie").await;
    drop(pobi.output);
    pobi.size.send(WindowSize::new(100, 30)).unwrap();
    assert!(matches!(pobi.task.await.unwrap(), Err(Error::Io(_))));
    other.expect_written("pobi lost the connection").await;
}
