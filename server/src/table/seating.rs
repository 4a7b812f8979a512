//! Who comes and goes, and who gets a seat.

use std::time::Duration;

use blackjack_game::Seat;
use blackjack_protocol::{
    ErrorCode, Event, LeaveReason, Message, Name, Notice, Phase, Player, PlayerId, Reason, Refusal,
    Sensitive, Status, View,
};
use serde::{Deserialize, Serialize};

use super::{Caller, Output, Table, bots};
use crate::{keys::CodeHash, time::Now};

/// How long a removed player stays out.
const BARRED_FOR: Duration = Duration::from_secs(600);

/// How many absent players' chips a table keeps. Past it, those who played least go first.
const MAX_ABSENT: usize = 256;

/// Someone who asks to be let in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct JoinRequest {
    pub(crate) caller: Caller,
    pub(crate) name: Name,
    /// The code or the id that they gave.
    pub(crate) code: Sensitive,
    pub(crate) wish: Wish,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wish {
    /// A seat, or else a place in the queue.
    Seat,
    /// A seat, or else nothing.
    SeatOnly,
    Watch,
}

/// The one answer to a wrong code and to a table that must stay unknown.
pub(crate) fn no_such_table() -> Refusal {
    Refusal::new(ErrorCode::NoSuchTable, "no table has that code")
}

pub(super) fn has_name(view: &View, name: &Name) -> bool {
    let key = name.key();
    view.players.iter().any(|player| player.name.key() == key)
}

impl Table {
    /// Lets someone in, or back to their place. A refusal changes nothing.
    pub(crate) fn join(&mut self, now: Now, request: &JoinRequest) -> Result<(), Refusal> {
        self.now = now;
        let Caller { player, operator } = request.caller;
        let online = self.present(player).map(|player| player.online);
        if online.is_none() {
            self.check_newcomer(request)?;
        }
        if self.view().closed {
            self.begin_evening();
        }
        if self.dormant {
            self.wake();
        }
        match online {
            Some(true) => {}
            Some(false) => self.emit(Event::Presence { player, online: true }),
            None => self.admit(player, request.name.clone(), false),
        }
        if operator {
            self.greet_operator(player);
        }
        let seeks_seat = online.is_none() && request.wish != Wish::Watch;
        let sat = if seeks_seat { self.sit(player) } else { Ok(()) };
        while self.reconcile_seating() {}
        self.send_snapshot(player);
        if let Err(queue_is_full) = sat {
            self.outputs.push(Output::To(player, Message::Error(queue_is_full)));
        } else if seeks_seat && self.view().queue.contains(&player) {
            self.outputs.push(Output::To(player, Notice::TableFull.into()));
        }
        self.advance();
        Ok(())
    }

    fn check_newcomer(&self, request: &JoinRequest) -> Result<(), Refusal> {
        let (view, Caller { player, operator }) = (self.view(), request.caller);
        let invited = operator || CodeHash::of(&request.code) == CodeHash::of(&self.code());
        let reopens = operator && view.table.is_main();
        if !invited || (view.closed && !reopens) {
            return Err(no_such_table());
        }
        if operator && view.closed {
            return Ok(());
        }
        let known = view.player(player);
        let barred_ms = known.and_then(|it| it.barred_until_ms?.checked_sub(self.now.unix_ms));
        if barred_ms.is_some() && !operator {
            return Err(Refusal { retry_in_ms: barred_ms, ..Reason::Removed.into() });
        }
        if known.is_none() && has_name(view, &request.name) {
            return Err(Refusal::new(ErrorCode::NameTaken, "someone at this table has that name"));
        }
        let standing = view.players.iter().filter(|it| it.present && it.seat.is_none()).count();
        let no_room = standing >= self.env.limits.watchers || request.wish == Wish::SeatOnly;
        let stands = request.wish == Wish::Watch || !self.has_seat_for(player);
        if stands && no_room && !operator { Err(Reason::TableFull.into()) } else { Ok(()) }
    }

    fn has_seat_for(&self, player: PlayerId) -> bool {
        let view = self.view();
        let bots = view.seated().filter(|player| player.bot).count();
        let waiting = view.queue.iter().filter(|it| self.is_online(**it)).count();
        view.bet_of(player).is_some() || self.free_seats().count() + bots > waiting
    }

    pub(super) fn is_online(&self, player: PlayerId) -> bool {
        self.view().player(player).is_some_and(|player| player.online)
    }

    fn admit(&mut self, player: PlayerId, name: Name, bot: bool) {
        let (name, chips) = match self.view().player(player) {
            Some(known) => (known.name.clone(), known.chips),
            None => (name, self.view().settings.chips),
        };
        self.emit(Event::Joined { player, name, chips, bot });
    }

    /// A player's connection went. Only those with something to lose keep their place.
    pub(crate) fn disconnect(&mut self, now: Now, player: PlayerId) {
        self.now = now;
        if !self.is_online(player) {
            return;
        }
        if self.has_place(player) || self.view().owner == Some(player) {
            self.emit(Event::Presence { player, online: false });
        } else {
            self.leave(player, LeaveReason::Gone);
        }
        self.advance();
    }

    fn has_place(&self, player: PlayerId) -> bool {
        let seated = self.present(player).is_some_and(|player| player.seat.is_some());
        seated || self.view().queue.contains(&player)
    }

    pub(super) fn sit(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let view = self.view();
        if view.queue.contains(&player) {
            return Ok(());
        }
        if self.has_place(player) {
            if self.present(player).is_some_and(|it| it.status != Status::Playing) {
                self.make_time_to_bet();
            }
            return self.set_status(player, Status::Playing);
        }
        let own_seat = view.bet_of(player).map(|bet| bet.seat);
        match own_seat.or_else(|| self.free_seats().next().filter(|_| view.queue.is_empty())) {
            Some(seat) => self.seat(player, seat),
            None if view.queue.len() >= self.env.limits.queue && !self.has_seat_for(player) => {
                return Err(Reason::QueueFull.into());
            }
            None => self.emit(Event::Queued { player }),
        }
        Ok(())
    }

    fn seat(&mut self, player: PlayerId, seat: Seat) {
        self.emit(Event::Seated { player, seat });
        self.make_time_to_bet();
    }

    pub(super) fn set_status(&mut self, player: PlayerId, status: Status) -> Result<(), Refusal> {
        let seated =
            self.present(player).filter(|it| it.seat.is_some()).ok_or(Reason::NotSeated)?;
        if seated.status != status {
            self.emit(Event::Status { player, status });
        }
        self.attendance.forgive_misses(player);
        Ok(())
    }

    /// Seats with neither a player nor a leaver's hand on them.
    fn free_seats(&self) -> impl DoubleEndedIterator<Item = Seat> {
        Seat::all().filter(|seat| self.view().shown_at(*seat).is_none())
    }

    pub(super) fn unseat(&mut self, player: PlayerId, reason: LeaveReason) {
        if self.has_place(player) {
            self.return_bet(player);
            self.emit(Event::Unseated { player, reason });
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId, reason: LeaveReason) {
        let Some(leaver) = self.present(player) else { return };
        let barred = reason == LeaveReason::Removed && !leaver.bot;
        let barred_until_ms = barred.then(|| self.now.unix_ms + BARRED_FOR.as_millis() as u64);
        self.return_bet(player);
        self.emit(Event::Left { player, reason, barred_until_ms });
        self.outputs.push(Output::Dismiss(player));
        self.forget_absent();
    }

    /// Only while betting is open: after that, a hand is played out.
    pub(super) fn return_bet(&mut self, player: PlayerId) {
        let view = self.view();
        let bet = view.bet_of(player).filter(|_| view.phase == Phase::Betting);
        if let Some((bet, bettor)) = bet.zip(view.player(player)) {
            self.emit(Event::BetReturned { seat: bet.seat, chips: bettor.chips + bet.amount });
        }
    }

    /// Frees the names of those who left with nothing to come back to, and bounds the rest.
    pub(super) fn forget_absent(&mut self) {
        let view = self.view();
        let mut absent: Vec<&Player> =
            view.players.iter().filter(|it| !it.present && view.bet_of(it.id).is_none()).collect();
        let worth = |it: &Player| (it.barred_until_ms > Some(self.now.unix_ms), it.rounds);
        absent.sort_by_key(|player| worth(player));
        let blank = absent.partition_point(|player| worth(player) == (false, 0));
        absent.truncate(blank.max(absent.len().saturating_sub(MAX_ABSENT)));
        for player in absent.iter().map(|player| player.id).collect::<Vec<_>>() {
            self.emit(Event::Forgotten { player });
        }
    }

    /// Makes one change that the queue, the bots or the ownership call for. Says whether it did.
    pub(super) fn reconcile_seating(&mut self) -> bool {
        let first_in_line = self.view().queue.iter().copied().find(|it| self.is_online(*it));
        let moved = match first_in_line {
            Some(player) => self.find_seat_for(player),
            None => self.reconcile_bots(),
        };
        moved || self.reconcile_owner()
    }

    /// Adds or sends away one bot, towards the number in the settings. Says whether it did.
    fn reconcile_bots(&mut self) -> bool {
        let view = self.view();
        let seated = view.seated().filter(|player| player.bot).count() as i64;
        let wanted = if view.closed { 0 } else { view.settings.bots };
        if let Some(bot) = bots::spare(view).filter(|_| seated > wanted) {
            self.leave(bot, LeaveReason::Removed);
            return true;
        }
        // Bots take the last seats, so that people act first.
        let Some(seat) = self.free_seats().next_back().filter(|_| seated < wanted) else {
            return false;
        };
        let (player, name) = bots::next(view);
        self.admit(player, name, true);
        self.emit(Event::Seated { player, seat });
        true
    }

    fn find_seat_for(&mut self, player: PlayerId) -> bool {
        let free = self.free_seats().next();
        let view = self.view();
        let idler = view
            .seated()
            .find(|it| {
                view.bet_of(it.id).is_none()
                    && self.attendance.has_idled_too_long(it.id, self.now.instant)
            })
            .map(|player| player.id);
        match (free, bots::spare(view), idler) {
            (Some(seat), ..) => self.seat(player, seat),
            (_, Some(bot), _) => self.leave(bot, LeaveReason::GaveWay),
            (.., Some(idler)) => self.unseat(idler, LeaveReason::GaveWay),
            _ => return false,
        }
        true
    }
}
