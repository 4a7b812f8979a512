//! The end of an evening: the podium, every place, the night's chart and the awards.

use blackjack_protocol::{EveningResult, Place};
use ratatui::text::{Line, Span};

use super::{
    Painter,
    chart::{Chart, Dots},
    text::{beside, clip, fit, flow, middle, pad, shorten, spread, wrap},
};
use crate::{
    narrate::{self, Tone},
    screen::{ending, theme::Ink},
    wording::say,
};

const PODIUM_WIDTH: usize = 37;
const PODIUM_HEIGHT: usize = 7;

/// The columns of the chart's scale, and of the names at its right.
const SCALE: usize = 7;
const NAMES: usize = 13;

/// What draws each line of the chart where colour or braille cannot.
const MARKERS: [char; 8] = ['*', 'o', '+', 'x', '#', '=', '%', '@'];

impl Painter<'_> {
    pub(super) fn ending(
        &self,
        result: &EveningResult,
        width: usize,
        height: usize,
    ) -> (String, Vec<Line<'static>>) {
        let latest = ending::latest(result, self.state);
        let is_live = latest.is_some() && self.state.view().is_some();
        let result = latest.unwrap_or(result);
        let mut rows = if width >= 2 * PODIUM_WIDTH {
            let places = self.places(result, width - PODIUM_WIDTH - 2);
            beside(self.podium(result, PODIUM_WIDTH, places.len()), PODIUM_WIDTH + 2, places)
        } else {
            [self.podium(result, width, 0), self.places(result, width)].concat()
        };
        let awards = self.awards(result, width);
        let chat = self.app.table.log.lines().rev().take_while(|line| line.tone != Tone::Heading);
        let mut chat =
            chat.filter(|line| line.tone == Tone::Chat).map(|line| self.told(line, u16::MAX));
        let chat = is_live.then(|| clip(chat.next().unwrap_or(vec![Line::default()]), width, 1));
        let taken =
            rows.len() + awards.len() + chat.iter().count() + self.remark(width as u16).len();
        // The chart is worth scrolling to, so it keeps a least height.
        let chart = self.night(result, width, height.saturating_sub(taken + 2).clamp(5, 14));
        let awards_first = taken + chart.len() >= height;
        let chart = [vec![Line::default()], chart].concat();
        rows.extend(if awards_first { [awards, chart] } else { [chart, awards] }.concat());
        rows.extend(chat.into_iter().flatten().map(|line| fit(line, width)));
        (format!("★ {}", ending::headline(result, self.state)), rows)
    }

    /// What a place is ranked by.
    fn figure(&self, place: &Place, result: &EveningResult, width: usize) -> String {
        match (place.out, result.match_rounds) {
            (Some(exit), _) => say!(self.lang, "screen-out-in-short", round = exit.round),
            (None, Some(_)) => self.amount(place.chips, width),
            (None, None) => self.profit(place.net, width),
        }
    }

    /// Second, first and third, each on a step as high as their place.
    fn podium(&self, result: &EveningResult, width: usize, height: usize) -> Vec<Line<'static>> {
        let step_width = (width.saturating_sub(4) / 3).min(16);
        let height = height.max(PODIUM_HEIGHT);
        let cell = |place: &Place, level: usize| {
            let step = 4_usize.saturating_sub(place.place).max(1);
            let ink = if Some(place.player) == self.state.id() { Ink::Person } else { Ink::Strong };
            let text = match level.checked_sub(step) {
                None => {
                    let label = if level + 1 == step {
                        self.lang.place(place.place)
                    } else {
                        String::new()
                    };
                    let block = Line::from(middle(label, step_width)).to_string();
                    return vec![Span::styled(block, self.theme.step(place.place))];
                }
                Some(0) => self.on_felt(Ink::Plain, self.figure(place, result, step_width)),
                Some(1) => self.on_felt(ink, self.lang.name(&place.name, place.bot)),
                Some(2) if place.place == 1 => self.on_felt(Ink::Accent, "★ ★ ★"),
                Some(_) => Span::default(),
            };
            middle(text, step_width)
        };
        let row = |level| {
            let steps = [1, 0, 2].into_iter().filter_map(|index| result.places.get(index));
            let cells: Vec<_> = steps.map(|place| cell(place, level)).collect();
            let spans = middle(cells.join(&Span::raw(" ")), width).into_iter();
            spans.map(|it| Span::styled(it.content, self.theme.felt().patch(it.style))).collect()
        };
        (0..height).rev().map(row).collect()
    }

    /// The places that are listed and charted: the first ones, the player's own and the last.
    fn featured<'a>(&self, result: &'a EveningResult) -> Vec<&'a Place> {
        let mut places: Vec<_> = result.places.iter().collect();
        let needed = [self.state.id(), result.places.last().map(|it| it.player)];
        shorten(&mut places, MARKERS.len(), |it| needed.contains(&Some(it.player)));
        places
    }

    fn places(&self, result: &EveningResult, width: usize) -> Vec<Line<'static>> {
        let width = width.min(56);
        let outcome = |place: &Place| match place.out {
            Some(exit) => {
                self.span(Ink::Faint, say!(self.lang, "screen-out-in", round = exit.round))
            }
            None => self.span(Ink::of_profit(place.net), self.profit(place.net, 9)),
        };
        let places = self.featured(result);
        let column = places.iter().map(|it| outcome(it).width() + 1).fold(11, usize::max);
        let rows = |(index, place): (usize, &Place)| {
            let ink = if Some(place.player) == self.state.id() { Ink::Person } else { Ink::Plain };
            let name = Line::from_iter([
                self.span(Ink::Faint, format!("{} ", place.place)),
                self.marker(index),
                self.span(ink, format!(" {}", self.lang.name(&place.name, place.bot))),
            ]);
            let mut figures = self.line(Ink::Plain, self.amount(place.chips, 9));
            figures.extend(spread("", outcome(place), column).spans);
            if place.rebuys == 0 {
                return vec![spread(name, figures, width)];
            }
            // The mark goes under the chips where it would cut the name.
            let mark = self.span(Ink::Faint, say!(self.lang, "mark-rebuys", count = place.rebuys));
            if name.width() + mark.width() + figures.width() + 2 > width {
                let below = spread("", mark, width.saturating_sub(column));
                return vec![spread(name, figures, width), below];
            }
            figures.spans.splice(..0, [mark, " ".into()]);
            vec![spread(name, figures, width)]
        };
        places.into_iter().enumerate().flat_map(rows).collect()
    }

    fn has_braille(&self) -> bool {
        self.theme.has_colour() && !self.theme.ascii
    }

    fn marker(&self, series: usize) -> Span<'static> {
        let glyph = if self.has_braille() { '●' } else { MARKERS[series] };
        Span::styled(glyph.to_string(), self.theme.series(series))
    }

    /// Everyone's chips over the evening, with each name by the end of its line.
    fn night(&self, result: &EveningResult, width: usize, height: usize) -> Vec<Line<'static>> {
        let places = self.featured(result);
        let names_width = if width >= 50 { NAMES } else { 0 };
        let plot_width = width.saturating_sub(SCALE + 1 + names_width);
        let series: Vec<_> = places.iter().map(|place| place.chart.as_slice()).collect();
        let chart = Chart::new(&series, plot_width, height);
        if chart.rounds == 0 {
            return Vec::new();
        }
        let mut ends: Vec<_> = series
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.last()?.1)))
            .collect();
        ends.truncate(height);
        ends.sort_by_key(|(_, chips)| std::cmp::Reverse(*chips));
        let mut names = vec![Line::default(); height];
        let mut free = 0;
        for (&(index, chips), left) in ends.iter().zip((1..=ends.len()).rev()) {
            let (row, place) = (chart.row_of(chips).clamp(free, height - left), places[index]);
            let name = format!(" {}", self.lang.name(&place.name, place.bot));
            names[row] = Line::from_iter([
                " ".into(),
                self.marker(index),
                Span::styled(name, self.theme.series(index)),
            ]);
            free = row + 1;
        }
        let dots = |cell: &Option<Dots>| match cell {
            Some(it) if self.has_braille() => {
                Span::styled(it.braille().to_string(), self.theme.series(it.series))
            }
            Some(it) => self.marker(it.series),
            None => " ".into(),
        };
        let rows = chart.rows.iter().zip(names).enumerate().map(|(row, (cells, name))| {
            let level =
                [(0, chart.high), (height - 1, chart.low)].into_iter().find(|it| it.0 == row);
            let (label, axis) =
                level.map_or((String::new(), "│"), |it| (self.amount(it.1, SCALE), "┤"));
            let mut line = spread("", self.span(Ink::Faint, label), SCALE);
            line.push_span(self.span(Ink::Faint, axis));
            line.extend(cells.iter().map(dots).chain(pad(name, names_width)));
            line
        });
        let last = self.span(
            Ink::Faint,
            format!(" {}", say!(self.lang, "screen-rounds-played", rounds = chart.rounds)),
        );
        let rule = format!("{:SCALE$}╰{}", "", "─".repeat(plot_width.saturating_sub(last.width())));
        rows.chain([Line::from_iter([self.span(Ink::Faint, rule), last])]).collect()
    }

    /// Last place and the awards.
    fn awards(&self, result: &EveningResult, width: usize) -> Vec<Line<'static>> {
        let lang = self.lang;
        let awards = narrate::awards(lang, &result.awards, result).into_iter().map(|it| it.text);
        let awards =
            awards.map(|text| Line::from_iter([self.span(Ink::Accent, "★ "), text.into()]));
        let last = narrate::last_place(result).iter();
        let names = last.map(|it| lang.name(&it.name, it.bot)).collect::<Vec<_>>().join(", ");
        let last = (!names.is_empty())
            .then(|| self.line(Ink::Bad, say!(lang, "last-place", names = names)));
        let rows = flow(last.into_iter().chain(awards), &"   ".into(), width);
        rows.iter().flat_map(|row| wrap(row, width)).collect()
    }
}
