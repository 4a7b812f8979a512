//! The session against a table that the test deals by hand, so that it can cheat and fail at will.

use std::time::{Duration, Instant};

use blackjack_game::{
    Action, Dealer, Seat, Shoe,
    shuffle::{Secret, Seed},
};
use blackjack_protocol::{
    Bet, Choice, Contradiction, Event, Message, PlayerId, Prompt, Question, Record, Request,
    RequestId, Settings, Snapshot, TableId, View,
};

use super::{
    state::Effect,
    unplugged::{next_request, no_tokens, server_key},
    *,
};
use crate::{Lang, Options, connection::ConnectError, narrate, tokens::TokenFile};

const SEAT: Seat = Seat::FIRST;

fn me() -> PlayerId {
    [1; 8].into()
}

struct Table {
    client: State,
    view: View,
    secret: Secret,
    /// The client's secret, if the shuffle has it.
    revealed: Option<Secret>,
    now: Instant,
    updates: Vec<Update>,
}

impl Table {
    fn new() -> Self {
        let options = Options {
            link: Default::default(),
            name: "pobi".parse().ok(),
            lang: Lang::Ko,
            plain: true,
            ascii: false,
            rounds: None,
            watch: false,
            bell: false,
            operator_key: None,
            ca_file: None,
            home: Default::default(),
            hosting: None,
        };
        let mut view = View::new(TableId::main(), Settings::default());
        let name = "pobi".parse().unwrap();
        view.apply(1, &Event::Joined { player: me(), name, chips: 1000, bot: false }).unwrap();
        view.apply(2, &Event::Seated { player: me(), seat: SEAT }).unwrap();
        let (client, secret, now) = (State::new(options, false), [7; 32].into(), Instant::now());
        let mut table = Self { client, view, secret, revealed: None, now, updates: Vec::new() };
        table.connect();
        table
    }

    fn connect(&mut self) {
        self.client.opened(server_key(1), &no_tokens());
        self.reply(Message::Welcome { version: 1, player: me(), token: "token".into() });
        let snapshot = Snapshot {
            sealed_bet: None,
            seat: Some(SEAT),
            code: "main".into(),
            view: self.view.clone(),
        };
        self.reply(Message::Snapshot(snapshot.into()));
    }

    /// Every update is also put into words, which fails a test if a message is missing.
    fn deliver(&mut self, frame: &str) {
        self.client.receive(frame, self.now);
        while let Some(update) = self.client.updates.pop_front() {
            narrate::update(&update, &self.client);
            self.updates.push(update);
        }
    }

    fn sent(&mut self) -> Option<(Option<RequestId>, Request)> {
        next_request(&mut self.client)
    }

    /// Answers the client's next request, and gives that request.
    fn reply(&mut self, message: Message) -> Request {
        let (id, request) = self.sent().expect("a request");
        self.deliver(&message.encode(id.as_ref()));
        request
    }

    fn emit(&mut self, event: Event) {
        self.view.apply(self.view.seq + 1, &event).unwrap();
        self.deliver(&event.encode(self.view.seq));
    }

    fn ask(&mut self, question: Question) {
        let prompt = Prompt { id: self.view.seq, question, expires_in_ms: Some(30_000) };
        self.deliver(&Message::Prompt(prompt).encode(None));
    }

    fn ask_for_bet(&mut self) {
        self.ask(Question::Bet { min: 10, max: 1000, chips: 1000 });
    }

    fn open_betting(&mut self) {
        let round = self.view.rounds_finished() + 1;
        self.secret = [self.view.seq as u8; 32].into();
        self.emit(Event::Betting { round, commitment: self.secret.commitment() });
        self.ask_for_bet();
    }

    /// Takes a bet, which `change` may tamper with, and closes betting.
    fn take_bet(&mut self, change: fn(&mut Bet)) {
        self.open_betting();
        self.client.run(Command::Bet(100));
        let Request::Bet { amount, commitment, .. } = self.reply(Message::Ok) else { panic!() };
        let mut bet = Bet { seat: SEAT, player: me(), amount, commitment };
        change(&mut bet);
        self.emit(Event::BetPlaced { bet, chips: self.view.players[0].chips - bet.amount });
        self.emit(Event::BetsClosed { hash: self.view.terms_hash().unwrap() });
    }

    fn shuffle(&mut self) {
        self.take_bet(|_| ());
        let Request::Reveal { secret, .. } = self.reply(Message::Ok) else { panic!() };
        self.revealed = Some(secret);
    }

    fn dealer(&self) -> Dealer {
        let secrets = self.revealed.map(|secret| (SEAT, secret));
        let seed = Seed::new(self.view.hash.unwrap(), self.secret, secrets);
        let rules = self.view.settings.rules;
        Dealer::new(rules, Shoe::new(rules.decks, seed, &[]))
    }

    /// Plays the round out, with the player's time running out, and gives its record.
    fn play(&mut self) -> Record {
        let dealer = self.dealer();
        if self.view.play.is_none() {
            self.emit(Event::Dealt(dealer.deal(&self.view.stakes()).unwrap()));
        }
        while let Some(round) = &self.view.play
            && let Some(step) =
                dealer.next_step(round).or(dealer.act(round, SEAT, Action::Stand).ok())
        {
            self.emit(Event::Step(step));
        }
        Record::settle(&self.view, self.secret, |_| self.revealed, &[], 0).unwrap()
    }

    /// Ends the round with a record that `change` may tamper with, and gives the client's finding.
    fn settle(&mut self, change: fn(&mut Record)) -> Check {
        let mut record = self.play();
        change(&mut record);
        self.emit(Event::Settled(record.into()));
        self.finding().0
    }

    fn finding(&mut self) -> (Check, usize) {
        let finding = self.updates.drain(..).find_map(|update| match update {
            Update::Checked { check, doubts, .. } => Some((check, doubts)),
            _ => None,
        });
        finding.expect("a check")
    }
}

fn shuffled() -> Table {
    let mut table = Table::new();
    table.shuffle();
    table
}

#[test]
fn an_honest_round_is_checked() {
    assert_eq!(shuffled().settle(|_| ()), Check::Checked);
}

#[test]
fn a_card_that_was_shown_must_be_the_shoes_even_if_the_record_is_sound() {
    let mut table = shuffled();
    let honest = table.dealer().deal(&table.view.stakes()).unwrap();
    let mut shown = honest.clone();
    shown.dealer.cards[0] = honest.spots[0].hands[0].cards[0];
    table.view.apply(table.view.seq + 1, &Event::Dealt(honest)).unwrap();
    table.deliver(&Event::Dealt(shown).encode(table.view.seq));
    assert_eq!(table.settle(|_| ()), Check::False(Lie::Cards));
}

#[test]
fn a_changed_payout_purse_or_seed_is_false() {
    let payout = Lie::Record(Contradiction::Payout(Some(SEAT)));
    assert_eq!(shuffled().settle(|it| it.players[0].profit -= 1), Check::False(payout));
    assert_eq!(shuffled().settle(|it| it.players[0].chips -= 1), Check::False(Lie::Chips));
    let seed = Lie::Record(Contradiction::ServerSecret);
    assert_eq!(shuffled().settle(|it| it.shuffle.secret = [0; 32].into()), Check::False(seed));
}

#[test]
fn a_dropped_commitment_or_a_changed_bet_is_false_and_gets_no_secret() {
    let changes: [fn(&mut Bet); 2] = [|bet| bet.commitment = None, |bet| bet.amount += 1];
    for change in changes {
        let mut table = Table::new();
        table.take_bet(change);
        assert_eq!(table.sent(), None);
        assert_eq!(table.settle(|_| ()), Check::False(Lie::Contribution));
    }
}

#[test]
fn a_dropped_secret_is_not_checked_and_is_counted() {
    let mut table = Table::new();
    for count in 1..=3 {
        table.shuffle();
        table.revealed = None;
        let record = table.play();
        table.emit(Event::Settled(record.into()));
        assert_eq!(table.finding(), (Check::NotChecked(Unproven::OwnRevealMissing), count));
    }
}

#[test]
fn a_secret_is_never_revealed_for_a_second_hash() {
    let mut table = shuffled();
    table.emit(Event::BetsClosed { hash: [9; 32].into() });
    assert_eq!(table.sent(), None);
}

#[test]
fn a_round_abandoned_after_the_reveal_is_not_checked() {
    let mut table = shuffled();
    table.open_betting();
    assert_eq!(table.finding().0, Check::NotChecked(Unproven::Abandoned));
}

#[test]
fn a_card_that_the_player_did_not_ask_for_is_false() {
    // The secret is random, and a natural has no turn to tamper with.
    let at_turn = std::iter::repeat_with(shuffled).find_map(|mut table| {
        let dealer = table.dealer();
        let mut round = dealer.deal(&table.view.stakes()).unwrap();
        table.emit(Event::Dealt(round.clone()));
        dealer.play_on(&mut round).unwrap().into_iter().for_each(|it| table.emit(Event::Step(it)));
        Some((dealer.act(&round, SEAT, Action::Hit).ok()?, table))
    });
    let (hit, mut table) = at_turn.unwrap();
    table.emit(Event::Step(hit));
    assert_eq!(table.settle(|_| ()), Check::False(Lie::Decisions));
}

#[test]
fn a_round_that_ended_while_away_is_shown_and_checked() {
    let mut table = shuffled();
    table.client.lost(ConnectError::Closed);
    let record = table.play();
    table.emit(Event::Settled(record.clone().into()));
    table.connect();
    assert!(table.updates.contains(&Update::Missed(record.into())));
    assert_eq!(table.finding().0, Check::Checked);
}

#[test]
fn an_answer_lost_with_the_connection_is_sent_again_and_not_asked_for() {
    let mut table = Table::new();
    table.open_betting();
    table.client.run(Command::Bet(100));
    let (_, lost) = table.sent().unwrap();
    table.client.lost(ConnectError::Closed);
    table.connect();
    table.ask_for_bet();
    assert_eq!((table.sent().unwrap().1, table.client.prompt()), (lost, None));
}

#[test]
fn a_bet_that_was_taken_and_not_yet_announced_is_played_out() {
    let mut table = Table::new();
    table.open_betting();
    table.client.run(Command::Bet(100));
    table.client.run(Command::Finish);
    table.reply(Message::Ok);
    assert_eq!((table.sent(), table.client.is_settled()), (None, false));
}

#[test]
fn a_question_is_answered_once() {
    let mut table = Table::new();
    table.ask(Question::Rebuy { chips: 1000, actions: vec![Choice::Rebuy, Choice::Decline] });
    table.client.run(Command::Choose(Choice::Rebuy));
    table.client.run(Command::Choose(Choice::Rebuy));
    assert!(matches!((table.sent(), table.sent()), (Some(_), None)));
}

#[test]
fn a_gap_asks_for_a_snapshot_and_what_is_unknown_is_passed_over() {
    let mut table = Table::new();
    table.deliver(r#"{"type":"fireworks","seq":3}"#);
    table.deliver(r#"{"type":"gossip"}"#);
    table.deliver(r#"{"type":"prompt","prompt":1,"kind":"side_bet","expires_in_ms":null}"#);
    assert_eq!((table.sent(), table.client.prompt()), (None, None));
    table.deliver(&Event::Paused { paused: true }.encode(5));
    assert_eq!(table.sent().unwrap().1, Request::Sync);
}

#[test]
fn the_warning_comes_once_with_ten_seconds_left() {
    let mut table = Table::new();
    table.open_betting();
    let warning_due = table.now + Duration::from_secs(20);
    assert_eq!(table.client.warning_due(), Some(warning_due));
    table.client.warn_of_deadline(warning_due);
    assert_eq!(table.client.next_update(), Some(Update::Hurry(Duration::from_secs(10))));
    assert_eq!(table.client.warning_due(), None);
}

#[test]
fn reconnecting_backs_off_with_jitter_and_a_script_gives_up() {
    let mut table = Table::new();
    let waits = std::iter::from_fn(|| {
        table.client.lost(ConnectError::Refused);
        let Effect::Dial(wait) = table.client.next_effect()? else { panic!() };
        Some(wait)
    });
    let waits: Vec<_> = waits.collect();
    assert!(waits[..6].is_sorted() && waits[0] < Duration::from_millis(100));
    assert!(waits[8] != waits[9] && waits.iter().all(|wait| wait.as_secs() < 5));
    let ending = Ending::Lost { attempts: 10, cause: ConnectError::Refused };
    assert_eq!(table.client.connectivity(), &Connectivity::Ended(ending));
}

#[test]
fn a_token_goes_only_to_the_server_that_gave_it() {
    let name = "POBI".parse().unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut kept = TokenFile::in_folder(home.path());
    kept.save(server_key(2), &name, &"kept".into()).unwrap();
    for (server, expected) in [(1, Some("token")), (2, Some("kept")), (3, None)] {
        let mut table = Table::new();
        table.client.lost(ConnectError::Closed);
        table.client.opened(server_key(server), &kept);
        let Some((_, Request::Hello { token, .. })) = table.sent() else { panic!() };
        assert_eq!(token, expected.map(Into::into));
    }
}
