//! The figures, as a Markdown table or as JSON.

use std::{fmt::Display, time::Duration};

use serde_json::{Value, json};

use crate::{load::Window, machine::Machine};

/// Above this share of its core, the load may be what holds a server back.
const SATURATED_PERCENT: f64 = 90.0;

/// One measure, with a sample from each repeat.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    measure: String,
    unit: &'static str,
    samples: Vec<f64>,
    at_most: Option<f64>,
    /// For each sample, the percent of its core that the server used, and that the load used.
    busy: [Vec<f64>; 2],
}

impl Figure {
    pub(crate) fn new(measure: impl Display, unit: &'static str) -> Self {
        let (samples, busy) = Default::default();
        Self { measure: measure.to_string(), unit, samples, at_most: None, busy }
    }

    /// The ratios of samples from the same repeat, which drift together.
    pub(crate) fn ratio(measure: impl Display, of: &Self, to: &Self) -> Self {
        let samples = of.samples.iter().zip(&to.samples).map(|(of, to)| of / to).collect();
        Self { samples, ..Self::new(measure, "×") }
    }

    /// The differences of samples from the same repeat.
    pub(crate) fn excess(measure: impl Display, of: &Self, over: &Self) -> Self {
        let samples = of.samples.iter().zip(&over.samples).map(|(of, over)| of - over).collect();
        Self { samples, ..Self::new(measure, of.unit) }
    }

    /// Sets the target for the median.
    pub(crate) fn at_most(self, target: impl Into<Option<f64>>) -> Self {
        Self { at_most: target.into(), ..self }
    }

    /// Adds a sample, and shows it as progress.
    pub(crate) fn add(&mut self, sample: f64) {
        eprintln!("  {}: {} {}", self.measure, rounded(sample), self.unit);
        self.samples.push(sample);
    }

    /// Adds a sample that was taken over `window`.
    pub(crate) fn add_from(&mut self, window: &Window, sample: f64) {
        self.add(sample);
        for (busy, cpu) in self.busy.iter_mut().zip([window.server_cpu, window.load_cpu]) {
            busy.push(100.0 * cpu.div_duration_f64(window.length));
        }
    }

    fn range(&self) -> [f64; 2] {
        [f64::min, f64::max].map(|pick| self.samples.iter().copied().fold(f64::NAN, pick))
    }

    fn met(&self) -> Option<bool> {
        Some(median(&self.samples)? <= self.at_most?)
    }
}

/// Some delays, shortest first.
pub(crate) struct Delays(Vec<Duration>);

impl Delays {
    pub(crate) fn new(mut delays: Vec<Duration>) -> Option<Self> {
        delays.sort_unstable();
        (!delays.is_empty()).then_some(Self(delays))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The delay that `percent` of them do not exceed.
    pub(crate) fn millis_at(&self, percent: usize) -> f64 {
        1000.0 * self.0[(self.count() - 1) * percent / 100].as_secs_f64()
    }
}

pub(crate) fn median(samples: &[f64]) -> Option<f64> {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let upper = *sorted.get(sorted.len() / 2)?;
    Some(upper.midpoint(sorted[(sorted.len() - 1) / 2]))
}

/// Three digits, or the whole number.
fn rounded(value: f64) -> String {
    let decimals = match value.abs() {
        _ if value.fract() == 0.0 => 0,
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

pub(crate) struct Report {
    machine: Machine,
    quick: bool,
    figures: Vec<(String, Figure)>,
}

impl Report {
    pub(crate) fn new(machine: Machine, quick: bool) -> Self {
        Self { machine, quick, figures: Vec::new() }
    }

    pub(crate) fn add(&mut self, scenario: impl Display, figures: Vec<Figure>) {
        for mut figure in figures {
            // The targets are for the full sizes.
            figure.at_most.take_if(|_| self.quick);
            self.figures.push((scenario.to_string(), figure));
        }
    }

    pub(crate) fn json(&self) -> String {
        let figures = self.figures.iter().map(|(scenario, figure)| {
            let [min, max] = figure.range();
            json!({
                "scenario": scenario, "measure": figure.measure, "unit": figure.unit,
                "median": median(&figure.samples), "min": min, "max": max, "samples": figure.samples,
                "at_most": figure.at_most, "met": figure.met(),
                "server_busy_percent": median(&figure.busy[0]),
                "load_busy_percent": median(&figure.busy[1]),
            })
        });
        let figures = Value::from_iter(figures);
        let report = json!({ "version": 1, "machine": self.machine, "quick": self.quick, "figures": figures });
        format!("{report:#}")
    }

    pub(crate) fn table(&self) -> String {
        let head = ["Scenario", "Measure", "Median", "Range", "Target", "Server busy", "Load busy"];
        let mut rows = vec![head.map(String::from)];
        rows.extend(self.figures.iter().map(|(scenario, figure)| row(scenario, figure)));
        let widths: [usize; 7] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default()
        });
        rows.insert(1, widths.map(|width| "-".repeat(width)));

        let Machine { processor, kernel, server_core, load_core } = &self.machine;
        let mut text = format!(
            "\n{processor}, Linux {kernel}; server on core {server_core}, load on core {load_core}\n"
        );
        if self.quick {
            text += "Quick sizes: these figures show only that the benchmark works.\n";
        }
        for row in rows {
            text += "\n|";
            text.extend(row.iter().zip(widths).map(|(cell, width)| format!(" {cell:width$} |")));
        }
        text
    }
}

fn row(scenario: &str, figure: &Figure) -> [String; 7] {
    let with_unit = |value| format!("{} {}", rounded(value), figure.unit);
    let [min, max] = figure.range().map(rounded);
    let verdict = if figure.met() == Some(true) { "met" } else { "MISSED" };
    let [server, load] = figure.busy.each_ref().map(|busy| median(busy));
    let warning = |load| if load > SATURATED_PERCENT { ", saturated" } else { "" };
    [
        Some(scenario.into()),
        Some(figure.measure.clone()),
        median(&figure.samples).map(with_unit),
        (figure.samples.len() > 1).then(|| format!("{min}–{max}")),
        figure.at_most.map(|target| format!("≤ {}, {verdict}", rounded(target))),
        server.map(|server| format!("{server:.0}%")),
        load.map(|load| format!("{load:.0}%{}", warning(load))),
    ]
    .map(Option::unwrap_or_default)
}
