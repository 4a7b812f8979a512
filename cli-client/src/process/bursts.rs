//! Finding pastes among the events of a Windows console, which marks none.
//!
//! It types a paste out key by key, and `y` and Enter in a pasted line would play a card. But no
//! hand presses two keys in the same instant.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

use crate::keyboard::Input;

/// The events of a batch that arrived all at once, with pasted text as one [`Event::Paste`].
pub(super) fn mark_pastes(batch: Vec<Event>) -> Vec<Event> {
    let is_other_key = |event: &Event| event.is_key_press() && typed(event).is_none();
    let runs = batch.chunk_by(|a, b| !is_other_key(a) && !is_other_key(b));
    runs.flat_map(|run| match text_of(run)[..] {
        [] | [_] => run.to_vec(),
        // An input method hands a syllable over together with the Enter or space that ends it.
        [letter, end] if !letter.is_ascii() && end.is_whitespace() => run.to_vec(),
        ref text => vec![Event::Paste(text.iter().collect())],
    })
    .collect()
}

fn text_of(run: &[Event]) -> Vec<char> {
    let mut pressed = None;
    let letters = run.iter().filter_map(|event| {
        let before = std::mem::replace(&mut pressed, typed(event));
        pressed.or_else(|| released_symbol(event).filter(|symbol| before != Some(*symbol)))
    });
    letters.collect()
}

fn typed(event: &Event) -> Option<char> {
    match Input::from_event(event.clone())? {
        Input::Key(KeyCode::Char(letter)) => Some(letter),
        Input::Key(KeyCode::Enter) => Some('\n'),
        Input::Key(KeyCode::Tab) => Some('\t'),
        _ => None,
    }
}

/// A pasted symbol that the keyboard has no key for comes as a release with no press.
fn released_symbol(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, kind: KeyEventKind::Release, .. }) = event else { return None };
    code.as_char().filter(|symbol| !symbol.is_ascii() && !symbol.is_alphabetic())
}

#[cfg(test)]
mod tests {
    use crossterm::event::{
        KeyCode::{Char, Enter, Left},
        KeyEventKind::{Press, Release},
        KeyModifiers,
    };

    use super::*;

    fn event(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    /// As a console types `text`: a press and a release for each character.
    fn strokes(text: &str) -> Vec<Event> {
        let codes = text.chars().map(|letter| if letter == '\r' { Enter } else { Char(letter) });
        codes.flat_map(|code| [event(code, Press), event(code, Release)]).collect()
    }

    fn inputs(batch: Vec<Event>) -> Vec<Input> {
        mark_pastes(batch).into_iter().filter_map(Input::from_event).collect()
    }

    #[test]
    fn a_paste_presses_no_key() {
        for text in ["y\r", "nn", "hey\ry\r", "https://a.example/t/main", "안녕\r", "1000 ₩\r"]
        {
            assert_eq!(inputs(strokes(text)), [Input::Paste(text.replace('\r', "\n"))]);
        }
    }

    #[test]
    fn a_key_stays_a_key_while_the_one_before_is_let_go() {
        for earlier in ['n', 'ф'] {
            let batch = vec![event(Char(earlier), Release), event(Char('y'), Press)];
            assert_eq!(inputs(batch), [Input::Key(Char('y'))]);
        }
        assert_eq!(inputs(strokes("£")), [Input::Key(Char('£'))]);
    }

    #[test]
    fn the_enter_that_ends_a_syllable_is_a_key() {
        assert_eq!(inputs(strokes("녕\r")), [Char('녕'), Enter].map(Input::Key));
    }

    #[test]
    fn a_symbol_with_no_key_is_part_of_the_paste() {
        let batch = [strokes("y"), vec![event(Char('…'), Release)]].concat();
        assert_eq!(inputs(batch), [Input::Paste("y…".into())]);
    }

    #[test]
    fn other_keys_keep_their_place() {
        let batch = [strokes("ab"), vec![event(Left, Press)], strokes("c")].concat();
        let expected = [Input::Paste("ab".into()), Input::Key(Left), Input::Key(Char('c'))];
        assert_eq!(inputs(batch), expected);
    }
}
