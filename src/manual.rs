//! `blackjack completions` and `blackjack man`: the command line, described to other programs.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::{Arg, Args, Command, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;

use crate::{client, failure::Outcome};

#[derive(Debug, Args)]
pub(crate) struct CompletionsArgs {
    /// The shell that is to load the script
    shell: Shell,
}

#[derive(Debug, Args)]
pub(crate) struct ManArgs {
    /// Where blackjack.1 and a page for each command go, such as ~/.local/share/man/man1
    #[arg(value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

pub(crate) fn completions(CompletionsArgs { shell }: CompletionsArgs, cli: Command) -> Outcome {
    let mut cli = cli.mut_subcommands(|command| command.mut_args(with_choices));
    // The generator panics if a write fails, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, env!("CARGO_BIN_NAME"), &mut script);
    io::stdout().write_all(&script).map_err(|error| client::failure(error.into()))
}

/// Lets a shell offer the choices that a flag's help spells out, as in `--rules classic|casino`.
/// Clap cannot know them where a type parses itself.
fn with_choices(flag: Arg) -> Arg {
    let Some([name]) = flag.get_value_names() else { return flag };
    let name: &str = name.to_string().leak();
    // zsh would take a colon in the name for its end.
    let flag = if name.contains(':') { flag.value_name("VALUE") } else { flag };
    if name.contains('|') && name == name.to_lowercase() {
        flag.value_parser(PossibleValuesParser::new(name.split('|')))
    } else {
        flag
    }
}

pub(crate) fn man_pages(ManArgs { folder }: ManArgs, cli: Command) -> Outcome {
    let written = fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(cli, &folder));
    Ok(written.with_context(|| format!("cannot write into {}", folder.display()))?)
}
