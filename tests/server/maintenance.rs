//! What an operator does to the store, and what players notice of its troubles.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::{
    nines,
    support::{Player, Server, blackjack},
};

/// The exit status, and all that was said.
fn run(server: &Server, arguments: &[&str]) -> (i32, String) {
    let output = blackjack(server.home()).args(arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), said)
}

/// Gives its code.
async fn sit_at_a_new_table(player: &mut Player) -> String {
    let created = player.order(json!({"type": "create", "private": false})).await;
    let code = created["code"].as_str().unwrap();
    player.join(code).await;
    code.into()
}

#[cfg(unix)]
#[tokio::test]
async fn prune_drops_dead_tables_only_when_asked_and_never_one_in_use() {
    let mut server = Server::stored(&[]);
    let mut pobi = server.guest("pobi").await;
    let mut codes = Vec::new();
    for _ in 0..3 {
        codes.push(sit_at_a_new_table(&mut pobi).await);
        if codes.len() == 1 {
            pobi.order(json!({"type": "close"})).await;
        }
    }
    // A server lets go of its tables as it stops.
    server.signal(nix::sys::signal::Signal::SIGTERM);
    server.wait();
    server.restart(&[]);
    let mut pobi = pobi.again(server.address).await;
    pobi.join(&codes[2]).await;

    assert_eq!(run(&server, &["prune", "--older-than", "0"]), (0, "deleted 0 rounds\n".into()));
    assert_eq!(run(&server, &["prune", "--older-than", "0", "--seasons"]).0, 2);
    for age in ["1day", "0"] {
        let (_, said) = run(&server, &["prune", "--older-than", age, "--tables"]);
        assert!(said.starts_with("deleted 1 dead table,"), "{age}: {said}");
    }
    pobi.play_round(10).await;
    assert_eq!(pobi.refused(json!({"type": "join", "table": codes[1]})).await, "no_such_table");
}

#[tokio::test]
async fn a_backup_of_a_damaged_store_names_what_it_lacks_and_can_be_played_on() {
    let mut server = Server::stored(&["--stack", &nines()]);
    let mut pobi = server.player("pobi").await;
    for _ in 0..2 {
        pobi.play_round(10).await;
    }
    server.kill();
    let page = "SELECT pgoffset FROM dbstat WHERE name = 'rounds'";
    let store = Connection::open(server.store()).unwrap();
    let at: usize = store.query_one(page, [], |row| row.get(0)).unwrap();
    drop(store);
    let mut bytes = fs::read(server.store()).unwrap();
    bytes[at..at + 512].fill(0xff);
    fs::write(server.store(), bytes).unwrap();

    let copy = server.home().join("copy.sqlite").display().to_string();
    let (status, said) = run(&server, &["backup", &copy]);
    assert!(status == 1 && said.ends_with("\n  the table main: rounds 1 to 2\n"), "{said}");
    server.restart(&["--store", &copy]);
    let mut pobi = pobi.again(server.address).await;
    pobi.join("main").await;
    assert_eq!(pobi.play_round(10).await["round"], 3);
}

#[tokio::test]
async fn a_table_that_meets_damage_says_so_once_and_the_others_play_on() {
    let server = Server::stored(&["--stack", &nines()]);
    let store = Connection::open(server.store()).unwrap();
    store.execute("INSERT INTO rounds VALUES ('main', 1, 0, x'00')", []).unwrap();
    let (mut pobi, mut crong) = (server.player("pobi").await, server.guest("crong").await);
    sit_at_a_new_table(&mut crong).await;
    pobi.bet(10).await;
    let prompt = pobi.prompt("turn").await;
    pobi.send(Player::answer(&prompt, 0)).await;
    pobi.until_match(json!({"type": "notice", "code": "interrupted"})).await;
    for _ in 0..20 {
        crong.play_round(10).await;
    }
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));

    assert_eq!(run(&server, &["prune", "--older-than", "1day"]).1, "deleted 1 round\n");
    pobi.until_match(json!({"type": "notice", "code": "restored"})).await;
    assert_eq!(server.log().matches("play waits").count(), 1, "{}", server.log());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn health_follows_the_disk_even_when_everyone_has_left() {
    use rlimit::{INFINITY, Resource, prlimit};
    let server = Server::stored(&[]);
    let room = |bytes| prlimit(server.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None);
    let is_healthy = || server.get("/healthz").starts_with("HTTP/1.1 200");
    let mut pobi = server.guest("pobi").await;
    room(0).unwrap();
    assert_eq!(pobi.refused(json!({"type": "create"})).await, "unavailable");
    drop(pobi);
    assert!(!is_healthy());
    room(INFINITY).unwrap();
    let recovery = async {
        while !is_healthy() {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(crate::support::PATIENCE, recovery).await.unwrap();
}

#[test]
fn bans_are_listed_and_lifted_by_name_or_id() {
    let server = Server::stored(&[]);
    assert_eq!(run(&server, &["bans"]), (0, "nobody is banned\n".into()));
    let store = Connection::open(server.store()).unwrap();
    for (digit, name, until_ms) in [
        ("1", "Pobi", 4_102_444_800_000),
        ("2", "포비", i64::MAX),
        ("3", "pobi", i64::MAX),
        ("4", "over", 1),
    ] {
        let ban = "INSERT INTO bans VALUES (?, ?, zeroblob(32), '[]', ?)";
        store.execute(ban, (digit.repeat(16), name, until_ms)).unwrap();
    }
    let (_, list) = run(&server, &["bans"]);
    assert!(list.starts_with("1111111111111111  until 2100-01-01T00:00:00Z  Pobi\n"), "{list}");
    assert_eq!(list.lines().count(), 3);
    for (who, status, answer) in [
        ("pobi", 1, "several bans have that name"),
        ("over", 1, "no ban has the name"),
        ("3333333333333333", 0, "lifted the ban on pobi"),
        (" POBI ", 0, "lifted the ban on Pobi"),
        ("\u{1111}\u{1169}\u{1107}\u{1175}", 0, "lifted the ban on 포비"),
    ] {
        let said = run(&server, &["bans", "--lift", who]);
        assert!(said.0 == status && said.1.contains(answer), "{who}: {said:?}");
    }
    assert_eq!(run(&server, &["bans"]).1, "nobody is banned\n");
}
