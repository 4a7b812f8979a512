//! A release's conversation. Its first line has the server's flags, and each other line a frame
//! that one connection `sent` or `got`.

use std::{collections::HashMap, mem::discriminant};

use blackjack_protocol::{Incoming, Request};
use serde_json::{Value, json};

use crate::{
    Release, json_lines,
    likeness::{assert_kept, assert_kept_by, equal},
    support::{Player, Server},
};

/// Fields that keep only their type. `seq` moves when a later release adds an event, and `Player`
/// checks it for gaps.
const FREE: &[&str] =
    &["seq", "time_ms", "expires_in_ms", "barred_until_ms", "server", "signature", "message"];

/// Fields whose values the server makes up, and must then use consistently.
const MADE_UP: &[&str] = &[
    "player",
    "owner",
    "from",
    "to",
    "queue",
    "token",
    "table",
    "code",
    "prompt",
    "commitment",
    "hash",
    "secret",
];

/// Today's value for each made-up value of the recording.
struct Translation(HashMap<Value, Value>);

impl Translation {
    fn new() -> Self {
        Self(HashMap::from([("main".into(), "main".into())]))
    }

    /// A value that is not known yet stands for `now` from here on.
    fn of(&mut self, who: &str, then: &Value, now: &Value) -> &Value {
        // Each table numbers its own prompts, and no connection is asked at two.
        let key = if then.is_number() { json!([who, then]) } else { then.clone() };
        self.0.entry(key).or_insert_with(|| now.clone())
    }

    fn request(&mut self, who: &str, mut request: Value) -> Value {
        for (field, value) in request.as_object_mut().unwrap() {
            if MADE_UP.contains(&field.as_str()) {
                *value = self.of(who, value, value).clone();
            }
        }
        request
    }

    fn assert_kept(&mut self, line: usize, who: &str, then: &Value, now: &Value) {
        let code_is_a_word = then["type"] == "error" || then["type"] == "notice";
        let mut alike = |field: &str, then: &Value, now: &Value| match field {
            _ if discriminant(then) != discriminant(now) => false,
            "code" if code_is_a_word => then == now,
            _ if FREE.contains(&field) => true,
            _ if MADE_UP.contains(&field) => self.of(who, then, now) == now,
            _ => equal(then, now),
        };
        assert_kept_by(&mut alike, &format!("line {line}: {}", then["type"]), then, now);
    }
}

/// The server's flags, and the other lines with their numbers.
fn read(release: &Release) -> (Vec<String>, impl Iterator<Item = (usize, Value)>) {
    let mut lines = (1..).zip(json_lines(&release.text("conversation.jsonl")));
    (serde_json::from_value(lines.next().unwrap().1["serve"].take()).unwrap(), lines)
}

#[tokio::test]
async fn the_same_requests_get_every_recorded_field_again() {
    for release in Release::all() {
        let (flags, lines) = read(&release);
        let server = Server::start(&flags.iter().map(String::as_str).collect::<Vec<_>>());
        let (mut connections, mut translation) = (HashMap::new(), Translation::new());
        for (number, line) in lines {
            let who = line["connection"].as_str().unwrap();
            if !connections.contains_key(who) {
                connections.insert(who.to_owned(), Player::connect(server.address).await);
            }
            let player = connections.get_mut(who).unwrap();
            // If a frame never comes, this is what a failure says about where.
            player.name = format!("line {number}: {who}");
            if let Some(request) = line.get("sent") {
                player.send(translation.request(who, request.clone())).await;
                continue;
            }
            // Frames of other types may have been added in between.
            let then = &line["got"];
            let now = match then.get("re") {
                Some(id) => player.until_match(json!({"re": id})).await,
                None => player.until(then["type"].as_str().unwrap()).await,
            };
            translation.assert_kept(number, who, then, &now);
        }
    }
}

/// Writing a frame back shows that no part of it was skipped, or taken for something unknown.
#[test]
fn every_recorded_frame_still_decodes_whole() {
    for release in Release::all() {
        for (number, line) in read(&release).1 {
            let what = format!("line {number}: frame");
            let (then, again) = if let Some(frame) = line.get("sent") {
                let (id, request) = Request::decode(&frame.to_string());
                (frame, request.expect(&what).encode(id.as_ref()))
            } else {
                let again = match Incoming::decode(&line["got"].to_string()).expect(&what) {
                    Incoming::Event { seq, event } => event.encode(seq),
                    Incoming::Message { re, message } => message.encode(re.as_ref()),
                };
                (&line["got"], again)
            };
            assert_kept(&what, then, &serde_json::from_str(&again).unwrap());
        }
    }
}
