//! The seats: each in a frame with its cards drawn, or a row for each hand where there is no room.

use blackjack_game::{
    Chips,
    Outcome::{Blackjack, Lose, Push, Win},
};
use blackjack_protocol::{Choice, Player, Status, View};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use super::{
    Painter, cards, centred, label_edge, split_off_bottom,
    text::{cells, join, pad, put, row, spread},
};
use crate::{
    screen::{
        scene::{Mark, Place, Scene, ShownHand},
        theme::Ink,
    },
    wording::say,
};

impl Painter<'_> {
    pub(super) fn seat(&self, buffer: &mut Buffer, area: Rect, place: &Place, view: &View) {
        let (border, ink) = match place.turn {
            Some(_) => (BorderType::Thick, Ink::Accent),
            None if self.is_mine(place) => (BorderType::Rounded, Ink::Person),
            None => (BorderType::Rounded, Ink::Faint),
        };
        let style = self.theme.on_felt(ink).not_bold();
        Block::bordered().border_type(border).border_style(style).render(area, buffer);
        let tag = match place.turn.and(self.clock()) {
            Some(clock) => self.on_felt(Ink::Accent, clock),
            None => self.on_felt(Ink::Faint, self.tag(place.player).unwrap_or_default()),
        };
        label_edge(buffer, row(area, 0), self.name(place, view), tag.into());
        let inside = area.inner(Margin::new(1, 1));
        let half = usize::from(inside.width / 2).saturating_sub(1);
        let chips = self.on_felt(Ink::Plain, self.amount(place.player.chips, half - 1));
        let result = place.profit.filter(|_| place.hands.len() > 1).map(|it| self.result(it, half));
        // While the last round's cards fill the seat, "betting" goes on its bottom edge.
        let awaited = place.deciding && place.profit.is_some();
        let awaited = awaited.then(|| self.on_felt(Ink::Faint, say!(self.lang, "screen-betting")));
        let stake = self.stake(place, half).or(result).or(awaited).unwrap_or_default();
        label_edge(buffer, row(area, area.height - 1), stake.into(), chips.into());
        self.hands(buffer, inside, place);
    }

    fn hands(&self, buffer: &mut Buffer, area: Rect, place: &Place) {
        let width = usize::from(area.width);
        let columns = Layout::horizontal(vec![Constraint::Fill(1); place.hands.len()]).spacing(1);
        let columns = columns.split(area);
        let drawable = |(hand, column): (&ShownHand, &Rect)| {
            column.width >= 12 && cards::can_draw(hand.cards.len(), column.width, self.theme)
        };
        if place.hands.is_empty() {
            put(buffer, centred(area, area.width, 1), [self.doing(place, width).centered()]);
        } else if place.hands.len() == 1 || place.hands.iter().zip(&*columns).all(drawable) {
            for (index, column) in columns.iter().enumerate() {
                let [above, below] = split_off_bottom(*column, 1);
                let hand = cards::sides(place.hands[index].cards, false);
                cards::draw(buffer, above, &hand, self.theme);
                put(buffer, below, [self.caption(place, index, column.width.into()).centered()]);
            }
        } else {
            let rows = place.hands.iter().enumerate().map(|(index, hand)| {
                let verdict = self.verdict(hand, width / 2 - 1);
                let room = width.saturating_sub(verdict.width() + 2);
                let mut cards = self.written(&cards::sides(hand.cards, false), room);
                cards.spans.insert(0, self.pointer(place.turn == Some(index)));
                spread(cards, verdict, width)
            });
            put(buffer, centred(area, area.width, cells(place.hands.len())), rows);
        }
    }

    fn written(&self, hand: &[cards::Side], width: usize) -> Line<'static> {
        cards::line(hand, width, |ink| self.theme.on_felt(ink))
    }

    /// What is written under a drawn hand.
    fn caption(&self, place: &Place, index: usize, width: usize) -> Line<'static> {
        let extra = match place.profit {
            _ if place.hands.len() > 1 => None,
            Some(0) => None,
            Some(profit) => Some(self.result(profit, width / 2 - 1)),
            None if place.deciding => Some(self.on_felt(Ink::Faint, "…")),
            None => {
                place.insured.then(|| self.on_felt(Ink::Faint, say!(self.lang, "screen-insured")))
            }
        };
        let room = width.saturating_sub(extra.as_ref().map_or(0, |extra| extra.width() + 1));
        let mut verdict = self.verdict(&place.hands[index], room);
        if place.hands.len() > 1 && place.turn == Some(index) {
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
            Some(Mark::Won) => (Ink::Good, lang.outcome(Win)),
            Some(Mark::Lost) => (Ink::Bad, lang.outcome(Lose)),
            Some(Mark::Pushed) => (Ink::Plain, lang.outcome(Push)),
        };
        let word = Line::from(self.on_felt(ink, word));
        let both = total.width() + 1 + word.width() <= width;
        if both { join([total, word], &" ".into(), width) } else { word }
    }

    fn result(&self, profit: Chips, width: usize) -> Span<'static> {
        self.on_felt(Ink::of_profit(profit), self.profit(profit, width))
    }

    fn stake(&self, place: &Place, width: usize) -> Option<Span<'static>> {
        let amount = self.amount(place.stake?, width.saturating_sub(1));
        Some(self.on_felt(Ink::Accent, format!("●{amount}")))
    }

    /// The status shown in a seat that has no cards.
    fn doing(&self, place: &Place, width: usize) -> Line<'static> {
        let text = match place.stake {
            Some(stake) => {
                let amount = self.amount(stake, width.saturating_sub(6));
                return self
                    .on_felt(Ink::Accent, say!(self.lang, "mark-bet", amount = amount))
                    .into();
            }
            None if place.deciding => say!(self.lang, "screen-betting"),
            None => absence(place.player).map(|[key, _]| say!(self.lang, key)).unwrap_or_default(),
        };
        self.on_felt(Ink::Faint, text).into()
    }

    fn is_mine(&self, place: &Place) -> bool {
        Some(place.player.id) == self.state.id()
    }

    fn name(&self, place: &Place, view: &View) -> Line<'static> {
        let ink = match place.turn {
            Some(_) => Ink::Accent,
            None if self.is_mine(place) => Ink::Person,
            None => Ink::Strong,
        };
        let star = if view.owner == Some(place.player.id) { "★ " } else { "" };
        Line::from_iter([
            self.on_felt(Ink::Accent, star),
            self.on_felt(ink, place.player.name.as_str()),
        ])
    }

    /// A player's most important status, in one word.
    fn tag(&self, player: &Player) -> Option<String> {
        let key = match absence(player) {
            _ if Some(player.id) == self.state.id() => "mark-you",
            _ if player.bot => "screen-tag-bot",
            absence => absence?[1],
        };
        Some(say!(self.lang, key))
    }

    fn pointer(&self, on_turn: bool) -> Span<'static> {
        self.on_felt(Ink::Accent, if on_turn { "▸" } else { " " })
    }

    /// The compact view. If even this is too long, the player's hands and the one on turn stay.
    pub(super) fn seat_list(&self, buffer: &mut Buffer, area: Rect, scene: &Scene, view: &View) {
        let columns = Columns::new(area.width.into());
        let hand = scene.dealer.as_ref().map(|it| cards::sides(it.cards, scene.hole_card));
        let dealer = columns.line([
            Line::from_iter([" ".into()].into_iter().chain(self.dealer_name(scene).spans)),
            self.written(&hand.unwrap_or_default(), columns.0[1]),
            self.dealer_total(scene, view),
            Line::default(),
            Line::default(),
        ]);
        let mut rows = vec![(true, dealer)];
        for place in &scene.places {
            for index in 0..place.hands.len().max(1) {
                let needed = self.is_mine(place) || place.turn == Some(index);
                rows.push((needed, self.list_row(place, index, &columns, view)));
            }
        }
        while rows.len() > area.height.into()
            && let Some(spare) = rows.iter().rposition(|(needed, _)| !needed)
        {
            rows.remove(spare);
        }
        if rows.len() < area.height.into() {
            rows.insert(1, (false, Line::default()));
        }
        put(buffer, centred(area, area.width, cells(rows.len())), rows.into_iter().map(|it| it.1));
    }

    fn list_row(
        &self,
        place: &Place,
        index: usize,
        columns: &Columns,
        view: &View,
    ) -> Line<'static> {
        let [name_width, cards_width, verdict_width, money_width, chips_width] = columns.0;
        let mut name = Line::from(self.pointer(place.turn == Some(index)));
        let (mut money, mut chips) = (Span::default(), Span::default());
        if index == 0 {
            let tag = self.on_felt(Ink::Faint, self.tag(place.player).unwrap_or_default());
            name.extend(spread(self.name(place, view), tag, name_width.saturating_sub(1)).spans);
            let result = place.profit.map(|profit| self.result(profit, money_width));
            money = result.or(self.stake(place, money_width)).unwrap_or_default();
            chips = self.on_felt(Ink::Plain, self.amount(place.player.chips, chips_width));
        }
        let (cards, verdict) = match place.hands.get(index) {
            Some(hand) => (
                self.written(&cards::sides(hand.cards, false), cards_width),
                self.verdict(hand, verdict_width),
            ),
            None if place.stake.is_some() => Default::default(),
            None => (self.doing(place, cards_width), Line::default()),
        };
        let [money, chips] = [(money, money_width), (chips, chips_width)]
            .map(|(amount, width)| spread("", amount, width));
        columns.line([name, cards, verdict, money, chips])
    }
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

/// The widths of the compact view's name, cards, total, stake and chips. Narrow, it drops the last.
struct Columns([usize; 5]);

impl Columns {
    fn new(width: usize) -> Self {
        let verdict = 9.min(width / 4);
        let [money, chips] =
            [(44, 7), (58, 8)].map(|(from, it)| if width >= from { it } else { 0 });
        let rest = width.saturating_sub(verdict + money + chips + 4);
        let name = (rest * 9 / 20).min(24);
        Self([name, (rest - name).min(30), verdict, money, chips])
    }

    fn line(&self, parts: [Line<'static>; 5]) -> Line<'static> {
        let shown = parts.into_iter().zip(self.0).filter(|(_, width)| *width > 0);
        join(shown.map(|(part, width)| pad(part, width).into()), &" ".into(), usize::MAX).centered()
    }
}
