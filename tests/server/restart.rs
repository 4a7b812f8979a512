//! What a restart keeps, and what a store that fails does.

use serde_json::json;

use crate::{
    column, nines, play_together, players,
    support::{Player, Server, blackjack},
};

async fn come_back(server: &Server, player: &Player) -> Player {
    let mut player = player.again(server.address).await;
    player.join("main").await;
    player
}

#[tokio::test]
async fn a_hand_survives_a_kill_with_the_same_prompt_and_the_same_cards_to_come() {
    let flags =
        ["--min-players", "2", "--private", "--stack", "2H 7C 3D 8S KS 9C 4C 5C 8D AS AD AH"];
    let mut server = Server::stored(&flags);
    let mut all = players(&server, 2).await;
    all[0].bet(100).await;
    all[1].bet(200).await;
    all[0].act("hit").await;
    let (prompt, link) = (all[0].prompt("turn").await, server.link().to_owned());

    server.restart(&[]);
    assert!(server.banner.contains("resumed table main in round 1, with the chips of 2 players"));
    assert_eq!(server.link(), link);
    let mut back = [come_back(&server, &all[0]).await, come_back(&server, &all[1]).await];
    assert_eq!(back[0].view().play, all[0].view().play);
    assert_eq!(back[0].prompt("turn").await, prompt);
    back[0].send(Player::answer(&prompt, 0)).await;
    let record = play_together(&mut back, 10).await;
    assert_eq!(record["players"][0]["hands"][0]["cards"], json!(["2H", "8S", "4C", "5C"]));
    assert_eq!(record["dealer"]["cards"], json!(["3D", "9C", "8D"]));
    assert_eq!(play_together(&mut back, 10).await["shuffle"].get("stack"), None);
}

#[tokio::test]
async fn only_the_flags_given_override_stored_settings_and_only_from_the_next_round() {
    let mut server = Server::stored(&["--rules", "casino", "--chips", "5000", "--stack", &nines()]);
    let mut pobi = server.player("pobi").await;
    pobi.bet(10).await;
    server.restart(&["--min-bet", "50"]);
    let mut pobi = come_back(&server, &pobi).await;
    assert_eq!(pobi.view().settings.min_bet, 10);
    pobi.play_round(10).await;
    pobi.until_match(json!({"type": "prompt", "min": 50, "chips": 5_000})).await;
    assert_eq!(pobi.order(json!({"type": "sync"})).await["settings"]["rules"], "casino");
}

#[tokio::test]
async fn a_new_evening_starts_afresh_and_keeps_the_history() {
    let mut server = Server::stored(&["--stack", "TS 9D TH 9C"]);
    let mut pobi = server.player("pobi").await;
    assert_eq!(pobi.play_round(100).await["players"][0]["chips"], 100_100);
    server.restart(&["--new"]);
    assert!(!server.banner.contains("resumed"));
    let mut pobi = come_back(&server, &pobi).await;
    assert_eq!(pobi.view().players[0].chips, 100_000);
    pobi.play_round(10).await;
    assert_eq!(
        column(&pobi.order(json!({"type": "history"})).await["rounds"], "round"),
        json!([1, 2])
    );
}

#[tokio::test]
async fn other_tables_come_back_listed_and_load_only_on_demand() {
    let flags = ["--metrics-listen", "127.0.0.1:0"];
    let mut server = Server::stored(&flags);
    let mut pobi = server.guest("pobi").await;
    let table = pobi.order(json!({"type": "create", "name": "옆 방"})).await["table"].clone();
    pobi.join(table.as_str().unwrap()).await;
    let record = pobi.play_round(100).await;

    server.restart(&flags);
    let mut pobi = pobi.again(server.address).await;
    assert_eq!(
        column(&pobi.order(json!({"type": "list"})).await["tables"], "name"),
        json!(["", "옆 방"])
    );
    assert!(server.metrics().contains("blackjack_tables 0\n"));
    let snapshot = pobi.join(table.as_str().unwrap()).await;
    assert_eq!(snapshot["players"][0]["chips"], record["players"][0]["chips"]);
    assert_eq!(snapshot["owner"], pobi.id);
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_tells_the_players_and_ends_cleanly() {
    use nix::sys::signal::Signal;
    let mut server = Server::stored(&["--stack", &nines()]);
    let mut pobi = server.player("pobi").await;
    pobi.bet(10).await;
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        pobi.prompt("turn").await;
        let mut nameless = Player::connect(server.address).await;
        server.signal(signal);
        for told in [&mut nameless, &mut pobi] {
            assert_eq!(told.until("notice").await["code"], "shutting_down");
            assert_eq!(told.next().await, None);
        }
        assert!(server.wait().success());
        server.restart(&[]);
        pobi = come_back(&server, &pobi).await;
    }
    pobi.play_round(10).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_waits_while_the_disk_is_full_and_shows_nothing_that_is_not_stored() {
    use rlimit::{INFINITY, Resource, prlimit};
    let server = Server::stored(&["--stack", "2H 9D 3S 9C 4C"]);
    let room = |bytes| prlimit(server.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None);
    let mut pobi = server.player("pobi").await;
    pobi.bet(10).await;
    let prompt = pobi.prompt("turn").await;

    room(0).unwrap();
    assert_eq!(pobi.refused(Player::answer(&prompt, 0)).await, "unavailable");
    assert_eq!(pobi.next().await.unwrap()["code"], "interrupted");
    assert_eq!(pobi.refused(Player::answer(&prompt, 0)).await, "unavailable");
    assert!(!json!(pobi.heard).to_string().contains("\"4C\""));

    room(INFINITY).unwrap();
    assert_eq!(pobi.prompt("turn").await, prompt);
    assert_eq!(pobi.until("notice").await["code"], "restored");
    pobi.order(Player::answer(&prompt, 0)).await;
    assert_eq!(pobi.prompt("turn").await["cards"], json!(["2H", "3S", "4C"]));
}

#[tokio::test]
async fn a_running_server_s_store_can_be_backed_up_and_pruned_but_not_served_twice() {
    let server = Server::stored(&["--stack", &nines()]);
    let mut pobi = server.player("pobi").await;
    pobi.play_round(10).await;
    pobi.bet(70).await;
    let run = |args: &[&str]| {
        let output = blackjack(server.home()).args(args).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let (status, said) = run(&["serve", "--listen", "127.0.0.1:0"]);
    assert!(status == 1 && said.contains("another server has it open"), "{said}");

    let home = tempfile::TempDir::new().unwrap();
    let copy = home.path().join("store.sqlite");
    assert_eq!([0, 1], [(); 2].map(|()| run(&["backup", copy.to_str().unwrap()]).0));
    assert_eq!(run(&["prune", "--older-than", "1day"]), (0, "deleted 0 rounds\n".into()));
    assert_eq!(run(&["prune", "--older-than", "0"]), (0, "deleted 1 round\n".into()));
    pobi.play_round(10).await;
    assert_eq!(
        column(&pobi.order(json!({"type": "history"})).await["rounds"], "round"),
        json!([2])
    );

    let restored = Server::stored_in(home, &[]);
    let mut pobi = come_back(&restored, &pobi).await;
    assert_eq!(pobi.play_round(10).await["players"][0]["bet"], 70);
    assert_eq!(
        column(&pobi.order(json!({"type": "history"})).await["rounds"], "round"),
        json!([1, 2])
    );
}
