//! Every wait at a table, and the next deadline among them. None is stored: after a restart each
//! begins again, so that downtime costs nobody a hand.

use std::{collections::HashMap, time::Duration};

use blackjack_game::Step;
use blackjack_protocol::{Event, LeaveReason, Message, Phase, PlayerId, Status};
use tokio::time::Instant;

use super::{Table, state::Asked};

/// How long betting waits for a player whose connection went.
const BET_GRACE: Duration = Duration::from_secs(15);

/// How long the deal waits for a player who committed to a secret.
const REVEAL_WAIT: Duration = Duration::from_secs(2);

/// Bets missed in a row that mark a player away.
const MISSES_UNTIL_AWAY: u32 = 2;

#[derive(Debug)]
pub(super) struct Timers {
    /// Whether nobody has come since the table was loaded. Time stands still until then.
    pub(super) dormant: bool,
    /// The clock on the open prompts.
    clock: Option<Clock>,
    /// Its deadline as the players last heard it.
    announced: Option<Instant>,
    dealer_rests_until: Instant,
    reveals_due: Instant,
    /// Who keeps their place without a connection.
    pub(super) offline_since: HashMap<PlayerId, Instant>,
    /// Who is seated but away or out.
    idle_since: HashMap<PlayerId, Instant>,
}

#[derive(Debug, Clone, Copy)]
struct Clock {
    deadline: Instant,
    allowed: Duration,
    /// The latest that latecomers can push the deadline to.
    limit: Instant,
}

impl Timers {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            dormant: true,
            clock: None,
            announced: None,
            dealer_rests_until: now,
            reveals_due: now,
            offline_since: HashMap::new(),
            idle_since: HashMap::new(),
        }
    }

    /// Starts and ends the waits that `event` starts and ends.
    pub(super) fn observe(&mut self, event: &Event, now: Instant) {
        match event {
            Event::Step(Step::Insured { .. }) => {}
            Event::Betting { .. } | Event::Step(_) => self.clock = None,
            Event::BetsClosed { .. } => (self.clock, self.reveals_due) = (None, now + REVEAL_WAIT),
            Event::Presence { player, online: false } => {
                _ = self.offline_since.insert(*player, now)
            }
            Event::Presence { player, online: true } | Event::Joined { player, .. } => {
                self.offline_since.remove(player);
            }
            Event::Left { player, .. } => {
                self.offline_since.remove(player);
                self.idle_since.remove(player);
            }
            Event::Status { player, status: Status::Playing } | Event::Unseated { player, .. } => {
                self.idle_since.remove(player);
            }
            Event::Status { player, .. } => _ = self.idle_since.entry(*player).or_insert(now),
            Event::Closed | Event::NewEvening => {
                self.offline_since.clear();
                self.idle_since.clear();
            }
            _ => {}
        }
    }
}

impl Table {
    /// When [`Table::tick`] is next due. A table that waits for nothing has no deadline.
    pub(crate) fn next_deadline(&self) -> Option<Instant> {
        let (timers, view, hold) = (&self.timers, self.view(), self.house.limits.seat_hold);
        let offline = timers.offline_since.values();
        let graces = offline.clone().map(|since| *since + BET_GRACE);
        let yields = timers.idle_since.values().filter(|_| !view.queue.is_empty());
        let deadlines = [
            timers.clock.map(|clock| clock.deadline),
            Some(timers.dealer_rests_until),
            (view.phase == Phase::Shuffling).then_some(timers.reveals_due),
        ];
        (deadlines.into_iter().flatten())
            .chain(offline.chain(yields).map(|since| *since + hold))
            .chain(graces)
            .filter(|deadline| *deadline > self.now.instant && !timers.dormant)
            .min()
    }

    /// Begins every wait, as the first person comes to a table that was loaded.
    pub(super) fn wake(&mut self) {
        let (now, view) = (self.now.instant, &self.state.view);
        let offline = view.players.iter().filter(|it| it.present && !it.online).map(|it| it.id);
        // Whoever created the table has the same time to arrive as anyone has to come back.
        let expected = view.owner.filter(|_| view.round == 0 && !view.table.is_main());
        let expected = expected.filter(|owner| view.player(*owner).is_none());
        let idle = view.seated().filter(|it| it.status != Status::Playing).map(|it| it.id);
        self.timers = Timers {
            dormant: false,
            reveals_due: now + BET_GRACE,
            offline_since: offline.chain(expected).map(|player| (player, now)).collect(),
            idle_since: idle.map(|player| (player, now)).collect(),
            ..Timers::new(now)
        };
    }

    /// Gives someone who is first asked late in the betting at least half the usual time.
    pub(super) fn make_time_to_bet(&mut self) {
        let (now, betting) = (self.now.instant, self.view().phase == Phase::Betting);
        if let Some(clock) = self.timers.clock.as_mut().filter(|_| betting) {
            clock.deadline = clock.deadline.max(now + clock.allowed / 2).min(clock.limit);
        }
    }

    pub(super) fn pause_dealer(&mut self, paces: u32) {
        self.timers.dealer_rests_until = self.now.instant + self.pace() * paces;
    }

    pub(super) fn dealer_has_rested(&self) -> bool {
        self.timers.dealer_rests_until <= self.now.instant
    }

    pub(super) fn awaits_reveals(&self) -> bool {
        let revealed = &self.state.hidden.revealed;
        let mut silent = (self.view().bets.iter())
            .filter(|bet| bet.commitment.is_some() && revealed[bet.seat.index()].is_none());
        self.now.instant < self.timers.reveals_due
            && silent.any(|bet| self.present(bet.player).is_some())
    }

    pub(super) fn awaits_answers(&self) -> bool {
        self.state.open_prompts().any(|asked| self.awaits(&asked))
    }

    fn awaits(&self, asked: &Asked) -> bool {
        let Some(player) = self.view().player(asked.player) else { return false };
        if self.view().phase != Phase::Betting {
            return !player.bot;
        }
        let lost = self.has_passed(self.timers.offline_since.get(&player.id), BET_GRACE);
        player.status == Status::Playing && !lost
    }

    /// Whether a seated player has been away or out for so long that the queue gets the seat.
    pub(super) fn has_idled_too_long(&self, player: PlayerId) -> bool {
        self.has_passed(self.timers.idle_since.get(&player), self.house.limits.seat_hold)
    }

    fn has_passed(&self, since: Option<&Instant>, wait: Duration) -> bool {
        since.is_some_and(|since| *since + wait <= self.now.instant)
    }

    pub(super) fn expires_in_ms(&self) -> Option<u64> {
        let left = self.timers.clock?.deadline.saturating_duration_since(self.now.instant);
        Some(left.as_millis() as u64)
    }

    /// Starts or stops the clock to match what is asked, and says so if it changed.
    pub(super) fn set_clock(&mut self) {
        let view = self.view();
        if view.paused || !self.awaits_answers() || self.has_one_player() {
            self.timers.clock = None;
        } else if self.timers.clock.is_none() {
            let allowed = Duration::from_millis(match view.phase {
                Phase::Betting => view.settings.bet_time_ms,
                _ => view.settings.turn_time_ms,
            });
            let deadline = self.now.instant + allowed;
            self.timers.clock = Some(Clock { deadline, allowed, limit: deadline + allowed });
        }
        let deadline = self.timers.clock.map(|clock| clock.deadline);
        if std::mem::replace(&mut self.timers.announced, deadline) != deadline {
            self.tell_all(&Message::Clock { expires_in_ms: self.expires_in_ms() });
        }
    }

    /// Whether one connected person is all there is, so that taking their time stalls nobody.
    fn has_one_player(&self) -> bool {
        let mut people = self.view().seated().filter(|player| !player.bot);
        let only_one = people.next().is_some_and(|it| it.online) && people.next().is_none();
        only_one && self.view().queue.is_empty()
    }

    pub(super) fn expire_clock(&mut self) {
        let now = self.now.instant;
        if self.timers.clock.take_if(|clock| clock.deadline <= now).is_none() || self.view().paused
        {
            return;
        }
        let late: Vec<Asked> = self.state.open_prompts().filter(|it| self.awaits(it)).collect();
        let betting = self.view().phase == Phase::Betting;
        for asked in late {
            self.emit(Event::TimedOut { seat: asked.seat });
            if betting { self.count_miss(asked.player) } else { self.decide_by_default(asked) }
        }
        if betting && self.view().bets.is_empty() {
            self.open_betting();
        } else if betting {
            self.close_betting();
        }
    }

    fn count_miss(&mut self, player: PlayerId) {
        let misses = self.misses.entry(player).or_default();
        *misses += 1;
        if *misses >= MISSES_UNTIL_AWAY {
            self.emit(Event::Status { player, status: Status::Away });
        }
    }

    /// Lets go of those whose connection has stayed away too long.
    pub(super) fn expire_holds(&mut self) {
        let hold = self.house.limits.seat_hold;
        let offline = self.timers.offline_since.iter();
        let expired = offline.filter(|(_, since)| self.has_passed(Some(since), hold));
        let mut gone: Vec<PlayerId> = expired.map(|(player, _)| *player).collect();
        // A map's order is random, and the same inputs must give the same events.
        gone.sort();
        for player in gone {
            self.timers.offline_since.remove(&player);
            self.leave(player, LeaveReason::Gone);
        }
    }
}
