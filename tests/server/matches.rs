//! Matches, results and seasons, as a bot's author sees them.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::{
    column, nines, players,
    support::{Player, Server, blackjack},
};

async fn owner(server: &Server) -> Player {
    let mut owner = server.operator("owner").await;
    owner.join(server.code()).await;
    owner
}

async fn finish(players: &mut [Player]) -> Value {
    let results = join_all(players.iter_mut().map(|player| player.play_evening(1))).await;
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    results[0].clone()
}

#[tokio::test]
async fn bots_that_only_answer_prompts_play_a_match_and_its_rematch_into_a_season() {
    let mut server = Server::stored(&["--match", "8", "--min-players", "2", "--rules", "casino"]);
    let mut all = [owner(&server).await, server.player("pobi").await];
    let first = finish(&mut all).await;
    let bets = all[1].heard.iter().filter(|it| it["type"] == "prompt" && it["kind"] == "bet");
    let minimums = column(&bets.cloned().collect(), "min");
    assert_eq!(minimums, json!([1_000, 1_000, 2_000, 2_000, 4_000, 4_000, 8_000, 8_000]));
    assert_eq!([&first["evening"], &first["rounds"]], [1, 8]);
    let awarded = all[0].until("awarded").await;

    all[0].order(json!({"type": "start"})).await;
    let second = finish(&mut all).await;
    assert_eq!([&second["evening"], &second["rounds"], &second["last_round"]], [2, 8, 16]);

    let prune = ["prune", "--store", server.store().to_str().unwrap(), "--older-than", "0s"]
        .map(String::from);
    assert!(blackjack(server.home()).args(prune).output().unwrap().status.success());
    server.restart(&[]);
    let mut pobi = all[1].again(server.address).await;
    pobi.join("main").await;
    let results = pobi.order(json!({"type": "results"})).await["results"].clone();
    assert_eq!(column(&results, "places"), json!([first["places"], second["places"]]));
    let awards = [&first, &awarded].map(|it| it["awards"].as_array().unwrap().clone()).concat();
    assert_eq!(results[0]["awards"], json!(awards));
    let season = pobi.order(json!({"type": "season"})).await;
    assert_eq!(
        (&season["evenings"], column(&season["players"], "played")),
        (&json!(2), json!([2, 2]))
    );
}

#[tokio::test]
async fn a_match_survives_a_kill_in_each_phase_and_is_recorded_once() {
    let flags = ["--match", "2", "--stack", "TS TH 9D 7S TD TC"];
    let mut server = Server::stored(&flags);
    let mut all = [owner(&server).await, server.player("pobi").await];
    let mut crash = async |all: &mut [Player; 2], flags: &[&str]| {
        server.restart(flags);
        for player in all.iter_mut() {
            *player = player.again(server.address).await;
        }
        all[0].order(json!({"type": "operator", "key": crate::support::OPERATOR_KEY})).await;
        [all[0].join("main").await, all[1].join("main").await]
    };
    crash(&mut all, &flags).await;
    all[0].order(json!({"type": "start"})).await;

    let secret = blackjack_game::shuffle::Secret::from([1; 32]);
    let prompt = all[0].prompt("bet").await["prompt"].clone();
    let bet = json!({"type": "bet", "prompt": prompt, "amount": 7_777, "commitment": secret.commitment()});
    all[0].order(bet).await;
    let [own, other] = crash(&mut all, &flags).await;
    assert!(own["sealed_bet"] == 7_777 && !other.to_string().contains("7777"), "{other}");

    all[1].bet(2_000).await;
    let [shuffling, _] = crash(&mut all, &flags[..2]).await;
    assert_eq!(shuffling["phase"], "shuffling");
    all[0].order(json!({"type": "reveal", "hash": shuffling["hash"], "secret": secret})).await;
    all[0].act("stand").await;
    assert_eq!(crash(&mut all, &flags[..2]).await[0]["phase"], "playing");
    all[1].act("stand").await;
    let [between, _] = crash(&mut all, &["--match", "2", "--stack", &nines()]).await;
    assert_eq!(column(&between["match_state"]["entrants"], "chips"), json!([102_000, 92_223]));
    assert_eq!(between["seat"], 1, "the leader acts first in the last round");

    let result = finish(&mut all).await;
    assert_eq!(column(&result["places"], "net"), json!([2_000, -7_777]));
    let [podium, _] = crash(&mut all, &flags[..2]).await;
    assert_eq!((&podium["over"], &podium["result"]["places"]), (&json!(true), &result["places"]));
    let results = all[0].order(json!({"type": "results"})).await;
    assert_eq!(column(&results["results"], "evening"), json!([1]));
    assert_eq!(all[0].order(json!({"type": "season"})).await["evenings"], 1);
}

#[tokio::test]
async fn a_running_match_is_no_place_for_a_quick_join_and_new_tables_have_open_play() {
    let server = Server::start(&["--match", "5", "--min-players", "2", "--chips", "5000"]);
    let mut all = players(&server, 2).await;
    all[1].prompt("bet").await;
    let mut late = server.guest("late").await;
    let list = late.order(json!({"type": "list"})).await;
    assert_eq!(
        (&list["tables"][0]["in_match"], &list["defaults"]["chips"]),
        (&json!(true), &json!(5_000))
    );
    let table = late.order(json!({"type": "quick_join"})).await;
    assert!(table["table"] != "main" && table["settings"] == list["defaults"]);
    assert_eq!(
        (&table["settings"]["match_rounds"], &table["settings"]["hints"]),
        (&json!(null), &json!(true))
    );
}

#[tokio::test]
async fn after_a_restart_nobody_absent_is_listed_or_previewed() {
    let mut server = Server::stored(&[]);
    let (_at_main, mut pobi) = (server.player("jason").await, server.guest("pobi").await);
    let code = pobi.order(json!({"type": "create", "bots": 1})).await["code"].clone();
    pobi.join(code.as_str().unwrap()).await;
    let preview = json!({"type": "preview", "table": code});
    let mut stranger = Player::connect(server.address).await;
    assert_eq!(stranger.order(preview.clone()).await["names"], json!(["pobi"]));
    assert_eq!(
        stranger.refused(json!({"type": "preview", "table": "zzzz-zzzz-zzzz"})).await,
        "no_such_table"
    );

    server.restart(&[]);
    let mut guest = server.guest("guest").await;
    let tables = guest.order(json!({"type": "list"})).await["tables"].clone();
    assert_eq!(
        [column(&tables, "people"), column(&tables, "seated")],
        [json!([0, 0]), json!([0, 1])]
    );
    assert_eq!(guest.order(preview).await["names"], json!([]));
}
