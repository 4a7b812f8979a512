//! Cards: drawn as large as there is room for, then fanned, then written in a line.

use blackjack_game::{Card, Rank};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use super::text::{cells, put, row};
use crate::{
    screen::theme::{Ink, Theme, suit_symbol},
    wording::rank_name,
};

/// A card, or the back of one.
pub(super) type Side = Option<Card>;

/// The columns that a covered card needs: its rank, or its suit and a blank, and then an edge.
const CORNER: u16 = 3;

pub(super) fn sides(cards: &[Card], hole_card: bool) -> Vec<Side> {
    cards.iter().copied().map(Some).chain(hole_card.then_some(None)).collect()
}

/// `10♦`.
pub(super) fn name(card: Card) -> String {
    format!("{}{}", rank_name(card), suit_symbol(card.suit))
}

/// A card in a line of text. It ends in a blank, which a suit drawn two columns wide covers.
fn written(side: Side, style: impl Fn(Ink) -> Style) -> Span<'static> {
    match side {
        Some(card) => Span::styled(format!("{} ", name(card)), style(Ink::of_suit(card.suit))),
        None => Span::styled("░░ ", style(Ink::Faint)),
    }
}

/// A hand in `width` columns. If it is too long, the first cards give way to the latest.
pub(super) fn line(hand: &[Side], width: usize, style: impl Fn(Ink) -> Style) -> Line<'static> {
    let from = |first: usize| {
        let cards = hand[first..].iter().map(|side| written(*side, &style));
        (first > 0).then(|| "…".into()).into_iter().chain(cards).collect::<Line>()
    };
    (0..hand.len()).map(from).find(|line| line.width() <= width).unwrap_or_default()
}

/// The width of a card that is `height` rows tall.
fn card_width(height: u16) -> u16 {
    match height {
        ..=3 => 5,
        4..=5 => 7,
        _ => 9,
    }
}

/// The columns that `count` cards take side by side.
pub(super) fn full_width(count: usize, height: u16) -> u16 {
    cells(count).saturating_mul(card_width(height) + 1).saturating_sub(1)
}

/// Whether `count` cards can be drawn in `width` columns.
pub(super) fn can_draw(count: usize, width: u16, theme: Theme) -> bool {
    // An outlined card at the end of the fan needs its right edge too.
    let edge = if theme.has_colour() { 0 } else { 2 };
    cells(count).saturating_mul(CORNER).saturating_add(edge) <= width + 1
}

/// Draws a hand in the middle of `area`, and as tall as it.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, hand: &[Side], theme: Theme) {
    if !can_draw(hand.len(), area.width, theme) {
        return write_in_rows(buffer, area, hand, theme);
    }
    let covered = cells(hand.len()).saturating_sub(1);
    let width = card_width(area.height).min(area.width - covered * CORNER);
    let step = (area.width - width).checked_div(covered).unwrap_or(0).min(width + 1);
    let left = area.x + (area.width - width - covered * step) / 2;
    for (index, side) in (0..).zip(hand) {
        let whole = Rect { x: left + index * step, width, ..area };
        let shown = if index < covered { step - 1 } else { width };
        if theme.has_colour() {
            paint(buffer, Rect { width: shown, ..whole }, *side, theme);
        } else {
            outline(buffer, whole, *side, theme);
        }
    }
}

fn write_in_rows(buffer: &mut Buffer, area: Rect, hand: &[Side], theme: Theme) {
    let per_row = usize::from(area.width / 4).max(1);
    let later_rows = usize::from(area.height.saturating_sub(1));
    let (first, later) =
        hand.split_at(hand.len().saturating_sub(per_row * later_rows).max(per_row).min(hand.len()));
    let rows = [first].into_iter().chain(later.chunks(per_row));
    put(buffer, area, rows.map(|cards| line(cards, area.width.into(), |ink| theme.on_felt(ink))));
}

/// A card as a patch of colour.
fn paint(buffer: &mut Buffer, area: Rect, side: Side, theme: Theme) {
    let Some(card) = side else { return back(buffer, area, theme) };
    buffer.set_style(area, theme.face(card.suit));
    face(buffer, area, card);
}

/// A card as a frame, over whatever part of the card before it lies there.
fn outline(buffer: &mut Buffer, area: Rect, side: Side, theme: Theme) {
    ratatui::widgets::Clear.render(area, buffer);
    let frame = Block::bordered().border_type(BorderType::Rounded);
    let inside = frame.inner(area);
    frame.render(area, buffer);
    match side {
        None => back(buffer, inside, theme),
        Some(card) if inside.height > 2 => face(buffer, inside, card),
        Some(card) => {
            // The rank sits in the top edge, so that a covered card still shows its suit.
            let corner = [rank_name(card), suit_symbol(card.suit).into()];
            let corner = corner.map(|text| Line::from(Span::styled(text, Style::new().bold())));
            put(buffer, Rect { y: area.y, height: 2, ..inside }, corner);
        }
    }
}

fn face(buffer: &mut Buffer, area: Rect, card: Card) {
    let suit = || Line::from(suit_symbol(card.suit).to_string());
    let inside = area.inner(Margin::new((area.width >= 6).into(), 0));
    put(buffer, inside, [rank_name(card).into()]);
    if area.width >= 4 {
        put(buffer, row(inside, area.height - 1), [Line::from(rank_name(card)).right_aligned()]);
    }
    if let Some(pips) = pips(card.rank).filter(|_| area.width >= 9 && area.height >= 7) {
        let rows = pips.split('|').map(|row| row.replace('o', &suit().to_string()));
        return put(buffer, area.inner(Margin::new(2, 1)), rows.map(Line::from));
    }
    if area.width < 4 || area.height > 3 {
        put(buffer, row(inside, 1), [suit()]);
    }
    if area.width >= 4 {
        put(buffer, row(area, area.height / 2), [suit().centered()]);
    }
}

/// Where the largest cards have their pips: five rows of five columns.
fn pips(rank: Rank) -> Option<&'static str> {
    Some(match rank {
        Rank::Two => "  o||||  o",
        Rank::Three => "  o||  o||  o",
        Rank::Four => "o   o||||o   o",
        Rank::Five => "o   o||  o||o   o",
        Rank::Six => "o   o||o   o||o   o",
        Rank::Seven => "o   o|  o|o   o||o   o",
        Rank::Eight => "o   o|  o|o   o|  o|o   o",
        Rank::Nine => "o   o|o   o|  o|o   o|o   o",
        Rank::Ten => "o   o|o o o||o o o|o   o",
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => return None,
    })
}

fn back(buffer: &mut Buffer, area: Rect, theme: Theme) {
    let pattern = Line::styled("░".repeat(area.width.into()), theme.back());
    put(buffer, area, std::iter::repeat(pattern));
}
