//! Whether the conversations have every frame that the schema names.

use serde_json::Value;

/// It begins only while nobody is at the table, so no connection hears of it.
const NEVER_SENT: &str = "new_evening";

/// The requests, events, messages, notices and error codes that no line has.
pub(super) fn missing(lines: &[Value]) -> Vec<String> {
    let schema: Value = include_str!("../../../protocol/schema.json").parse().unwrap();
    let mut missing = Vec::new();
    for (definition, verb, field) in [
        ("ClientFrame", "sent", "type"),
        ("ServerFrame", "got", "type"),
        ("Notice", "got", "code"),
        ("ErrorCode", "got", "code"),
    ] {
        let words = words(&schema, &schema["$defs"][definition]);
        assert!(!words.is_empty(), "the schema's {definition} names nothing");
        let is_recorded = |word| lines.iter().any(|line| line[verb][field] == word);
        let lacking = words.into_iter().filter(|word| *word != NEVER_SENT && !is_recorded(*word));
        missing.extend(lacking.map(|word| format!("{definition} {word}")));
    }
    missing
}

/// The word or the `type` of each alternative of `node`.
fn words<'a>(schema: &'a Value, node: &'a Value) -> Vec<&'a str> {
    if let Some(word) = node["const"].as_str().or(node["properties"]["type"]["const"].as_str()) {
        return vec![word];
    }
    let referred = node["$ref"].as_str().and_then(|path| schema.pointer(&path[1..]));
    let listed = ["oneOf", "anyOf"].into_iter().filter_map(|key| node[key].as_array()).flatten();
    listed.chain(referred).flat_map(|node| words(schema, node)).collect()
}
