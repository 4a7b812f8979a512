//! Holds the messages of both languages against each other, and against the code that says them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::Lang;

/// Keys that the code puts together from this prefix and a word of its own.
const KEY_LABEL: &str = "screen-key-";

/// Each message's key, with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    let lines = lang.sources().iter().flat_map(|source| source.lines());
    for line in lines.filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
        }
        let ends = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(ends).next());
        messages.entry(key).or_default().extend(variables);
    }
    messages
}

/// This crate's code, without its tests and comments.
fn code() -> String {
    fn read(path: &Path) -> String {
        if path.file_stem().unwrap().to_str().unwrap().ends_with("tests") {
            String::new()
        } else if path.is_dir() {
            fs::read_dir(path).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
        } else {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            lines.filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The string literals in `code` that have the shape of a key.
fn keys_in(code: &str) -> impl Iterator<Item = &str> {
    let in_key = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    code.split('"').filter(move |text| !text.is_empty() && text.chars().all(in_key))
}

#[test]
fn both_languages_have_the_same_messages() {
    let (en, ko) = (messages(Lang::En), messages(Lang::Ko));
    let lone = |key: &&&str| en.contains_key(*key) != ko.contains_key(*key);
    assert_eq!(en.keys().chain(ko.keys()).find(lone), None);
    for (key, variables) in &ko {
        assert!(variables.is_subset(&en[key]), "{key} has other variables in Korean");
    }
}

/// A key that reaches `say!` through a variable is checked when it is said, in every debug build.
#[test]
fn every_key_that_the_code_says_has_a_message() {
    let (code, messages) = (code(), messages(Lang::En));
    let mut said = BTreeSet::new();
    for (call, position) in [("say!(", 1), ("tell!(", 2)] {
        let arguments = code.split(call).skip(1).filter_map(|rest| rest.split(',').nth(position));
        said.extend(arguments.flat_map(|argument| keys_in(argument.split(')').next().unwrap())));
    }
    assert!(said.contains("odds-best"), "the calls were not found");
    said.retain(|key| !messages.contains_key(key));
    assert!(said.is_empty(), "no message for {said:?}");
}

#[test]
fn every_message_is_used() {
    let code = code();
    let named: BTreeSet<_> = keys_in(&code).collect();
    let is_named =
        |key: &str| named.contains(key) || named.contains(key.trim_start_matches(KEY_LABEL));
    for lang in [Lang::En, Lang::Ko] {
        let is_quoted = |key| lang.sources().iter().any(|it| it.contains(&format!("{{ {key} }}")));
        let mut unused: Vec<_> = messages(lang).into_keys().collect();
        unused.retain(|key| !is_named(key) && !is_quoted(*key));
        assert!(unused.is_empty(), "nothing says {unused:?} in {lang:?}");
    }
}
