//! The seats, each in a frame with its cards drawn.

use blackjack_game::{Chips, Outcome::Blackjack};
use blackjack_protocol::{Choice, Entrant, Player, Status, View};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use super::{
    Painter, cards, centred, label_edge, split_off_bottom,
    text::{cells, join, put, row, spread},
};
use crate::{
    screen::{
        scene::{Mark, ShownHand, ShownSeat},
        theme::Ink,
    },
    wording::{say, tag},
};

impl Painter<'_> {
    pub(super) fn seat(&self, buffer: &mut Buffer, area: Rect, shown: &ShownSeat, view: &View) {
        let (border, ink) = match shown.turn {
            Some(_) => (BorderType::Thick, Ink::Accent),
            None if entrant(shown.player, view).is_some_and(|it| it.in_danger) => {
                (BorderType::Rounded, Ink::Bad)
            }
            None if self.is_mine(shown) => (BorderType::Rounded, Ink::Person),
            None => (BorderType::Rounded, Ink::Faint),
        };
        let style = self.theme.on_felt(ink).not_bold();
        Block::bordered().border_type(border).border_style(style).render(area, buffer);
        let tag = self.tag(shown.player, view, shown.turn.and(self.clock()));
        label_edge(
            buffer,
            row(area, 0),
            self.name(shown.player, shown.turn.is_some(), view),
            tag.into(),
        );
        let inside = area.inner(Margin::new(1, 1));
        let half = usize::from(inside.width / 2).saturating_sub(1);
        let insurance = shown.insurance_profit.map(|profit| {
            let text =
                say!(self.lang, "screen-insurance-result", profit = self.profit(profit, half - 3));
            self.on_felt(Ink::of_profit(profit), text)
        });
        let result = shown.profit.filter(|_| shown.hands.len() > 1).map(|it| self.result(it, half));
        let money = insurance.or(result).or(self.stake(shown, half)).unwrap_or_default();
        let room = usize::from(inside.width).saturating_sub(money.width().max(half) + 3);
        let chips = self.on_felt(Ink::Plain, self.amount(shown.chips, room));
        label_edge(buffer, row(area, area.height - 1), money.into(), chips.into());
        if shown.hands.is_empty() {
            let doing = self.doing(shown, inside.width.into(), view);
            put(buffer, centred(inside, inside.width, 1), [doing.centered()]);
        } else {
            self.hands(buffer, inside, shown);
        }
    }

    fn hands(&self, buffer: &mut Buffer, area: Rect, shown: &ShownSeat) {
        let width = usize::from(area.width);
        let columns = Layout::horizontal(vec![Constraint::Fill(1); shown.hands.len()]).spacing(1);
        let columns = columns.split(area);
        let drawable = |(hand, column): (&ShownHand, &Rect)| {
            column.width >= 12 && cards::can_draw(hand.cards.len(), column.width, self.theme)
        };
        if shown.hands.len() == 1 || shown.hands.iter().zip(&*columns).all(drawable) {
            for (index, column) in columns.iter().enumerate() {
                let [above, below] = split_off_bottom(*column, 1);
                let hand = cards::sides(shown.hands[index].cards, false);
                cards::draw(buffer, above, &hand, self.theme);
                put(buffer, below, [self.caption(shown, index, column.width.into()).centered()]);
            }
        } else {
            let rows = shown.hands.iter().enumerate().map(|(index, hand)| {
                let verdict = self.verdict(hand, width / 2 - 1);
                let room = width.saturating_sub(verdict.width() + 2);
                let mut cards = self.written(&cards::sides(hand.cards, false), room);
                cards.spans.insert(0, self.pointer(shown.turn == Some(index)));
                spread(cards, verdict, width)
            });
            put(buffer, centred(area, area.width, cells(shown.hands.len())), rows);
        }
    }

    pub(super) fn written(&self, hand: &[cards::Side], width: usize) -> Line<'static> {
        cards::line(hand, width, |ink| self.theme.on_felt(ink))
    }

    /// What is written under a drawn hand.
    fn caption(&self, shown: &ShownSeat, index: usize, width: usize) -> Line<'static> {
        let extra = match shown.profit {
            _ if shown.hands.len() > 1 => None,
            Some(0) => None,
            Some(profit) => Some(self.result(profit, width / 2 - 1)),
            None if shown.deciding => Some(self.on_felt(Ink::Faint, "…")),
            None => {
                shown.insured.then(|| self.on_felt(Ink::Faint, say!(self.lang, "screen-insured")))
            }
        };
        let room = width.saturating_sub(extra.as_ref().map_or(0, |extra| extra.width() + 1));
        let mut verdict = self.verdict(&shown.hands[index], room);
        if shown.hands.len() > 1 && shown.turn == Some(index) {
            verdict.spans.insert(0, self.pointer(true));
        }
        join([verdict, extra.map(Line::from).unwrap_or_default()], &" ".into(), width)
    }

    /// A hand's total and what became of it, in as many words as fit in `width`.
    pub(super) fn verdict(&self, hand: &ShownHand, width: usize) -> Line<'static> {
        let lang = self.lang;
        let total = Line::from(self.on_felt(Ink::Strong, lang.score(hand.score)));
        let (ink, word) = match hand.mark {
            None => return total,
            Some(Mark::Blackjack) => {
                return self.on_felt(Ink::Accent, lang.outcome(Blackjack)).into();
            }
            Some(Mark::Surrendered) => (Ink::Bad, lang.choice(Choice::Surrender)),
            Some(Mark::Bust) => (Ink::Bad, say!(lang, "screen-bust")),
            Some(Mark::Doubled) => (Ink::Accent, "×2".into()),
            Some(Mark::Won) => (Ink::Good, say!(lang, "screen-won")),
            Some(Mark::Lost) => (Ink::Bad, say!(lang, "screen-lost")),
            Some(Mark::Pushed) => (Ink::Plain, say!(lang, "screen-pushed")),
        };
        let word = Line::from(self.on_felt(ink, word));
        let both = total.width() + 1 + word.width() <= width;
        if both { join([total, word], &" ".into(), width) } else { word }
    }

    pub(super) fn result(&self, profit: Chips, width: usize) -> Span<'static> {
        self.on_felt(Ink::of_profit(profit), self.profit(profit, width))
    }

    pub(super) fn stake(&self, shown: &ShownSeat, width: usize) -> Option<Span<'static>> {
        let amount = shown.stake.map(|stake| self.amount(stake, width.saturating_sub(1)));
        let amount = amount.or(shown.sealed.then(|| "?".into()))?;
        Some(self.on_felt(Ink::Accent, format!("●{amount}")))
    }

    /// The status shown in a seat that has no cards.
    pub(super) fn doing(&self, shown: &ShownSeat, width: usize, view: &View) -> Line<'static> {
        if let Some(exit) = entrant(shown.player, view).and_then(|it| it.out) {
            let text = say!(self.lang, "screen-exit", cause = tag(&exit.cause));
            return self.on_felt(Ink::Bad, text).into();
        }
        let text = match shown.stake {
            None if shown.sealed => {
                return self.on_felt(Ink::Accent, say!(self.lang, "screen-sealed")).into();
            }
            Some(stake) => {
                let amount = self.amount(stake, width.saturating_sub(6));
                return self
                    .on_felt(Ink::Accent, say!(self.lang, "mark-bet", amount = amount))
                    .into();
            }
            None if shown.deciding => say!(self.lang, "screen-betting"),
            None => absence(shown.player).map(|[key, _]| say!(self.lang, key)).unwrap_or_default(),
        };
        self.on_felt(Ink::Faint, text).into()
    }

    pub(super) fn is_mine(&self, shown: &ShownSeat) -> bool {
        Some(shown.player.id) == self.state.id()
    }

    /// A name, after the player's place in a match and the owner's star.
    pub(super) fn name(&self, player: &Player, on_turn: bool, view: &View) -> Line<'static> {
        let ink = match on_turn {
            true => Ink::Accent,
            false if Some(player.id) == self.state.id() => Ink::Person,
            false => Ink::Strong,
        };
        let has_order = view.running_match().is_some_and(|it| it.played > 0);
        let place = entrant(player, view).filter(|_| has_order).map(|it| match it.in_danger {
            true => self.on_felt(Ink::Bad, format!("{}! ", it.place)),
            false => self.on_felt(Ink::Faint, format!("{}. ", it.place)),
        });
        let star = if view.owner == Some(player.id) { "★ " } else { "" };
        let name = self.lang.name(&player.name, player.bot);
        place
            .into_iter()
            .chain([self.on_felt(Ink::Accent, star), self.on_felt(ink, name)])
            .collect()
    }

    /// What goes beside a name: a reaction, their `clock`, or their status in one word.
    pub(super) fn tag(&self, player: &Player, view: &View, clock: Option<String>) -> Span<'static> {
        if let Some(reaction) = self.state.reaction(player.id, self.now) {
            let text = say!(self.lang, "screen-reaction", reaction = tag(&reaction));
            return Span::styled(text, self.theme.highlight());
        } else if let Some(clock) = clock {
            return self.on_felt(Ink::Accent, clock);
        }
        let key = match absence(player) {
            _ if Some(player.id) == self.state.id() => Some("mark-you"),
            _ if player.bot => Some("screen-tag-bot"),
            _ if entrant(player, view).is_some_and(|it| it.out.is_some()) => None,
            absence => absence.map(|[_, short]| short),
        };
        self.on_felt(Ink::Faint, key.map(|key| say!(self.lang, key)).unwrap_or_default())
    }

    pub(super) fn pointer(&self, on_turn: bool) -> Span<'static> {
        self.on_felt(Ink::Accent, if on_turn { "▸" } else { " " })
    }
}

fn entrant<'a>(player: &Player, view: &'a View) -> Option<&'a Entrant> {
    view.running_match()?.entrant(player.id)
}

/// Why a player is not being dealt in: the message, and a shorter one.
fn absence(player: &Player) -> Option<[&'static str; 2]> {
    match player.status {
        _ if !player.present => Some(["screen-tag-left"; 2]),
        _ if !player.online && !player.bot => Some(["mark-offline", "screen-tag-offline"]),
        Status::Away => Some(["mark-away", "screen-tag-away"]),
        Status::Out => Some(["mark-out", "screen-tag-out"]),
        Status::Playing => None,
    }
}
