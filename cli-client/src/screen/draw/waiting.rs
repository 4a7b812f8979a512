//! What the box under the felt holds while nothing is asked of the player.

use blackjack_game::Stage;
use blackjack_protocol::{Phase, Status, View};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Painter, split_off_bottom, split_off_top,
    text::{cells, put},
};
use crate::{
    narrate::{self, Tone, tell},
    session::{Connectivity, Starter},
    wording::say,
};

impl Painter<'_> {
    pub(super) fn waiting_title(&self) -> String {
        let lang = self.lang;
        match (self.state.ahead(), self.state.usual_bet()) {
            (Some(choice), _) => say!(lang, "screen-answered-ahead", choice = lang.choice(choice)),
            _ if !self.state.choices_ahead().is_empty() => say!(lang, "screen-answer-ahead"),
            (_, Some(bet)) if self.state.same_bet() => {
                say!(lang, "screen-same-bet", amount = self.amount(bet, 9))
            }
            _ => String::new(),
        }
    }

    pub(super) fn waiting(&self, buffer: &mut Buffer, area: Rect, view: &View) {
        let buttons = self.buttons(area.width.into());
        let [area, below] =
            split_off_bottom(area, cells(buttons.len()).min(area.height.saturating_sub(1)));
        put(buffer, below, buttons);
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
        let under_way = self.state.is_round_under_way();
        let running = view.running_match();
        let entrant = running.and_then(|it| it.entrant(me.id));
        Some(match (self.state.connectivity(), place) {
            (Connectivity::Reconnecting { .. }, _) => tell!(Warning, lang, "reconnecting"),
            _ if self.app.table.interrupted => tell!(Warning, lang, "notice", code = "interrupted"),
            _ if view.paused => tell!(Warning, lang, "paused"),
            _ if entrant.is_some_and(|it| it.out.is_some()) => {
                tell!(Warning, lang, "screen-you-are-out", place = self.lang.place(entrant?.place))
            }
            (_, Some(_)) if running.is_some() => tell!(Warning, lang, "screen-you-play-next-match"),
            _ if running.is_some() && entrant.is_none() => {
                tell!(Warning, lang, "screen-you-watch-match")
            }
            _ if running.is_some() && me.status == Status::Out => {
                tell!(Warning, lang, "screen-you-pay-minimums")
            }
            (_, Some(place)) => tell!(Warning, lang, "screen-you-queue", place = place + 1),
            _ if me.seat.is_none() => tell!(Warning, lang, "screen-you-watch"),
            _ if me.status == Status::Out && self.state.is_spent() => {
                tell!(Warning, lang, "you-are-spent")
            }
            _ if me.status == Status::Out => tell!(Warning, lang, "screen-you-sit-out"),
            _ if under_way && !self.state.has_bet() => tell!(Plain, lang, "next-round"),
            _ => return None,
        })
    }

    /// Who or what starts the match that people are gathering for.
    pub(super) fn starter(&self, view: &View) -> Option<narrate::Line> {
        let lang = self.lang;
        Some(match self.state.starter()? {
            Starter::Seats(count) => tell!(Heading, lang, "screen-starts-when", count = count),
            Starter::You if self.state.setup.is_offline => tell!(Heading, lang, "start-when-ready"),
            Starter::You => tell!(Heading, lang, "screen-you-start"),
            Starter::Owner(owner) => {
                let key = if view.over { "screen-owner-rematches" } else { "screen-owner-starts" };
                tell!(Heading, lang, key, name = lang.person(&owner.name, false))
            }
            Starter::Clock => tell!(Heading, lang, "screen-starts-itself"),
        })
    }

    /// Whom the table is waiting for.
    fn progress(&self, view: &View) -> Option<narrate::Line> {
        let lang = self.lang;

        let text = match (view.phase, view.play.as_ref().map(|play| &play.stage), &view.last) {
            _ if self.app.is_gathering(self.state) => return self.starter(view),
            (Phase::Waiting, _, Some(last)) => return narrate::own_result(last, self.state),
            (Phase::Waiting, _, None) => {
                say!(lang, "waiting-for-players", count = self.state.players_awaited()?)
            }
            (Phase::Betting, ..) if self.state.has_bet() && view.running_match().is_some() => {
                say!(lang, "screen-your-bet-is-sealed")
            }
            (Phase::Betting, ..) => say!(lang, "screen-waiting-for-bets"),
            (Phase::Shuffling, ..) => say!(lang, "screen-shuffling"),
            (_, Some(Stage::Insurance { .. }), _) => say!(lang, "screen-waiting-for-insurance"),
            (_, Some(Stage::Turn { seat, .. }), _) if self.state.me()?.seat == Some(*seat) => {
                return None;
            }
            (_, Some(Stage::Turn { seat, .. }), _) => {
                let player = view.shown_at(*seat)?;
                say!(lang, "turn", name = lang.person(&player.name, player.bot))
            }
            (_, Some(Stage::Dealer), _) => say!(lang, "screen-dealers-turn"),
            (_, Some(_), _) => say!(lang, "screen-dealing"),
            _ => return None,
        };
        Some(Tone::Heading.line(text))
    }
}
