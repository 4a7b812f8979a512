//! The waits at a table, in virtual time.

use std::{sync::Arc, time::Duration};

use blackjack_game::parse_cards;
use blackjack_protocol::{
    Choice, ErrorCode, Phase, Player, PlayerId, Reason, Refusal, Request, Settings, Status, TableId,
};
use rand::{SeedableRng, rngs::StdRng};

use super::{Caller, JoinRequest, Table, TableEnv, Wish};
use crate::{
    audience::{Audience, TableRequest},
    keys::Keys,
    limits::Limits,
    store::Saved,
    time::Now,
};

pub(super) fn env() -> Arc<TableEnv> {
    let limits = Limits { watchers: 4, queue: 3, ..Limits::default() };
    Arc::new(TableEnv {
        keys: Arc::new(Keys::new(&[7; 32], None)),
        limits,
        settings: Settings::default(),
        generation: 0,
    })
}

pub(super) fn for_table(request: Request) -> TableRequest {
    Audience::from(request).for_table().expect("it is for a table")
}

/// A table with no pauses, at which every card is a nine. Players go by numbers, and 1 owns it.
struct Room {
    table: Table,
    now: Now,
}

fn id(number: u8) -> PlayerId {
    [number; 8].into()
}

impl Room {
    fn with(people: u8) -> Self {
        Self::at("other".parse().unwrap(), people)
    }

    fn at(table: TableId, people: u8) -> Self {
        let (settings, now) = (Settings { pace_ms: 0, ..Settings::default() }, Now::read());
        let rng = StdRng::seed_from_u64(1);
        let mut table = Table::create(table, settings, Some(id(1)), env(), rng, now);
        table.stack(parse_cards(&"9S ".repeat(200)).unwrap());
        let mut room = Self { table, now };
        (1..=people).for_each(|number| room.join(number).unwrap());
        room
    }

    fn join(&mut self, number: u8) -> Result<(), Refusal> {
        let (caller, code) = (Caller { player: id(number), operator: false }, self.table.code());
        let name = format!("guest {number}").parse().unwrap();
        self.table.join(
            self.now,
            &JoinRequest {
                caller,
                name,
                code,
                wish: Wish::Seat,
                address: [number; 32],
                claim: None,
            },
        )
    }

    fn request(&mut self, number: u8, request: Request) -> Result<(), Refusal> {
        let caller = Caller { player: id(number), operator: false };
        self.table.request(self.now, caller, for_table(request)).map(drop)
    }

    fn prompt(&self, number: u8) -> u64 {
        self.table.state.asked_of(id(number)).expect("no open prompt").id
    }

    fn bet(&mut self, number: u8) {
        let bet = Request::Bet { prompt: self.prompt(number), amount: 100, commitment: None };
        self.request(number, bet).unwrap();
    }

    fn stand(&mut self, number: u8) {
        let stand = Request::Act { prompt: self.prompt(number), action: Choice::Stand };
        self.request(number, stand).unwrap();
    }

    /// Ticks at each deadline on the way, as the actor does.
    fn wait(&mut self, seconds: u64) {
        let end = self.now.instant + Duration::from_secs(seconds);
        self.now.unix_ms += seconds * 1000;
        while let Some(instant) = self.table.next_deadline().filter(|due| *due <= end) {
            self.table.tick(Now { instant, ..self.now });
        }
        self.now.instant = end;
    }

    fn player(&self, number: u8) -> &Player {
        self.table.view().player(id(number)).unwrap()
    }

    fn phase(&self) -> Phase {
        self.table.view().phase
    }
}

#[test]
fn a_player_alone_has_no_clock_until_someone_sits_down() {
    let mut room = Room::with(1);
    assert_eq!(room.table.next_deadline(), None);
    room.join(2).unwrap();
    assert_eq!(room.table.expires_in_ms(), Some(30_000));

    let mut room = Room::with(1);
    room.bet(1);
    assert_eq!((room.phase(), room.table.next_deadline()), (Phase::Playing, None));
    room.table.disconnect(room.now, id(1));
    room.wait(86_400);
    assert_eq!((room.phase(), room.table.next_deadline()), (Phase::Playing, None));

    room.join(2).unwrap();
    assert_eq!(room.table.expires_in_ms(), Some(30_000));
    room.wait(29);
    room.join(1).unwrap();
    room.stand(1);
}

#[test]
fn a_player_who_keeps_missing_bets_is_not_waited_for_and_returns_by_betting() {
    let mut room = Room::with(2);
    for _ in 0..2 {
        assert_eq!(room.player(2).status, Status::Playing);
        room.bet(1);
        room.wait(29);
        assert_eq!(room.phase(), Phase::Betting);
        room.wait(1);
        room.stand(1);
    }
    room.bet(1);
    assert_eq!((room.player(2).status, room.phase()), (Status::Away, Phase::Playing));
    room.stand(1);
    room.bet(2);
    assert_eq!((room.player(2).status, room.phase()), (Status::Playing, Phase::Betting));
}

#[test]
fn a_table_where_everyone_is_away_needs_no_timer() {
    let mut room = Room::with(3);
    room.wait(60);
    assert_eq!(room.table.next_deadline(), None);
}

#[test]
fn of_an_answer_and_its_time_out_exactly_one_takes_effect() {
    for answer_is_first in [true, false] {
        let mut room = Room::with(2);
        room.bet(1);
        room.bet(2);
        let hit = Request::Act { prompt: room.prompt(1), action: Choice::Hit };
        room.now.instant = room.table.next_deadline().unwrap();
        if !answer_is_first {
            room.table.tick(room.now);
        }
        let answered = room.request(1, hit).map_err(|refusal| refusal.code);
        room.table.tick(room.now);
        let round = room.table.view().play.as_ref().unwrap();
        let expected = if answer_is_first { (Ok(()), 3) } else { (Err(ErrorCode::StalePrompt), 2) };
        assert_eq!((answered, round.spots[0].hands[0].cards.len()), expected);
        assert_eq!((round.spots[0].actions.len(), round.spots[1].actions.len()), (1, 0));
    }
}

#[test]
fn a_seat_is_held_for_two_minutes_while_the_table_plays_on() {
    let mut room = Room::with(2);
    room.table.disconnect(room.now, id(2));
    room.bet(1);
    room.wait(15);
    assert_eq!(room.phase(), Phase::Playing);
    room.wait(104);
    assert!(room.player(2).seat.is_some());
    room.wait(1);
    assert_eq!(room.table.view().seated().count(), 1);
}

#[test]
fn a_player_who_stays_out_yields_the_seat_only_to_a_queue() {
    let mut room = Room::with(8);
    room.request(1, Request::Pause).unwrap();
    room.request(3, Request::SitOut).unwrap();
    room.request(4, Request::SitOut).unwrap();
    room.wait(60);
    room.join(9).unwrap();
    room.wait(59);
    assert_eq!(room.player(9).seat, None);
    room.wait(600);
    assert_eq!([3, 4, 9].map(|it| room.player(it).seat.is_some()), [false, true, true]);
}

#[test]
fn a_removed_player_stays_out_for_ten_minutes() {
    let mut room = Room::with(2);
    room.request(1, Request::Remove { player: id(2) }).unwrap();
    room.wait(599);
    let refusal = room.join(2).unwrap_err();
    assert_eq!((refusal.reason, refusal.retry_in_ms), (Some(Reason::Removed), Some(1000)));
    room.wait(2);
    room.join(2).unwrap();
}

#[test]
fn when_the_owner_is_gone_a_pause_ends_and_any_table_but_main_passes_on() {
    for (table, heir) in [("other", Some(id(2))), ("main", None)] {
        let mut room = Room::at(table.parse().unwrap(), 2);
        room.request(1, Request::Pause).unwrap();
        room.table.disconnect(room.now, id(1));
        room.wait(119);
        assert!(room.table.view().paused);
        room.wait(1);
        assert_eq!((room.table.view().paused, room.table.view().owner), (false, heir));
    }
}

#[test]
fn downtime_costs_nobody_a_hand() {
    let mut room = Room::with(2);
    room.bet(1);
    room.bet(2);
    room.wait(29);
    let (prompt, mut saved) = (room.prompt(1), Saved::default());
    saved.apply(room.table.commit().unwrap().change);
    room.table = Table::restore(&saved, env(), StdRng::seed_from_u64(2), room.now).unwrap();
    room.wait(86_400);
    room.join(1).unwrap();
    assert_eq!((room.prompt(1), room.table.expires_in_ms()), (prompt, Some(30_000)));
}

#[test]
fn an_operator_s_pause_of_main_ends_though_the_table_had_no_owner() {
    let mut room = Room::at(TableId::main(), 3);
    room.request(1, Request::Leave).unwrap();
    let operator = Caller { player: id(2), operator: true };
    room.table.request(room.now, operator, for_table(Request::Pause)).unwrap();
    assert!(room.table.view().paused);
    room.request(2, Request::Leave).unwrap();
    assert!(!room.table.view().paused);
}

#[test]
fn coming_back_late_in_the_betting_leaves_time_to_bet() {
    let mut room = Room::with(2);
    room.request(2, Request::SitOut).unwrap();
    room.wait(29);
    room.request(2, Request::Sit).unwrap();
    assert_eq!(room.table.expires_in_ms(), Some(15_000));
    for _ in 0..3 {
        room.wait(10);
        room.request(2, Request::SitOut).unwrap();
        room.request(2, Request::Sit).unwrap();
    }
    assert_eq!(room.table.expires_in_ms(), Some(1_000), "betting takes twice its time at most");
}

#[test]
fn a_late_rebuy_leaves_time_to_bet() {
    let mut room = Room::with(2);
    let all_in = Request::Bet { prompt: room.prompt(1), amount: 100_000, commitment: None };
    room.request(1, all_in).unwrap();
    room.bet(2);
    room.request(1, Request::Act { prompt: room.prompt(1), action: Choice::Hit }).unwrap();
    room.stand(2);
    room.wait(29);
    room.request(1, Request::Act { prompt: room.prompt(1), action: Choice::Rebuy }).unwrap();
    assert_eq!(room.table.expires_in_ms(), Some(15_000));
}
