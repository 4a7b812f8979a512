//! The commands, arguments, flags, values and environment variables that scripts rely on.

use std::fs;

use tempfile::TempDir;

use crate::{Release, program::run};

fn output(args: &[&str]) -> String {
    run(args, "").printed(&[]).output.clone()
}

/// All that `--help` offers, one thing a line.
pub(crate) fn offered() -> Vec<String> {
    let help = output(&["--help"]);
    let mut lines = options("blackjack", &help);
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|it| !it.is_empty());
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for command in commands.filter(|it| !["", "help"].contains(it)) {
        lines.push(command.into());
        lines.extend(options(command, &output(&[command, "--help"])));
    }
    lines
}

fn options(command: &str, help: &str) -> Vec<String> {
    let (mut lines, mut flag, mut arguments) = (Vec::new(), "", 0);
    for line in help.lines() {
        if line.starts_with("  [") || line.starts_with("  <") {
            arguments += 1;
            lines.push(format!("{command} argument {arguments}"));
        } else if line.starts_with("  -") || line.starts_with("      --") {
            let usage = line.trim_start().split("  ").next().unwrap();
            for word in usage.split([' ', ',', '[', ']', '=', '<', '|', '>']) {
                if word.starts_with('-') {
                    flag = word;
                    lines.push(format!("{command} {flag}"));
                } else if usage.contains('|') && is_literal(word) {
                    lines.push(format!("{command} {flag}={word}"));
                }
            }
        }
        // Wrapping can part a variable from its `[env:`, but not from the `=` or `]` after it.
        let variables = line.split(' ').filter_map(|word| word.split_once(['=', ']']));
        let variables = variables.filter(|(name, _)| name.starts_with("BLACKJACK_"));
        lines.extend(variables.map(|(name, _)| format!("{command} {flag} from {name}")));
    }
    lines
}

/// Whether a value is typed as the help has it, unlike `PATH` or `postgres://…`.
fn is_literal(word: &str) -> bool {
    !word.is_empty() && word.is_ascii() && word == word.to_lowercase()
}

#[test]
fn every_command_flag_and_variable_still_exists() {
    let offered = offered();
    for release in Release::all() {
        let promised = release.text("command-line.txt");
        let gone: Vec<_> = promised.lines().filter(|it| !offered.contains(&(*it).into())).collect();
        assert!(gone.is_empty(), "gone from --help: {gone:#?}");
    }
}

#[test]
fn the_man_pages_and_completions_have_every_flag() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("man/man1");
    output(&["man", folder.to_str().unwrap()]);
    let page = |command| fs::read_to_string(folder.join(format!("blackjack-{command}.1"))).unwrap();
    let scripts =
        ["bash", "zsh", "fish", "elvish", "powershell"].map(|it| output(&["completions", it]));
    for line in offered().iter().filter(|line| !line.starts_with("blackjack ")) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [command, _, "from", variable] => assert!(page(command).contains(variable), "{line}"),
            [command, flag] if !flag.contains('=') => {
                assert!(page(command).contains(&flag.replace('-', "\\-")), "{line}");
                let name = flag.trim_start_matches('-');
                assert!(scripts.iter().all(|script| script.contains(name)), "{line}");
            }
            _ => {}
        }
    }
    assert!(scripts[0].contains("classic casino"), "bash completes no value of --rules");
    run(&["man", folder.join("blackjack.1").to_str().unwrap()], "").failed(1, "cannot write into");
    run(&["completions", "csh"], "").failed(2, "possible values: bash");
}
