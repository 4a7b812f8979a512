//! Turning the state into cells. Nothing here changes the game or reads a clock.

mod banners;
mod bars;
mod cards;
mod chart;
mod dialog;
mod ending;
mod felt;
mod gathering;
mod history;
mod invitation;
mod lobby;
mod prompt;
mod qr;
mod season;
mod seat_list;
mod seats;
mod standings;
mod start;
mod text;
mod waiting;

use std::{cell::Cell, time::Instant};

use blackjack_game::Chips;
use blackjack_protocol::View;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Position, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};
pub(super) use start::start;
use text::{cells, fit, put, wrap};
use unicode_width::UnicodeWidthStr;

use super::{
    app::{App, Focus},
    log::Log,
    scene::Scene,
    theme::{Ink, Theme},
};
use crate::{
    Lang,
    keyboard::Field,
    narrate::{self, Tone},
    session::State,
    wording::say,
};

/// The rows that the box for the player's answer takes, frame included.
const PROMPT_HEIGHT: u16 = 7;

/// The rows that the dealer and two rows of seats take, with the smallest cards.
const FELT_HEIGHT: u16 = 15;

/// Draws everything, and gives the place of the text cursor if there is one.
pub(super) fn screen(
    app: &App,
    state: &State,
    now: Instant,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (lang, theme, focus) = (state.options().lang, app.theme, app.focus(state));
    let painter = Painter { app, state, lang, theme, focus, now, cursor: Cell::new(None) };
    let [above, key_bar] = split_off_bottom(buffer.area, 1);
    let [header, body] = split_off_top(above, 1);
    match (focus, state.view()) {
        (Focus::Connecting | Focus::Name, _) => painter.entrance(buffer, above),
        (_, Some(view)) => painter.table(buffer, header, body, view),
        (_, None) => painter.lobby(buffer, header, body),
    }
    if let Some(dialog) =
        app.dialog.as_ref().filter(|_| matches!(focus, Focus::Dialog | Focus::Chat))
    {
        // Whatever is under a dialog is dimmed.
        painter.cursor.set(None);
        buffer.set_style(body, Style::reset().patch(theme.text(Ink::Faint)));
        painter.dialog(buffer, above, &dialog.body);
        // The chat line has the bottom row, where this would be.
        if focus == Focus::Chat {
            let row = split_off_bottom(above, 1)[1].inner(Margin::new(1, 0));
            put(buffer, row, [painter.call_to_answer()]);
        }
    }
    painter.key_bar(buffer, key_bar);
    theme.finish(buffer);
    painter.cursor.get().filter(|cursor| buffer.area.contains(*cursor))
}

/// All that one frame is drawn from. Each file here gives it the methods for one part.
struct Painter<'a> {
    app: &'a App,
    state: &'a State,
    lang: Lang,
    theme: Theme,
    focus: Focus,
    now: Instant,
    cursor: Cell<Option<Position>>,
}

/// Where the parts of a table go. A part that has no room gets an empty area.
#[derive(Default)]
struct Areas {
    felt: Rect,
    prompt: Rect,
    log: Rect,
    standings: Rect,
}

impl Areas {
    fn new(body: Rect, view: &View, scene: &Scene) -> Self {
        let Rect { width, height, .. } = body;
        let standings = cells(view.places().len()).saturating_add(3);
        let prompt_height = match height {
            // Under a banner or two, the box gives way so that two rows of seats keep their cards.
            20..22 if scene.seats.len() > 4 => height - FELT_HEIGHT,
            17.. => PROMPT_HEIGHT,
            _ => height.min(5),
        };
        if width >= 116 && height >= 18 {
            let side = (width / 3).min(width - 80).min(60);
            let [main, side] = split_off_right(body, side);
            let [felt, prompt] = split_off_bottom(main, prompt_height);
            let [standings, log] = split_off_top(side, standings.min(height / 2));
            return Self { felt, prompt, log, standings };
        }
        if width >= 72 && height >= 10 {
            let felt = (height - prompt_height).min((height * 2 / 3).max(FELT_HEIGHT));
            let [felt, bottom] = split_off_top(body, felt);
            let [left, log] = split_off_right(bottom, width - (width / 2).max(44));
            let spare = bottom.height - prompt_height;
            let [prompt, standings] = split_off_bottom(left, if spare >= 4 { spare } else { 0 });
            return Self { felt, prompt, log, standings };
        }
        let [above, prompt] = split_off_bottom(body, prompt_height);
        let spare = above.height.saturating_sub(felt::height_wanted(scene, width, above.height));
        let [felt, log] = split_off_bottom(above, spare.max((above.height > 5).into()));
        Self { felt, prompt, log, ..Self::default() }
    }
}

fn split_off_top(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(area)
}

fn split_off_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area)
}

fn split_off_right(area: Rect, columns: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(columns)]).areas(area)
}

/// As much of `width` by `height` as fits, in the middle of `area`.
fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (x, y) = (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
    Rect { x, y, width, height }
}

/// Writes at the two ends of a frame's top or bottom edge. If both do not fit, `left` is cut.
fn label_edge(buffer: &mut Buffer, edge: Rect, left: Line, right: Line) {
    let edge = edge.inner(Margin::new(1, 0));
    let room = usize::from(edge.width);
    let padded = |mut line: Line<'_>, room: usize| {
        if line.width() == 0 || room < 3 {
            return Line::default();
        }
        line = fit(line, room - 2);
        let spans =
            line.spans.into_iter().map(|it| Span::styled(it.content.into_owned(), it.style));
        [" ".into()].into_iter().chain(spans).chain([" ".into()]).collect::<Line<'static>>()
    };
    let right = padded(right, room);
    // The two share the blank between them when they meet.
    let left = padded(left, room - right.width().saturating_sub(1));
    put(buffer, edge, [left]);
    put(buffer, edge, [right.right_aligned()]);
}

impl Painter<'_> {
    fn table(&self, buffer: &mut Buffer, header: Rect, body: Rect, view: &View) {
        let banners = self.banners(view, body.width);
        let [above, body] = split_off_top(body, cells(banners.len()).min(body.height / 4));
        put(buffer, above.inner(Margin::new(1, 0)), banners);
        let scene = Scene::new(view, self.app.shown_record(self.state, self.now), self.state);
        let areas = Areas::new(body, view, &scene);
        self.table_header(buffer, header, view);
        buffer.set_style(areas.felt, self.theme.felt());
        if self.app.is_gathering(self.state) {
            self.gathering(buffer, areas.felt, view);
        } else {
            self.felt(buffer, areas.felt, &scene, view);
        }
        self.prompt(buffer, areas.prompt, view);
        let ink = if self.focus == Focus::Chat { Ink::Person } else { Ink::Faint };
        let inside = match areas.log.height {
            ..5 => areas.log.inner(Margin::new(1, 0)),
            _ => self.panel(buffer, areas.log, &say!(self.lang, "screen-log"), ink),
        };
        put(buffer, inside, self.latest(&self.app.table.log, inside));
        let inside = self.panel(buffer, areas.standings, &say!(self.lang, "standings"), Ink::Faint);
        put(buffer, inside, self.standings(view, inside.width.into(), inside.height.into()));
    }

    /// Draws a frame, and gives the area for what goes in it.
    fn panel(&self, buffer: &mut Buffer, area: Rect, title: &str, ink: Ink) -> Rect {
        let style = self.theme.text(ink).not_bold();
        Block::bordered().border_type(BorderType::Rounded).border_style(style).render(area, buffer);
        let ink = if ink == Ink::Faint { Ink::Strong } else { ink };
        let title = title.trim_start_matches("## ").to_owned();
        let style = Style::reset().patch(self.theme.text(ink));
        label_edge(buffer, text::row(area, 0), Span::styled(title, style).into(), Line::default());
        area.inner(Margin::new(2, 1))
    }

    fn span(&self, ink: Ink, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.text(ink))
    }

    fn line(&self, ink: Ink, text: impl Into<String>) -> Line<'static> {
        self.span(ink, text).into()
    }

    /// One of the narrator's lines, in rows of `width`.
    fn told(&self, line: &narrate::Line, width: u16) -> Vec<Line<'static>> {
        let text = line.text.as_str();
        let line = match line.tone {
            Tone::Plain | Tone::Picture => self.line(Ink::Plain, text),
            Tone::Quiet => self.line(Ink::Faint, text),
            Tone::Heading | Tone::Question => {
                self.line(Ink::Strong, text.trim_start_matches("## "))
            }
            Tone::Good => self.span(Ink::Good, text).not_bold().into(),
            Tone::Bad => self.span(Ink::Bad, text).not_bold().into(),
            Tone::Warning => self.line(Ink::Accent, text),
            Tone::Alarm => Span::styled(text.to_owned(), self.theme.alarm()).into(),
            Tone::Chat => {
                let (name, said) = text.split_at(text.find("> ").map_or(0, |end| end + 1));
                Line::from_iter([self.span(Ink::Person, name), self.span(Ink::Plain, said)])
            }
        };
        wrap(&line, width.into())
    }

    /// The end of `log` that fits in `area`. One chat line gets half of it at most.
    fn latest(&self, log: &Log, area: Rect) -> Vec<Line<'static>> {
        let rows = log.lines().rev().flat_map(|line| {
            let share =
                if line.tone == Tone::Chat { (area.height / 2).clamp(1, 4) } else { u16::MAX };
            text::clip(self.told(line, area.width), area.width.into(), share.into())
                .into_iter()
                .rev()
        });
        let mut rows: Vec<_> = rows.take(area.height.into()).collect();
        rows.reverse();
        rows
    }

    /// Why the last thing tried did not work, in rows of `width`.
    fn remark(&self, width: u16) -> Vec<Line<'static>> {
        self.app.remark(self.now).map(|line| self.told(line, width)).unwrap_or_default()
    }

    /// Draws `field` in the one row of `area`, with the text cursor, which an input method follows.
    fn field(&self, buffer: &mut Buffer, area: Rect, field: &Field, placeholder: &str) {
        let (shown, column) = field.window(area.width.into());
        let line = if field.is_empty() { self.line(Ink::Faint, placeholder) } else { shown.into() };
        put(buffer, area, [line]);
        let cursor = Position::new(area.x + cells(column), area.y);
        self.cursor.set((!area.is_empty()).then_some(cursor));
    }

    /// An amount in full if it fits in `width`, and else cut to its largest unit: `1.2M`, `120만`.
    fn amount(&self, chips: Chips, width: usize) -> String {
        let full = self.lang.chips(chips);
        let (step, units): (Chips, &[_]) = match self.lang {
            Lang::En => (1_000, &["k", "M", "B", "T"]),
            Lang::Ko => (10_000, &["만", "억", "조"]),
        };
        let sizes = (1..).map(|power| step.pow(power));
        let unit = units.iter().zip(sizes).filter(|(_, size)| chips / size != 0).last();
        match unit.filter(|_| full.width() > width) {
            None => full,
            Some((unit, size)) => match (chips / size, (chips % size * 10 / size).abs()) {
                (whole @ -99..=99, tenths @ 1..) => format!("{whole}.{tenths}{unit}"),
                (whole, _) => format!("{whole}{unit}"),
            },
        }
    }

    /// The same with its sign.
    fn profit(&self, chips: Chips, width: usize) -> String {
        let plus = if chips > 0 { "+" } else { "" };
        format!("{plus}{}", self.amount(chips, width.saturating_sub(plus.len())))
    }

    /// The whole seconds left on the table's clock.
    fn seconds_left(&self) -> Option<u64> {
        let left = self.state.deadline()?.saturating_duration_since(self.now);
        Some(left.as_secs() + u64::from(left.subsec_nanos() > 0))
    }

    fn clock(&self) -> Option<String> {
        self.seconds_left().map(|seconds| match seconds {
            ..100 => say!(self.lang, "screen-seconds", count = seconds),
            _ => format!("{}:{:02}", seconds / 60, seconds % 60),
        })
    }
}
