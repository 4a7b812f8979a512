//! An evening at a private casino table, with shuffled shoes, that ends in a kill.

use std::{collections::HashSet, fs, process::Command};

use blackjack_game::shuffle::Secret;
use serde_json::{Value, json};

use crate::{
    Release,
    postgres::Postgres,
    program::{Program, run},
    store::{POBI, finish_the_hand},
    stored::{Backend, Stored},
    support::{OPERATOR_KEY, Player, Server},
};

const JASON: &str = "제이슨";
const WATCHER: &str = "=crong";

/// The history has each of these, and a player takes the first that is still missing.
const ACTIONS: [&str; 5] = ["split", "insure", "surrender", "double", "hit"];

pub(super) async fn record(store: &Stored) {
    let release = &store.files;
    fs::create_dir_all(&release.0).unwrap();
    let postgres = matches!(store.backend, Backend::Postgres).then(Postgres::start);
    let url = postgres.as_ref().map(Postgres::url);
    let location: Vec<&str> = url.iter().flat_map(|url| ["--store", url]).collect();
    let flags = "--private --rules casino --table-name 금요일 --min-players 3 --bots 1 \
                 --bet-time 5m --turn-time 5m --message-rate 1000";
    let mut server =
        Server::stored(&[flags.split_whitespace().collect(), location.clone()].concat());
    for name in [JASON, POBI, WATCHER] {
        let join = ["join", server.link(), "--name", name, "--watch"];
        Program::start_in(server.home(), &join).expect("/say");
    }
    fs::copy(server.home().join("tokens.json"), release.file("tokens.json")).unwrap();
    let mut jason = store.player(&server, JASON).await;
    let mut pobi = store.player(&server, POBI).await;
    pobi.order(json!({"type": "operator", "key": OPERATOR_KEY})).await;
    for player in [&mut jason, &mut pobi] {
        player.join(server.code()).await;
        player.order(json!({"type": "sit"})).await;
    }
    let mut watcher = store.player(&server, WATCHER).await;
    watcher.order(json!({"type": "join", "table": server.code(), "watch": true})).await;

    let prompt = tokio::select! {
        _ = play(&mut jason, false) => unreachable!(),
        prompt = play(&mut pobi, true) => prompt,
    };
    let mut snapshot = pobi.order(json!({"type": "sync"})).await;
    for (format, file) in [("json", "history.jsonl"), ("csv", "history.csv")] {
        let export = run(&["history", server.link(), "--format", format], "");
        fs::write(release.file(file), &export.printed(&[]).output).unwrap();
    }
    server.kill();
    match &postgres {
        Some(postgres) => keep_postgres(postgres, release),
        None => keep_sqlite(&server, release),
    }

    server.restart(&location);
    let mut pobi = pobi.again(server.address).await;
    pobi.join(server.code()).await;
    pobi.until("prompt").await;
    let ending = finish_the_hand(&mut pobi, &prompt).await;

    for player in snapshot["players"].as_array_mut().unwrap() {
        *player = without(player.take(), &["online"]);
    }
    let table = json!({
        "operator_key": store.operator_key(),
        "snapshot": without(snapshot, &["re", "seq"]),
        "prompt": without(prompt, &["expires_in_ms"]),
        "ending": without(ending, &["type", "seq", "time_ms"]),
    });
    fs::write(release.file("table.json"), format!("{table:#}\n")).unwrap();
}

/// Plays, with a secret in every shuffle. A player who `stops` gives the first prompt, once they
/// have taken every action, at which one more card cannot end their turn.
async fn play(player: &mut Player, stops: bool) -> Value {
    let (mut secret, mut taken) = (Secret::from([0; 32]), HashSet::new());
    loop {
        let frame = player.next().await.unwrap();
        let request = match (frame["type"].as_str().unwrap(), frame["actions"].as_array()) {
            ("bets_closed", _) => {
                json!({"type": "reveal", "hash": frame["hash"], "secret": secret})
            }
            ("prompt", None) => {
                secret = Secret::from(rand::random::<[u8; 32]>());
                let mut bet = Player::answer(&frame, rand::random_range(101..1000));
                bet["commitment"] = json!(secret.commitment());
                bet
            }
            ("prompt", Some(offered)) => {
                let low = frame["total"].as_u64().is_some_and(|total| total <= 9);
                let unsplit = offered.contains(&"surrender".into());
                if stops && taken.len() == ACTIONS.len() && low && unsplit {
                    return frame;
                }
                let mut answer = Player::answer(&frame, 0);
                let mut possible = ACTIONS.into_iter().filter(|it| offered.contains(&json!(it)));
                if let Some(action) = possible.find(|action| taken.insert(*action)) {
                    answer["action"] = action.into();
                }
                answer
            }
            _ => continue,
        };
        player.order(request).await;
    }
}

/// Folds the write-ahead log of the killed server into one file, and changes no row.
fn keep_sqlite(server: &Server, release: &Release) {
    for name in ["store.sqlite", "store.sqlite-wal"] {
        fs::copy(server.home().join(name), release.file(name)).unwrap();
    }
    let store = rusqlite::Connection::open(release.file("store.sqlite")).unwrap();
    let live = "SELECT count(*) FROM journal JOIN checkpoints USING (table_id)
                WHERE journal.seq > checkpoints.seq";
    assert!(store.query_one(live, [], |row| row.get::<_, i64>(0)).unwrap() > 0);
    store.close().unwrap();
    assert!(!release.file("store.sqlite-wal").exists());
}

/// Dumps the database, with the lease that the killed server left in it.
fn keep_postgres(postgres: &Postgres, release: &Release) {
    assert_ne!(postgres.sql("SELECT count(*) FROM blackjack.journal"), "0");
    let mut dump = Command::new("pg_dump");
    dump.args(["--schema", "blackjack", "--no-owner", "--no-privileges", &postgres.url()]);
    fs::write(release.file("store.sql"), &Program::spawn(&mut dump).wait().printed(&[]).output)
        .unwrap();
}

/// Leaves out the fields that a restart or the clock changes.
fn without(mut frame: Value, fields: &[&str]) -> Value {
    frame.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
    frame
}
