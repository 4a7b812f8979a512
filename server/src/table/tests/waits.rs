//! The waits at a table.

use super::*;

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

#[test]
fn a_rebuy_holds_nobody_up_and_can_be_taken_while_others_play() {
    let mut room = Room::with(2);
    room.play(&[(1, 100_000, Loses), (2, 100, Wins)]);
    room.bet(2);
    assert_eq!(room.phase(), Phase::Playing);
    room.request(1, Request::Act { prompt: room.prompt(1), action: Choice::Rebuy }).unwrap();
    assert_eq!(room.player(1).chips, 100_000);
}

#[test]
fn the_deal_waits_longer_for_a_player_whose_secret_came_late() {
    let (mut room, secret) = (Room::with(1), Secret::from([1; 32]));
    for is_in_time in [false, true] {
        let (prompt, commitment) = (room.prompt(1), Some(secret.commitment()));
        room.request(1, Request::Bet { prompt, amount: 100, commitment }).unwrap();
        room.wait(3);
        let reveal = Request::Reveal { hash: room.view().hash.unwrap(), secret };
        assert_eq!(room.request(1, reveal).is_ok(), is_in_time);
        room.stand(1);
    }
}

#[test]
fn whoever_returns_is_told_once_what_was_played_for_them() {
    let mut room = Room::with(2);
    room.stack("TS TS TS 7S TS 9S");
    room.bet(1);
    room.bet(2);
    room.table.disconnect(room.now, id(1));
    room.wait(30);
    room.stand(2);
    room.crash();
    room.join(1).unwrap();
    let told = room.heard(1, "missed");
    assert_eq!([&told[0]["rounds"], &told[0]["profit"], &told[0]["dealer_total"]], [1, -100, 19]);
    room.join(1).unwrap();
    assert_eq!(room.heard(1, "missed").len(), 0);
}

#[test]
fn a_table_from_a_backup_takes_a_fresh_secret_fresh_ids_and_fresh_links() {
    let mut room = Room::set(json!({"private": true}), 2);
    room.bet(1);
    let (backup, commitment, prompt) =
        (room.save().clone(), room.view().commitment, room.prompt(2));
    room.request(1, Request::NewInvitation).unwrap();
    let revoked = room.table.code();

    let env = Arc::new(TableEnv { generation: 9, ..(*env()).clone() });
    room.table = Table::restore(&backup, env, StdRng::seed_from_u64(2), room.now).unwrap();
    (1..=2).for_each(|number| room.join(number).unwrap());
    assert_eq!((room.view().round, room.player(1).chips), (1, 100_000));
    assert!(room.view().commitment != commitment && room.prompt(2) > prompt + 1_000_000);
    room.request(1, Request::NewInvitation).unwrap();
    assert_ne!(room.table.code(), revoked);
}

#[test]
fn a_journal_row_that_stands_twice_is_refused_by_its_seq() {
    let mut room = Room::with(2);
    room.save();
    room.bet(1);
    let mut saved = room.save().clone();
    saved.journal = saved.journal.repeat(2);
    let error = Table::restore(&saved, env(), StdRng::seed_from_u64(2), room.now).unwrap_err();
    assert!(error.to_string().contains(&format!("got {}", room.view().seq)), "{error}");
}
