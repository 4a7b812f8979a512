//! The top row, which says where the player is, and the bottom row, which says what they can press.

use blackjack_protocol::View;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Stylize,
    text::{Line, Span},
};

use super::{
    Painter,
    banners::ROOMY,
    split_off_right,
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
        about: [Span<'static>; 2],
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
        let [mut name, summary] = about;
        if !self.theme.ascii {
            name.content = format!("♠ {}", name.content).into();
        }
        let parts = [name, summary].map(Line::from);
        let about = join(parts, &dot, width.saturating_sub(status.width() + 1));
        put(buffer, area, [spread(about, status, width).centered()]);
    }

    pub(super) fn table_header(&self, buffer: &mut Buffer, area: Rect, view: &View) {
        let lang = self.lang;
        // On a narrow screen, a match's round comes before a mark that warns of nothing.
        let is_tight = area.width < 48 && view.running_match().is_some();
        let is_quiet =
            |it: &ShuffleStatus| matches!(it, ShuffleStatus::Checked | ShuffleStatus::NotChecked);
        let shuffle =
            self.app.table.shuffle.filter(|it| !(is_tight && is_quiet(it))).map(|shuffle| {
                match shuffle {
                    ShuffleStatus::Checked => {
                        self.span(Ink::Good, say!(lang, "screen-checked")).not_bold()
                    }
                    ShuffleStatus::NotChecked => {
                        self.span(Ink::Faint, say!(lang, "screen-not-checked"))
                    }
                    ShuffleStatus::OftenNotChecked => {
                        self.alert(say!(lang, "screen-often-not-checked"))
                    }
                    ShuffleStatus::False(round) => Span::styled(
                        format!(" {} ", say!(lang, "screen-false", round = round)),
                        self.theme.alarm(),
                    ),
                }
            });
        let status = [
            shuffle,
            (view.paused || self.app.table.interrupted)
                .then(|| self.alert(say!(lang, "screen-paused"))),
            view.stacked.then(|| self.span(Ink::Accent, say!(lang, "screen-stacked"))),
        ];
        let mut status: Vec<_> = status.into_iter().flatten().collect();
        let name = narrate::title(&view.table, &view.settings);
        let round = self.round_shown(view);
        let about = match round.clone().filter(|_| view.running_match().is_some()) {
            Some(round) if area.width >= ROOMY => [
                self.span(Ink::Accent, round),
                self.own_standing(view).unwrap_or(self.span(Ink::Faint, name)),
            ],
            Some(round) => [self.span(Ink::Accent, round), self.span(Ink::Faint, name)],
            None => {
                status.extend(round.map(|round| self.span(Ink::Plain, round)));
                [
                    self.span(Ink::Strong, name),
                    self.span(Ink::Faint, narrate::settings_summary(lang, &view.settings)),
                ]
            }
        };
        self.header(buffer, area, about, status);
    }

    /// The round whose cards or bets are on the felt.
    fn round_shown(&self, view: &View) -> Option<String> {
        match self.app.shown_record(self.state, self.now) {
            _ if self.app.is_gathering(self.state) => None,
            Some(record) => {
                let round = self.round_name(record.round, view)?;
                Some(say!(self.lang, "screen-results-of", round = round))
            }
            None => self.round_name(view.round, view),
        }
    }

    /// `Round 13 of 20`, for a round of this evening.
    pub(super) fn round_name(&self, round: u64, view: &View) -> Option<String> {
        let round = Some(view.evening_round(round)).filter(|round| *round > 0)?;
        let rounds = view.match_state.as_ref().map_or(0, |it| it.rounds);
        Some(say!(self.lang, "screen-round", round = round, rounds = rounds))
    }

    pub(super) fn alert(&self, text: String) -> Span<'static> {
        Span::styled(format!(" {text} "), self.theme.highlight())
    }

    pub(super) fn key_bar(&self, buffer: &mut Buffer, area: Rect) {
        let area = area.inner(Margin::new(1, 0));
        let mut bindings = keys::bindings(self.app, self.state);
        if self.focus == Focus::Table {
            // The answer keys come first in the list, and the prompt's box already shows them.
            bindings.drain(..keys::answers(self.app, self.state).len());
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
    pub(super) fn call_to_answer(&self) -> Line<'static> {
        let Some(prompt) = self.state.prompt().filter(|_| self.app.dialog.is_some()) else {
            return Line::default();
        };
        let call = [self.prompt_title(&prompt.question)].into_iter().chain(self.own_clock());
        let call = call.collect::<Vec<_>>().join(" ");
        self.alert(say!(self.lang, "screen-call-to-answer", call = call)).into()
    }

    fn chat_line(&self, buffer: &mut Buffer, area: Rect, hints: Line) {
        let label = self.line(Ink::Person, format!("{} › ", say!(self.lang, "screen-say")));
        let shown = if area.width >= 60 { cells(hints.width()) + 2 } else { 0 };
        let [left, right] = split_off_right(area, shown);
        let [start, text] = split_off_right(left, left.width.saturating_sub(cells(label.width())));
        put(buffer, start, [label]);
        put(buffer, right, [hints.right_aligned()]);
        let silenced = match (self.state.view(), self.state.me()) {
            (Some(view), _) if !view.settings.chat => say!(self.lang, "screen-chat-is-off"),
            (_, Some(me)) if me.muted => say!(self.lang, "screen-you-are-muted"),
            _ => String::new(),
        };
        self.field(buffer, text, &self.app.chat.field, &silenced);
    }
}

/// The bindings that are shown, each with its key, or the keys of all that share its label.
pub(super) fn labelled(bindings: &[Binding]) -> impl Iterator<Item = (String, &Binding)> {
    let groups = bindings.chunk_by(|a, b| a.label == b.label);
    let shown = groups.filter(|group| !group[0].label.is_empty());
    shown.map(|group| (group.iter().map(|it| it.key).collect(), &group[0]))
}
