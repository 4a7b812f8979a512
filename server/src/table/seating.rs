//! Who comes and goes, and who gets a seat.

use std::time::Duration;

use blackjack_game::Seat;
use blackjack_protocol::{
    ErrorCode, Event, LeaveReason, Message, Name, Notice, Phase, Player, PlayerId, Reason, Refusal,
    Sensitive, Status,
};
use serde::{Deserialize, Serialize};

use super::{Caller, Output, Table, bots, claims, season, state::has_place};
use crate::{
    keys::{AddressHash, CodeHash},
    time::Now,
};

/// How long a removed player stays out.
const BARRED_FOR: Duration = Duration::from_secs(600);

/// How many absent players' chips a table keeps. Past it, those who played least go first.
const MAX_ABSENT: usize = 256;

/// How many who were removed or muted, and never played, a table remembers.
const MAX_NUISANCES: usize = 64;

/// Someone who asks to be let in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct JoinRequest {
    pub(crate) caller: Caller,
    pub(crate) name: Name,
    /// The code or the id that they gave.
    pub(crate) code: Sensitive,
    pub(crate) wish: Wish,
    #[serde(default)]
    pub(crate) address: AddressHash,
    /// The absent player whom they say they are.
    #[serde(default)]
    pub(crate) claim: Option<Name>,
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

impl Table {
    /// Lets someone in, or back to their place. A refusal changes nothing.
    pub(crate) fn join(&mut self, now: Now, request: &JoinRequest) -> Result<(), Refusal> {
        self.now = now;
        let Caller { player, operator } = request.caller;
        let online = self.present(player).map(|player| player.online);
        if online.is_none() {
            self.check_newcomer(request)?;
        }
        let claim = match &request.claim {
            Some(name) => Some(claims::make(&self.state, player, name)?),
            None => None,
        };
        if self.view().closed {
            self.reset_evening();
        }
        if self.dormant {
            self.wake();
        }
        let is_stranger = self.view().player(player).is_none();
        match online {
            Some(true) => {}
            Some(false) => self.emit(Event::Presence { player, online: true }),
            None => self.admit(player, claims::waiting_name(self.view(), &request.name), false),
        }
        self.addresses.add(&self.state.view, player, request.address);
        if operator {
            self.greet_operator(player);
        }
        if let Some(claim) = claim {
            self.emit(Event::Claimed(claim));
        }
        let seeks_seat = online.is_none() && request.wish != Wish::Watch;
        let sat = if seeks_seat { self.sit(player) } else { Ok(()) };
        while self.reconcile_seating() {}
        self.send_snapshot(player);
        let greetings = [
            sat.err().map(Message::Error),
            self.notice_for(player, seeks_seat).map(Message::from),
            self.take_missed(player),
            season::namesake(&self.state.season, &request.name, player)
                .filter(|_| is_stranger && request.claim.is_none())
                .map(|other| Message::Namesake { name: other.name.clone() }),
        ];
        self.outputs.extend(greetings.into_iter().flatten().map(|it| Output::To(player, it)));
        self.advance();
        Ok(())
    }

    /// Why someone who has just come is not playing.
    fn notice_for(&self, player: PlayerId, seeks_seat: bool) -> Option<Notice> {
        let view = self.view();
        match (seeks_seat, view.queue.contains(&player)) {
            (true, true) if view.running_match().is_some() => Some(Notice::MatchRunning),
            (true, true) => Some(Notice::TableFull),
            (true, false) if view.is_gathering() => Some(Notice::Gathering),
            _ => None,
        }
    }

    fn take_missed(&mut self, player: PlayerId) -> Option<Message> {
        let missed = self.state.hidden.missed.take(player)?;
        self.journal.save_hidden();
        Some(Message::Missed(missed))
    }

    fn check_newcomer(&self, request: &JoinRequest) -> Result<(), Refusal> {
        let (view, Caller { player, operator }) = (self.view(), request.caller);
        let invited = operator || CodeHash::of(&request.code) == CodeHash::of(&self.code());
        let reopens = operator && view.table.is_main();
        if !invited || (view.closed && !reopens) {
            return Err(no_such_table());
        }
        if view.closed {
            // The operator reopens `main`, with nobody at it.
            return Ok(());
        }
        let known = view.player(player);
        let barred_ms = known.and_then(|it| it.barred_until_ms?.checked_sub(self.now.unix_ms));
        if barred_ms.is_some() && !operator {
            return Err(Refusal { retry_in_ms: barred_ms, ..Reason::Removed.into() });
        }
        if known.is_none() && request.claim.is_none() && claims::has_name(view, &request.name) {
            return Err(match claims::make(&self.state, player, &request.name) {
                Ok(_) => Reason::Absent.into(),
                Err(_) => Refusal::new(ErrorCode::NameTaken, "someone at this table has that name"),
            });
        }
        let standing = view.players.iter().filter(|it| it.present && it.seat.is_none()).count();
        let no_room = standing >= self.env.limits.watchers || request.wish == Wish::SeatOnly;
        let stands = request.wish == Wish::Watch || !self.has_seat_for(player);
        if stands && no_room && !operator { Err(Reason::TableFull.into()) } else { Ok(()) }
    }

    /// Whether `player` would get a seat, now or once a bot has given way.
    fn has_seat_for(&self, player: PlayerId) -> bool {
        let view = self.view();
        let bots = view.seated().filter(|player| player.bot).count();
        let waiting = view.queue.iter().filter(|it| self.is_online(**it)).count();
        let is_open = self.format().seats_are_open(view);
        view.bet_of(player).is_some() || is_open && self.free_seats().count() + bots > waiting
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
        let has_claim = self.view().claims.iter().any(|claim| claim.player == player);
        if has_place(self.view(), player) || has_claim || self.view().owner == Some(player) {
            self.emit(Event::Presence { player, online: false });
        } else {
            self.leave(player, LeaveReason::Gone);
        }
        self.advance();
    }

    pub(super) fn sit(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let view = self.view();
        if view.queue.contains(&player) {
            return Ok(());
        }
        if has_place(self.view(), player) {
            if self.present(player).is_some_and(|it| it.status != Status::Playing) {
                self.make_time_to_bet();
            }
            return self.set_status(player, Status::Playing);
        }
        let own_seat = view.bet_of(player).map(|bet| bet.seat);
        let is_open = view.queue.is_empty() && self.format().seats_are_open(view);
        match own_seat.or_else(|| self.free_seats().next().filter(|_| is_open)) {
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
        if has_place(self.view(), player) {
            self.return_bet(player);
            self.emit(Event::Unseated { player, reason });
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId, reason: LeaveReason) {
        let is_person = self.present(player).is_some_and(|it| !it.bot);
        let barred = reason == LeaveReason::Removed && is_person;
        let barred_until_ms = barred.then(|| self.now.unix_ms + BARRED_FOR.as_millis() as u64);
        self.send_away(player, reason, barred_until_ms);
    }

    pub(super) fn send_away(
        &mut self,
        player: PlayerId,
        reason: LeaveReason,
        barred_until_ms: Option<u64>,
    ) {
        if self.present(player).is_none() {
            return;
        }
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

    /// Frees the names of those who left with nothing to come back to, and bounds the rest. Those
    /// who are only remembered as a nuisance have a bound of their own, so they push nobody out.
    pub(super) fn forget_absent(&mut self) {
        let (view, now_ms) = (self.view(), self.now.unix_ms);
        let is_entrant = |id| view.match_state.as_ref().is_some_and(|it| it.entrant(id).is_some());
        let absent = view.players.iter().filter(|it| !it.present);
        let absent = absent.filter(|it| view.bet_of(it.id).is_none() && !is_entrant(it.id));
        let evenings =
            |id| self.state.season.players.iter().find(|it| it.player == id).map(|it| it.played);
        let (mut regulars, strangers): (Vec<&Player>, Vec<_>) =
            absent.partition(|it| it.rounds > 0 || evenings(it.id).is_some());
        let (mut nuisances, mut forgotten): (Vec<_>, Vec<_>) =
            strangers.into_iter().partition(|it| it.muted || it.barred_until_ms > Some(now_ms));
        regulars.sort_by_key(|player| (evenings(player.id), player.rounds));
        forgotten.extend(regulars.drain(..regulars.len().saturating_sub(MAX_ABSENT)));
        forgotten.extend(nuisances.drain(..nuisances.len().saturating_sub(MAX_NUISANCES)));
        for player in forgotten.iter().map(|player| player.id).collect::<Vec<_>>() {
            self.emit(Event::Forgotten { player });
        }
    }

    /// Makes one change that the queue, the bots or the ownership call for. Says whether it did.
    pub(super) fn reconcile_seating(&mut self) -> bool {
        let first_in_line = self.view().queue.iter().copied().find(|it| self.is_online(*it));
        let moved = match first_in_line {
            _ if !self.format().seats_are_open(self.view()) => false,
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

    /// Seats `player`, or else takes one step to free a seat. Says whether it did either.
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
