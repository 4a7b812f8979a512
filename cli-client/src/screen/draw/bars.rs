//! The top row, which says where the player is, and the bottom row, which says what they can press.

use blackjack_protocol::View;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Stylize,
    text::{Line, Span},
};

use super::{
    Painter, split_off_right,
    text::{cells, join, put, spread},
};
use crate::{
    narrate,
    screen::{
        app::{Focus, ShuffleStatus},
        keys::{self, Binding},
        theme::Ink,
    },
    session::Connectivity,
    wording::say,
};

impl Painter<'_> {
    /// Where room is short, `about` is cut before `status`, whose most urgent part comes first.
    pub(super) fn header(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        about: [String; 2],
        status: Vec<Span>,
    ) {
        let width = usize::from(area.width).saturating_sub(2);
        let reconnecting = match self.state.connectivity() {
            Connectivity::Reconnecting { attempt } => {
                Some(self.alert(say!(self.lang, "screen-reconnecting", attempt = attempt)))
            }
            _ => None,
        };
        let dot = self.span(Ink::Faint, " · ");
        let parts = reconnecting.into_iter().chain(status).map(Line::from);
        let status = join(parts, &dot, width * 2 / 3);
        let [name, summary] = about;
        let emblem = if self.theme.ascii { "" } else { "♠ " };
        let parts =
            [self.line(Ink::Strong, format!("{emblem}{name}")), self.line(Ink::Faint, summary)];
        let about = join(parts, &dot, width.saturating_sub(status.width() + 1));
        put(buffer, area, [spread(about, status, width).centered()]);
    }

    pub(super) fn table_header(&self, buffer: &mut Buffer, area: Rect, view: &View) {
        let lang = self.lang;
        let shuffle = self.app.table.shuffle.map(|shuffle| match shuffle {
            ShuffleStatus::Checked => self.span(Ink::Good, say!(lang, "screen-checked")).not_bold(),
            ShuffleStatus::NotChecked => self.span(Ink::Faint, say!(lang, "screen-not-checked")),
            ShuffleStatus::OftenNotChecked => self.alert(say!(lang, "screen-often-not-checked")),
            ShuffleStatus::False(round) => Span::styled(
                format!(" {} ", say!(lang, "screen-false", round = round)),
                self.theme.alarm(),
            ),
        });
        let status = [
            shuffle,
            (view.paused || self.app.table.interrupted)
                .then(|| self.alert(say!(lang, "screen-paused"))),
            view.stacked.then(|| self.span(Ink::Accent, say!(lang, "screen-stacked"))),
            (view.round > 0).then(|| self.span(Ink::Plain, self.round_name(view.round))),
        ];
        let name = narrate::title(&view.table, &view.settings);
        let about = [name, narrate::settings_summary(lang, &view.settings)];
        self.header(buffer, area, about, status.into_iter().flatten().collect());
    }

    pub(super) fn round_name(&self, round: u64) -> String {
        say!(self.lang, "betting", round = round).trim_start_matches("## ").into()
    }

    fn alert(&self, text: String) -> Span<'static> {
        Span::styled(format!(" {text} "), self.theme.highlight())
    }

    pub(super) fn key_bar(&self, buffer: &mut Buffer, area: Rect) {
        let area = area.inner(Margin::new(1, 0));
        let mut bindings = keys::bindings(self.app, self.state);
        if self.focus == Focus::Table {
            // The answer keys come first in the list, and the prompt's box already shows them.
            bindings.drain(..keys::answers(self.state).len());
        }
        let (always, others): (Vec<_>, Vec<_>) =
            bindings.into_iter().partition(|it| matches!(it.key, "?" | "q" | "Esc"));
        let gap = Span::raw("  ");
        let hints = |bindings: &[Binding], width| {
            let hints = labelled(bindings).map(|(keys, it)| {
                Line::from_iter([self.span(Ink::Person, keys), format!(" {}", it.label).into()])
            });
            join(hints, &gap, width)
        };
        let width = usize::from(area.width);
        let right = hints(&always, width);
        if self.focus == Focus::Chat {
            let hints = join([hints(&others, width), right], &gap, width);
            return self.chat_line(buffer, area, hints);
        }
        let room = width.saturating_sub(right.width() + 2);
        let left = join([self.call_to_answer(), hints(&others, room)], &gap, room);
        put(buffer, area, [spread(left, right, width)]);
    }

    /// What a player is told whose prompt is hidden by a dialog.
    fn call_to_answer(&self) -> Line<'static> {
        let hidden = self.focus == Focus::Dialog;
        let title =
            self.state.prompt().filter(|_| hidden).map(|it| self.prompt_title(&it.question));
        let call = title.map(|title| [title].into_iter().chain(self.clock()).collect::<Vec<_>>());
        call.map(|call| self.alert(call.join(" ")).into()).unwrap_or_default()
    }

    fn chat_line(&self, buffer: &mut Buffer, area: Rect, hints: Line) {
        let label = self.line(Ink::Person, format!("{} › ", say!(self.lang, "screen-say")));
        let shown = if area.width >= 60 { cells(hints.width()) + 2 } else { 0 };
        let [left, right] = split_off_right(area, shown);
        let [start, text] = split_off_right(left, left.width.saturating_sub(cells(label.width())));
        put(buffer, start, [label]);
        put(buffer, right, [hints.right_aligned()]);
        self.field(buffer, text, &self.app.chat, "");
    }
}

/// The bindings that are shown, each with its key, or the keys of all that share its label.
pub(super) fn labelled(bindings: &[Binding]) -> impl Iterator<Item = (String, &Binding)> {
    let groups = bindings.chunk_by(|a, b| a.label == b.label);
    let shown = groups.filter(|group| !group[0].label.is_empty());
    shown.map(|group| (group.iter().map(|it| it.key).collect(), &group[0]))
}
