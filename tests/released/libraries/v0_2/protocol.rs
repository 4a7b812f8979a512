//! `blackjack-protocol`: matches, seasons, moderation, addresses and the list of settings.

use std::{fmt::Debug, sync::Arc};

use blackjack_game::{Chips, Rules, Seat};
use blackjack_protocol::{
    Addresses, Award, AwardKind, Bet, Claim, Contradiction, Entrant, EveningResult, Event, Exit,
    ExitCause, HandRecord, Listing, Match, Message, Missed, Name, NameError, Notice, Place, Player,
    PlayerId, Reaction, Reason, Refusal, Remark, Request, Season, SeasonPlayer, Sensitive, Setting,
    SettingKind, SettingSection, Settings, SettingsChanges, SettingsError, Sharing, SharingState,
    Snapshot, SshAddress, TableId, TablePage, View, add_chips, rank_by_key,
};
use serde_json::{Value, json};

use crate::{Release, libraries::Json};

#[test]
fn a_program_builds_every_request() {
    let (player, table) = (PlayerId::from([1; 8]), || Sensitive::from("main"));
    for request in [
        Request::Start,
        Request::Finish,
        Request::Season,
        Request::NewSeason,
        Request::Results { table: Some(table()), after: 3_u64, last: Some(4_u32) },
        Request::React { reaction: Reaction::Clap },
        Request::Mute { player },
        Request::Unmute { player },
        Request::ClearChat,
        Request::Claim { table: table(), name: String::from("포비") },
        Request::Grant { player },
        Request::Deny { player },
        Request::Ban { player, for_ms: 1000_u64, shared: true },
        Request::Preview { table: table() },
        Request::Addresses,
        Request::Share,
    ] {
        assert_eq!(Request::decode(&request.encode(None)), (None, Ok(request)));
    }
}

#[test]
fn a_program_changes_a_setting_by_its_row() {
    let rounds = Setting::shown().find(|it| it.name == "match").unwrap();
    let mut changes = SettingsChanges::default();
    changes.set(rounds, json!(5)).unwrap();
    assert_eq!(Settings::default().with(&changes).unwrap().match_rounds, Some(5));
}

#[test]
fn a_program_reads_a_result_and_ranks_it_again() {
    let results = Release::named("0.2.0").text("match/results.jsonl");
    let result: EveningResult = serde_json::from_str(results.lines().next().unwrap()).unwrap();
    let mut places = result.places;
    for (rank, place) in rank_by_key(&mut places, |it: &Place| -it.net) {
        assert_eq!(rank, place.place);
    }
    assert_eq!(Match::default().remaining().map(|it: &Entrant| it.chips).next(), None);
}

traits! { Addresses, Sharing, SshAddress, Match, Missed, Season => Debug + Clone + Default + Eq + Json }
traits! { Entrant, EveningResult, Place, Award, SeasonPlayer, Claim => Debug + Clone + Eq + Json }
traits! { SharingState => Debug + Copy + Default + Eq + Json }
traits! { Exit, ExitCause, Remark, Reaction, AwardKind => Debug + Copy + Eq + Json }
traits! { Setting => Debug + Eq }
traits! { SettingKind => Debug + Copy + Eq + serde::Serialize }
traits! { SettingSection => Debug + Copy + Eq }

fields! { Addresses {
    url: Option<String>, ssh: Option<SshAddress>, others: Vec<String>, sharing: Option<Sharing>
} }
fields! { Sharing { state: SharingState, service: String, detail: String } }
variants! { SharingState {
    Off, Starting, Unconfirmed, Shared, MissingProgram, Refused, Blocked, Ended
} }
fields! { SshAddress { host: String, port: u16, fingerprint: String } }
fields! { Match {
    rounds: u32, played: u32, min_bet: Chips, rises_in: Option<u32>, rises_to: Option<Chips>,
    knockouts: Vec<u32>, entrants: Vec<Entrant>
} }
fields! { Entrant {
    player: PlayerId, place: usize, chips: Chips, behind: Chips, in_danger: bool, out: Option<Exit>
} }
fields! { Exit { cause: ExitCause, round: u32, chips_before: Chips } }
variants! { ExitCause { Broke, KnockedOut, Left } }
variants! { Remark { AllIn, Broke, Streak, NewLeader, Unknown } }
variants! { Reaction { Clap, Laugh, Wow, Cry, Luck, Unknown } }
fields! { Missed {
    rounds: u64, profit: Chips, round: u64, hands: Vec<HandRecord>, dealer_total: u8
} }
fields! { EveningResult {
    evening: u64, table: TableId, time_ms: u64, rounds: u64, last_round: u64,
    match_rounds: Option<u32>, places: Vec<Place>, awards: Vec<Award>
} }
fields! { Place {
    player: PlayerId, name: Name, place: usize, chips: Chips, net: Chips, bot: bool, rebuys: u64,
    out: Option<Exit>, chart: Vec<(u64, Chips)>
} }
fields! { Award { kind: AwardKind, player: PlayerId, name: Name, value: i64 } }
variants! { AwardKind { BiggestWin, BestComeback, MostAccurate, Luckiest, Unknown } }
fields! { Season { evenings: u64, players: Vec<SeasonPlayer> } }
fields! { SeasonPlayer {
    player: PlayerId, name: Name, place: usize, played: u64, won: u64, points: u64, net: Chips
} }
fields! { Claim { player: PlayerId, account: PlayerId, name: Name, agreed: bool } }
fields! { Setting {
    field: &'static str, name: &'static str, flag: &'static str, kind: SettingKind,
    null_word: Option<&'static str>, section: SettingSection, help: &'static str
} }
variants! { SettingKind {
    Text { max: usize }, Switch { bare: bool }, Choice { words: &'static [&'static str] },
    Count { min: i64, max: i64 }, Chips { min: i64, max: i64 }, Time { min: i64, max: i64 },
    Cards { max: i64 }
} }
variants! { SettingSection { Basic, More, RuleDetail } }

// What the types of 0.1.0 gained.
variants! { Event {
    BettingCancelled, Started { chips: Chips }, Finishing, Finished(Arc<EveningResult>),
    Awarded { evening: u64, awards: Vec<Award> }, Standings(Box<Match>),
    Eliminated { player: PlayerId, cause: ExitCause }, BetSealed { seat: Seat, player: PlayerId },
    BetDefaulted { bet: Bet, chips: Chips }, Reseated { seats: Vec<(PlayerId, Seat)> },
    Restacked { chips: Chips }, NewSeason, Muted { player: PlayerId, muted: bool }, Claimed(Claim),
    ClaimEnded { player: PlayerId, granted: bool }
} }
variants! { Message {
    Season(Season), Results { results: Vec<EveningResult>, more: bool },
    Preview { listing: Box<Listing>, names: Vec<Name> }, Addresses(Addresses),
    Reaction { player: PlayerId, reaction: Reaction },
    Remark { kind: Remark, player: PlayerId, value: i64 }, ChatCleared, Missed(Missed),
    Namesake { name: Name }
} }
variants! { Notice { MatchRunning, Gathering } }
variants! { Reason {
    Absent, NoClaim, Muted, ChatOff, Banned, SharedAddress, AlreadyStarted, NobodySeated,
    NothingToFinish, HistoryDamaged, OutOfRange, MinAboveMax, MinAboveChips, TableName,
    ClassicSurrender, KnockoutWithoutMatch, KnockoutTooShort, MidMatch
} }
variants! { SettingsError {
    KnockoutWithoutMatch, KnockoutTooShort { players: usize }, MidMatch { setting: &'static str }
} }
variants! { Contradiction { Version } }
fields! { Snapshot { sealed_bet: Option<Chips> } }
fields! { TablePage { defaults: Settings } }
fields! { Listing { in_match: bool } }
fields! { Refusal { detail: Option<Reason>, setting: Option<String> } }
fields! { Settings { match_rounds: Option<u32>, knockout: bool, rebuys: Option<u32>, chat: bool } }
fields! { SettingsChanges {
    match_rounds: Option<Option<u32>>, knockout: Option<bool>, rebuys: Option<Option<u32>>,
    chat: Option<bool>
} }
fields! { View {
    evening: u64, rounds_before: u64, finishing: bool, over: bool,
    result: Option<Arc<EveningResult>>, match_state: Option<Match>, sealed: Vec<Seat>,
    claims: Vec<Claim>
} }
fields! { Player { muted: bool } }

items! {
    add_chips => fn(Chips, Chips) -> Chips;
    Match::round => fn(&Match) -> u32;
    Match::entrant => fn(&Match, PlayerId) -> Option<&Entrant>;
    Entrant::new => fn(PlayerId, Chips) -> Entrant;
    Exit::new => fn(ExitCause, u32, Chips) -> Exit;
    Name::looks_like => fn(&Name, &Name) -> bool;
    Name::from_stored => fn(&str) -> Result<Name, NameError>;
    Name::of_returning => fn(&str, PlayerId) -> Result<Name, NameError>;
    Refusal::cause => fn(&Refusal) -> Option<Reason>;
    EveningResult::of => fn(&View, u64) -> EveningResult;
    Award::new => fn(AwardKind, &Place, i64) -> Award;
    SeasonPlayer::new => fn(PlayerId, Name) -> SeasonPlayer;
    Setting::ALL => &[Setting];
    Setting::of_field => fn(&str) -> Option<&'static Setting>;
    Setting::is_rule => fn(&Setting) -> bool;
    Setting::value_in => fn(&Setting, &Settings) -> Value;
    Setting::default_under => fn(&Setting, Rules) -> Value;
    Setting::spell => fn(&Setting, &Value) -> String;
    Setting::check => fn(&Setting, &Value) -> Result<(), SettingsError>;
    SettingsChanges::set => fn(&mut SettingsChanges, &Setting, Value) -> serde_json::Result<()>;
    Settings::check_knockout => fn(&Settings, usize) -> Result<(), SettingsError>;
    Claim::new => fn(PlayerId, PlayerId, Name) -> Claim;
    View::places => fn(&View) -> Vec<(usize, &Player)>;
    View::chips_before_round => fn(&View, &Player) -> Chips;
    View::evening_round => fn(&View, u64) -> u64;
    View::running_match => fn(&View) -> Option<&Match>;
    View::is_gathering => fn(&View) -> bool;
    View::may_rebuy => fn(&View, &Player) -> bool;
}
