//! One libFuzzer program. `FUZZ_TARGET` says what it feeds.
#![no_main]

use std::sync::LazyLock;

use blackjack_cli_client::fuzzing;
use blackjack_game::parse_cards;
use blackjack_protocol::{Event, Incoming, Message, Name, Request, Settings, plain_text};

static TARGET: LazyLock<fn(&str)> = LazyLock::new(|| match env("FUZZ_TARGET").as_str() {
    "request" => request,
    "incoming" => incoming,
    "cards" => cards,
    "bet" => fuzzing::bet,
    "names" => fuzzing::names,
    "link" => fuzzing::link,
    "answer" => fuzzing::answer,
    other => panic!("no target is called {other}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(&String::from_utf8_lossy(bytes)));

fn env(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

/// What the server does with a frame before any table sees it.
fn request(frame: &str) {
    let (_, Ok(request)) = Request::decode(frame) else { return };
    assert_eq!(Request::decode(&request.encode(None)).1.as_ref(), Ok(&request));
    match request {
        Request::Create(changes) => _ = Settings::default().with(&changes),
        Request::Chat { text } => assert!(!plain_text(&text).contains(char::is_control)),
        Request::Hello { name, .. } => {
            if let Ok(name) = name.parse::<Name>() {
                assert_eq!(name.as_str().parse().as_ref(), Ok(&name));
                assert_eq!(Name::from_stored(name.as_str()).as_ref(), Ok(&name));
                assert!(name.looks_like(&name));
            }
        }
        _ => {}
    }
}

/// What a client does with a server's frames, one a line.
fn incoming(frames: &str) {
    let mut view = None;
    for frame in frames.lines().filter_map(|frame| Incoming::decode(frame).ok()) {
        match frame {
            Incoming::Message { message: Message::Snapshot(it), .. } => view = Some(it.view),
            Incoming::Message { .. } => {}
            Incoming::Event { seq, event } => {
                if let Event::Settled(record) = &event {
                    _ = record.verify();
                }
                _ = view.as_mut().map(|view| view.apply(seq, &event));
            }
        }
    }
}

fn cards(text: &str) {
    let Ok(cards) = parse_cards(text) else { return };
    let written: Vec<_> = cards.iter().map(ToString::to_string).collect();
    assert_eq!(parse_cards(&written.join(" ")), Ok(cards));
}
