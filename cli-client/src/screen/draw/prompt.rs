//! The box that asks the player, or says what they are waiting for.

use blackjack_game::Stage;
use blackjack_protocol::{Phase, Question, Status, View};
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
    narrate::{self, Tone, tell},
    screen::{
        app::Focus,
        keys::{self, Action, Binding},
        theme::Ink,
    },
    session::Connectivity,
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
        let title = question.map(|question| self.prompt_title(question)).unwrap_or_default();
        let ink = match (question, self.seconds_left()) {
            (None, _) => Ink::Faint,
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
        say!(self.lang, key)
    }

    /// The clock, as a number on the top edge and as a bar that burns down along the bottom one.
    fn time_left(&self, buffer: &mut Buffer, area: Rect, view: &View, ink: Ink) {
        let Some((seconds, clock)) = self.seconds_left().zip(self.clock()) else { return };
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
        let intro = result.unwrap_or_else(|| tell!(Plain, lang, "screen-first-bet"));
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
    fn buttons(&self, width: usize) -> Vec<Line<'static>> {
        if self.focus == Focus::Chat {
            return wrap(&self.line(Ink::Accent, say!(self.lang, "screen-leave-chat")), width);
        }
        let answers = keys::answers(self.state);
        let rows = |cap: &dyn Fn(&str) -> Span<'static>| {
            let button = |(keys, binding): (String, &Binding)| {
                let label = format!(" {}", binding.label).into();
                [cap(&keys), label].into_iter().chain(self.worth(binding)).collect()
            };
            flow(labelled(&answers).map(button), width)
        };
        // Highlighted keys in adjacent rows would merge, so several rows use brackets instead.
        let solid = rows(&|key| Span::styled(format!(" {key} "), self.theme.highlight()));
        if solid.len() == 1 {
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

    fn waiting(&self, buffer: &mut Buffer, area: Rect, view: &View) {
        let notes = self.situation(view).into_iter().chain(self.progress(view));
        let rows: Vec<_> = notes.flat_map(|note| self.told(&note, area.width)).collect();
        let [above, below] = split_off_top(area, cells(rows.len()));
        put(buffer, above, rows);
        put(buffer, below, self.latest(&self.app.table.commentary, below));
    }

    /// Why this player is not being dealt in, or the table is at a halt.
    fn situation(&self, view: &View) -> Option<narrate::Line> {
        let (lang, me) = (self.lang, self.state.me()?);
        let place = view.queue.iter().position(|id| *id == me.id);
        let under_way = matches!(view.phase, Phase::Shuffling | Phase::Playing);
        Some(match (self.state.connectivity(), place) {
            (Connectivity::Reconnecting { .. }, _) => tell!(Warning, lang, "reconnecting"),
            _ if self.app.table.interrupted => tell!(Warning, lang, "notice", code = "interrupted"),
            _ if view.paused => tell!(Warning, lang, "paused"),
            (_, Some(place)) => tell!(Warning, lang, "screen-you-queue", place = place + 1),
            _ if me.seat.is_none() => tell!(Warning, lang, "screen-you-watch"),
            _ if me.status == Status::Out => tell!(Warning, lang, "screen-you-sit-out"),
            _ if under_way && !self.state.has_bet() => tell!(Plain, lang, "next-round"),
            _ => return None,
        })
    }

    /// Whom the table is waiting for.
    fn progress(&self, view: &View) -> Option<narrate::Line> {
        let lang = self.lang;
        let needed = view.settings.min_players;
        let text = match (view.phase, view.play.as_ref().map(|play| &play.stage), &view.last) {
            (Phase::Waiting, _, Some(last)) => return narrate::own_result(last, self.state),
            (Phase::Waiting, _, None) if (view.seated().count() as i64) < needed => {
                say!(lang, "waiting-for-players", count = needed)
            }
            (Phase::Betting, ..) => say!(lang, "screen-waiting-for-bets"),
            (Phase::Shuffling, ..) => say!(lang, "screen-shuffling"),
            (_, Some(Stage::Insurance { .. }), _) => say!(lang, "screen-waiting-for-insurance"),
            (_, Some(Stage::Turn { seat, .. }), _) if self.state.me()?.seat == Some(*seat) => {
                return None;
            }
            (_, Some(Stage::Turn { seat, .. }), _) => {
                say!(lang, "turn", name = view.shown_at(*seat)?.name)
            }
            (_, Some(Stage::Dealer), _) => say!(lang, "screen-dealers-turn"),
            (_, Some(_), _) => say!(lang, "screen-dealing"),
            _ => return None,
        };
        Some(Tone::Heading.line(text))
    }
}
