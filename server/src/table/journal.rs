//! How a table is written to the store, and read back.
//!
//! A checkpoint is the whole [`State`] as JSON. A journal entry is lines of JSON: the events as
//! they were sent, then the hidden state if it changed. Reading them back runs no rule.

use std::{mem::take, sync::Arc};

use blackjack_protocol::{Event, Listing, Record, Sensitive};
use rand::rngs::StdRng;
use serde::{Serialize, de::DeserializeOwned};

use super::{Frame, House, Now, Table, state::State};
use crate::{
    keys::CodeHash,
    store::{Change, Commit, Listed, Saved, StoreError, Summary},
};

/// Bounds the journal of a table at which people come and go and never finish a round.
const MAX_EVENTS_PER_CHECKPOINT: usize = 256;

/// What has changed since the last commit.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    lines: String,
    rounds: Vec<Arc<Record>>,
    /// Whether the hidden state changed.
    pub(super) hidden: bool,
    /// Whether the whole state is to be written.
    pub(super) checkpoint: bool,
    events_since_checkpoint: usize,
    /// Whether an event may have changed how the table is found or listed.
    lobby_touched: bool,
    stored_face: Option<Face>,
}

/// How a table looks from the lobby.
#[derive(Debug, PartialEq)]
struct Face {
    code: Sensitive,
    listing: Option<Listing>,
    occupied: bool,
}

impl Unsaved {
    pub(super) fn add(&mut self, event: &Event, frame: &Frame) {
        self.lines.push_str(frame);
        self.lines.push('\n');
        self.events_since_checkpoint += 1;
        self.checkpoint |= self.events_since_checkpoint >= MAX_EVENTS_PER_CHECKPOINT;
        match event {
            Event::Settled(record) => {
                self.rounds.push(Arc::clone(record));
                self.checkpoint = true;
            }
            Event::Step(_) | Event::BetPlaced { .. } | Event::BetsClosed { .. } => {}
            _ => self.lobby_touched = true,
        }
    }
}

impl State {
    pub(super) fn read(checkpoint: &str) -> Result<Self, StoreError> {
        parse(checkpoint)
    }

    pub(super) fn replay(&mut self, journal: &str) -> Result<(), StoreError> {
        for line in journal.lines() {
            match line.strip_prefix(HIDDEN) {
                Some(json) => self.hidden = parse(json)?,
                None => self.apply(&parse(line)?).map_err(damaged)?,
            }
        }
        Ok(())
    }
}

impl Table {
    /// The table as it was last stored. Nobody is connected, and no time passes until someone is.
    pub(crate) fn restore(
        saved: &Saved,
        house: Arc<House>,
        rng: StdRng,
        now: Now,
    ) -> Result<Self, StoreError> {
        let mut state = State::read(&saved.checkpoint)?;
        state.replay(&saved.journal)?;
        let mut table = Self::new(state, house, rng, now);
        table.unsaved.events_since_checkpoint = saved.journal.lines().count();
        let people = table.view().players.iter().filter(|it| it.online && !it.bot);
        for player in people.map(|player| player.id).collect::<Vec<_>>() {
            table.emit(Event::Presence { player, online: false });
        }
        Ok(table)
    }

    /// Makes the next commit a checkpoint, if that would empty the journal.
    pub(crate) fn fold_journal(&mut self) {
        self.unsaved.checkpoint |= self.unsaved.events_since_checkpoint > 0;
    }

    /// Everything that changed since the last call.
    pub(crate) fn commit(&mut self) -> Option<Commit> {
        let mut lines = take(&mut self.unsaved.lines);
        let hidden = take(&mut self.unsaved.hidden);
        // Entries are ordered by `seq`, so a change without an event cannot be one.
        let checkpoint = take(&mut self.unsaved.checkpoint) || (hidden && lines.is_empty());
        let change = if checkpoint {
            self.unsaved.events_since_checkpoint = 0;
            Change::Checkpoint(json(&self.state))
        } else if lines.is_empty() {
            return None;
        } else {
            if hidden {
                lines.extend([HIDDEN, &json(&self.state.hidden), "\n"]);
            }
            Change::Entry(lines)
        };
        let may_differ = take(&mut self.unsaved.lobby_touched) || checkpoint;
        Some(Commit {
            table: self.view().table.clone(),
            seq: self.view().seq,
            change,
            rounds: take(&mut self.unsaved.rounds),
            summary: may_differ.then(|| self.changed_summary()).flatten(),
        })
    }

    fn face(&self) -> Face {
        let view = self.view();
        let listing = (!view.settings.private && !view.closed).then(|| Listing {
            table: view.table.clone(),
            seated: view.seated().count(),
            people: view.seated().filter(|player| !player.bot).count(),
            queued: view.queue.len(),
            settings: view.coming_settings().clone(),
        });
        let occupied = view.players.iter().any(|player| player.online && !player.bot);
        Face { code: self.code(), listing, occupied }
    }

    fn changed_summary(&mut self) -> Option<Summary> {
        let face = self.face();
        if self.unsaved.stored_face.as_ref() == Some(&face) {
            return None;
        }
        let expires = !face.occupied && !self.view().table.is_main();
        let until_ms = expires.then(|| self.now.unix_ms + Listed::WHILE_EMPTY_MS);
        let listed = face.listing.clone().map(|listing| Listed { listing, until_ms });
        let summary = Summary { code: CodeHash::of(&face.code), listed };
        self.unsaved.stored_face = Some(face);
        Some(summary)
    }
}

/// Starts a line that holds the hidden state.
const HIDDEN: &str = "hidden ";

fn json(state: &impl Serialize) -> String {
    serde_json::to_string(state).expect("the state has no map")
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, StoreError> {
    serde_json::from_str(json).map_err(damaged)
}

fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Damaged(format!("a table cannot be read: {cause}"))
}
