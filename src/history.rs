//! `blackjack history` and `blackjack verify`: export a table's rounds or results, and check an export.

use std::{
    fs,
    io::{self, BufRead, BufReader, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use blackjack_cli_client::{Export, Format};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    client::{self, ServerArgs},
    failure::{Failure, Outcome},
    flags::LangFlag,
};

#[derive(Debug, Args)]
pub(crate) struct HistoryArgs {
    #[command(flatten)]
    server: ServerArgs,
    /// json is one round a line, for verify; csv is one hand a row, for a spreadsheet
    #[arg(long, value_name = "json|csv", default_value = "json", hide_possible_values = true)]
    #[arg(value_parser = format())]
    format: Format,
    /// Export the finished evenings and matches in place of the rounds
    #[arg(long)]
    results: bool,
    /// Only the rounds after this one, or with --results the evenings
    #[arg(long, value_name = "ROUND")]
    after: Option<u64>,
    /// Write to this file, which is replaced only once the export is whole [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    lang: LangFlag,
}

#[derive(Debug, Args)]
pub(crate) struct VerifyArgs {
    /// Rounds from `history --format json`, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    lang: LangFlag,
}

fn format() -> impl TypedValueParser<Value = Format> {
    let by_name = |name: String| if name == "csv" { Format::Csv } else { Format::Json };
    PossibleValuesParser::new(["json", "csv"]).map(by_name)
}

pub(crate) fn export(args: HistoryArgs) -> Outcome {
    let HistoryArgs { server, format, results, after, output, lang } = args;
    let export = Export {
        link: server.link.unwrap_or_default(),
        ca_file: server.ca_file,
        lang: lang.get(),
        format,
        after: after.unwrap_or(0),
    };
    let write = |output: &mut dyn Write| {
        let output = BufWriter::new(output);
        if results {
            client::run(export.write_results_to(output))
        } else {
            client::run(export.write_to(output))
        }
    };
    let Some(path) = output else {
        return write(&mut io::stdout().lock());
    };
    let cannot_write = || format!("cannot write {}", path.display());
    // A link stays a link: the file that it leads to is what gets replaced.
    let file = fs::canonicalize(&path).ok().filter(|it| it.is_file());
    // A device or a named pipe, such as /dev/stdout, is written to and not replaced.
    if file.is_none() && fs::symlink_metadata(&path).is_ok() {
        return write(&mut fs::File::create(&path).with_context(cannot_write)?);
    }
    let target = file.as_ref().unwrap_or(&path);
    let draft = target.with_added_extension(format!("{}.part", std::process::id()));
    let mut file = fs::File::create_new(&draft).with_context(cannot_write)?;
    let written = write(&mut file);
    drop(file);
    written
        .and_then(|()| Ok(fs::rename(&draft, target).with_context(cannot_write)?))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

pub(crate) fn verify(VerifyArgs { file, lang }: VerifyArgs) -> Outcome {
    let export = open(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let sound = blackjack_cli_client::verify_stream(export, lang.get(), io::stdout().lock());
    if sound.map_err(client::failure)? { Ok(()) } else { Err(Failure::Reported) }
}

fn open(file: &Path) -> io::Result<Box<dyn BufRead>> {
    if file == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let mut export = BufReader::new(fs::File::open(file)?);
    // A folder opens too, and fails only when it is read.
    export.fill_buf()?;
    Ok(Box::new(export))
}
