//! `blackjack-protocol`: every request as it is built, and a reader of recorded frames.

use std::{
    collections::BTreeMap,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
    sync::Arc,
};

use blackjack_game::{
    Action, Card, Chips, Outcome, PlayError, Round, RuleChanges, Rules, RulesError, Score, Seat,
    Spot, SpotResult, Stake, Step,
    shuffle::{Commitment, Secret, TermsHash},
};
use blackjack_protocol::{
    Bet, Choice, Contradiction, DEFAULT_PORT, DealerRecord, Desync, Doubt, ErrorCode, Event,
    HandRecord, Hint, Identity, Incoming, LeaveReason, Listing, MAX_CHAT_CHARS, Message, Mistake,
    Name, NameError, Nonce, Notice, PING_EVERY, Phase, Player, PlayerId, PlayerRecord, Prompt,
    PromptId, Proof, Question, Reason, Record, Refusal, Request, RequestId, Review, SILENCE_LIMIT,
    Sensitive, ServerKey, Settings, SettingsChanges, SettingsError, SigningKey, Snapshot, Status,
    TableId, TablePage, VERSION, Verdict, View, plain_text,
};
use serde::de::DeserializeOwned;

use super::Json;
use crate::Release;

#[test]
fn a_program_builds_every_request() {
    let (player, secret) = (PlayerId::from([1; 8]), Secret::from([2; 32]));
    let changes = Box::new(SettingsChanges { bots: Some(2), ..SettingsChanges::default() });
    for request in [
        Request::Identify { nonce: Nonce([3; 16]) },
        Request::Hello { version: VERSION, name: String::from("포비"), token: Some("t".into()) },
        Request::Operator { key: Sensitive::from("key") },
        Request::List { page: 1_u32, follow: true },
        Request::Create(changes.clone()),
        Request::Join { table: Sensitive::from("main"), watch: false },
        Request::QuickJoin,
        Request::Leave,
        Request::Sit,
        Request::SitOut,
        Request::Watch,
        Request::Bet { prompt: 1_u64, amount: 100_i64, commitment: Some(secret.commitment()) },
        Request::Act { prompt: 2_u64, action: Choice::Hit },
        Request::Reveal { hash: TermsHash::from([4; 32]), secret },
        Request::Chat { text: String::from("안녕") },
        Request::Sync,
        Request::Hint,
        Request::Review,
        Request::History { table: Some(Sensitive::from("main")), after: 3_u64, last: Some(4_u32) },
        Request::Pause,
        Request::Resume,
        Request::Configure(changes),
        Request::Remove { player },
        Request::NewInvitation,
        Request::HandOver { player },
        Request::Transfer { from: player, to: player },
        Request::Close,
    ] {
        let id = RequestId::from(7);
        assert_eq!(Request::decode(&request.encode(Some(&id))), (Some(id), Ok(request)));
    }
}

#[test]
fn a_program_checks_a_server_and_its_rounds() {
    let nonce = Nonce([5; 16]);
    assert!(SigningKey::new(&[6; 32]).answer(&nonce).verify(&nonce).is_some());
    assert_eq!(Refusal::new(ErrorCode::Full, "no room").message, "no room");
    let settings = Settings { min_bet: 20, ..Settings::default() };
    let unplayed = View::new(TableId::main(), settings);
    assert_eq!(unplayed.seated().count(), 0);
    assert_eq!(Record::settle(&unplayed, Secret::from([7; 32]), |_: Seat| None, &[], 0_u64), None);

    let history = Release::named("0.1.0").text("history.jsonl");
    let record: Record = serde_json::from_str(history.lines().next().unwrap()).unwrap();
    assert_eq!(record.verify(), Verdict::Checked);
    let round: Result<Round, PlayError> = record.replay(|_: &Round, _: &Step| {});
    assert_eq!(round.unwrap().dealer.cards, record.dealer.cards);
}

traits! { PlayerId => Debug + Display + Json + From<[u8; 8]> }
traits! { ServerKey => Display }
traits! { TableId => Display + FromStr<Err = &'static str> + TryFrom<String> }
traits! { Name => Display + FromStr<Err = NameError> + TryFrom<String, Error = NameError> }
traits! { Sensitive => Debug + From<String> }
traits! { Message => From<Notice> }
traits! { Choice => From<Action> }
traits! { Refusal => From<Reason> + From<NameError> + From<SettingsError> }
traits! { SettingsError => From<RulesError> }
items! { 0_u64 => PromptId; }

traits! {
    Hint, Mistake, Event, Message, Snapshot, Request, View
    => Debug + Clone + PartialEq + Json
}
traits! { Review => Debug + Clone + Default + PartialEq + Json }
traits! { LeaveReason, Nonce, Notice, Reason, Phase, Status, Bet => Debug + Copy + Eq + Json }
traits! { Desync, NameError, Contradiction => Copy + Eq + std::error::Error }
traits! { ServerKey, ErrorCode => Debug + Copy + Eq + Hash + Json }
traits! {
    Identity, RequestId, Listing, Prompt, Question, Record, Proof, DealerRecord, PlayerRecord,
    HandRecord, Settings, Player
    => Debug + Clone + Eq + Json
}
traits! { SigningKey => Debug }
traits! { PlayerId => Copy + Hash + Ord + DeserializeOwned }
traits! { TableId => Debug + Clone + Hash + Ord + Json }
traits! { Sensitive => Clone + Eq + Json }
traits! { TablePage, SettingsChanges => Debug + Clone + Default + Eq + Json }
traits! { Incoming => Debug + Clone + PartialEq }
traits! { Name => Debug + Clone + Eq + Hash + Json }
traits! { Choice => Debug + Copy + Hash + Ord + Json }
traits! { Refusal => Clone + Eq + std::error::Error + Json }
traits! { SettingsError, Doubt => Clone + Eq + std::error::Error }
traits! { Verdict => Debug + Clone + Eq }

fields! { Hint { best: Choice, actions: BTreeMap<Choice, f64>, bust: Option<f64> } }
fields! { Review {
    rounds: usize, decisions: usize, mistakes: Vec<Mistake>, profit: Chips, expected: f64,
    cost: f64, luck: f64
} }
fields! { Mistake {
    round: u64, cards: Vec<Card>, dealer: Card, played: Choice, best: Choice, cost: f64
} }
variants! { Event {
    Joined { player: PlayerId, name: Name, chips: Chips, bot: bool }, Queued { player: PlayerId },
    Seated { player: PlayerId, seat: Seat }, Unseated { player: PlayerId, reason: LeaveReason },
    Left { player: PlayerId, reason: LeaveReason, barred_until_ms: Option<u64> },
    Forgotten { player: PlayerId }, Presence { player: PlayerId, online: bool },
    Status { player: PlayerId, status: Status }, Rebought { player: PlayerId, chips: Chips },
    Transferred { from: PlayerId, to: PlayerId }, Owner { player: Option<PlayerId> },
    Paused { paused: bool }, Settings { settings: Box<Settings>, pending: bool },
    Stacked { stacked: bool }, Betting { round: u64, commitment: Commitment },
    BetPlaced { bet: Bet, chips: Chips }, BetReturned { seat: Seat, chips: Chips },
    TimedOut { seat: Seat }, BetsClosed { hash: TermsHash }, Dealt(Round), Settled(Arc<Record>),
    Closed, NewEvening, Unknown, Step(Step)
} }
variants! { LeaveReason { Removed, Gone, GaveWay, Chose } }
variants! { Desync { Gap { expected: u64, got: u64 }, Misfit(u64) } }
variants! { RequestId { Number(serde_json::Number), Text(String) } }
variants! { Message {
    Identity(Identity), Welcome { version: u32, player: PlayerId, token: Sensitive },
    Tables(TablePage), Created { table: TableId, code: Sensitive }, Snapshot(Box<Snapshot>),
    Prompt(Prompt), PromptClosed { prompt: PromptId }, Clock { expires_in_ms: Option<u64> },
    Chat { player: PlayerId, name: Name, text: String }, Invitation { code: Sensitive }, Hint(Hint),
    Review(Review), History { rounds: Vec<Record>, more: bool },
    Notice { code: Notice, message: String }, Ok, Error(Refusal), Unknown
} }
fields! { Snapshot { seat: Option<Seat>, code: Sensitive, view: View } }
fields! { TablePage { tables: Vec<Listing>, page: u32, pages: u32 } }
fields! { Listing {
    table: TableId, seated: usize, people: usize, queued: usize, settings: Settings
} }
variants! { Notice { TableFull, Interrupted, Restored, ShuttingDown, Unknown } }
variants! { Incoming {
    Event { seq: u64, event: Event }, Message { re: Option<RequestId>, message: Message }
} }
variants! { NameError { Blank, TooLong, Reserved, Control } }
fields! { Prompt { id: PromptId, question: Question, expires_in_ms: Option<u64> } }
variants! { Question {
    Bet { min: Chips, max: Chips, chips: Chips },
    Turn { hand: usize, cards: Vec<Card>, score: Score, dealer: Card, actions: Vec<Choice> },
    Insurance { cost: Chips, actions: Vec<Choice> }, Rebuy { chips: Chips, actions: Vec<Choice> },
    Unknown
} }
variants! { Choice { Hit, Stand, Double, Split, Surrender, Insure, Rebuy, Decline, Unknown } }
fields! { Record {
    version: u32, table: TableId, round: u64, time_ms: u64, rules: Rules, shuffle: Proof,
    dealer: DealerRecord, players: Vec<PlayerRecord>
} }
fields! { Proof {
    version: u32, commitment: Commitment, hash: TermsHash, secret: Secret, stack: Vec<Card>
} }
fields! { DealerRecord { cards: Vec<Card>, total: u8, profit: Chips } }
fields! { PlayerRecord {
    player: PlayerId, name: Name, bot: bool, seat: Seat, bet: Chips, insurance: Chips,
    profit: Chips, chips: Chips, actions: Vec<Action>, hands: Vec<HandRecord>,
    commitment: Option<Commitment>, secret: Option<Secret>
} }
fields! { HandRecord { cards: Vec<Card>, total: u8, bet: Chips, outcome: Outcome, profit: Chips } }
variants! { ErrorCode {
    BadMessage, UnsupportedVersion, BadName, NameTaken, NoSuchTable, StalePrompt, BadAmount,
    IllegalAction, BadSettings, NotAllowed, RateLimited, Full, Unavailable, Replaced, Unknown
} }
variants! { Reason {
    NoHello, NotAtTable, AtTable, NotSeated, NotOwner, NotOperator, WrongKey, Removed, HintsOff,
    NothingToHint, WrongPlayer, InRound, NotPrivate, WrongSecret, TableFull, QueueFull,
    TooManyTables, Unknown
} }
fields! { Refusal {
    code: ErrorCode, reason: Option<Reason>, message: String, retry_in_ms: Option<u64>
} }
variants! { SettingsError {
    Rules(RulesError), Range { setting: &'static str, min: i64, max: i64 }, MinAboveMax,
    MinAboveChips, Name
} }
fields! { Settings {
    name: String, private: bool, rules: Rules, chips: Chips, min_bet: Chips, max_bet: Option<Chips>,
    min_players: i64, bots: i64, bet_time_ms: u64, turn_time_ms: u64, pace_ms: u64, hints: bool
} }
fields! { SettingsChanges {
    name: Option<String>, private: Option<bool>, rules: RuleChanges, chips: Option<Chips>,
    min_bet: Option<Chips>, max_bet: Option<Option<Chips>>, min_players: Option<i64>,
    bots: Option<i64>, bet_time_ms: Option<u64>, turn_time_ms: Option<u64>, pace_ms: Option<u64>,
    hints: Option<bool>, stack: Option<Vec<Card>>
} }
variants! { Verdict { Checked, NotChecked(Doubt), False(Contradiction) } }
variants! { Doubt { Stacked, MissingReveal(Vec<Seat>), NewerVersion } }
variants! { Contradiction {
    ServerSecret, PlayerSecret(Seat), Terms, Play(PlayError), Cards(Option<Seat>),
    Payout(Option<Seat>)
} }
fields! { View {
    seq: u64, table: TableId, settings: Settings, next_settings: Option<Settings>,
    owner: Option<PlayerId>, paused: bool, closed: bool, stacked: bool, players: Vec<Player>,
    queue: Vec<PlayerId>, dealer_net: Chips, round: u64, phase: Phase,
    commitment: Option<Commitment>, bets: Vec<Bet>, hash: Option<TermsHash>, play: Option<Round>,
    last: Option<Arc<Record>>
} }
variants! { Phase { Betting, Shuffling, Playing, Waiting } }
variants! { Status { Away, Out, Playing } }
fields! { Player {
    id: PlayerId, name: Name, bot: bool, present: bool, online: bool, seat: Option<Seat>,
    status: Status, chips: Chips, net: Chips, rebuys: u64, rounds: u64, wins: u64, losses: u64,
    pushes: u64, last_bet: Option<Chips>, trend: Vec<Chips>, barred_until_ms: Option<u64>
} }
fields! { Bet { seat: Seat, player: PlayerId, amount: Chips, commitment: Option<Commitment> } }

items! {
    Event::encode => fn(&Event, u64) -> String;
    View::apply => fn(&mut View, u64, &Event) -> Result<(), Desync>;
    View::rounds_finished => fn(&View) -> u64;
    Identity::verify => fn(&Identity, &Nonce) -> Option<ServerKey>;
    SigningKey::new => fn(&[u8; 32]) -> SigningKey;
    SigningKey::answer => fn(&SigningKey, &Nonce) -> Identity;
    TableId::main => fn() -> TableId;
    TableId::is_main => fn(&TableId) -> bool;
    TableId::as_str => fn(&TableId) -> &str;
    Sensitive::expose => fn(&Sensitive) -> &str;
    VERSION => u32;
    DEFAULT_PORT => u16;
    PING_EVERY => std::time::Duration;
    SILENCE_LIMIT => std::time::Duration;
    Message::encode => fn(&Message, Option<&RequestId>) -> String;
    Incoming::decode => fn(&str) -> serde_json::Result<Incoming>;
    Name::MAX_CHARS => usize;
    Name::as_str => fn(&Name) -> &str;
    Name::key => fn(&Name) -> String;
    Question::choices => fn(&Question) -> &[Choice];
    Choice::action => fn(Choice) -> Option<Action>;
    HandRecord::all => fn(&Spot, &SpotResult) -> Vec<HandRecord>;
    Record::VERSION => u32;
    Record::player => fn(&Record, PlayerId) -> Option<&PlayerRecord>;
    Request::is_answer => fn(&Request) -> bool;
    Request::encode => fn(&Request, Option<&RequestId>) -> String;
    Request::decode => fn(&str) -> (Option<RequestId>, Result<Request, Refusal>);
    Settings::MAX_CHIPS => Chips;
    Settings::MAX_NAME_CHARS => usize;
    Settings::with => fn(&Settings, &SettingsChanges) -> Result<Settings, SettingsError>;
    Settings::largest_bet => fn(&Settings) -> Chips;
    MAX_CHAT_CHARS => usize;
    plain_text => fn(&str) -> String;
    Record::verify => fn(&Record) -> Verdict;
    View::new => fn(TableId, Settings) -> View;
    View::player => fn(&View, PlayerId) -> Option<&Player>;
    View::seated_at => fn(&View, Seat) -> Option<&Player>;
    View::is_watching => fn(&View, PlayerId) -> bool;
    View::bet_at => fn(&View, Seat) -> Option<&Bet>;
    View::bet_of => fn(&View, PlayerId) -> Option<&Bet>;
    View::shown_at => fn(&View, Seat) -> Option<&Player>;
    View::standings => fn(&View) -> Vec<&Player>;
    View::coming_settings => fn(&View) -> &Settings;
    View::terms_hash => fn(&View) -> Option<TermsHash>;
    View::stakes => fn(&View) -> Vec<Stake>;
}
