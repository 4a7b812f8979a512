//! Several players' chips over an evening, as lines on one chart.

use blackjack_game::Chips;

/// Pairs of rounds played and chips, in order.
pub(super) type Series<'a> = &'a [(u64, Chips)];

/// A cell of braille has two columns of four dots. These are their bits.
const DOTS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

/// What passes through one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Dots {
    /// The first of the series that do.
    pub(super) series: usize,
    bits: u8,
}

impl Dots {
    pub(super) fn braille(self) -> char {
        char::from_u32(0x2800 + u32::from(self.bits)).unwrap_or(' ')
    }
}

pub(super) struct Chart {
    /// From the top.
    pub(super) rows: Vec<Vec<Option<Dots>>>,
    pub(super) low: Chips,
    pub(super) high: Chips,
    pub(super) rounds: u64,
}

impl Chart {
    pub(super) fn new(all: &[Series], width: usize, height: usize) -> Self {
        let points = || all.iter().copied().flatten();
        let mut chart = Self {
            rows: vec![vec![None; width]; height],
            low: points().map(|it| it.1).min().unwrap_or(0),
            high: points().map(|it| it.1).max().unwrap_or(0),
            rounds: points().map(|it| it.0).max().unwrap_or(0),
        };
        for (index, series) in all.iter().enumerate().filter(|_| width > 0 && height > 0) {
            for pair in series.windows(2) {
                chart.draw(index, [pair[0], pair[1]].map(|(round, chips)| chart.dot(round, chips)));
            }
        }
        chart
    }

    /// The row in which `chips` lie.
    pub(super) fn row_of(&self, chips: Chips) -> usize {
        self.dot(0, chips).1 as usize / 4
    }

    /// Where a point lies, in dots from the top left.
    fn dot(&self, round: u64, chips: Chips) -> (f64, f64) {
        let width = self.rows.first().map_or(0, Vec::len);
        let scale = |part: u64, whole: u64, dots: usize| {
            let share = if whole == 0 { 0.5 } else { part.min(whole) as f64 / whole as f64 };
            (share * dots.saturating_sub(1) as f64).round()
        };
        let y = scale(self.high.abs_diff(chips), self.high.abs_diff(self.low), self.rows.len() * 4);
        (scale(round, self.rounds, width * 2), y)
    }

    fn draw(&mut self, series: usize, [(x0, y0), (x1, y1)]: [(f64, f64); 2]) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1.0);
        for step in 0..=steps as u32 {
            let along = |from: f64, to: f64| {
                (from + (to - from) * f64::from(step) / steps).round() as usize
            };
            let (x, y) = (along(x0, x1), along(y0, y1));
            self.rows[y / 4][x / 2].get_or_insert(Dots { series, bits: 0 }).bits |=
                DOTS[x % 2][y % 4];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owners(all: &[Series]) -> Vec<String> {
        let owner = |cell: &Option<Dots>| cell.map_or(".".into(), |it| it.series.to_string());
        Chart::new(all, 6, 3).rows.iter().map(|row| row.iter().map(owner).collect()).collect()
    }

    #[test]
    fn lines_span_the_chart_and_one_that_went_out_stops_there() {
        assert_eq!(
            owners(&[&[(0, 50), (4, 100)], &[(0, 50), (2, 0)]]),
            ["..0000", "000...", ".111.."]
        );
    }

    #[test]
    fn no_figures_break_it() {
        assert_eq!(owners(&[&[(0, 7), (1, 7)]]), ["......", "000000", "......"]);
        assert_eq!(owners(&[&[(u64::MAX, Chips::MIN), (0, Chips::MAX)], &[]]).len(), 3);
        assert!(Chart::new(&[&[(0, 1), (1, 2)]], 0, 0).rows.is_empty());
    }
}
