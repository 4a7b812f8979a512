//! Recent rounds, with every hand.

use blackjack_game::{Card, Chips};
use blackjack_protocol::Record;
use ratatui::text::Line;

use super::{
    Painter, cards,
    text::{pad, spread},
};
use crate::{screen::theme::Ink, wording::say};

const WIDEST: usize = 68;
const PROFIT: usize = 11;

impl Painter<'_> {
    /// `rounds` come oldest first, and are shown newest first.
    pub(super) fn history(&self, rounds: &[Record], width: usize) -> Vec<Line<'static>> {
        let width = width.min(WIDEST);
        let name_width = width * 3 / 10;
        let row = |name: Line<'static>, hand: &[Card], total: u8, profit: Option<Chips>| {
            let mut right = self.line(Ink::Strong, total.to_string());
            let profit =
                profit.map(|it| self.span(Ink::of_profit(it), self.profit(it, PROFIT - 1)));
            right.extend(spread("", profit.unwrap_or_default(), PROFIT).spans);
            let room = width.saturating_sub(name_width + right.width() + 2);
            let mut left = Line::from(pad(name, name_width));
            left.push_span(" ");
            left.extend(
                cards::line(&cards::sides(hand, false), room, |ink| self.theme.text(ink)).spans,
            );
            spread(left, right, width)
        };
        let mut rows = Vec::new();
        for Record { round, dealer, players, .. } in rounds.iter().rev() {
            rows.extend((!rows.is_empty()).then(Line::default));
            rows.push(self.line(Ink::Accent, self.round_name(*round)));
            let name = self.line(Ink::Faint, say!(self.lang, "dealer"));
            rows.push(row(name, &dealer.cards, dealer.total, Some(dealer.profit)));
            for player in players {
                let ink =
                    if Some(player.player) == self.state.id() { Ink::Person } else { Ink::Plain };
                let mut first = Some((self.line(ink, player.name.as_str()), player.profit));
                rows.extend(player.hands.iter().map(|hand| {
                    let (name, profit) = first.take().unzip();
                    row(name.unwrap_or_default(), &hand.cards, hand.total, profit)
                }));
            }
        }
        rows
    }
}
