//! The client's check of each round, for a simulation that has no socket.

use blackjack_game::{
    Chips,
    shuffle::{Commitment, Secret},
};
use blackjack_protocol::{Choice, Event, PlayerId, PromptId, Request, Snapshot, View};

use crate::session::{Audit, Check};

/// What the client would say of a round. The text is the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Judgement {
    /// The player's own secret went into the cards, and all was as shown.
    Checked,
    /// Nothing is proved, and nothing contradicts.
    NotChecked(String),
    /// The server lied.
    False(String),
}

/// One running client's check at one table. It is told all that its player gets and sends.
#[derive(Debug)]
pub struct Checker {
    audit: Audit,
    view: Option<View>,
    findings: Vec<(u64, Check)>,
}

impl Checker {
    /// A client that has just started. One that reconnects keeps its checker.
    pub fn new(player: PlayerId) -> Self {
        Self { audit: Audit::new(player), view: None, findings: Vec::new() }
    }

    /// A snapshot came. Call [`Self::reveal`] next.
    pub fn snapshot(&mut self, Snapshot { view, sealed_bet, .. }: &Snapshot) {
        self.findings.extend(match self.view.replace(view.clone()) {
            Some(before) if before == *view => self.audit.review(view),
            _ => self.audit.resume(view, *sealed_bet).1,
        });
    }

    /// An event came. Call [`Self::reveal`] after `bets_closed`.
    ///
    /// # Panics
    ///
    /// If it does not follow from the latest snapshot and the events since.
    pub fn event(&mut self, seq: u64, event: &Event) {
        let view = self.view.as_mut().expect("a snapshot comes first");
        let before = view.clone();
        view.apply(seq, event).expect("the event follows");
        self.findings.extend(self.audit.observe(&before, event, view));
    }

    /// The commitment to send with a bet of `amount`.
    pub fn commit(&mut self, amount: Chips, fresh: Secret) -> Commitment {
        self.audit.commit(amount, fresh)
    }

    /// The reveal that the client would send now, if any.
    pub fn reveal(&mut self) -> Option<Request> {
        self.audit.reveal(self.view.as_ref()?)
    }

    /// The player is sending this answer.
    pub fn act(&mut self, prompt: PromptId, choice: Choice) {
        if let Some(view) = &self.view {
            self.audit.decide(prompt, choice, view);
        }
    }

    /// The server's `ok` to that answer came.
    pub fn accepted(&mut self, prompt: PromptId) {
        self.audit.confirm(prompt);
    }

    /// The rounds judged since the last call, by their numbers in the table's history.
    pub fn judgements(&mut self) -> Vec<(u64, Judgement)> {
        let judge = |check| match check {
            Check::Checked => Judgement::Checked,
            Check::NotChecked(why) => Judgement::NotChecked(format!("{why:?}")),
            Check::False(lie) => Judgement::False(format!("{lie:?}")),
        };
        self.findings.drain(..).map(|(round, check)| (round, judge(check))).collect()
    }
}
