//! What may follow `ssh CODE@HOST --`. No flag names a path, and none is read from the server's
//! environment.

use std::num::NonZeroU64;

use blackjack_cli_client::Lang;
use blackjack_protocol::Name;
use clap::{CommandFactory, Parser, error::ErrorKind};

/// Play blackjack. This server runs no commands.
#[derive(Debug, Parser)]
#[command(name = "ssh", no_binary_name = true)]
#[command(override_usage = "ssh -t -p PORT CODE@HOST [-- FLAGS]")]
pub(crate) struct Flags {
    /// The name to play under [default: the one that your key has here, or asked for]
    // Several words, because the guest's own shell has taken the quotes off.
    #[arg(long, num_args = 1..)]
    name: Vec<String>,
    #[arg(skip)]
    pub(crate) player: Option<Name>,
    /// The language to speak [default: that of LANG]
    #[arg(long, value_name = "en|ko")]
    pub(crate) lang: Option<Lang>,
    /// Print lines only, as happens anyway without a terminal
    #[arg(long)]
    pub(crate) plain: bool,
    /// Draw the table in ASCII, without suit symbols or drawn lines
    #[arg(long)]
    pub(crate) ascii: bool,
    /// Leave after this many rounds
    #[arg(long, value_name = "N")]
    pub(crate) rounds: Option<NonZeroU64>,
    /// Watch, without taking a seat
    #[arg(long)]
    pub(crate) watch: bool,
    /// Do not ring the terminal's bell on your turn
    #[arg(long)]
    pub(crate) no_bell: bool,
}

impl Flags {
    pub(crate) fn of(command: &str) -> Result<Self, clap::Error> {
        // A quote without its pair is part of a name, such as O'Brien.
        let unquoted = || command.split_whitespace().map(Into::into).collect();
        let words: Vec<String> = shlex::split(command).unwrap_or_else(unquoted);
        let mut flags = Self::try_parse_from(words)?;
        if !flags.name.is_empty() {
            let name = flags.name.join(" ").parse().map_err(|cause| {
                Self::command().error(ErrorKind::ValueValidation, format!("--name: {cause}"))
            })?;
            flags.player = Some(name);
        }
        Ok(flags)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_with_or_without_its_quotes() {
        for (command, name) in [
            ("--name 포비 --plain", "포비"),
            (" --name=pobi", "pobi"),
            ("--name Kim Lee --watch", "Kim Lee"),
            ("--name 'Kim Lee'", "Kim Lee"),
            ("--name O'Brien", "O'Brien"),
        ] {
            assert_eq!(Flags::of(command).unwrap().player.unwrap().as_str(), name);
        }
    }

    #[test]
    fn anything_else_is_a_usage_error() {
        for command in ["ls", "scp -t .", "--ca-file x", "--operator-key x", "--name dealer"] {
            assert_eq!(Flags::of(command).unwrap_err().exit_code(), 2, "{command}");
        }
    }
}
