//! Pages, menus and forms, each in a frame over the rest.

use std::cell::Cell;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    Painter, centred, label_edge, split_off_bottom, split_off_right, split_off_top,
    text::{cells, pad, put, row, window, wrap},
};
use crate::{
    narrate,
    screen::{
        dialog::{Body, Menu, Page},
        form::{Form, Row},
        theme::Ink,
    },
    session::Connectivity,
    wording::say,
};

/// The columns and the rows that a frame takes.
const FRAME: (u16, u16) = (4, 2);

const PAGE_WIDTH: u16 = 100;
const FORM_WIDTH: u16 = 56;
const LABEL_WIDTH: u16 = 24;

/// A narrower strip of the table beside a dialog would show only scraps of words.
const LEGIBLE_MARGIN: u16 = 8;

impl Painter<'_> {
    pub(super) fn dialog(&self, buffer: &mut Buffer, area: Rect, body: &Body) {
        match body {
            Body::Page(page, top) => self.page(buffer, area, page, top),
            Body::Menu(menu) => self.menu(buffer, area, menu),
            Body::Form(form) => self.form(buffer, area, form),
            Body::Code(field) => {
                let (_, inside) = self.frame(buffer, area, &say!(self.lang, "screen-code"), 44, 1);
                self.field(buffer, inside, field, &say!(self.lang, "screen-code-placeholder"));
            }
        }
    }

    /// Makes room for `width` by `height` and any remark. Gives the frame and the room inside it.
    fn frame(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        title: &str,
        width: u16,
        height: usize,
    ) -> (Rect, Rect) {
        let width = width.max(cells(title.width())).min(area.width.saturating_sub(FRAME.0));
        let remark = self.remark(width);
        let height = cells(height + remark.len()).saturating_add(FRAME.1);
        let frame = centred(area, width + FRAME.0, height);
        let leaves_scraps = frame.x - area.x < LEGIBLE_MARGIN;
        let covered =
            if leaves_scraps { Rect { x: area.x, width: area.width, ..frame } } else { frame };
        Clear.render(covered, buffer);
        // A wide character that begins just outside would hide the frame's edge.
        for y in (frame.top()..frame.bottom()).filter(|_| frame.x > area.x) {
            let outside = &mut buffer[(frame.x - 1, y)];
            if outside.symbol().width() > 1 {
                outside.set_char(' ');
            }
        }
        let inside = self.panel(buffer, frame, title, Ink::Person);
        let [inside, below] = split_off_bottom(inside, cells(remark.len()));
        put(buffer, below, remark);
        (frame, inside)
    }

    fn page(&self, buffer: &mut Buffer, area: Rect, page: &Page, top: &Cell<usize>) {
        let width = area.width.saturating_sub(FRAME.0).min(PAGE_WIDTH);
        let (title, rows) = self.contents(page, width, area.height.saturating_sub(FRAME.1));
        let widest = rows.iter().map(Line::width).max().unwrap_or(0);
        let (frame, inside) = self.frame(buffer, area, &title, cells(widest), rows.len());
        let hidden = rows.len().saturating_sub(inside.height.into());
        top.set(top.get().min(hidden));
        let more = [(top.get() > 0, "↑"), (top.get() < hidden, "↓")];
        let mut more: String = more.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        if hidden > 0 {
            more = format!("{more} {}", say!(self.lang, "screen-key-scroll"));
        }
        let edge = row(frame, frame.height.saturating_sub(1));
        let note = self.page_note(page);
        label_edge(buffer, edge, note, self.line(Ink::Person, more));
        put(buffer, inside, rows.into_iter().skip(top.get()));
    }

    /// A page may cover the bar that says that the connection is lost. Otherwise, whoever cannot
    /// start the next match is told who does.
    fn page_note(&self, page: &Page) -> Line<'static> {
        if let Connectivity::Reconnecting { .. } = self.state.connectivity() {
            return self.alert(say!(self.lang, "reconnecting")).into();
        }
        let awaits_rematch = matches!(page, Page::Ending(_)) && !self.state.can_manage();
        let starter = self.state.view().filter(|_| awaits_rematch).and_then(|it| self.starter(it));
        self.line(Ink::Faint, starter.map(|it| it.text).unwrap_or_default())
    }

    /// A page's title and rows.
    fn contents(&self, page: &Page, width: u16, height: u16) -> (String, Vec<Line<'static>>) {
        let lang = self.lang;
        let told = |line: &narrate::Line| self.told(line, width);
        match (page, self.state.view()) {
            (Page::Text { title, lines }, _) => {
                (title.clone(), lines.iter().flat_map(told).collect())
            }
            (Page::Log, _) => {
                (say!(lang, "screen-log"), self.app.table.log.lines().flat_map(told).collect())
            }
            (Page::History(rounds), Some(view)) => {
                (say!(lang, "history"), self.history(rounds, width.into(), view))
            }
            (Page::Ending(result), _) => self.ending(result, width.into(), height.into()),
            (Page::Season(season), _) => self.season(season, width.into()),
            (Page::Invitation, _) => self.invitation(width, height),
            (Page::Standings, Some(view)) => {
                let mut rows = self.standings(view, width.into(), usize::MAX);
                let dealer = say!(lang, "standings-dealer", net = lang.profit(view.dealer_net));
                rows.extend([Line::default(), self.line(Ink::Faint, dealer)]);
                rows.extend(narrate::onlookers(lang, view).iter().flat_map(told));
                (say!(lang, "standings"), rows)
            }
            (Page::Rules, Some(view)) => {
                let mut lines =
                    vec![narrate::tell!(Plain, lang, "screen-how-to-play"), narrate::Line::GAP];
                lines.extend(narrate::settings(lang, &view.settings));
                (say!(lang, "screen-rules"), lines.iter().flat_map(told).collect())
            }
            (_, None) => Default::default(),
        }
    }

    fn menu(&self, buffer: &mut Buffer, area: Rect, menu: &Menu) {
        let key_width = menu.items.iter().map(|it| it.key.width()).max().unwrap_or(0);
        let items = menu.items.iter().map(|item| {
            let mut line = Line::from(pad(self.span(Ink::Person, item.key), key_width));
            line.push_span(format!("{}{}", if key_width > 0 { "  " } else { "" }, item.label));
            line
        });
        let items: Vec<_> = items.collect();
        let widest = items.iter().map(|it| it.width() + 3).max().unwrap_or(0);
        let width = cells(widest.max(menu.intro.width().min(72)).max(30));
        let width = width.min(area.width.saturating_sub(FRAME.0));
        let mut intro = Vec::new();
        if !menu.intro.is_empty() {
            intro = menu.intro.lines().flat_map(|line| wrap(&line.into(), width.into())).collect();
            intro.extend((!items.is_empty()).then(Line::default));
        }
        let (_, inside) = self.frame(buffer, area, &menu.title, width, intro.len() + items.len());
        let least = cells(items.len()).min(4);
        let [above, list] =
            split_off_top(inside, cells(intro.len()).min(inside.height.saturating_sub(least)));
        put(buffer, above, intro);
        let rows = items.into_iter().enumerate();
        let rows = rows.map(|(index, it)| self.item(it, index == menu.cursor, list.width.into()));
        put(buffer, list, rows.skip(window(menu.cursor, list.height.into())));
    }

    fn form(&self, buffer: &mut Buffer, area: Rect, form: &Form) {
        let title =
            say!(self.lang, if form.creates { "screen-new-table" } else { "screen-settings" });
        let (_, inside) = self.frame(buffer, area, &title, FORM_WIDTH, form.rows.len());
        let shown = form.rows.iter().enumerate().skip(window(form.cursor, inside.height.into()));
        for ((index, setting), line) in shown.zip(inside.rows()) {
            let [label, value] =
                split_off_right(line, line.width.saturating_sub(LABEL_WIDTH).max(line.width / 2));
            let chosen = index == form.cursor;
            let name = say!(self.lang, "screen-setting", setting = setting.setting);
            put(
                buffer,
                label,
                [self.item(name.into(), chosen, label.width.saturating_sub(1).into())],
            );
            self.form_value(buffer, value, setting, chosen);
        }
    }

    fn form_value(&self, buffer: &mut Buffer, area: Rect, row: &Row, chosen: bool) {
        let text = row.value.text();
        let empty = say!(self.lang, "screen-setting-empty", setting = row.setting);
        if !row.options.is_empty() {
            let option = say!(self.lang, "screen-option", option = text);
            let ink = if chosen { Ink::Accent } else { Ink::Faint };
            let spans =
                [self.span(ink, "‹ "), self.span(Ink::Strong, option), self.span(ink, " ›")];
            put(buffer, area, [Line::from_iter(spans)]);
        } else if chosen {
            self.field(buffer, area, &row.value, &empty);
        } else if text.is_empty() {
            put(buffer, area, [self.line(Ink::Faint, empty)]);
        } else {
            put(buffer, area, [self.line(Ink::Strong, text)]);
        }
    }
}
