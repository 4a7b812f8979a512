//! Rounds as CSV that a spreadsheet shows as it was meant.

use std::{
    io::{self, Write},
    time::{Duration, UNIX_EPOCH},
};

use blackjack_game::Card;
use blackjack_protocol::Record;
use unicode_normalization::UnicodeNormalization;

use crate::wording::tag;

/// The byte-order mark is what makes Excel read UTF-8.
const HEADER: &str = "\u{feff}table,round,time_utc,rules,seat,name,bot,hand,cards,total,bet,\
                      insurance,outcome,profit,chips,dealer_cards,dealer_total\r\n";

/// The last millisecond of the year 9999, after which no date can be written.
const LATEST_MS: u64 = 253_402_300_799_999;

pub(super) fn write_header(output: &mut impl Write) -> io::Result<()> {
    output.write_all(HEADER.as_bytes())
}

/// One row for each hand. Insurance counts with a player's first, so that every column adds up.
pub(super) fn write_round(record: &Record, output: &mut impl Write) -> io::Result<()> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Some spreadsheets also split at semicolons, unless they are quoted.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for player in &record.players {
        let on_insurance =
            player.hands.iter().fold(player.profit, |rest, hand| rest.saturating_sub(hand.profit));
        for (index, hand) in player.hands.iter().enumerate() {
            let first_only = |chips| if index == 0 { chips } else { 0 };
            sheet.write_record([
                as_text(record.table.as_str()),
                record.round.to_string(),
                time(record.time_ms),
                tag(&record.rules.variant),
                (player.seat.index() + 1).to_string(),
                as_text(player.name.as_str()),
                u8::from(player.bot).to_string(),
                (index + 1).to_string(),
                cards(&hand.cards),
                hand.total.to_string(),
                hand.bet.to_string(),
                first_only(player.insurance).to_string(),
                tag(&hand.outcome),
                hand.profit.saturating_add(first_only(on_insurance)).to_string(),
                player.chips.to_string(),
                cards(&record.dealer.cards),
                record.dealer.total.to_string(),
            ])?;
        }
    }
    output.write_all(&sheet.into_inner().map_err(|error| error.into_error())?)
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula, or turn into a
/// number, a date or a truth value.
fn as_text(text: &str) -> String {
    let plain = text.nfkc().collect::<String>().to_lowercase();
    let is_formula = plain.starts_with(['=', '+', '-', '@', '\'']);
    let is_numeric = plain.contains(|c: char| c.is_ascii_digit())
        && plain.chars().all(|c| c == 'e' || !c.is_alphabetic());
    let is_truth = matches!(plain.as_str(), "true" | "false");
    if is_formula || is_numeric || is_truth { format!("'{text}") } else { text.into() }
}

fn cards(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// `2026-03-01 20:15:00`, which spreadsheets take for a time, as they do not RFC 3339.
fn time(unix_ms: u64) -> String {
    let time = UNIX_EPOCH + Duration::from_millis(unix_ms.min(LATEST_MS));
    humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_would_not_stay_text_is_marked() {
        for text in ["=1+1", "+82", "-_-", "@pobi", "＝A1", "007", "1-2", "1e5", "$5", "TRUE"] {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["포비", "player1", "2pac", "a=b", "e", "🙂"] {
            assert_eq!(as_text(text), text);
        }
    }

    #[test]
    fn any_time_can_be_written() {
        assert_eq!(time(1_798_185_600_999), "2026-12-25 08:00:00");
        assert_eq!(time(u64::MAX), "9999-12-31 23:59:59");
    }
}
