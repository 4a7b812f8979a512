//! Messages that are wrong.

use futures::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    nines, play_together, players,
    support::{Player, Server},
};

#[tokio::test]
async fn a_wrong_message_gets_its_code_changes_nothing_and_disturbs_nobody() {
    let server =
        Server::start(&["--min-players", "2", "--message-rate", "500", "--stack", &nines()]);
    let mut all = players(&server, 2).await;
    let (mine, theirs) = (all[0].prompt("bet").await, all[1].prompt("bet").await);
    let (prompt, seq) = (&mine["prompt"], all[0].view().seq);
    for (request, code) in [
        (json!({"type": "dance"}), "bad_message"),
        (json!({"type": "bet", "prompt": prompt}), "bad_message"),
        (json!({"type": "bet", "prompt": prompt, "amount": "10"}), "bad_message"),
        (json!({"type": "bet", "prompt": prompt, "amount": 9}), "bad_amount"),
        (json!({"type": "bet", "prompt": prompt, "amount": -10}), "bad_amount"),
        (json!({"type": "bet", "prompt": prompt, "amount": 10.5}), "bad_amount"),
        (json!({"type": "bet", "prompt": prompt, "amount": 100_001}), "bad_amount"),
        (json!({"type": "bet", "prompt": prompt, "amount": i64::MIN}), "bad_amount"),
        (json!({"type": "bet", "prompt": prompt, "amount": u64::MAX}), "bad_amount"),
        (json!({"type": "bet", "prompt": theirs["prompt"], "amount": 10}), "stale_prompt"),
        (json!({"type": "act", "prompt": prompt, "action": "hit"}), "illegal_action"),
        (json!({"type": "act", "prompt": prompt, "action": "fold"}), "illegal_action"),
        (json!({"type": "chat", "text": " "}), "bad_message"),
        (json!({"type": "chat", "text": "가".repeat(301)}), "bad_message"),
        (json!({"type": "hello", "version": 1, "name": "other"}), "at_table"),
        (json!({"type": "join", "table": "nowhere"}), "no_such_table"),
        (json!({"type": "join", "table": ""}), "no_such_table"),
    ] {
        assert_eq!(all[0].refused(request.clone()).await, code, "{request}");
    }
    let long = json!({"type": "chat", "text": "x".repeat(100_000)}).to_string();
    for frame in [Message::text("{"), Message::binary(vec![0xff]), Message::text(long)] {
        all[0].socket.send(frame).await.unwrap();
        assert_eq!(all[0].until("error").await["code"], "bad_message");
    }

    assert_eq!(all[0].order(json!({"type": "sync"})).await["seq"], seq);
    all[1].order(Player::answer(&theirs, 10)).await;
    assert_eq!(play_together(&mut all, 10).await["players"].as_array().unwrap().len(), 2);
    assert!(all[1].heard.iter().all(|frame| frame["type"] != "error"));
}

#[tokio::test]
async fn hello_comes_first_and_can_be_tried_again() {
    let server = Server::start(&[]);
    let _pobi = server.player("Pobi").await;
    let mut guest = Player::connect(server.address).await;
    let (join, hello) = (
        json!({"type": "join", "table": "main"}),
        |version, name| json!({"type": "hello", "version": version, "name": name}),
    );
    assert_eq!(guest.refused(join.clone()).await, "no_hello");
    assert_eq!(guest.refused(hello(2, "jason")).await, "unsupported_version");
    for name in ["", "Dealer", "딜러", "a\u{1b}[2J", "a\u{202e}b", "twenty-one characters"] {
        assert_eq!(guest.refused(hello(1, name)).await, "bad_name", "{name}");
    }
    guest.order(hello(1, "ＰＯＢＩ")).await;
    assert_eq!(guest.refused(join.clone()).await, "name_taken");
    guest.order(hello(1, "jason")).await;
    assert_eq!(guest.order(join).await["seat"], 1);
}

#[tokio::test]
async fn a_huge_message_ends_only_its_own_connection_and_says_why() {
    let server = Server::start(&[]);
    let mut pobi = server.player("pobi").await;
    let mut guest = server.guest("guest").await;
    guest.socket.send(Message::text("x".repeat(1 << 20))).await.unwrap();
    assert_eq!(guest.until("error").await["code"], "bad_message");
    assert_eq!(guest.next().await, None);
    pobi.play_round(10).await;
}

#[tokio::test]
async fn chat_reaches_everyone_as_plain_text() {
    let server = Server::start(&[]);
    let mut all = players(&server, 2).await;
    all[0].send(json!({"type": "chat", "text": "안녕\u{1b}[31m\n<b>"})).await;
    let chat = all[1].until("chat").await;
    let text = chat["text"].as_str().unwrap();
    assert!(text.starts_with("안녕") && text.ends_with("<b>") && !text.contains(char::is_control));
    assert_eq!((&chat["name"], chat.get("seq")), (&json!("player 0"), None));
}
