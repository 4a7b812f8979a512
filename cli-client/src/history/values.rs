//! The JSON values of an export, however it is laid out, read through a window of bounded size.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::Value;

/// The longest record, and the longest line that is anything else. Records are a few kilobytes.
pub(super) const MAX_RECORD_BYTES: usize = 1 << 20;

/// Files that were joined have one in the middle.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) enum Item {
    Value(Value),
    /// It costs the rest of its line.
    Damaged(serde_json::Error),
    /// The file ends inside an array.
    CutShort,
    /// The line may never end, so nothing after it is read.
    TooLong,
}

pub(super) struct Values<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    window: Vec<u8>,
    /// How much of the window has been used.
    used: usize,
    at_end: bool,
    line: usize,
    /// The line on which the array began whose items are being read.
    array_line: Option<usize>,
}

impl<R: Read> Values<R> {
    pub(super) fn new(input: R) -> Self {
        // Windows PowerShell saves what it redirects as UTF-16, with a byte-order mark.
        let input = DecodeReaderBytesBuilder::new().build(input);
        Self { input, window: Vec::new(), used: 0, at_end: false, line: 1, array_line: None }
    }

    /// The next item, with the line that it begins on.
    pub(super) fn next(&mut self) -> io::Result<Option<(usize, Item)>> {
        if !self.skip_filler()? {
            return Ok(Some(self.give_up()));
        }
        let (line, ahead) = (self.line, self.ahead()?);
        let mut parser = serde_json::Deserializer::from_slice(ahead).into_iter();
        let is_all = ahead.len() < MAX_RECORD_BYTES;
        let (length, item) = match parser.next() {
            None => return Ok(self.array_line.take().map(|_| (line, Item::CutShort))),
            Some(Ok(value)) => (parser.byte_offset(), Item::Value(value)),
            Some(Err(error)) => {
                let line_end = ahead.iter().position(|byte| *byte == b'\n');
                let Some(length) = line_end.or(is_all.then_some(ahead.len())) else {
                    return Ok(Some(self.give_up()));
                };
                // Such an array, or what only looked like one, ends with the line.
                self.array_line.take_if(|began| *began == line);
                (length, Item::Damaged(error))
            }
        };
        self.advance(length);
        Ok(Some((line, item)))
    }

    /// Whether the next item begins as a CSV export does.
    pub(super) fn is_csv(&mut self) -> io::Result<bool> {
        let ahead = self.ahead()?.trim_ascii_start();
        let ahead = ahead.strip_prefix(BYTE_ORDER_MARK).unwrap_or(ahead);
        Ok(ahead.strip_prefix(b"\"").unwrap_or(ahead).starts_with(b"table"))
    }

    /// Passes spaces, and the brackets and commas of an array. False if a line has too many.
    fn skip_filler(&mut self) -> io::Result<bool> {
        let mut on_this_line = 0;
        while on_this_line < MAX_RECORD_BYTES {
            let in_array = self.array_line.is_some();
            let ahead = self.ahead()?;
            let start = &ahead[..ahead.len().min(4)];
            let character = start.utf8_chunks().next().and_then(|it| it.valid().chars().next());
            let Some(character) = character else { return Ok(true) };
            match character {
                '\n' => on_this_line = 0,
                '[' if !in_array => self.array_line = Some(self.line),
                ']' if in_array => self.array_line = None,
                ',' if in_array => {}
                c if c.is_whitespace() || c == '\u{feff}' => {}
                _ => return Ok(true),
            }
            on_this_line += character.len_utf8();
            self.advance(character.len_utf8());
        }
        Ok(false)
    }

    /// As much as a record may take, or all that is left.
    fn ahead(&mut self) -> io::Result<&[u8]> {
        if !self.at_end && self.window.len() - self.used < MAX_RECORD_BYTES {
            self.window.drain(..std::mem::take(&mut self.used));
            let mut more = self.input.by_ref().take(MAX_RECORD_BYTES as u64);
            self.at_end = more.read_to_end(&mut self.window)? < MAX_RECORD_BYTES;
        }
        let ahead = &self.window[self.used..];
        Ok(&ahead[..ahead.len().min(MAX_RECORD_BYTES)])
    }

    fn advance(&mut self, length: usize) {
        let passed = &self.window[self.used..][..length];
        self.line += passed.iter().filter(|byte| **byte == b'\n').count();
        self.used += length;
    }

    fn give_up(&mut self) -> (usize, Item) {
        (self.used, self.at_end, self.array_line) = (self.window.len(), true, None);
        (self.line, Item::TooLong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: impl Read) -> Vec<String> {
        let mut values = Values::new(input);
        let items = std::iter::from_fn(|| values.next().unwrap());
        let describe = |(line, item)| match item {
            Item::Value(value) => format!("{line} {value}"),
            Item::Damaged(_) => format!("{line} damaged"),
            Item::CutShort => format!("{line} cut short"),
            Item::TooLong => format!("{line} too long"),
        };
        items.map(describe).collect()
    }

    #[test]
    fn arrays_are_read_item_by_item_and_damage_costs_one_line() {
        let text = "[INFO] {}\n\u{feff}[{},\n {\n}]\u{a0}\n{\"a\n{}{}\n[{},";
        let items =
            ["1 damaged", "2 {}", "3 {}", "5 damaged", "6 {}", "6 {}", "7 {}", "7 cut short"];
        assert_eq!(read(text.as_bytes()), items);
    }

    #[test]
    fn an_endless_line_ends_the_reading() {
        for (start, byte) in [("{}\n", 0), ("{}\n", b' '), ("{}\n\"", b'a'), ("{}\n", b'[')] {
            assert_eq!(read(start.as_bytes().chain(io::repeat(byte))), ["1 {}", "2 too long"]);
        }
    }

    #[test]
    fn a_long_export_is_never_held_whole_even_on_one_line() {
        let record = format!("\"{}\"", "포".repeat(3000));
        let text = format!("[{}]", vec![record.as_str(); 1000].join(","));
        let (mut values, mut count) = (Values::new(text.as_bytes()), 0);
        while let Some((_, item)) = values.next().unwrap() {
            assert!(matches!(item, Item::Value(Value::String(text)) if text.len() == 9000));
            assert!(values.window.len() <= 2 * MAX_RECORD_BYTES);
            count += 1;
        }
        assert_eq!(count, 1000);
    }
}
