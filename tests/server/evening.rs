//! A whole evening, from the invitation to the standings.

use serde_json::json;

use crate::{column, play_together, support::Server};

#[tokio::test]
async fn create_invite_fill_queue_chat_go_broke_rebuy_remove_and_lose_the_owner() {
    let server = Server::stored(&["--seat-hold", "200ms"]);
    let mut owner = server.guest("주인").await;
    let create = json!({"type": "create", "name": "금요일", "private": true, "chips": 1_000,
        "min_players": 8});
    let code = owner.order(create).await["code"].as_str().unwrap().to_owned();
    owner.join(&code).await;

    let mut all = vec![owner];
    for number in 1..=8 {
        all.push(server.guest(&format!("손님 {number}")).await);
        assert_eq!(all[number].join(&code).await["seat"].is_null(), number == 8);
    }
    assert_eq!(all[8].until("notice").await["code"], "table_full");
    all[8].order(json!({"type": "chat", "text": "다음은 나"})).await;
    assert_eq!(all[8].until("chat").await["name"], "손님 8");

    // The second seat gets 17, the others 20, and the dealer 19.
    let mut operator = server.operator("operator").await;
    operator.order(json!({"type": "join", "table": code, "watch": true})).await;
    let stack = [&["TS", "7S"][..], &["TS"; 6], &["9S"], &["TS"; 9]].concat();
    operator.order(json!({"type": "configure", "stack": stack})).await;
    operator.order(json!({"type": "leave"})).await;
    let record = play_together(&mut all, 1_000).await;
    assert_eq!(
        column(&record["players"], "chips"),
        json!([2000, 0, 2000, 2000, 2000, 2000, 2000, 2000])
    );
    let offer = all[1].prompt("rebuy").await;
    all[1].order(json!({"type": "act", "prompt": offer["prompt"], "action": "rebuy"})).await;
    assert_eq!(all[1].prompt("bet").await["chips"], 1_000);

    let removed = json!({"type": "remove", "player": all[2].id});
    all[0].order(removed).await;
    assert_eq!(all[2].until("left").await["reason"], "removed");
    assert_eq!(all[2].refused(json!({"type": "join", "table": code})).await, "removed");
    assert_eq!(all[8].until("seated").await["seat"], 2);

    all[0].order(json!({"type": "pause"})).await;
    drop(all.remove(0));
    all[0].until_match(json!({"type": "paused", "paused": false})).await;
    assert_eq!(all[0].until("owner").await["player"], all[0].id);

    let standings = &all[0].order(json!({"type": "sync"})).await["players"];
    let heir = &standings[1];
    assert_eq!(json!([heir["net"], heir["rebuys"], heir["losses"]]), json!([-1_000, 1, 1]));
    assert_eq!(column(standings, "wins"), json!([1, 0, 1, 1, 1, 1, 1, 1, 0]));
    assert_eq!(all[0].view().dealer_net, -6_000);
}
