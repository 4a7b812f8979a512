//! The box that asks the player.

use blackjack_protocol::{Phase, Question, View};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{
    Painter,
    bars::labelled,
    label_edge, split_off_bottom, split_off_right, split_off_top,
    text::{cells, flow, put, row, spread, wrap},
};
use crate::{
    keyboard::Field,
    narrate::{self, tell},
    screen::{
        app::Focus,
        keys::{self, Action, Binding},
        theme::Ink,
    },
    typed::{BetLimits, Command},
    wording::say,
};

/// From here on the clock is drawn as urgent.
const LAST_SECONDS: u64 = 5;

/// The columns that the amount of a bet takes, with its chip and brackets.
const BET_FIELD: u16 = 21;

impl Painter<'_> {
    pub(super) fn prompt(&self, buffer: &mut Buffer, area: Rect, view: &View) {
        let question = self.state.prompt().map(|prompt| &prompt.question);
        let title =
            question.map_or_else(|| self.waiting_title(), |question| self.prompt_title(question));
        let ink = match (question, self.seconds_left()) {
            (None, _) if self.state.ahead().is_some() => Ink::Person,
            (None, _) => Ink::Faint,
            (Some(Question::Rebuy { .. }), _) => Ink::Accent,
            (Some(_), Some(..=LAST_SECONDS)) => Ink::Bad,
            (Some(_), _) => Ink::Accent,
        };
        let inside = self.panel(buffer, area, &title, ink);
        self.time_left(buffer, area, view, ink);
        let remark =
            if self.focus == Focus::Dialog { Vec::new() } else { self.remark(inside.width) };
        let [inside, below] =
            split_off_bottom(inside, cells(remark.len()).min(inside.height / 2 + 1));
        put(buffer, below, remark);
        match (question, self.state.bet_limits()) {
            (_, Some(limits)) => self.bet(buffer, inside, limits, view),
            (Some(question), None) => self.choice(buffer, inside, question),
            (None, None) => self.waiting(buffer, inside, view),
        }
    }

    pub(super) fn prompt_title(&self, question: &Question) -> String {
        let key = match question {
            Question::Bet { .. } => "screen-your-bet",
            Question::Insurance { .. } => "screen-insurance",
            Question::Rebuy { .. } => "screen-rebuy",
            Question::Turn { .. } | Question::Unknown => "screen-your-turn",
        };
        let view = self.state.view().filter(|_| matches!(question, Question::Bet { .. }));
        // The felt may still show the round before, so a bet names its own.
        let round = view.and_then(|view| self.round_name(view.round, view));
        [say!(self.lang, key)].into_iter().chain(round).collect::<Vec<_>>().join(" · ")
    }

    /// The table's clock, unless the player has a question that it does not time.
    pub(super) fn own_clock(&self) -> Option<String> {
        let question = self.state.prompt().map(|prompt| &prompt.question);
        self.clock().filter(|_| !matches!(question, Some(Question::Rebuy { .. })))
    }

    /// The clock, as a number on the top edge and as a bar that burns down along the bottom one.
    fn time_left(&self, buffer: &mut Buffer, area: Rect, view: &View, ink: Ink) {
        let Some((seconds, clock)) = self.seconds_left().zip(self.own_clock()) else { return };
        label_edge(buffer, row(area, 0), Line::default(), self.line(ink, clock));
        let settings = &view.settings;
        let betting = view.phase == Phase::Betting;
        let whole_ms = if betting { settings.bet_time_ms } else { settings.turn_time_ms };
        let edge = row(area, area.height.saturating_sub(1)).inner(Margin::new(1, 0));
        let length = seconds.saturating_mul(edge.width.into()) / whole_ms.div_ceil(1000).max(1);
        let bar = "━".repeat(length.min(edge.width.into()) as usize);
        put(buffer, edge, [self.line(ink, bar)]);
    }

    fn bet(&self, buffer: &mut Buffer, area: Rect, limits: BetLimits, view: &View) {
        let (lang, width) = (self.lang, usize::from(area.width));
        let buttons = self.buttons(width);
        let [min, max] = [limits.min, limits.max].map(|amount| self.amount(amount, 7));
        let range = self.line(Ink::Faint, say!(lang, "screen-bet-range", min = min, max = max));
        let spare = usize::from(area.height).saturating_sub(1 + buttons.len());
        let [above, rest] = split_off_top(area, cells(spare.min(2)));
        let result = view.last.as_ref().and_then(|record| narrate::own_result(record, self.state));
        let advice = if view.running_match().is_some() {
            "screen-first-sealed-bet"
        } else {
            "screen-first-bet"
        };
        let intro = result.unwrap_or_else(|| tell!(Plain, lang, advice));
        put(buffer, above, self.told(&intro, area.width));
        let [entry, rest] = split_off_top(rest, 1);
        put(buffer, split_off_top(rest, (spare > 2).into())[1], buttons);

        let bet = &self.app.table.bet;
        let amount = bet.amount(limits).map(|amount| lang.chips(amount));
        let text = bet.typed.text();
        let (shown, note) = match amount {
            Ok(amount) if text.is_empty() => (Field::holding(amount), range),
            Ok(amount) if amount != text => {
                (bet.typed.clone(), self.line(Ink::Strong, format!("= {amount}")))
            }
            _ => (bet.typed.clone(), range),
        };
        let [field, right] = split_off_right(entry, entry.width.saturating_sub(BET_FIELD));
        let [open, close] = ["● [", "]"].map(|end| self.span(Ink::Accent, end));
        put(buffer, field, [spread(open, close, field.width.into())]);
        put(buffer, right.inner(Margin::new(1, 0)), [note]);
        let inside =
            split_off_right(field, field.width.saturating_sub(2))[1].inner(Margin::new(1, 0));
        self.field(buffer, inside, &shown, "");
        buffer.set_style(inside, self.theme.text(Ink::Strong));
        self.cursor.set(self.cursor.get().filter(|_| self.focus == Focus::Table));
    }

    fn choice(&self, buffer: &mut Buffer, area: Rect, question: &Question) {
        let (lang, width) = (self.lang, usize::from(area.width));
        let asked = match question {
            Question::Turn { score, dealer, .. } => {
                let dealer = super::cards::name(*dealer);
                say!(lang, "screen-ask-turn", score = lang.score(*score), dealer = dealer)
            }
            Question::Insurance { cost, .. } => {
                say!(lang, "screen-ask-insurance", cost = lang.chips(*cost))
            }
            Question::Rebuy { chips, .. } => {
                say!(lang, "screen-ask-rebuy", chips = lang.chips(*chips))
            }
            Question::Bet { .. } | Question::Unknown => String::new(),
        };
        let hint = self.app.hint(self.state).map(|hint| {
            let mut line = self.line(Ink::Good, say!(lang, "hint", best = lang.choice(hint.best)));
            let bust = hint.bust.map(|chance| format!("{:.0}%", chance * 100.0));
            line.extend(
                bust.map(|it| format!(" {}", say!(lang, "screen-bust-chance", chance = it)).into()),
            );
            line
        });
        let (mut asked, buttons) =
            (wrap(&self.line(Ink::Strong, asked), width), self.buttons(width));
        // Where room is short the keys stay, since the felt shows what is being asked.
        let room = usize::from(area.height).saturating_sub(buttons.len() + hint.iter().count());
        asked.push(Line::default());
        asked.truncate(room);
        let gap = (room > asked.len()).then(Line::default);
        put(buffer, area, asked.into_iter().chain(buttons).chain(gap).chain(hint));
    }

    /// The keys that answer, with what each is worth once there is a hint.
    pub(super) fn buttons(&self, width: usize) -> Vec<Line<'static>> {
        let way_back = |key| wrap(&self.line(Ink::Accent, say!(self.lang, key)), width);
        match (self.focus, self.state.prompt()) {
            (Focus::Chat, None) => return Vec::new(),
            (Focus::Chat, Some(_)) => return way_back("screen-leave-chat"),
            (Focus::Dialog, Some(_)) => return way_back("screen-leave-dialog"),
            _ => {}
        }
        let answers = keys::answers(self.app, self.state);
        let rows = |cap: &dyn Fn(&str) -> Span<'static>| {
            let button = |(keys, binding): (String, &Binding)| {
                let label = format!(" {}", binding.label).into();
                [cap(&keys), label].into_iter().chain(self.worth(binding)).collect()
            };
            flow(labelled(&answers).map(button), &"  ".into(), width)
        };
        // Highlighted keys in adjacent rows would merge, so several rows use brackets instead.
        let solid = rows(&|key| Span::styled(format!(" {key} "), self.theme.highlight()));
        if solid.len() <= 1 {
            solid
        } else {
            rows(&|key| self.span(Ink::Accent, format!("[{key}]")))
        }
    }

    fn worth(&self, binding: &Binding) -> Option<Span<'static>> {
        let Action::Run(Command::Choose(choice)) = &binding.action else { return None };
        let hint = self.app.hint(self.state)?;
        let (ink, mark) = if *choice == hint.best { (Ink::Good, " ✓") } else { (Ink::Faint, "") };
        Some(self.span(ink, format!(" {:+.1}%{mark}", hint.actions.get(choice)? * 100.0)))
    }
}
