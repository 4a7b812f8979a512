//! Each frame from the server, taken to the part of the session that it concerns.

use std::time::Instant;

use blackjack_protocol::{
    ErrorCode, Event, Incoming, Message, Reason, Refusal, Request, RequestId,
};

use super::{Connectivity, Ending, State, Update, garbled::is_garbled};
use crate::{connection::ConnectError, typed::InputError};

impl State {
    pub(super) fn receive(&mut self, frame: &str, now: Instant) {
        match Incoming::decode(frame) {
            Ok(Incoming::Event { event: Event::Unknown, .. }) if is_garbled(frame) => {
                self.garbled()
            }
            Ok(Incoming::Event { seq, event }) => self.take_event(seq, event),
            Ok(Incoming::Message { re, message }) => {
                let request = self.answered(re.as_ref());
                self.take_message(message, request, now);
            }
            // A later release may send what this one cannot read. If it is a reply, its request
            // still counts as answered, or the session would wait for ever.
            Err(_) => {
                let fields: serde_json::Value = serde_json::from_str(frame).unwrap_or_default();
                if fields["type"] == "snapshot" || fields["type"] == "welcome" {
                    self.end(Ending::Unreachable(ConnectError::OtherVersion));
                }
                let request = self.answered(fields["re"].as_u64().map(Into::into).as_ref());
                if let Some(Request::Preview { table }) = request {
                    self.previewed(&table, Err(Reason::Unknown.into()));
                }
            }
        }
        self.move_on();
    }

    fn answered(&mut self, re: Option<&RequestId>) -> Option<Request> {
        let RequestId::Number(id) = re? else { return None };
        self.pending.remove(&id.as_u64()?)
    }

    fn take_message(&mut self, message: Message, request: Option<Request>, now: Instant) {
        match message {
            Message::Welcome { version, player, token } => self.welcomed(version, player, token),
            Message::Tables(page) => self.listed(page, request.is_some()),
            Message::Created { code, .. } => self.send(Request::Join { table: code, watch: false }),
            Message::Snapshot(snapshot) => self.arrive(*snapshot, request.is_some()),
            Message::Prompt(prompt) => self.ask(prompt, now),
            Message::PromptClosed { prompt } => self.close_prompt(prompt),
            Message::Clock { expires_in_ms } => self.set_clock(expires_in_ms, now),
            Message::Error(refusal) => self.refused(refusal, request),
            Message::Ok => self.accepted(request),
            Message::Addresses(addresses) => self.readdress(addresses),
            Message::Namesake { name } => self.meet_namesake(name),
            Message::Preview { listing, .. } => {
                if let Some(Request::Preview { table }) = request {
                    self.previewed(&table, Ok(*listing));
                }
            }
            Message::Chat { player, .. } | Message::Reaction { player, .. } => {
                self.hear(player, message, now);
            }
            Message::Missed(_) => {
                self.tell(Update::Message(message));
                self.stop_same_bet();
            }
            Message::Identity(_) | Message::Unknown => {}
            message => {
                if let (Message::Invitation { code }, Some(table)) = (&message, &mut self.table) {
                    table.code = code.clone();
                    self.remember_table();
                }
                self.tell(Update::Message(message));
            }
        }
    }

    fn accepted(&mut self, request: Option<Request>) {
        if let (Some(me), Some(table)) = (self.id(), &mut self.table) {
            table.awaiting_events = table.awaiting_events.take().or_else(|| request.clone());
            table.note_events(me);
        }
        match request {
            Some(Request::Operator { key }) => self.became_operator(key),
            // A person who asks to share has first been told who can read the traffic.
            Some(Request::Share) if self.attended => {
                self.is_warned_of_tunnel = true;
                self.tell(Update::Changed);
            }
            Some(Request::Bet { prompt, .. }) => self.close_prompt(prompt),
            Some(Request::Act { prompt, .. }) => {
                if let Some(table) = &mut self.table {
                    table.audit.confirm(prompt);
                }
                self.close_prompt(prompt);
            }
            _ => self.tell(Update::Changed),
        }
    }

    fn refused(&mut self, refusal: Refusal, request: Option<Request>) {
        match request {
            _ if refusal.code == ErrorCode::Replaced => self.end(Ending::Refused(refusal)),
            // The first release has no such request, and the invitation does without.
            Some(Request::Addresses) => {}
            Some(Request::Preview { table }) => self.previewed(&table, Err(refusal)),
            _ if self.connectivity != Connectivity::Online => self.login_refused(refusal, request),
            Some(Request::Bet { prompt, .. } | Request::Act { prompt, .. }) => {
                self.answer_refused(prompt, refusal);
            }
            // Only in the lobby: changing the name means reconnecting, which would cost a player
            // who is at a table their seat.
            Some(choice)
                if refusal.code == ErrorCode::NameTaken
                    && self.attended
                    && self.table.is_none() =>
            {
                self.name_taken_in_lobby(refusal, choice);
            }
            // A refused reveal is reported later, as a round that is not checked.
            Some(Request::Reveal { .. }) => self.tell(Update::Changed),
            Some(Request::Sync) => self.lost(ConnectError::Busy),
            Some(_) if refusal.code == ErrorCode::BadMessage => {
                self.tell(Update::Mistyped(InputError::OlderServer));
            }
            _ => self.tell(Update::Refused(refusal)),
        }
    }
}
