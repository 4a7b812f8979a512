//! What happens, as lines of text: all of line mode's output, and the full screen's log.

mod check;
mod coach;
mod invite;
mod layout;
mod lobby;
mod panels;
mod round;
mod table;

use blackjack_protocol::{Message, Name, Notice, Phase, Question, plain_text};
pub(crate) use check::{contradiction, doubt};
pub(crate) use invite::{invitation, qr_code};
pub(crate) use panels::{marked_name, onlookers, resumed, settings, settings_summary, title};
pub(crate) use round::{RoundTeller, Showdown, question};
pub(crate) use table::{commentary, naturals, own_result};

use crate::{
    session::{Connectivity, Ending, State, Update},
    wording::{say, tag},
};

/// How a line should look. It is for styling alone: what happened is in the [`Update`], and the
/// text always says enough without colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    /// Comings, goings and other asides.
    Quiet,
    Heading,
    /// It waits for the player's answer.
    Question,
    Chat,
    Good,
    Bad,
    Warning,
    /// A round was false.
    Alarm,
    /// A row of a QR code, which only works light on dark and unwrapped.
    Picture,
}

/// One line, safe to print. An empty one is a gap between paragraphs: show one for any number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl Line {
    pub(crate) const GAP: Self = Self { tone: Tone::Plain, text: String::new() };
}

impl Tone {
    pub(crate) fn line(self, text: String) -> Line {
        Line { tone: self, text }
    }
}

/// `tell!(Quiet, lang, "key", name = value)`: a message as a [`Line`].
macro_rules! tell {
    ($tone:ident, $($message:tt)*) => {
        $crate::narrate::Tone::$tone.line($crate::wording::say!($($message)*))
    };
}
pub(crate) use tell;

/// The lines for an update, given the state that came with it. There may be none.
pub(crate) fn update(update: &Update, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    match update {
        Update::NameNeeded | Update::Asked => asking(state),
        Update::Reconnecting { attempt: 1 } => vec![tell!(Warning, lang, "reconnecting")],
        Update::Reconnecting { attempt } if attempt % 12 == 0 => {
            vec![tell!(Quiet, lang, "reconnecting-still", attempt = attempt)]
        }
        Update::Reconnecting { .. } | Update::Changed => vec![],
        Update::Arrived(arrival) => panels::arrival(*arrival, state),
        Update::Event(event) => table::event(event, state),
        Update::Missed(record) => table::results(record, state),
        Update::Hurry(left) => vec![tell!(Warning, lang, "hurry", left = lang.duration(*left))],
        Update::Checked { round, check, doubts } => check::lines(*round, check, *doubts, state),
        Update::Tables { asked: true } => lobby::list(state),
        Update::Tables { asked: false } => lobby::changes(state),
        Update::Message(it) => message(it, state),
        Update::Operator => vec![tell!(Good, lang, "operator")],
        Update::Refused(refusal) => vec![Tone::Warning.line(lang.refusal(refusal))],
        Update::Mistyped(error) => vec![Tone::Warning.line(lang.input_error(error))],
        Update::Show(panel) => panels::panel(*panel, state),
        Update::TokenTrouble(error) => vec![Tone::Warning.line(lang.token_error(error))],
        Update::Ended(_) => farewell(state),
    }
}

/// Why the session failed, for standard error. `None` if it ended well.
pub(crate) fn failure(ending: &Ending, state: &State) -> Option<String> {
    let crate::Options { lang, link, .. } = state.options();
    match ending {
        Ending::Done => None,
        Ending::Unreachable(cause) => Some(lang.connect_error(cause, link)),
        Ending::Lost { attempts, cause } => {
            let cause = lang.connect_error(cause, link);
            Some(say!(lang, "gave-up-reconnecting", attempts = attempts, cause = cause))
        }
        Ending::Refused(refusal) => Some(lang.refusal(refusal)),
    }
}

/// The question that is open now, if any.
pub(crate) fn asking(state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    if *state.connectivity() == Connectivity::Naming {
        return vec![match state.suggested_name() {
            Some(name) => tell!(Question, lang, "ask-name-again", name = name),
            None => tell!(Question, lang, "ask-name"),
        }];
    }
    if state.view().is_none() && *state.connectivity() == Connectivity::Online {
        return vec![tell!(Question, lang, "ask-table")];
    }
    let (Some(prompt), Some(me)) = (state.prompt(), state.me()) else { return Vec::new() };
    let mut lines = Vec::new();
    if let Question::Bet { min, max, chips } = prompt.question {
        let last = me.last_bet.filter(|last| (min..=max).contains(last));
        let [min, max, chips] = [min, max, chips].map(|amount| lang.chips(amount));
        let last = last.map_or("none".into(), |last| lang.chips(last));
        lines.push(tell!(
            Quiet,
            lang,
            "bet-limits",
            chips = chips,
            min = min,
            max = max,
            last = last
        ));
    }
    lines.extend(question(lang, &me.name, &prompt.question));
    lines
}

fn message(message: &Message, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    match message {
        Message::Chat { name, text, .. } => vec![chat(name, text)],
        Message::Notice { code: Notice::Unknown, message } => {
            vec![Tone::Warning.line(plain_text(message))]
        }
        Message::Notice { code, .. } => vec![tell!(Warning, lang, "notice", code = tag(code))],
        Message::Invitation { .. } => {
            let link = state.invitation().map(|link| link.to_string());
            link.map(|link| tell!(Plain, lang, "invitation-new", link = link)).into_iter().collect()
        }
        Message::Hint(hint) => coach::hint(lang, hint),
        Message::Review(review) => coach::review(lang, review),
        Message::History { rounds, .. } => coach::history(lang, rounds),
        _ => Vec::new(),
    }
}

/// The brackets keep a chat line from passing for one of the game's own.
fn chat(name: &Name, text: &str) -> Line {
    Tone::Chat.line(format!("<{name}> {}", plain_text(text)))
}

fn farewell(state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    let done = *state.connectivity() == Connectivity::Ended(Ending::Done);
    let Some(me) = state.me().filter(|me| done && (me.rounds > 0 || state.has_bet())) else {
        return Vec::new();
    };
    let bet = state.view().and_then(|view| Some((view.bet_of(me.id)?.amount, view.phase)));
    let returned = match bet {
        Some((amount, Phase::Betting)) => amount,
        Some(_) => return vec![Line::GAP, tell!(Plain, lang, "farewell-mid-hand")],
        None => 0,
    };
    let (chips, net) = (lang.chips(me.chips.saturating_add(returned)), lang.profit(me.net));
    vec![Line::GAP, tell!(Plain, lang, "farewell", chips = chips, net = net)]
}
