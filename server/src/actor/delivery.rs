//! What a table has to say, held back until the commit behind it is stored.

use blackjack_protocol::{Message, Refusal, RequestId, Snapshot};
use tokio::time::Instant;

use super::{Actor, Admission, unavailable};
use crate::{
    errands,
    outbox::Line,
    table::{Output, Reply},
};

#[derive(Debug)]
pub(super) enum Delivery {
    Output(Output),
    /// The answer to a request.
    Reply(Asker, Result<Reply, Refusal>),
    Snapshot(Asker, Box<Snapshot>),
    /// The answer to a `join`.
    Admission(Line, Admission, Result<(), Refusal>),
    /// An answer to a prompt that was read at this time has taken effect.
    Timing(Instant),
}

#[derive(Debug, Clone)]
pub(super) struct Asker {
    pub(super) line: Line,
    pub(super) id: Option<RequestId>,
    /// Whether their snapshot starts them listening. An earlier `sync`'s must not, or else a `leave`
    /// between the two would dismiss them.
    pub(super) joins: bool,
}

impl Actor {
    pub(super) fn deliver(&mut self) {
        let Self { lobby, members, held, .. } = self;
        for delivery in std::mem::take(held) {
            match delivery {
                Delivery::Output(Output::All(frame)) => members.send_all(&frame),
                Delivery::Output(Output::To(player, message)) => members.send_to(player, &message),
                Delivery::Output(Output::Dismiss(player)) => members.dismiss(player),
                Delivery::Output(Output::Snapshot(_)) => unreachable!("a snapshot has an asker"),
                Delivery::Snapshot(Asker { line, id, joins }, snapshot) => {
                    line.send(Message::Snapshot(snapshot).encode(id.as_ref()).into());
                    if let Some(member) = members.on(&line) {
                        member.listening |= joins;
                    }
                }
                Delivery::Reply(Asker { line, id, .. }, reply) => match reply {
                    Ok(Reply::Done) => line.outbox.acknowledge(id.as_ref()),
                    Ok(Reply::Snapshot) => {}
                    Ok(Reply::Hint(rules, round, seat)) => {
                        errands::hint(lobby, line.outbox, id, rules, round, seat);
                    }
                    Err(refusal) => lobby.refuse(&line.outbox, id.as_ref(), refusal),
                },
                Delivery::Admission(_, admission, verdict) => _ = admission.send(verdict),
                Delivery::Timing(read_at) => {
                    lobby.metrics.action_seconds.observe(read_at.elapsed().as_secs_f64());
                }
            }
        }
    }

    /// Drops what was held, because it may not be stored. Whoever waits for an answer is refused.
    pub(super) fn withdraw(&mut self) {
        for delivery in std::mem::take(&mut self.held) {
            match delivery {
                Delivery::Reply(Asker { line, id, .. }, _) => {
                    self.lobby.refuse(&line.outbox, id.as_ref(), unavailable());
                }
                Delivery::Admission(line, admission, _) => {
                    self.members.remove(&line);
                    _ = admission.send(Err(unavailable()));
                }
                _ => {}
            }
        }
    }
}
