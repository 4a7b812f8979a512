//! The seats where there is no room to draw cards: a row for each hand.

use blackjack_protocol::View;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::{
    Painter, cards, centred,
    text::{cells, join, pad, put, shorten, spread},
};
use crate::{
    screen::{
        scene::{Scene, ShownSeat},
        theme::Ink,
    },
    wording::say,
};

impl Painter<'_> {
    /// If even this is too long, the player's hands and the one on turn stay.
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
        for shown in &scene.seats {
            for index in 0..shown.hands.len().max(1) {
                let needed = self.is_mine(shown) || shown.turn == Some(index);
                rows.push((needed, self.list_row(shown, index, &columns, view)));
            }
            if let Some(profit) = shown.insurance_profit {
                let label = self.on_felt(Ink::Faint, say!(self.lang, "screen-insurance"));
                let mut parts = <[Line; 5]>::default();
                (parts[1], parts[2]) = (label.into(), self.result(profit, columns.0[2]).into());
                rows.push((self.is_mine(shown), columns.line(parts)));
            }
        }
        shorten(&mut rows, area.height.into(), |(needed, _)| *needed);
        if rows.len() < area.height.into() {
            rows.insert(1, (false, Line::default()));
        }
        put(buffer, centred(area, area.width, cells(rows.len())), rows.into_iter().map(|it| it.1));
    }

    fn list_row(
        &self,
        shown: &ShownSeat,
        index: usize,
        columns: &Columns,
        view: &View,
    ) -> Line<'static> {
        let [name_width, cards_width, verdict_width, money_width, chips_width] = columns.0;
        let mut name = Line::from(self.pointer(shown.turn == Some(index)));
        let (mut money, mut chips) = (Span::default(), Span::default());
        if index == 0 {
            let tag = self.tag(shown.player, view, None);
            name.extend(
                spread(
                    self.name(shown.player, shown.turn.is_some(), view),
                    tag,
                    name_width.saturating_sub(1),
                )
                .spans,
            );
            let result = shown.profit.map(|profit| self.result(profit, money_width));
            money = result.or(self.stake(shown, money_width)).unwrap_or_default();
            chips = self.on_felt(Ink::Plain, self.amount(shown.chips, chips_width));
        }
        let (cards, verdict) = match shown.hands.get(index) {
            Some(hand) => (
                self.written(&cards::sides(hand.cards, false), cards_width),
                self.verdict(hand, verdict_width),
            ),
            None if shown.stake.is_some() => Default::default(),
            None => (self.doing(shown, cards_width, view), Line::default()),
        };
        let [money, chips] = [(money, money_width), (chips, chips_width)]
            .map(|(amount, width)| spread("", amount, width));
        columns.line([name, cards, verdict, money, chips])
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
        let name = (rest / 2).min(24);
        Self([name, (rest - name).min(30), verdict, money, chips])
    }

    fn line(&self, parts: [Line<'static>; 5]) -> Line<'static> {
        let shown = parts.into_iter().zip(self.0).filter(|(_, width)| *width > 0);
        join(shown.map(|(part, width)| pad(part, width).into()), &" ".into(), usize::MAX).centered()
    }
}
