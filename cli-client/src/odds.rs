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

use crate::{
    Lang,
    wording::{rank_name, say, tag},
};

const BOLD: Style = Style::new().bold();

/// The columns that a line's label takes.
const LABEL_WIDTH: usize = 16;

/// What a rule set is worth, and the chart of how to play it, with ANSI colours.
pub fn rule_set_report(rules: &Rules, lang: Lang) -> String {
    let RuleOdds { expected, chart } = RuleOdds::of(rules);
    let mut lines =
        vec![rules_line(rules, lang), String::new(), bold(&say!(lang, "odds-expected"))];
    for (label, value) in [
        (say!(lang, "odds-best-play"), expected),
        (say!(lang, "odds-basic-strategy"), expected_result(rules, Strategy::Basic)),
        (say!(lang, "odds-like-the-dealer"), expected_result(rules, Strategy::LikeTheDealer)),
    ] {
        lines.push(labelled(&label, [format!("{:+7.3}%", 100.0 * value)]));
    }

    let open_cards = DEALER_CARDS.map(|points| format!("{:^4}", points_name(points)));
    let busts = dealer_bust_chances(rules).map(|chance| format!("{:^4.0}", 100.0 * chance));
    lines.push(String::new());
    lines.push(bold(&labelled(&say!(lang, "odds-dealer-shows"), open_cards)));
    lines.push(labelled(&say!(lang, "odds-dealer-busts"), busts));
    for section in chart.chunk_by(|a, b| parts(a.holding, lang).0 == parts(b.holding, lang).0) {
        lines.push(String::new());
        lines.extend(section.chunk_by(share_a_line).map(|rows| chart_line(rows, lang)));
    }
    lines.push(String::new());
    lines.extend(legend(&chart, lang));
    lines.join("\n")
}

/// What each choice is worth with `cards` against `dealer`, with ANSI colours.
pub fn hand_report(
    rules: &Rules,
    cards: &[Card],
    dealer: Card,
    odds: &HandOdds,
    lang: Lang,
) -> String {
    let Score { total, soft } = Score::of(cards);
    let kind = say!(lang, if soft { "odds-soft" } else { "odds-hard" }).to_lowercase();
    let ranks = Vec::from_iter(cards.iter().map(|card| rank_name(*card))).join(" ");
    let title = say!(
        lang,
        "odds-hand",
        hand = format!("{ranks} ({kind} {total})"),
        dealer = rank_name(dealer)
    );
    let mut lines =
        vec![rules_line(rules, lang), title, String::new(), bold(&say!(lang, "odds-expected"))];
    for &(action, value) in odds.values() {
        let line = labelled(&action_name(action, lang), [format!("{:+7.2}%", 100.0 * value)]);
        let best = action == odds.best().0;
        lines.push(if best {
            format!("{line}  {}", paint(action, &say!(lang, "odds-best")))
        } else {
            line
        });
    }
    if odds.value(Action::Hit).is_some() {
        let percent = format!("{:.1}", 100.0 * odds.bust_chance());
        lines.extend([String::new(), say!(lang, "odds-bust-on-hit", percent = percent)]);
    }
    lines.join("\n")
}

fn rules_line(rules: &Rules, lang: Lang) -> String {
    say!(
        lang,
        "odds-rules",
        rules = tag(&rules.variant),
        decks = rules.decks.count(),
        soft17 = tag(&rules.soft17),
        payout = tag(&rules.payout),
        surrender = rules.surrender
    )
}

fn action_name(action: Action, lang: Lang) -> String {
    say!(lang, "odds-action", action = tag(&action))
}

fn points_name(points: u8) -> String {
    if points == 1 { "A".into() } else { points.to_string() }
}

/// The kind of a holding, and its total or its card.
fn parts(holding: Holding, lang: Lang) -> (String, String) {
    match holding {
        Holding::Hard(total) => (say!(lang, "odds-hard"), total.to_string()),
        Holding::Soft(total) => (say!(lang, "odds-soft"), total.to_string()),
        Holding::Pair(points) => (say!(lang, "odds-pair"), format!("{0},{0}", points_name(points))),
    }
}

fn share_a_line(a: &ChartRow, b: &ChartRow) -> bool {
    a.advice == b.advice && !matches!(a.holding, Holding::Pair(_))
}

fn chart_line(rows: &[ChartRow], lang: Lang) -> String {
    let (kind, first) = parts(rows[0].holding, lang);
    let label = match rows {
        [_, .., last] => format!("{kind} {first}-{}", parts(last.holding, lang).1),
        _ => format!("{kind} {first}"),
    };
    labelled(&label, rows[0].advice.map(cell))
}

fn cell(Advice { best, otherwise }: Advice) -> String {
    let small = if otherwise == best { ' ' } else { look(otherwise).0.to_ascii_lowercase() };
    paint(best, &format!("{}{small}", look(best).0))
}

fn legend(chart: &[ChartRow], lang: Lang) -> Vec<String> {
    let advice = || chart.iter().flat_map(|row| row.advice);
    let used: BTreeSet<Action> = advice().map(|advice| advice.best).collect();
    let key = |it| format!("{} {}", paint(it, &look(it).0.to_string()), action_name(it, lang));
    let mut lines = vec![Vec::from_iter(used.into_iter().map(key)).join("  ")];
    lines.extend(
        advice().any(|it| it.best != it.otherwise).then(|| say!(lang, "odds-small-letter")),
    );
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
