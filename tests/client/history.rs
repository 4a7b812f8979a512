//! `blackjack history` and `blackjack verify`.

use std::fs;

use serde_json::{Value, json};

use crate::{
    program::{Finished, run},
    support::Server,
};

fn history(server: &Server, flags: &[&str]) -> String {
    run(&[&["history", server.link()], flags].concat(), "").printed(&[]).output.clone()
}

fn rounds(export: &str) -> Vec<Value> {
    export.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn verify(export: impl AsRef<[u8]>) -> Finished {
    run(&["verify", "-"], export)
}

async fn server_after(rounds: usize, flags: &[&str]) -> Server {
    let server = Server::stored(flags);
    let mut player = server.player("포비").await;
    for _ in 0..rounds {
        player.play_round(10).await;
    }
    server
}

#[tokio::test]
async fn every_page_of_a_private_table_is_exported_and_verified() {
    let server = server_after(60, &["--private", "--rules", "casino"]).await;
    let file = server.home().join("rounds.jsonl");
    assert_eq!(history(&server, &["--output", file.to_str().unwrap()]), "");
    let export = fs::read_to_string(&file).unwrap();
    assert!(rounds(&export).iter().map(|it| it["round"].as_u64().unwrap()).eq(1..=60));
    assert!(!export.contains(server.code()));
    assert_eq!(rounds(&history(&server, &["--after", "58"])), rounds(&export)[58..]);
    assert_eq!(history(&server, &["--format", "csv"]).matches("time_utc").count(), 1);

    run(&["history", &server.address.to_string(), "-o", file.to_str().unwrap()], "")
        .failed(1, "no table with that code");
    run(&["verify", file.to_str().unwrap()], "")
        .printed(&["60 rounds: 60 checked, 0 not checked, 0 false.\n"]);
}

#[test]
fn the_csv_keeps_hangul_and_formulas_as_text_and_adds_up() {
    let server = Server::start(&["--rules", "casino", "--stack", "8H AD 8S 6C 3C 9D 9S"]);
    let name = "=1+\"포비\";,";
    run(&["join", server.link(), "--name", name], "100\ny\np\nd\nn\n").printed(&["You won 150!"]);
    let sheet = history(&server, &["--format", "csv"]);
    let rows: Vec<_> = sheet.split_terminator("\r\n").collect();
    assert!(rows[0].starts_with("\u{feff}table,round,time_utc,rules,seat,name,"));
    let after_time = |row: &&str| row.splitn(4, ',').last().unwrap().to_owned();
    assert_eq!(
        rows[1..].iter().map(after_time).collect::<Vec<_>>(),
        [
            r#""casino",1,"'=1+""포비"";,",0,1,"8H 3C 9D",20,200,50,"win",150,100150,"AD 6C",17"#,
            r#""casino",1,"'=1+""포비"";,",0,2,"8S 9S",17,100,0,"push",0,100150,"AD 6C",17"#,
        ]
    );
    verify(sheet).failed(1, "--format json");
    verify(history(&server, &[]))
        .printed(&["Round 1 (line 1) is not checked: the shoe was stacked"]);
}

#[tokio::test]
async fn a_false_or_damaged_round_is_named_and_the_rest_are_still_checked() {
    let mut rounds = rounds(&history(&server_after(5, &[]).await, &[]));
    rounds[1]["players"][0]["profit"] = json!(7);
    rounds[3] = json!({"version": 2, "round": 4});
    let mut lines: Vec<_> = rounds.iter().map(Value::to_string).collect();
    assert_eq!(verify(lines.join("\n")).status, Some(1));
    lines[2].truncate(100);
    let Finished { status, output, .. } = verify(lines.join("\n"));
    let expected = [
        "Round 2 (line 2) is FALSE: the payout of 포비",
        "Line 3 cannot be read",
        "Round 4 (line 4) is not checked: its format is newer",
        "4 rounds: 2 checked, 1 not checked, 1 false. Unreadable: 1.",
    ];
    assert_eq!((status, output.lines().count()), (Some(1), expected.len()), "{output}");
    assert!(output.lines().zip(expected).all(|(line, start)| line.starts_with(start)), "{output}");
    assert_eq!(verify(&lines[2]).status, Some(1));
}

#[tokio::test]
async fn an_export_is_read_however_it_was_saved() {
    let export = history(&server_after(2, &[]).await, &[]);
    let windows = format!("\u{feff}{}", export.replace('\n', "\r\n\r\n"));
    for saved in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        serde_json::to_vec_pretty(&rounds(&export)).unwrap(),
    ] {
        verify(saved).printed(&["2 rounds: 2 checked"]);
    }
    verify("\n").failed(1, "holds no rounds");
    run(&["verify", "missing.jsonl"], "").failed(1, "cannot read missing.jsonl");
}
