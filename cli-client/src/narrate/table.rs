//! A table's events.

use blackjack_game::{Seat, Step};
use blackjack_protocol::{Event, PlayerId, Record, View};

use super::{Line, RoundTeller, Showdown, Tone, panels, tell};
use crate::{
    Lang,
    session::State,
    wording::{say, tag},
};

pub(super) fn event(event: &Event, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    // These two take the player from the table, so there is no view to tell them from.
    match event {
        Event::Closed => return vec![tell!(Warning, lang, "closed")],
        Event::Left { player, reason, .. } if Some(*player) == state.id() => {
            return vec![tell!(Warning, lang, "you-left", reason = tag(reason))];
        }
        _ => {}
    }
    let Some(view) = state.view() else { return Vec::new() };
    match (event, teller(lang, view)) {
        (Event::Betting { round, .. }, _) => {
            vec![Line::GAP, tell!(Heading, lang, "betting", round = round)]
        }
        (Event::Dealt(_), Some(teller)) => {
            teller.deal().into_iter().chain(teller.naturals()).chain([Line::GAP]).collect()
        }
        (Event::Step(step), Some(teller)) => {
            teller.step(step).into_iter().chain(commentary(step, state)).collect()
        }
        (Event::Settled(record), _) => results(record, state),
        (Event::Settings { settings, pending }, _) => {
            let key = if *pending { "settings-pending" } else { "settings-changed" };
            let mut lines = vec![tell!(Warning, lang, key)];
            lines.extend(panels::settings(lang, settings));
            lines
        }
        _ => aside(event, view, state).into_iter().collect(),
    }
}

/// A line for each natural that was dealt.
pub(crate) fn naturals(state: &State) -> Vec<Line> {
    let teller = state.view().and_then(|view| teller(state.options().lang, view));
    teller.map(|teller| teller.naturals().collect()).unwrap_or_default()
}

/// What came of `step`, without its cards: whose turn it is, a total, a bust.
pub(crate) fn commentary(step: &Step, state: &State) -> Option<Line> {
    let view = state.view()?;
    let mine = state.id().and_then(|id| view.bet_of(id)).map(|bet| bet.seat);
    teller(state.options().lang, view)?.commentary(step, mine)
}

fn teller(lang: Lang, view: &View) -> Option<RoundTeller<'_>> {
    let names = Seat::all().filter_map(|seat| Some((seat, &view.shown_at(seat)?.name)));
    Some(RoundTeller { lang, round: view.play.as_ref()?, names: names.collect() })
}

/// The results, and then everyone's chips.
pub(super) fn results(record: &Record, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    let chips = record.players.iter().map(|it| format!("{} {}", it.name, lang.chips(it.chips)));
    let chips = chips.collect::<Vec<_>>().join(" / ");
    let mut lines = Showdown::of(record).lines(lang);
    lines.extend([Line::GAP, tell!(Plain, lang, "chips-after", chips = chips)]);
    lines.extend(own_result(record, state));
    lines
}

/// What the player won or lost, if they were in the round.
pub(crate) fn own_result(record: &Record, state: &State) -> Option<Line> {
    let (lang, mine) = (state.options().lang, record.player(state.id()?)?);
    let amount = lang.chips(mine.profit.saturating_abs());
    Some(match mine.profit {
        1.. => tell!(Good, lang, "you-won", amount = amount),
        0 => tell!(Plain, lang, "you-pushed"),
        _ => tell!(Bad, lang, "you-lost", amount = amount),
    })
}

/// The events that take one line.
fn aside(event: &Event, view: &View, state: &State) -> Option<Line> {
    let lang = state.options().lang;
    let name = |id: PlayerId| view.player(id).map(|player| panels::marked_name(lang, player));
    let who = |id: PlayerId| if Some(id) == state.id() { "you" } else { "other" };
    let quiet = match *event {
        Event::Joined { bot: true, .. } => return None,
        Event::Joined { player, .. } => say!(lang, "joined", name = name(player)?),
        Event::Queued { player } => {
            say!(lang, "queued", name = name(player)?, place = view.queue.len())
        }
        Event::Seated { player, seat } => {
            say!(lang, "seated", name = name(player)?, seat = seat.index() + 1)
        }
        Event::Unseated { player, reason } => {
            say!(lang, "unseated", name = name(player)?, reason = tag(&reason))
        }
        Event::Left { player, reason, .. } => {
            say!(lang, "left", name = name(player)?, reason = tag(&reason))
        }
        Event::Presence { player, online } => {
            say!(lang, if online { "online" } else { "offline" }, name = name(player)?)
        }
        Event::Status { player, status } => {
            let key = if Some(player) == state.id() { "your-status" } else { "status" };
            say!(lang, key, name = name(player)?, status = tag(&status))
        }
        Event::Rebought { player, chips } => {
            say!(lang, "rebought", name = name(player)?, chips = lang.chips(chips))
        }
        // The names have been swapped by now.
        Event::Transferred { from, to } => {
            say!(lang, "transferred", before = name(from)?, name = name(to)?)
        }
        Event::Owner { player: Some(player) } => {
            say!(lang, "owner", name = name(player)?, who = who(player))
        }
        Event::BetPlaced { bet, .. } => {
            say!(lang, "bet-placed", name = name(bet.player)?, amount = lang.chips(bet.amount))
        }
        Event::BetReturned { seat, .. } => {
            say!(lang, "bet-returned", name = view.shown_at(seat)?.name)
        }
        Event::TimedOut { seat } => {
            return Some(tell!(Warning, lang, "timed-out", name = view.shown_at(seat)?.name));
        }
        Event::Paused { paused } => {
            return Some(tell!(Warning, lang, if paused { "paused" } else { "resumed" }));
        }
        Event::Stacked { stacked } => {
            return Some(tell!(Warning, lang, if stacked { "stacked" } else { "unstacked" }));
        }
        Event::NewEvening => return Some(tell!(Warning, lang, "new-evening")),
        _ => return None,
    };
    Some(Tone::Quiet.line(quiet))
}
