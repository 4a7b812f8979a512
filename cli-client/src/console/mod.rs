//! Lines out and lines in, on a terminal or through pipes. Nothing printed is ever changed.

mod editor;
mod reader;

use std::io::{self, IsTerminal, Write};

use crossterm::style::{ContentStyle, Stylize};
use editor::Editor;
use reader::Reader;

use crate::{
    narrate::{Line, Tone},
    typed::InputError,
};

/// How many answers in a row a pipe may have refused before the program gives up on it.
pub(crate) const MAX_REFUSALS: u32 = 50;

/// What came from the input.
#[derive(Debug, PartialEq)]
pub(crate) enum Entry {
    Line {
        text: Result<String, InputError>,
        /// Whether it was begun before the latest [`Console::ask`].
        early: bool,
    },
    /// The end of a pipe, or Ctrl-D.
    End,
    /// Ctrl-C, where it comes as a key.
    Interrupt,
}

enum Source {
    Editor(Editor),
    Reader(Reader),
}

pub(crate) struct Console {
    source: Source,
    printer: Printer,
}

/// Whether input and output are both a terminal that can move its cursor.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && has_screen()
}

fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

impl Console {
    pub(crate) fn open() -> io::Result<Self> {
        let source = if is_interactive() {
            Source::Editor(Editor::open()?)
        } else {
            Source::Reader(Reader::of_stdin())
        };
        Ok(Self { source, printer: Printer::new() })
    }

    /// Prints above whatever is being typed.
    pub(crate) fn print(&mut self, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
        let text = self.printer.format(lines);
        match &mut self.source {
            _ if text.is_empty() => Ok(()),
            Source::Editor(editor) => editor.print(&text),
            Source::Reader(_) => write(&text),
        }
    }

    pub(crate) fn ring(&self) -> io::Result<()> {
        if io::stdout().is_terminal() { write("\x07") } else { Ok(()) }
    }

    /// Sets what a terminal shows before the line that is being typed.
    pub(crate) fn label(&mut self, label: String) -> io::Result<()> {
        match &mut self.source {
            Source::Editor(editor) => editor.label(label),
            Source::Reader(_) => Ok(()),
        }
    }

    /// A new question has appeared, so all that has been typed so far is early.
    pub(crate) fn ask(&mut self) {
        match &mut self.source {
            Source::Editor(editor) => editor.ask(),
            Source::Reader(reader) => reader.ask(),
        }
    }

    /// Whether more has been sent than was read.
    pub(crate) fn has_more(&self) -> bool {
        matches!(&self.source, Source::Reader(reader) if reader.has_more())
    }

    /// Cancel-safe.
    pub(crate) async fn read(&mut self) -> io::Result<Entry> {
        match &mut self.source {
            Source::Editor(editor) => editor.read().await,
            Source::Reader(reader) => Ok(reader.read().await),
        }
    }
}

/// Prints where no [`Console`] is open.
pub(crate) fn print(lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
    write(&Printer { begun: true, ..Printer::new() }.format(lines))
}

fn write(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

/// Turns lines into text, with one blank line between paragraphs and none at either end.
struct Printer {
    colour: bool,
    begun: bool,
    gap: bool,
}

impl Printer {
    fn new() -> Self {
        let wanted = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        #[cfg(windows)]
        let wanted = crossterm::ansi_support::supports_ansi() && wanted;
        Self { colour: wanted && has_screen(), begun: false, gap: false }
    }

    fn format(&mut self, lines: impl IntoIterator<Item = Line>) -> String {
        let mut output = String::new();
        for Line { tone, text } in lines {
            if text.is_empty() {
                self.gap = self.begun;
                continue;
            }
            let gap = if std::mem::take(&mut self.gap) { "\n" } else { "" };
            let style = if self.colour { style(tone) } else { ContentStyle::new() };
            output += &format!("{gap}{}\n", style.apply(text));
            self.begun = true;
        }
        output
    }
}

/// Only colours that show on both dark and light backgrounds.
fn style(tone: Tone) -> ContentStyle {
    let plain = ContentStyle::new();
    match tone {
        Tone::Plain => plain,
        Tone::Quiet => plain.dim(),
        Tone::Heading | Tone::Question => plain.bold(),
        Tone::Chat => plain.dark_cyan(),
        Tone::Good => plain.dark_green(),
        Tone::Bad => plain.dark_red(),
        Tone::Warning => plain.dark_yellow(),
        Tone::Alarm => plain.white().on_dark_red().bold(),
        Tone::Picture => plain.white().on_black(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_fall_only_between_paragraphs() {
        let mut printer = Printer { colour: false, begun: false, gap: false };
        let mut format = |texts: &[&str]| {
            printer.format(texts.iter().map(|text| Tone::Warning.line((*text).into())))
        };
        assert_eq!(format(&["", "a", ""]), "a\n");
        assert_eq!(format(&["", "b", "c", ""]), "\nb\nc\n");
    }
}
