//! Keeps the committed JSON Schema in step with the Rust types.

use std::{env, fs, path::Path};

use blackjack_protocol::{Event, Message, Request, RequestId, VERSION};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::json;

/// A frame from a client.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct ClientFrame {
    #[serde(flatten)]
    request: Request,
    /// Echoed as `re` by the reply.
    id: Option<RequestId>,
}

/// A frame from the server.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum ServerFrame {
    Event {
        #[serde(flatten)]
        event: Event,
        /// One more than the event before.
        seq: u64,
    },
    Message {
        #[serde(flatten)]
        message: Message,
        /// The `id` of the request that this answers.
        re: Option<RequestId>,
    },
}

#[test]
fn the_committed_schema_is_current() {
    let mut generator = SchemaGenerator::default();
    let frames =
        [generator.subschema_for::<ClientFrame>(), generator.subschema_for::<ServerFrame>()];
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("Blackjack protocol, version {VERSION}"),
        "anyOf": frames,
        "$defs": generator.definitions(),
    });
    let current = format!("{schema:#}\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("schema.json");
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(&path, &current).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == current, "schema.json is stale: run this test with UPDATE_SCHEMA=1");
}
