//! Many tables on one server.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::{
    column, play_together, players,
    support::{Player, Server},
};

async fn listed(guest: &mut Player) -> Value {
    column(&guest.order(json!({"type": "list"})).await["tables"], "table")
}

#[tokio::test]
async fn tables_play_at_once_and_no_event_crosses_between_them() {
    let server = &Server::stored(&[]);
    join_all((0..6).map(|number| async move {
        let mut all =
            [server.guest(&format!("a{number}")).await, server.guest(&format!("b{number}")).await];
        let table =
            all[0].order(json!({"type": "create", "min_players": 2})).await["table"].clone();
        for player in &mut all {
            player.join(table.as_str().unwrap()).await;
        }
        for _ in 0..5 {
            all[0].send(json!({"type": "chat", "text": table})).await;
            let record = play_together(&mut all, 10).await;
            assert_eq!(record["table"], table);
            assert_eq!(column(&record["players"], "player"), json!([all[0].id, all[1].id]));
        }
        let chat = all[1].heard.iter().filter(|frame| frame["type"] == "chat");
        assert_eq!(chat.map(|frame| &frame["text"]).collect::<Vec<_>>(), [&table; 5]);
    }))
    .await;
}

#[tokio::test]
async fn moving_leaves_the_old_table_only_once_the_new_one_lets_you_in() {
    let server = Server::start(&["--min-players", "2", "--stack", "TS TH 9D TC TD 9C"]);
    let mut all = players(&server, 2).await;
    play_together(&mut all, 500).await;
    let code =
        all[0].order(json!({"type": "create", "chips": 777, "min_players": 1})).await["code"]
            .clone();
    assert_eq!(all[0].refused(json!({"type": "join", "table": "nope"})).await, "no_such_table");
    assert_eq!(all[0].order(json!({"type": "sync"})).await["table"], "main");

    all[0].join(code.as_str().unwrap()).await;
    all[0].until_match(json!({"type": "prompt", "chips": 777})).await;
    assert_eq!(all[1].until("left").await["reason"], "chose");
    assert_eq!(all[0].join("MAIN").await["players"][0]["chips"], 100_500);
}

#[tokio::test]
async fn the_list_is_paged_and_kept_current_for_whoever_follows_it() {
    let server = Server::start(&["--message-rate", "500"]);
    let (mut looker, mut maker) = (server.guest("looker").await, server.guest("maker").await);
    let first = looker.order(json!({"type": "list", "follow": true})).await;
    let main = &first["tables"][0];
    assert_eq!(
        [&main["table"], &main["rules"], &main["seated"]],
        [&json!("main"), &json!("classic"), &json!(0)]
    );

    let mut newest = Value::Null;
    for number in 0..24 {
        newest = maker.order(json!({"type": "create", "name": format!("table {number}")})).await;
    }
    maker.join(newest["code"].as_str().unwrap()).await;
    while looker.until("tables").await["tables"][1]["seated"] != 1 {}
    let last = looker.order(json!({"type": "list", "page": 1})).await;
    assert_eq!((last["tables"].as_array().unwrap().len(), &last["pages"]), (5, &json!(2)));
}

#[tokio::test]
async fn quick_join_fills_the_busiest_table_and_then_opens_another() {
    let server = Server::start(&[]);
    let _seven = players(&server, 7).await;
    let (mut tables, mut guests) = (Vec::new(), Vec::new());
    for name in ["eighth", "ninth", "tenth"] {
        let mut guest = server.guest(name).await;
        tables.push(guest.order(json!({"type": "quick_join"})).await["table"].clone());
        guests.push(guest);
    }
    assert!(tables[0] == "main" && tables[1] != "main" && tables[2] == tables[1], "{tables:?}");
}

#[tokio::test]
async fn nothing_of_a_private_table_shows_without_its_link() {
    let mut server = Server::stored(&["--log", "debug"]);
    let (mut owner, mut guest) = (server.guest("owner").await, server.guest("guest").await);
    let created = owner.order(json!({"type": "create", "private": true})).await;
    let code = created["code"].as_str().unwrap();
    owner.join(code).await;
    let record = owner.play_round(10).await;

    assert_eq!(listed(&mut guest).await, json!(["main"]));
    for kind in ["join", "history"] {
        let by_id = guest.ask(json!({"type": kind, "table": created["table"]})).await;
        let by_nothing = guest.ask(json!({"type": kind, "table": "zzzzzz"})).await;
        assert_eq!(
            (&by_id["code"], &by_id["message"]),
            (&by_nothing["code"], &by_nothing["message"])
        );
    }
    let page =
        |code| server.get(&format!("/t/{code}")).split_once("\r\n\r\n").unwrap().1.to_owned();
    assert_eq!(page(code), page("wrong"));
    assert_eq!(guest.join(&code.to_uppercase().replace('-', " ")).await["table"], created["table"]);

    server.kill();
    let files = std::fs::read_dir(server.home()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|it| std::fs::read(it.unwrap().path()).unwrap()).collect();
    let kept = format!("{record}{}", String::from_utf8_lossy(&bytes));
    assert!(kept.contains(&guest.id), "the search does not reach the store");
    for secret in [code, &code.replace('-', ""), &owner.token] {
        assert!(!kept.contains(secret));
    }
}

#[tokio::test]
async fn settings_that_cannot_be_or_are_the_operator_s_are_refused() {
    let server = Server::start(&["--pace", "500ms"]);
    let (mut guest, mut operator) = (server.guest("guest").await, server.operator("op").await);
    for (mut request, cause) in [
        (json!({"min_bet": 100, "max_bet": 50}), "bad_settings"),
        (json!({"bots": 9}), "bad_settings"),
        (json!({"decks": 0}), "bad_settings"),
        (json!({"chips": 9_007_199_254_740_993_u64}), "bad_settings"),
        (json!({"pace_ms": 499}), "not_operator"),
        (json!({"stack": ["AS"]}), "not_operator"),
    ] {
        request["type"] = "create".into();
        assert_eq!(guest.refused(request.clone()).await, cause, "{request}");
        assert_eq!(operator.ask(request).await["type"] == "created", cause == "not_operator");
    }
    assert_eq!(listed(&mut guest).await.as_array().unwrap().len(), 3);
}
