//! The relay's end of a link: commands go up to the table's host, and frames come down.

use std::{
    collections::{BTreeMap, VecDeque},
    ops::ControlFlow,
    sync::LazyLock,
    time::Duration,
};

use blackjack_protocol::{ErrorCode, Message, Reason, Refusal, RequestId};
use serde::Deserialize;
use tokio::time::Instant;

use super::{Actor, Admission, Command, Ending, roaming::Knock, unavailable};
use crate::{
    cluster::{Broken, Down, Link, News, Up},
    outbox::{Line, replaced},
    table::{Arrival, Frame},
};

/// How long a relay with nobody at it stays.
const LINGER: Duration = Duration::from_secs(2);

/// The most ids that are remembered for one connection.
const MAX_UNANSWERED: usize = 128;

#[derive(Debug)]
pub(super) struct Relay<'a> {
    actor: &'a mut Actor,
    link: Link,
    sessions: BTreeMap<u64, Session>,
    sessions_opened: u64,
    /// How many of those who were members before this link have yet to be let in again.
    returning: usize,
}

/// A connection that has a stand-in on the host.
#[derive(Debug)]
struct Session {
    line: Line,
    /// The joins that wait for a verdict. `None` is one that the relay made for a member.
    joins: VecDeque<Option<Knock>>,
    /// The requests that must still get a reply, even if the link breaks.
    unanswered: VecDeque<RequestId>,
}

impl<'a> Relay<'a> {
    pub(super) fn new(actor: &'a mut Actor, link: Link, knocks: Vec<Knock>) -> Self {
        let members = actor.members.iter().map(|it| (it.line.clone(), it.arrival.clone()));
        let members: Vec<_> = members.collect();
        let (sessions, returning) = (BTreeMap::new(), members.len());
        let mut relay = Self { actor, link, sessions, sessions_opened: 0, returning };
        members.into_iter().for_each(|(line, arrival)| relay.join(line, arrival, None));
        knocks.into_iter().for_each(|knock| relay.knock(knock));
        relay
    }

    pub(super) async fn run(&mut self) -> Result<Ending, Broken> {
        let mut used_at = Instant::now();
        loop {
            if self.returning == 0 {
                self.actor.resume();
            }
            if !self.sessions.is_empty() {
                used_at = Instant::now();
            } else if used_at.elapsed() >= LINGER {
                return Ok(Ending::Idle);
            }
            tokio::select! {
                biased;
                down = self.link.receive() => down?.map_or(Ok(()), |down| self.take(down))?,
                command = self.actor.mailbox.recv(), if self.link.has_room() => {
                    if self.forward(command.map_or(Command::Stop, |command| *command)).is_break() {
                        return Ok(Ending::Stopped);
                    }
                }
            }
        }
    }

    /// When the table was last known to be within everyone's reach.
    pub(super) fn reached_at(&self) -> Option<Instant> {
        (self.returning == 0).then(|| self.link.heard_at())
    }

    /// Refuses the requests whose replies can no longer come, and gives back the joins.
    pub(super) fn end(self) -> Vec<Knock> {
        let sessions = self.sessions.into_values();
        sessions.flat_map(|session| session.end(self.actor, &unavailable())).collect()
    }

    fn forward(&mut self, command: Command) -> ControlFlow<()> {
        match command {
            Command::Join { line, id, arrival, admission } => {
                Knock::new(line, id, arrival, admission).into_iter().for_each(|it| self.knock(it));
            }
            Command::Request { line, id, caller, request, .. } => {
                let found = self.sessions.iter_mut().find(|(_, session)| session.line == line);
                let Some(((&session, Session { unanswered, .. }), member)) =
                    found.zip(self.actor.members.on(&line))
                else {
                    line.outbox.count_refused_answer();
                    self.actor.lobby.refuse(&line.outbox, id.as_ref(), Reason::NotAtTable.into());
                    return ControlFlow::Continue(());
                };
                member.arrival.caller = caller;
                self.link.send(&Up::Request {
                    session,
                    caller,
                    frame: request.encode(id.as_ref()),
                });
                unanswered.extend(id);
                unanswered.drain(..unanswered.len().saturating_sub(MAX_UNANSWERED));
            }
            Command::Part { line, moved } => {
                self.actor.members.remove(&line);
                if let Some(session) = self.session_on(&line) {
                    self.part(session, moved, &unavailable());
                }
            }
            Command::Stop => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn knock(&mut self, knock: Knock) {
        // A connection that was replaced must not take the seat back.
        if !knock.line.outbox.is_closed() {
            self.join(knock.line.clone(), knock.arrival.clone(), Some(knock));
        }
    }

    fn join(&mut self, line: Line, arrival: Arrival, knock: Option<Knock>) {
        let session = self.session_on(&line).unwrap_or_else(|| {
            self.sessions_opened += 1;
            self.sessions_opened
        });
        let (stamp, id) = (line.outbox.origin.stamp(), knock.as_ref().and_then(|it| it.id.clone()));
        self.link.send(&Up::Join { session, stamp, id, arrival });
        let new = || Session { line, joins: VecDeque::new(), unanswered: VecDeque::new() };
        self.sessions.entry(session).or_insert_with(new).joins.push_back(knock);
    }

    fn part(&mut self, number: u64, moved: bool, refusal: &Refusal) {
        let Some(session) = self.sessions.remove(&number) else { return };
        self.link.send(&Up::Part { session: number, moved });
        self.returning -= session.joins.iter().filter(|join| join.is_none()).count();
        drop(session.end(self.actor, refusal));
    }

    fn session_on(&self, line: &Line) -> Option<u64> {
        self.sessions.iter().find(|(_, session)| session.line == *line).map(|(number, _)| *number)
    }

    fn take(&mut self, Down { frames, news }: Down) -> Result<(), Broken> {
        let mut admissions = Vec::new();
        let taken = (news.into_iter())
            .try_for_each(|(number, news)| self.take_news(number, news, &frames, &mut admissions));
        // Last, since a connection that is let in counts on having its snapshot.
        admissions.into_iter().for_each(|(admission, verdict)| _ = admission.send(verdict));
        taken
    }

    fn take_news(
        &mut self,
        number: u64,
        news: News,
        frames: &[Frame],
        admissions: &mut Vec<(Admission, Result<(), Refusal>)>,
    ) -> Result<(), Broken> {
        let Some(session) = self.sessions.get_mut(&number) else { return Ok(()) };
        let line = session.line.clone();
        match news {
            // The host has stopped running the table, and the next will be asked.
            News::Verdict(Err(refusal)) if refusal.code == ErrorCode::Unavailable => {
                return Err(Broken::Ended);
            }
            News::Verdict(verdict) => {
                let knock = session.joins.pop_front().ok_or(Broken::Garbled)?;
                admissions.extend(self.settle(&line, knock, &verdict).zip(Some(verdict)));
            }
            News::Frames(_) if self.actor.members.on(&line).is_none() => {}
            News::Frames(places) => {
                for place in places {
                    session.deliver(frames.get(place).ok_or(Broken::Garbled)?);
                }
            }
            News::Refused(count) => (0..count).for_each(|_| line.outbox.count_refused_answer()),
            News::Dismissed => _ = self.actor.members.remove(&line),
            News::Closed => {
                self.actor.members.remove(&line);
                line.outbox.end();
            }
        }
        if self.sessions[&number].joins.is_empty() && self.actor.members.on(&line).is_none() {
            self.part(number, false, &Reason::NotAtTable.into());
        }
        Ok(())
    }

    /// Acts on the verdict on a join, and gives back whoever waits to hear it.
    fn settle(
        &mut self,
        line: &Line,
        knock: Option<Knock>,
        verdict: &Result<(), Refusal>,
    ) -> Option<Admission> {
        if verdict.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::Replaced) {
            line.outbox.replace();
        }
        let Some(Knock { arrival, admission, .. }) = knock else {
            self.returning -= 1;
            if let Err(refusal) = verdict {
                self.actor.members.remove(line);
                self.actor.lobby.refuse(&line.outbox, None, refusal.clone());
            }
            return None;
        };
        if verdict.is_ok() {
            self.actor.members.add(line.clone(), arrival);
        }
        Some(admission)
    }
}

impl Session {
    fn deliver(&mut self, frame: &Frame) {
        #[derive(Deserialize)]
        struct Reply {
            re: RequestId,
        }
        if !self.unanswered.is_empty()
            && let Ok(Reply { re }) = serde_json::from_str(frame)
            && let Some(index) = self.unanswered.iter().position(|id| *id == re)
        {
            self.unanswered.remove(index);
        }
        // The other server's news may replace the connection too, and it must be told only once.
        static REPLACED: LazyLock<String> =
            LazyLock::new(|| Message::Error(replaced()).encode(None));
        if **frame == **REPLACED {
            self.line.outbox.replace();
        } else {
            self.line.send(frame.clone());
        }
    }

    fn end(self, actor: &Actor, refusal: &Refusal) -> impl Iterator<Item = Knock> + use<> {
        for id in &self.unanswered {
            actor.lobby.refuse(&self.line.outbox, Some(id), refusal.clone());
        }
        self.joins.into_iter().flatten()
    }
}
