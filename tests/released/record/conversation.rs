//! A conversation with the requests of the lobby, a round and an owner. Its shoe is stacked, so
//! that it can be had again.

use blackjack_game::shuffle::Secret;
use serde_json::{Value, json};

use super::talk::Talk;
use crate::support::OPERATOR_KEY;

/// Under an ace, pobi splits eights and doubles while jason surrenders. Then pobi has a natural
/// and jason goes bust.
const STACK: &str = "8H TS AD 8S 6S 5C 3C 9D 2D TC 2C  AS 9H 7D KS 7H TD KD";

pub(super) async fn record() -> String {
    let mut talk = Talk::start(&["--message-rate", "1000", "--bet-time", "5m"]);
    let code = arrive(&mut talk).await;
    play(&mut talk).await;
    run_the_table(&mut talk, &code).await;
    talk.end()
}

/// Gives the code of the table that pobi and jason then sit at.
async fn arrive(talk: &mut Talk) -> Value {
    talk.ask("pobi", json!({"type": "identify", "nonce": "21".repeat(16)})).await;
    talk.refused("pobi", json!({"type": "list"})).await;
    talk.refused("pobi", json!({"type": "hello", "version": 1, "name": "딜러"})).await;
    talk.hello("pobi", "포비").await;
    talk.ask("pobi", json!({"type": "list", "follow": true})).await;
    talk.ask("pobi", json!({"type": "list", "page": 1})).await;
    talk.refused("pobi", json!({"type": "operator", "key": "wrong"})).await;
    talk.ask("pobi", json!({"type": "operator", "key": OPERATOR_KEY})).await;
    let create = json!({
        "type": "create", "name": "금요일", "private": true, "rules": "casino", "decks": 2,
        "soft17": "hit", "soft21": "ask", "payout": "6:5", "surrender": true, "chips": 1000,
        "min_bet": 20, "max_bet": 1000, "min_players": 2, "bots": 0, "bet_time_ms": 300_000,
        "turn_time_ms": 300_000, "pace_ms": 0, "hints": true,
        "stack": STACK.split_whitespace().collect::<Vec<_>>(),
    });
    let code = talk.ask("pobi", create).await["code"].take();
    talk.ask("pobi", json!({"type": "join", "table": code})).await;

    talk.hello("jason", "jason").await;
    talk.refused("jason", json!({"type": "join", "table": "nowhere"})).await;
    talk.ask("jason", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("jason", json!({"type": "chat", "text": "안녕하세요"})).await;
    talk.ask("jason", json!({"type": "sit"})).await;
    code
}

async fn play(talk: &mut Talk) {
    let secret = Secret::from([21; 32]);
    let prompt = talk.wait("pobi", "prompt").await["prompt"].take();
    talk.refused("pobi", json!({"type": "bet", "prompt": prompt, "amount": 1})).await;
    let bet =
        json!({"type": "bet", "prompt": prompt, "amount": 100, "commitment": secret.commitment()});
    talk.ask("pobi", bet.clone()).await;
    talk.refused("pobi", bet).await;
    talk.bet("jason", 200).await;
    let hash = talk.wait("pobi", "bets_closed").await["hash"].take();
    talk.ask("pobi", json!({"type": "reveal", "hash": hash, "secret": secret})).await;
    talk.act("pobi", "insure").await;
    talk.act("jason", "decline").await;

    talk.wait("pobi", "prompt").await;
    talk.ask("pobi", json!({"type": "hint"})).await;
    talk.ask("pobi", json!({"type": "sync"})).await;
    for action in ["split", "double", "hit", "stand"] {
        talk.act("pobi", action).await;
    }
    talk.act("jason", "surrender").await;

    talk.bet("pobi", 100).await;
    talk.bet("jason", 900).await;
    talk.act("jason", "hit").await;
    talk.act("jason", "rebuy").await;
    talk.wait("jason", "prompt").await;
}

async fn run_the_table(talk: &mut Talk, code: &Value) {
    let (pobi, jason) = (talk.latest("pobi", "welcome"), talk.latest("jason", "welcome"));
    talk.ask("pobi", json!({"type": "review"})).await;
    talk.ask("pobi", json!({"type": "history", "last": 1})).await;
    talk.refused("jason", json!({"type": "pause"})).await;
    talk.ask("pobi", json!({"type": "pause"})).await;
    talk.ask("pobi", json!({"type": "resume"})).await;
    talk.ask("jason", json!({"type": "sit_out"})).await;
    talk.ask("jason", json!({"type": "watch"})).await;
    talk.ask("jason", json!({"type": "leave"})).await;
    talk.ask("jason", json!({"type": "history", "table": code, "after": 1})).await;
    talk.refused("pobi", json!({"type": "configure", "min_bet": 5000})).await;
    talk.ask("pobi", json!({"type": "configure", "name": "토요일", "max_bet": null})).await;
    talk.ask("pobi", json!({"type": "new_invitation"})).await;
    let code = talk.wait("pobi", "invitation").await["code"].take();

    let crong = talk.hello("crong", "crong").await["player"].take();
    talk.ask("crong", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("pobi", json!({"type": "transfer", "from": jason["player"], "to": crong})).await;
    talk.ask("pobi", json!({"type": "hand_over", "player": crong})).await;
    let honux = talk.hello("honux", "honux").await["player"].take();
    talk.ask("honux", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("crong", json!({"type": "remove", "player": honux})).await;
    talk.ask("crong", json!({"type": "close"})).await;
    talk.wait("pobi", "closed").await;

    let again = json!({"type": "hello", "version": 1, "name": "포비", "token": pobi["token"]});
    talk.ask("pobi again", again).await;
    talk.ask("pobi again", json!({"type": "quick_join"})).await;
    talk.wait("pobi again", "prompt").await;
}
