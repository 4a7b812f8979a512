//! The start screen as a numbered list, for `--plain` and for terminals that can only print.

use std::io;

use super::{Menu, Page, PageKind, Wish};
use crate::{
    Terminal,
    console::{Console, LineInput},
    keyboard::Edit,
    narrate::{Line, Tone, tell},
    typed::parse_amount,
};

pub(super) async fn ask(menu: &mut Menu, terminal: &mut Terminal) -> io::Result<Wish> {
    let mut console = Console::open(terminal)?;
    loop {
        let page = menu.page();
        console.print(lines(&page, menu))?;
        if page.kind == PageKind::Notice {
            // It stays in sight above the menu.
            menu.back();
            continue;
        }
        let wish = match console.read().await? {
            LineInput::Line { text: Ok(text), .. } => answer(menu, &page, text.trim()),
            LineInput::Line { text: Err(error), .. } => {
                menu.warn(menu.lang.input_error(&error));
                None
            }
            LineInput::End | LineInput::Interrupt | LineInput::HangUp => Some(Wish::Quit),
        };
        if let Some(wish) = wish {
            return Ok(wish);
        }
    }
}

/// The rows before the first that has a number. A link is typed as the answer itself.
fn unnumbered(page: &Page) -> usize {
    (page.kind == PageKind::Join).into()
}

fn lines(page: &Page, menu: &Menu) -> Vec<Line> {
    let lang = menu.lang;
    // The console prints no gap before its first line.
    let mut lines = vec![Tone::Plain.line(" ".into())];
    if page.kind != PageKind::Notice {
        lines.push(Tone::Heading.line(format!("## {}", page.title)));
    }
    lines.extend(page.intro.clone());
    for (number, row) in (1..).zip(&page.rows[unnumbered(page)..]) {
        let value = row.value.as_ref().map(|value| format!(": {value}")).unwrap_or_default();
        lines.push(Tone::Plain.line(format!("{number}.  {}{value}", row.label)));
        if page.kind == PageKind::Form {
            lines.push(Tone::Quiet.line(format!("    {}", row.note)));
        }
    }
    lines.extend(menu.remark.clone());
    let question = match page.kind {
        PageKind::Notice => return lines,
        PageKind::Join if menu.only_joins => "ask-server",
        PageKind::Join => "start-ask-link",
        PageKind::Form => "start-ask-form",
        PageKind::Home | PageKind::Question => "start-ask-number",
    };
    lines.push(tell!(Question, lang, question));
    lines
}

fn answer(menu: &mut Menu, page: &Page, text: &str) -> Option<Wish> {
    let numbered = unnumbered(page)..page.rows.len();
    let number = parse_amount(text).ok().and_then(|number| usize::try_from(number).ok());
    let is_link = page.kind == PageKind::Join || text.contains(['.', ':', '/']);
    menu.cursor = 0;
    match number.map(|number| number + numbered.start - 1) {
        Some(row) if numbered.contains(&row) => {
            menu.cursor = row;
            return if page.kind == PageKind::Form { menu.turn(1) } else { menu.enter() };
        }
        None if text == "0" => return menu.back(),
        None if text.is_empty() && page.kind == PageKind::Join && !menu.only_joins => {
            return menu.back();
        }
        None if menu.takes_text() && is_link => {
            menu.edit(Edit::Clear);
            menu.edit(Edit::Insert(text.into()));
            return menu.enter();
        }
        None if text.is_empty() && page.kind == PageKind::Form => return menu.enter(),
        _ => {}
    }
    menu.remark = Some(tell!(Warning, menu.lang, "start-no-such-number", count = numbered.len()));
    None
}
