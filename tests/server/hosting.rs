//! What the operator types and reads.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, blackjack};

/// The exit status and the complaint of a server that must not start.
fn refusal(flags: &[&str]) -> (i32, String) {
    let home = TempDir::new().unwrap();
    let mut command = blackjack(home.path());
    let output =
        command.arg("serve").args(flags).env("BLACKJACK_LISTEN", "127.0.0.1:0").output().unwrap();
    assert_eq!(output.stdout, b"");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_prints_where_it_listens_and_the_command_to_join() {
    let server = Server::start(&[]);
    let url = format!("http://{}", server.address);
    assert_eq!(server.banner.lines().next().unwrap(), format!("listening on {url}"));
    assert!(server.banner.contains(&format!("blackjack join {url}/t/main\n")));
    let server = Server::start(&["--public-url", "https://cards.example/"]);
    assert_eq!(server.link(), "https://cards.example/t/main");
}

#[test]
fn a_port_in_use_gets_advice() {
    let server = Server::start(&[]);
    let (status, said) = refusal(&["--listen", &server.address.to_string()]);
    assert!(status == 1 && said.contains("is in use") && said.contains("--listen"), "{said}");
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (flags, status, cause) in [
        (&["--min-bet", "100", "--max-bet", "50"][..], 2, "above the maximum"),
        (&["--bots", "9"], 2, "bots must be from 0 to 8"),
        (&["--decks", "0"], 2, "deck"),
        (&["--chips", "9007199254740993"], 2, "chips"),
        (&["--turn-time", "30"], 2, "unit"),
        (&["--stack", "2H ZZ"], 2, "ZZ"),
        (&["--operator-key", "short"], 2, "8 characters"),
        (&["--tls-cert", "cert.pem"], 2, "--tls-key"),
        (&["--tls-cert", "missing.pem", "--tls-key", "key.pem"], 1, "missing.pem"),
        (&["--store", "."], 1, "folder"),
    ] {
        let refused = refusal(flags);
        assert!(refused.0 == status && refused.1.contains(cause), "{flags:?}: {refused:?}");
    }
}

#[test]
fn tls_files_are_read_as_windows_saves_them_and_a_missing_key_is_named() {
    let folder = TempDir::new().unwrap();
    let save = |name: &str, pem: String| {
        let file = folder.path().join(name);
        std::fs::write(&file, format!("\u{feff}{}", pem.replace('\n', "\r\n"))).unwrap();
        file.to_str().unwrap().to_owned()
    };
    let certified = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let cert = save("cert.pem", certified.cert.pem());
    let key = save("key.pem", certified.signing_key.serialize_pem());
    let server = Server::start(&["--tls-cert", &cert, "--tls-key", &key]);
    assert!(server.banner.starts_with("listening on https://"));
    let (status, said) = refusal(&["--tls-cert", &cert, "--tls-key", &cert]);
    assert!(status == 1 && said.contains("no unencrypted PEM key"), "{said}");
}

#[test]
fn every_flag_is_also_an_environment_variable() {
    let help =
        blackjack(TempDir::new().unwrap().path()).args(["serve", "--help"]).output().unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    let flags: Vec<_> = help.split("\n      --").skip(1).collect();
    assert!(flags.len() > 40);
    for text in flags {
        let flag = text.split([' ', '[', '\n']).next().unwrap();
        assert!(
            text.contains(&format!("BLACKJACK_{}", flag.to_uppercase().replace('-', "_"))),
            "{flag}"
        );
    }
}

#[tokio::test]
async fn metrics_have_their_own_address_and_logs_are_structured() {
    let server = Server::start(&["--metrics-listen", "127.0.0.1:0", "--log-format", "json"]);
    let mut pobi = server.player("pobi").await;
    pobi.play_round(10).await;
    pobi.refused(json!({"type": "pause"})).await;
    let table = pobi.order(json!({"type": "create"})).await["table"].clone();

    let metrics = server.metrics();
    for line in
        ["connections 1", "tables 2", "rounds_total 1", "refusals_total{code=\"not_allowed\"} 1"]
    {
        assert!(metrics.contains(&format!("\nblackjack_{line}\n")), "{line} in {metrics}");
    }
    assert!(
        metrics.contains("action_seconds_count ") && !metrics.contains("action_seconds_count 0")
    );
    assert!(server.get("/metrics").starts_with("HTTP/1.1 404"));
    let logged: Value = serde_json::from_str(server.log().lines().last().unwrap()).unwrap();
    assert_eq!((&logged["message"], &logged["table"]), (&json!("table created"), &table));
}
