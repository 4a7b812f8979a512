//! Recent rounds, with every hand.

use blackjack_game::{Card, Chips};
use blackjack_protocol::{Record, View};
use ratatui::text::Line;

use super::{
    Painter, cards,
    text::{pad, spread, wrap},
};
use crate::{narrate::insurance_profit, screen::theme::Ink, wording::say};

const WIDEST: usize = 68;
const PROFIT: usize = 11;

impl Painter<'_> {
    /// `rounds` come oldest first, and are shown newest first.
    pub(super) fn history(
        &self,
        rounds: &[Record],
        width: usize,
        view: &View,
    ) -> Vec<Line<'static>> {
        if rounds.is_empty() {
            return wrap(&say!(self.lang, "history-empty").into(), width);
        }
        let width = width.min(WIDEST);
        let name_width = width * 3 / 10;
        let won = |profit| self.span(Ink::of_profit(profit), self.profit(profit, PROFIT - 1));
        let row = |name: Line<'static>, hand: &[Card], total: u8, profit: Chips| {
            let mut right = self.line(Ink::Strong, total.to_string());
            right.extend(spread("", won(profit), PROFIT).spans);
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
            let earlier = || say!(self.lang, "screen-earlier-evening");
            rows.push(
                self.line(Ink::Accent, self.round_name(*round, view).unwrap_or_else(earlier)),
            );
            let name = self.line(Ink::Faint, say!(self.lang, "dealer"));
            rows.push(row(name, &dealer.cards, dealer.total, dealer.profit));
            for player in players {
                let ink =
                    if Some(player.player) == self.state.id() { Ink::Person } else { Ink::Plain };
                let mut name = Some(self.line(ink, self.lang.name(&player.name, player.bot)));
                rows.extend(player.hands.iter().map(|hand| {
                    row(name.take().unwrap_or_default(), &hand.cards, hand.total, hand.profit)
                }));
                rows.extend(insurance_profit(player).map(|profit| {
                    let label =
                        format!("{:name_width$} {}", "", say!(self.lang, "screen-insurance"));
                    spread(self.line(Ink::Faint, label), won(profit), width)
                }));
            }
        }
        rows
    }
}
