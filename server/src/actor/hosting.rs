//! The loop around a table's logic: take commands, store what they changed, then tell everyone.

use std::{ops::ControlFlow, pin::pin, time::Duration};

use blackjack_protocol::{Reason, Request, RequestId};
use tokio::time::{Instant, sleep_until};

use super::{
    Actor, Command, Ending,
    command::MAILBOX,
    delivery::{Asker, Delivery},
    unavailable,
};
use crate::{
    outbox::Line,
    store::StoreError,
    table::{Arrival, Now, Output, Table},
};

/// How long a table with nobody at it and nothing to wait for stays in memory.
const LINGER: Duration = Duration::from_secs(60);

impl Actor {
    pub(super) async fn host(&mut self, mut table: Table) -> Result<Ending, StoreError> {
        self.readmit(&mut table);
        self.publish(&mut table).await?;
        self.resume();
        let mut timer = pin!(sleep_until(Instant::now()));
        let ending = loop {
            let due = table.next_deadline();
            let wake_at = due.or_else(|| self.members.is_empty().then(|| Instant::now() + LINGER));
            if let Some(deadline) = wake_at.filter(|deadline| *deadline != timer.deadline()) {
                timer.as_mut().reset(deadline);
            }
            tokio::select! {
                biased;
                command = self.mailbox.recv() => {
                    if self.apply_all(&mut table, command).is_break() {
                        break Ending::Stopped;
                    }
                }
                () = &mut timer, if wake_at.is_some() => {
                    if due.is_none() {
                        break Ending::Idle;
                    }
                }
            }
            // After commands too, or else a busy mailbox could hold the clock up.
            if due.is_some_and(|due| due <= Instant::now()) {
                table.tick(Now::read());
            }
            self.publish(&mut table).await?;
        };
        table.fold_journal();
        self.publish(&mut table).await?;
        Ok(ending)
    }

    async fn publish(&mut self, table: &mut Table) -> Result<(), StoreError> {
        self.hold(table, None);
        if let Some(commit) = table.commit() {
            self.lobby.commit(commit).await?;
        }
        #[cfg(feature = "cluster")]
        self.lobby.store.check_hold(&self.table)?;
        self.deliver();
        Ok(())
    }

    /// Takes what else waits too, so that one commit and one write to each socket serve it all.
    fn apply_all(&mut self, table: &mut Table, first: Option<Box<Command>>) -> ControlFlow<()> {
        let now = Now::read();
        self.apply(table, now, first.map_or(Command::Stop, |command| *command))?;
        for _ in 1..MAILBOX {
            let Ok(command) = self.mailbox.try_recv() else { break };
            self.apply(table, now, *command)?;
        }
        ControlFlow::Continue(())
    }

    fn apply(&mut self, table: &mut Table, now: Now, command: Command) -> ControlFlow<()> {
        match command {
            // A connection that was replaced must not take the seat back.
            Command::Join { line, admission, .. } if line.outbox.is_closed() => {
                _ = admission.send(Err(unavailable()));
            }
            #[cfg(feature = "cluster")]
            Command::Join { line, arrival, admission, .. }
                if self.members.has_newer(arrival.caller.player, &line) =>
            {
                line.outbox.replace();
                _ = admission.send(Err(crate::outbox::replaced()));
            }
            Command::Join { line, id, arrival, admission } => {
                let verdict = table.join(now, &arrival);
                if verdict.is_ok() {
                    self.admit(table, line.clone(), id, arrival);
                }
                self.held.push(Delivery::Admission(line, admission, verdict));
            }
            Command::Request { line, id, caller, request, read_at } => {
                let is_answer = request.is_answer();
                let reply = match self.members.on(&line) {
                    Some(member) => {
                        member.arrival.caller = caller;
                        table.request(now, caller, request)
                    }
                    None => Err(Reason::NotAtTable.into()),
                };
                match reply {
                    Ok(_) if is_answer => self.held.push(Delivery::Timing(read_at)),
                    Err(_) if is_answer => line.outbox.count_refused_answer(),
                    _ => {}
                }
                let asker = Asker { line, id, joins: false };
                self.held.push(Delivery::Reply(asker.clone(), reply));
                self.hold(table, Some(asker));
            }
            Command::Part { line, moved } => match self.members.remove(&line) {
                Some(caller) if moved => _ = table.request(now, caller, Request::Leave),
                Some(caller) => table.disconnect(now, caller.player),
                None => {}
            },
            Command::Stop => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn admit(&mut self, table: &mut Table, line: Line, id: Option<RequestId>, arrival: Arrival) {
        self.members.add(line.clone(), arrival);
        self.hold(table, Some(Asker { line, id, joins: true }));
    }

    /// Brings those who stayed connected back to a table that was loaded again.
    fn readmit(&mut self, table: &mut Table) {
        let now = Now::read();
        for member in self.members.take_all() {
            match table.join(now, &member.arrival) {
                Ok(()) => self.admit(table, member.line, None, member.arrival),
                Err(refusal) => {
                    member.line.dismiss();
                    self.lobby.refuse(&member.line.outbox, None, refusal);
                }
            }
        }
    }

    /// Moves the table's outputs to what is held. A snapshot among them is for `asker`.
    fn hold(&mut self, table: &mut Table, mut asker: Option<Asker>) {
        self.held.extend(table.outputs().map(|output| match output {
            Output::Snapshot(snapshot) => {
                Delivery::Snapshot(asker.take().expect("only a request gets a snapshot"), snapshot)
            }
            output => Delivery::Output(output),
        }));
    }
}
