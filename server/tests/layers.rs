//! The server's modules import only those below them, as docs/architecture.md lists them.

use std::{fs, path::Path};

const LAYERS: [&str; 18] = [
    "server",
    "cluster",
    "config",
    "http",
    "connection",
    "lobby",
    "actor",
    "coach",
    "table",
    "store",
    "audience",
    "client",
    "limits",
    "outbox",
    "keys",
    "metrics",
    "blocking",
    "time",
];

/// The modules that `source` names after `crate::`, in a path or in a group.
fn imports(source: &str) -> Vec<&str> {
    let word = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        names.push(word(rest));
        let mut depth = 0;
        for (at, c) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(rest[at + 1..].trim_start())),
                _ => {}
            }
        }
    }
    names
}

fn check(path: &Path, above: &[&str]) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), above));
    }
    let source = fs::read_to_string(path).unwrap();
    let upward: Vec<_> = imports(&source).into_iter().filter(|it| above.contains(it)).collect();
    assert!(upward.is_empty(), "{} imports {upward:?}", path.display());
}

#[test]
fn imports_point_down() {
    assert_eq!(imports("use crate::{a::{b, c}, d}; crate::e::f()"), ["", "a", "d", "e"]);
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        match path.file_stem().unwrap().to_str().unwrap() {
            "lib" => {}
            name => {
                let layer =
                    LAYERS.iter().position(|it| *it == name).expect("a module with no layer");
                check(&path, &LAYERS[..layer]);
            }
        }
    }
}
