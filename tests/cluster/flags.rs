//! What the cluster's flags say when they cannot work.

use crate::support::blackjack;

/// What a command that must end with `status` says. Every password in these tests ends in "ter2".
pub(crate) fn complaint(status: i32, arguments: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut command = blackjack(home.path());
    let output = command.args(arguments).env("BLACKJACK_LISTEN", "127.0.0.1:0").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    assert!(!said.contains("ter2"), "{said}");
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "{arguments:?} left a file");
    said
}

const STORE: &str = "postgres://dealer:hunter2@127.0.0.1:1/cards";
const NATS: &str = "nats://dealer:hunter2@127.0.0.1:1";

#[cfg(not(feature = "cluster"))]
#[test]
fn a_build_without_the_feature_says_how_to_get_it() {
    for arguments in [
        &["serve", "--store", STORE][..],
        &["serve", "--nats", NATS],
        &["prune", "--older-than", "1day", "--store", STORE],
        &["migrate", "--to", STORE],
    ] {
        assert!(complaint(2, arguments).contains("--features cluster"), "{arguments:?}");
    }
}

#[cfg(feature = "cluster")]
#[test]
fn a_wrong_flag_is_named_without_its_password() {
    for (status, arguments, cause) in [
        (2, &["serve", "--nats", NATS][..], "needs --store postgres://"),
        (2, &["serve", "--store", "mysql://dealer:hunter2@db"], "must start with postgres://"),
        (2, &["serve", "--store", "postgres://dealer:hun@ter2@db"], "%40"),
        (2, &["migrate", "--from", STORE, "--to", STORE], "path of a SQLite store"),
        (1, &["serve", "--store", STORE, "--nats", "dealer:hunter2@host"], "such as nats://"),
        (1, &["backup", "copy", "--store", STORE], "pg_dump"),
        (1, &["migrate", "--to", STORE], "No such file"),
    ] {
        let said = complaint(status, arguments);
        assert!(said.contains(cause), "{said}");
    }
}
