//! The odds as text. Colour only repeats what the letters say.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use blackjack_game::{
    Action, Card, Rules, Score,
    odds::{
        Advice, ChartRow, DEALER_CARDS, HandOdds, Holding, RuleOdds, Strategy, dealer_bust_chances,
        expected_result,
    },
};
use unicode_width::UnicodeWidthStr;

use super::words::Words;

const BOLD: Style = Style::new().bold();

/// The columns that a line's label takes.
const LABEL_WIDTH: usize = 16;

pub(super) fn rule_set(rules: &Rules, words: &Words) -> String {
    let RuleOdds { expected, chart } = RuleOdds::of(rules);
    let mut lines = vec![(words.rules)(rules), String::new(), bold(words.expected)];
    for (label, value) in [
        (words.best_play, expected),
        (words.basic_strategy, expected_result(rules, Strategy::Basic)),
        (words.like_the_dealer, expected_result(rules, Strategy::LikeTheDealer)),
    ] {
        lines.push(labelled(label, [format!("{:+7.3}%", 100.0 * value)]));
    }

    let open_cards = DEALER_CARDS.map(|points| format!("{:^4}", points_name(points)));
    let busts = dealer_bust_chances(rules).map(|chance| format!("{:^4.0}", 100.0 * chance));
    lines.push(String::new());
    lines.push(bold(&labelled(words.dealer_shows, open_cards)));
    lines.push(labelled(words.dealer_busts, busts));
    for section in chart.chunk_by(|a, b| parts(a.holding, words).0 == parts(b.holding, words).0) {
        lines.push(String::new());
        lines.extend(section.chunk_by(share_a_line).map(|rows| chart_line(rows, words)));
    }
    lines.push(String::new());
    lines.extend(legend(&chart, words));
    lines.join("\n")
}

pub(super) fn hand(
    rules: &Rules,
    cards: &[Card],
    dealer: Card,
    odds: &HandOdds,
    words: &Words,
) -> String {
    let Score { total, soft } = Score::of(cards);
    let kind = if soft { words.soft } else { words.hard }.to_lowercase();
    let ranks = Vec::from_iter(cards.iter().map(|card| rank_name(*card))).join(" ");
    let title = (words.hand)(&format!("{ranks} ({kind} {total})"), &rank_name(dealer));
    let mut lines = vec![(words.rules)(rules), title, String::new(), bold(words.expected)];
    for &(action, value) in odds.values() {
        let line = labelled(words.action(action), [format!("{:+7.2}%", 100.0 * value)]);
        let best = action == odds.best().0;
        lines.push(if best { format!("{line}  {}", paint(action, words.best)) } else { line });
    }
    if odds.value(Action::Hit).is_some() {
        lines.push(format!("\n{}: {:.1}%", words.bust_on_hit, 100.0 * odds.bust_chance()));
    }
    lines.join("\n")
}

pub(super) fn points_name(points: u8) -> String {
    if points == 1 { "A".into() } else { points.to_string() }
}

fn rank_name(card: Card) -> String {
    card.rank.letter().to_string().replace('T', "10")
}

/// The kind of a holding, and its total or its card.
fn parts(holding: Holding, words: &Words) -> (&'static str, String) {
    match holding {
        Holding::Hard(total) => (words.hard, total.to_string()),
        Holding::Soft(total) => (words.soft, total.to_string()),
        Holding::Pair(points) => (words.pair, format!("{0},{0}", points_name(points))),
    }
}

fn share_a_line(a: &ChartRow, b: &ChartRow) -> bool {
    a.advice == b.advice && !matches!(a.holding, Holding::Pair(_))
}

fn chart_line(rows: &[ChartRow], words: &Words) -> String {
    let (kind, first) = parts(rows[0].holding, words);
    let label = match rows {
        [_, .., last] => format!("{kind} {first}-{}", parts(last.holding, words).1),
        _ => format!("{kind} {first}"),
    };
    labelled(&label, rows[0].advice.map(cell))
}

fn cell(Advice { best, otherwise }: Advice) -> String {
    let small = if otherwise == best { ' ' } else { look(otherwise).0.to_ascii_lowercase() };
    paint(best, &format!("{}{small}", look(best).0))
}

fn legend(chart: &[ChartRow], words: &Words) -> Vec<String> {
    let advice = || chart.iter().flat_map(|row| row.advice);
    let used: BTreeSet<Action> = advice().map(|advice| advice.best).collect();
    let key = |it| format!("{} {}", paint(it, &look(it).0.to_string()), words.action(it));
    let mut lines = vec![Vec::from_iter(used.into_iter().map(key)).join("  ")];
    lines.extend(advice().any(|it| it.best != it.otherwise).then(|| words.small_letter.into()));
    lines
}

/// An action's letter and colour.
fn look(action: Action) -> (char, AnsiColor) {
    match action {
        Action::Hit => ('H', AnsiColor::Green),
        Action::Stand | Action::Unknown => ('S', AnsiColor::Yellow),
        Action::Double => ('D', AnsiColor::Cyan),
        Action::Split => ('P', AnsiColor::Magenta),
        Action::Surrender => ('R', AnsiColor::White),
    }
}

fn paint(action: Action, text: &str) -> String {
    let style = AnsiColor::Black.on(look(action).1);
    format!("{style} {text} {style:#}")
}

fn bold(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

fn labelled(label: &str, cells: impl IntoIterator<Item = String>) -> String {
    let padding = " ".repeat(LABEL_WIDTH.saturating_sub(label.width()));
    format!("{label}{padding}{}", String::from_iter(cells))
}
