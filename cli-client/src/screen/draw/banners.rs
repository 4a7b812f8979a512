//! The rows over the felt: how a match stands, and what waits for one key.

use blackjack_protocol::{Entrant, Match, Status, View};
use ratatui::text::{Line, Span};

use super::{
    Painter,
    text::{fit, flow, wrap},
};
use crate::{screen::theme::Ink, session::Margin, wording::say};

/// From this width, the top row has room for the player's place in a match.
pub(super) const ROOMY: u16 = 76;

impl Painter<'_> {
    pub(super) fn banners(&self, view: &View, screen_width: u16) -> Vec<Line<'static>> {
        let width = usize::from(screen_width).saturating_sub(2);
        let call = self.call(view).map(|text| Span::styled(text, self.theme.highlight()));
        let mut rows = call.map(|call| wrap(&call.into(), width)).unwrap_or_default();
        if let Some(state) = view.running_match() {
            let standing = self.own_standing(view).filter(|_| screen_width < ROOMY);
            let parts =
                [standing, Some(self.minimum(state)), self.climax(state), self.danger(state, view)];
            let parts = parts.into_iter().flatten().map(Line::from);
            rows.extend(flow(parts, &self.span(Ink::Faint, " · "), width));
        }
        rows
    }

    /// The most pressing thing that one key settles.
    fn call(&self, view: &View) -> Option<String> {
        let (lang, me) = (self.lang, self.state.me()?);
        let person = |name| lang.person(name, false);
        if let Some(claim) = self.state.claim_to_answer() {
            let who = person(&view.player(claim.player)?.name);
            return Some(say!(lang, "screen-claim", who = who, name = person(&claim.name)));
        } else if let Some(claim) = view.claims.iter().find(|claim| claim.player == me.id) {
            let key = if claim.agreed { "screen-claim-agreed" } else { "screen-claim-waits" };
            return Some(say!(lang, key, name = person(&claim.name)));
        } else if me.status == Status::Away {
            return Some(say!(lang, "screen-you-are-away"));
        }
        self.state.claim_offer().map(|name| say!(lang, "screen-namesake", name = person(name)))
    }

    /// `3rd of 6, 12,000 behind`.
    pub(super) fn own_standing(&self, view: &View) -> Option<Span<'static>> {
        let state = view.running_match()?;
        let mine = state.entrant(self.state.id()?)?;
        let (ink, standing, gap) = match self.state.margin() {
            None => (Ink::Bad, "out", 0),
            Some(Margin::Level) => (Ink::Strong, "level", 0),
            Some(Margin::Ahead(lead)) => (Ink::Good, "ahead", lead),
            Some(Margin::Behind(gap)) => (Ink::Strong, "behind", gap),
        };
        let of = if mine.out.is_some() { state.entrants.len() } else { state.remaining().count() };
        let (place, gap) = (self.lang.place(mine.place), self.amount(gap, 7));
        let text = say!(
            self.lang,
            "screen-standing",
            place = place,
            of = of,
            standing = standing,
            gap = gap
        );
        Some(self.span(ink, text))
    }

    fn minimum(&self, state: &Match) -> Span<'static> {
        let min = self.amount(state.min_bet, 6);
        let text = match state.rises_in.zip(state.rises_to) {
            Some((round, to)) => {
                say!(
                    self.lang,
                    "screen-minimum-rises",
                    min = min,
                    to = self.amount(to, 6),
                    round = round
                )
            }
            None => say!(self.lang, "screen-minimum", min = min),
        };
        self.span(Ink::Plain, text)
    }

    /// The next knockout, or that this is the last round.
    fn climax(&self, state: &Match) -> Option<Span<'static>> {
        let (ink, key, round) = match state.knockouts.first() {
            Some(&round) if round == state.round() => (Ink::Bad, "screen-knockout-now", round),
            Some(&round) => (Ink::Plain, "screen-knockout-after", round),
            None if state.round() == state.rounds => {
                (Ink::Accent, "screen-last-round", state.rounds)
            }
            None => return None,
        };
        Some(self.span(ink, say!(self.lang, key, round = round)))
    }

    /// One name, the player's own if it is among them. The seats show the others.
    fn danger(&self, state: &Match, view: &View) -> Option<Span<'static>> {
        let is_me = |it: &Entrant| Some(it.player) == self.state.id();
        let mut entrants: Vec<_> = state.remaining().filter(|it| it.in_danger).collect();
        entrants.sort_by_key(|it| !is_me(it));
        let first = view.player(entrants.first()?.player)?;
        let name = match is_me(entrants[0]) {
            true => say!(self.lang, "mark-you"),
            false => self.lang.name(&first.name, first.bot),
        };
        let name = fit(name, 10).to_string();
        let text = say!(self.lang, "screen-danger", name = name, more = entrants.len() - 1);
        Some(self.span(Ink::Bad, text))
    }
}
