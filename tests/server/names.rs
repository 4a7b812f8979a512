//! Names and text that would show as nothing, or as someone else.

use serde_json::json;

use crate::support::{Player, Server};

#[tokio::test]
async fn what_shows_as_nothing_or_as_another_is_refused() {
    let server = Server::start(&[]);
    let mut pobi = server.player("pobi").await;
    for name in ["\u{180b}", "dealer\u{180b}", "d\u{435}aler"] {
        let hello = json!({"type": "hello", "version": 1, "name": name});
        assert_eq!(Player::connect(server.address).await.refused(hello).await, "bad_name");
    }
    for name in ["pobi \u{200d}", "\u{440}\u{43e}bi"] {
        let join = json!({"type": "join", "table": "main"});
        assert_eq!(server.guest(name).await.refused(join).await, "name_taken");
    }
    assert_eq!(pobi.refused(json!({"type": "create", "name": "\u{3164}"})).await, "bad_settings");
    assert_eq!(
        pobi.refused(json!({"type": "chat", "text": "\u{3164} \u{200b}"})).await,
        "bad_message"
    );
}

#[tokio::test]
async fn a_flag_and_a_returning_players_outdated_name_get_in_as_names_that_all_can_read() {
    let server = Server::start(&[]);
    server.player("Mac 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}").await;
    let known = server.guest("pobi").await;
    let mut returning = Player::hello(server.address, "dealer\u{180b}", Some(&known.token)).await;
    returning.join("main").await;
    let names = Vec::from_iter(returning.view().players.iter().map(|it| it.name.to_string()));
    assert_eq!(names, ["Mac 🏴".to_owned(), format!("Player {}", &known.id[..4])]);
}
