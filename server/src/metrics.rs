//! What the server counts, in the format that Prometheus scrapes.

use blackjack_protocol::ErrorCode;
use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

#[derive(Debug)]
pub(crate) struct Metrics {
    pub(crate) connections: Gauge,
    pub(crate) tables: Gauge,
    pub(crate) rounds: Counter,
    pub(crate) action_seconds: Histogram,
    pub(crate) interruptions: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("blackjack");
        macro_rules! register {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            connections: register!("connections", "Open WebSockets", Gauge::default()),
            tables: register!("tables", "Tables in memory", Gauge::default()),
            rounds: register!("rounds", "Rounds settled", Counter::default()),
            action_seconds: register!(
                "action_seconds",
                "From reading an answer until it is stored and queued for the table",
                Histogram::new(exponential_buckets(0.000_125, 2.0, 14))
            ),
            interruptions: register!(
                "interruptions",
                "Times that a table had to recover from the store",
                Counter::default()
            ),
            refusals: register!("refusals", "Requests and connections refused", Family::default()),
            registry,
        }
    }

    pub(crate) fn count_refusal(&self, code: ErrorCode) {
        let name = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", name)]).inc();
    }

    pub(crate) fn render(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

/// Holds a gauge one higher while it lives.
#[derive(Debug)]
pub(crate) struct Counted(Gauge);

impl Counted {
    pub(crate) fn on(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
