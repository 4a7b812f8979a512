//! Lines out and lines in, on a terminal or through pipes. Nothing printed is ever changed.

mod editor;
mod reader;

use std::io;

use anstyle::{Ansi256Color, AnsiColor, Style};
use editor::Editor;
use reader::Reader;

use crate::{
    Terminal,
    narrate::{Line, Tone},
    typed::InputError,
};

/// How many answers in a row a pipe may have refused before the program gives up on it.
pub(crate) const MAX_REFUSALS: u32 = 50;

/// What came from the input.
#[derive(Debug, PartialEq)]
pub(crate) enum LineInput {
    Line {
        text: Result<String, InputError>,
        /// Whether it was begun before the latest [`Console::ask`].
        early: bool,
    },
    /// The end of a pipe, or Ctrl-D.
    End,
    /// Ctrl-C, where it comes as a key.
    Interrupt,
    /// The terminal is gone.
    HangUp,
}

enum Source {
    Editor(Editor),
    Reader(Reader),
}

/// The terminal is left as it was found when this is dropped.
pub(crate) struct Console<'a> {
    terminal: &'a mut Terminal,
    source: Source,
    printer: Printer,
}

impl<'a> Console<'a> {
    pub(crate) fn open(terminal: &'a mut Terminal) -> io::Result<Self> {
        let source = if terminal.capabilities.keys {
            Source::Editor(Editor::open(terminal)?)
        } else {
            Source::Reader(Reader::new(terminal.device.chunks()))
        };
        Ok(Self { printer: Printer::new(terminal), terminal, source })
    }

    /// Whether a person types the input.
    pub(crate) fn is_attended(&self) -> bool {
        self.terminal.capabilities.attended
    }

    /// Whether more can be read after [`LineInput::End`], which is then only a key.
    pub(crate) fn outlasts_end(&self) -> bool {
        matches!(self.source, Source::Editor(_))
    }

    /// Prints above whatever is being typed.
    pub(crate) fn print(&mut self, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
        let text = self.printer.format(lines);
        match &mut self.source {
            _ if text.is_empty() => Ok(()),
            Source::Editor(editor) => editor.print(self.terminal, &text),
            Source::Reader(_) => self.terminal.write(&text),
        }
    }

    pub(crate) fn ring(&mut self) -> io::Result<()> {
        self.terminal.ring()
    }

    /// Sets what a terminal shows before the line that is being typed.
    pub(crate) fn label(&mut self, label: String) -> io::Result<()> {
        match &mut self.source {
            Source::Editor(editor) => editor.label(self.terminal, label),
            Source::Reader(_) => Ok(()),
        }
    }

    /// Sets a line to print when Ctrl-Z suspends the program.
    pub(crate) fn note_on_suspend(&mut self, note: &str) {
        if let Source::Editor(editor) = &mut self.source {
            editor.suspend_note = format!("{note}\r\n");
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
    pub(crate) async fn read(&mut self) -> io::Result<LineInput> {
        match &mut self.source {
            Source::Editor(editor) => editor.read(self.terminal).await,
            Source::Reader(reader) => Ok(reader.read().await),
        }
    }
}

impl Drop for Console<'_> {
    fn drop(&mut self) {
        if let Source::Editor(editor) = &mut self.source {
            editor.close(self.terminal);
        }
    }
}

/// Prints where no [`Console`] is open.
pub(crate) fn print(terminal: &mut Terminal, lines: Vec<Line>) -> io::Result<()> {
    let text = Printer { begun: true, ..Printer::new(terminal) }.format(lines);
    if text.is_empty() { Ok(()) } else { terminal.write(&text) }
}

/// Turns lines into text, with one blank line between paragraphs and none at either end.
struct Printer {
    colour: bool,
    begun: bool,
    gap: bool,
}

impl Printer {
    fn new(terminal: &Terminal) -> Self {
        Self { colour: terminal.has_colour(), begun: false, gap: false }
    }

    fn format(&mut self, lines: impl IntoIterator<Item = Line>) -> String {
        let mut output = String::new();
        for Line { tone, text } in lines {
            if text.is_empty() {
                self.gap = self.begun;
                continue;
            }
            let gap = if std::mem::take(&mut self.gap) { "\n" } else { "" };
            let style = if self.colour { style(tone) } else { Style::new() };
            output += &format!("{gap}{style}{text}{style:#}\n");
            self.begun = true;
        }
        output
    }
}

/// Only colours that show on both dark and light backgrounds.
fn style(tone: Tone) -> Style {
    let (plain, colour) = (Style::new(), Ansi256Color::from_ansi);
    match tone {
        Tone::Plain => plain,
        Tone::Quiet => plain.dimmed(),
        Tone::Heading | Tone::Question => plain.bold(),
        Tone::Chat => colour(AnsiColor::Cyan).on_default(),
        Tone::Good => colour(AnsiColor::Green).on_default(),
        Tone::Bad => colour(AnsiColor::Red).on_default(),
        Tone::Warning => colour(AnsiColor::Yellow).on_default(),
        Tone::Alarm => colour(AnsiColor::BrightWhite).on(colour(AnsiColor::Red)).bold(),
        Tone::Picture => colour(AnsiColor::BrightWhite).on(colour(AnsiColor::Black)),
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
