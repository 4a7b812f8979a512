//! Conversations with the events, notices and errors that an untroubled table never sees.

use serde_json::json;

use super::talk::Talk;
use crate::mishap::Mishap;

/// More people than seats: a bot gives way, a queue forms and fills, and connections drop.
pub(super) async fn crowd() -> String {
    let mut talk = Talk::start(&["--bots", "1", "--max-queue", "1", "--bet-time", "5m"]);
    for who in ["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "queuer"] {
        talk.join(who).await;
    }
    talk.wait("queuer", "notice").await;
    talk.hello("watcher", "watcher").await;
    talk.ask("watcher", json!({"type": "join", "table": "main", "watch": true})).await;
    talk.refused("watcher", json!({"type": "sit"})).await;
    talk.hang_up("watcher");
    talk.wait("queuer", "left").await;

    let token = talk.latest("p2", "welcome")["token"].take();
    talk.hang_up("p2");
    talk.wait("queuer", "presence").await;
    talk.ask("p2 again", json!({"type": "hello", "version": 1, "name": "p2", "token": token}))
        .await;
    talk.ask("p2 again", json!({"type": "join", "table": "main"})).await;

    talk.bet("p1", 100).await;
    talk.ask("p1", json!({"type": "leave"})).await;
    talk.wait("queuer", "prompt").await;
    talk.end()
}

/// Requests that are refused, and a turn that runs out. Jason has a natural, so that the short
/// clock never waits for an answer that does come.
pub(super) async fn slips() -> String {
    let mut talk = Talk::start(&[
        "--min-players",
        "2",
        "--bet-time",
        "5m",
        "--turn-time",
        "10ms",
        "--chat-rate",
        "1",
        "--stack",
        "TH AS 9D 9H KS 8D",
    ]);
    talk.refused("pobi", json!({"type": "hello", "version": 999, "name": "pobi"})).await;
    talk.join("pobi").await;
    talk.hello("twin", "POBI").await;
    talk.refused("twin", json!({"type": "join", "table": "main"})).await;
    talk.refused("pobi", json!({"type": "chat"})).await;
    talk.ask("pobi", json!({"type": "chat", "text": "one"})).await;
    talk.refused("pobi", json!({"type": "chat", "text": "too many"})).await;

    talk.join("jason").await;
    talk.bet("pobi", 100).await;
    talk.bet("jason", 100).await;
    talk.wait("pobi", "timed_out").await;
    talk.wait("pobi", "settled").await;
    talk.end()
}

/// The disk fills in the middle of a hand, has room again, and the server is stopped.
pub(super) async fn outage() -> String {
    let mut talk = Talk::start(&["--stack", "2H 9D 3S 9C 4C"]);
    talk.join("pobi").await;
    talk.bet("pobi", 100).await;
    let prompt = talk.wait("pobi", "prompt").await["prompt"].take();
    talk.refused("pobi", json!({"type": "act", "prompt": prompt, "action": "split"})).await;

    talk.suffer(Mishap::DiskFull);
    talk.refused("pobi", json!({"type": "act", "prompt": prompt, "action": "hit"})).await;
    talk.wait("pobi", "notice").await;
    talk.suffer(Mishap::DiskFreed);
    talk.wait("pobi", "notice").await;
    talk.suffer(Mishap::Terminated);
    talk.wait("pobi", "notice").await;
    talk.end()
}
