//! A released program and this build at one table. `.ci/released` builds it and runs these.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{
    json_lines,
    program::Program,
    support::{Server, THIS_BUILD, blackjack_at},
};

const ROUNDS: usize = 5;

/// One build of the program, with a data folder for its clients.
struct Build {
    program: PathBuf,
    home: TempDir,
}

impl Build {
    fn this() -> Self {
        Self::at(THIS_BUILD.as_ref())
    }

    fn released() -> Self {
        let program = env::var_os("RELEASED_PROGRAM").expect("RELEASED_PROGRAM names the program");
        let same = fs::read(&program).unwrap() == fs::read(THIS_BUILD).unwrap();
        assert!(!same, "RELEASED_PROGRAM is this very build");
        Self::at(program.as_ref())
    }

    fn at(program: &Path) -> Self {
        Self { program: program.into(), home: TempDir::new().unwrap() }
    }

    fn serve(&self, flags: &[&str]) -> Server {
        Server::of_build(&self.program, TempDir::new().unwrap(), flags)
    }

    fn start(&self, args: &[&str]) -> Program {
        Program::spawn(blackjack_at(&self.program, self.home.path()).args(args))
    }
}

#[test]
#[ignore = "needs a released program in RELEASED_PROGRAM"]
fn the_released_client_plays_at_this_server() {
    play_checked_rounds(&Build::released(), &Build::this());
}

#[test]
#[ignore = "needs a released program in RELEASED_PROGRAM"]
fn this_client_plays_at_the_released_server() {
    play_checked_rounds(&Build::this(), &Build::released());
}

/// The guest comes back with its token for each round, and each build verifies the other's export.
fn play_checked_rounds(guest: &Build, host: &Build) {
    let server = host.serve(&["--private", "--rules", "casino", "--bots", "2"]);
    for _ in 0..ROUNDS {
        // When the input ends, the hand stands, whatever the cards are.
        let played = guest.start(&["join", server.link(), "--name", "포비"]).feed("100\n");
        played.printed(&["## Profits", "포비: ", "✓ Shuffle checked.", "You leave with"]);
    }

    for (exporter, verifier) in [(guest, host), (host, guest)] {
        let export = exporter.start(&["history", server.link(), "--format", "json"]).wait();
        let mut chips = 100_000;
        for round in json_lines(&export.printed(&[]).output) {
            let own = &round["players"][0];
            chips += own["profit"].as_i64().unwrap();
            assert!(own["name"] == "포비" && own["chips"] == chips, "{round}");
            assert!(own["secret"].is_string(), "the guest had no part in the shuffle: {round}");
        }
        let verdict = format!("{ROUNDS} rounds: {ROUNDS} checked, 0 not checked, 0 false.");
        verifier.start(&["verify", "-"]).feed(&export.output).printed(&[&verdict]);
    }
}
