//! `blackjack odds`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

fn run(args: &[&str], env: &[(&str, &str)]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blackjack"));
    let inherited = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in inherited.filter(|name| name.starts_with("BLACKJACK_") || name.contains("COLOR")) {
        command.env_remove(name);
    }
    command.arg("odds").args(args).envs(env.iter().copied()).output().unwrap()
}

fn printed(args: &[&str], env: &[(&str, &str)]) -> String {
    let Output { status, stdout, stderr } = run(args, env);
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn json_of(args: &[&str]) -> Value {
    serde_json::from_str(&printed(&[args, &["--json"]].concat(), &[])).unwrap()
}

/// The lines of a report, each with single spaces between its words.
fn lines(args: &[&str]) -> Vec<String> {
    let text = printed(&[args, &["--lang", "en"]].concat(), &[]);
    text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

#[test]
fn a_rule_set_has_an_expected_result_that_follows_the_flags() {
    let ev = |args| json_of(args)["ev"].as_f64().unwrap();
    let classic = ev(&[]);
    assert!((classic + 0.01552141).abs() < 5e-9, "{classic}");

    // A natural against none, in one deck, wins 0.3 less.
    let naturals = 2.0 * 4.0 / 52.0 * 16.0 / 51.0 * (1.0 - 2.0 * 3.0 / 50.0 * 15.0 / 49.0);
    assert!((classic - ev(&["--payout", "6:5"]) - 0.3 * naturals).abs() < 1e-12);
}

#[test]
fn a_hand_has_a_value_for_each_choice_on_offer() {
    let classic = json_of(&["--hand", "TS 6H", "--dealer", "TD"]);
    assert_eq!(classic["best"], "hit");
    assert_eq!(Vec::from_iter(classic["actions"].as_object().unwrap().keys()), ["hit", "stand"]);
    assert!(classic["actions"]["hit"].as_f64() > classic["actions"]["stand"].as_f64());
    assert!((classic["bust"].as_f64().unwrap() - 29.0 / 49.0).abs() < 1e-12);

    let casino = json_of(&["--rules", "casino", "--hand", "TS 6H", "--dealer", "TD"]);
    assert_eq!(
        (&casino["best"], &casino["actions"]["surrender"]),
        (&json!("surrender"), &json!(-0.5))
    );
}

#[test]
fn suits_may_be_left_out_and_seen_cards_count() {
    let plain = json_of(&["--hand", "TS 6H", "--dealer", "TD"]);
    assert_eq!(json_of(&["--hand", "k,6", "--dealer", "10"]), plain);
    assert_eq!(
        json_of(&["--hand", "10 6", "--dealer", "10", "--seen", "4 4 5 5"])["best"],
        "stand"
    );
}

#[test]
fn the_chart_reads_without_colour() {
    let chart = lines(&["--rules", "casino"]);
    for line in [
        "casino: 6 decks, dealer stands on soft 17, blackjack pays 3:2, surrender",
        "Best play -0.330%",
        "Basic strategy -0.333%",
        "Dealer shows 2 3 4 5 6 7 8 9 10 A",
        "Hard 13-14 S S S S S H H H H H",
        "Hard 16 S S S S S H H Rh Rh Rh",
        "Soft 18 S Ds Ds Ds Ds S S H H H",
        "Pair 9,9 P P P P P S P P S S",
        "H Hit S Stand D Double P Split R Surrender",
    ] {
        assert!(chart.iter().any(|it| it == line), "no {line:?} in {chart:#?}");
    }
}

#[test]
fn a_hand_lists_its_best_choice_first() {
    let report = lines(&["--rules", "casino", "--hand", "TS 6H", "--dealer", "KD"]);
    assert_eq!(report[1], "10 6 (hard 16) against the dealer's K");
    assert_eq!(report[4], "Surrender -50.00% best");
    assert!(report[5].starts_with("Hit -53."), "{report:#?}");
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let coloured = |env| printed(&[], env).contains('\x1b');
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn the_korean_chart_lines_up() {
    let text = printed(&["--lang", "ko"], &[]);
    let starts = ["딜러 카드", "딜러 버스트", "하드", "소프트"];
    let widths = starts.map(|start| text.lines().find(|it| it.starts_with(start)).unwrap().width());
    assert_eq!(widths, [widths[0]; 4], "{text}");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        (&["--hand", "TS 6H"][..], "--dealer"),
        (&["--dealer", "TD"], "--hand"),
        (&["--seen", "TD"], "--hand"),
        (&["--hand", "TS 6X", "--dealer", "TD"], "\"6X\" is not a card"),
        (&["--hand", "TS 6H", "--dealer", "TD 5C"], "is not a card"),
        (&["--hand", "TS", "--dealer", "TD"], "at least two cards"),
        (&["--hand", "TS 6H 9C", "--dealer", "TD"], "already bust, with 25"),
        (&["--hand", "A A A", "--dealer", "A", "--seen", "A"], "the shoe holds only 4"),
        (&["--decks", "9"], "1 to 8 decks"),
        (&["--surrender", "on"], "casino"),
    ] {
        let Output { status, stdout, stderr } = run(args, &[]);
        let stderr = String::from_utf8_lossy(&stderr);
        assert_eq!((status.code(), &stdout[..]), (Some(2), &b""[..]), "{args:?}");
        assert!(stderr.contains(cause), "{args:?}: {stderr}");
    }
}
