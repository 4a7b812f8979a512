//! How a match stands, and what happens only in one.

use blackjack_protocol::{Entrant, ExitCause, Match, PlayerId, View};

use super::{Line, Tone, layout::columns, marked_name, person, tell};
use crate::{
    session::{Margin, Starter, State},
    wording::{say, tag},
};

/// What a table that plays matches waits for, between them.
pub(crate) fn gathering(state: &State) -> Option<Line> {
    let (lang, view) = (state.options().lang, state.view()?);
    let rounds = view.settings.match_rounds?;
    let (starter, owner, count) = match state.starter()? {
        Starter::Seats(count) => ("itself", String::new(), count),
        Starter::You => (if view.over { "rematch" } else { "you" }, String::new(), 0),
        Starter::Owner(owner) => ("owner", lang.person(&owner.name, owner.bot), 0),
        Starter::Clock => ("clock", String::new(), 0),
    };
    Some(tell!(
        Heading,
        lang,
        "gathering",
        rounds = rounds,
        starter = starter,
        owner = owner,
        count = count
    ))
}

/// The heading of the open round, or of the next.
pub(super) fn heading(state: &State) -> Option<Line> {
    let (lang, it) = (state.options().lang, state.view()?.running_match()?);
    let key = if it.round() == it.rounds { "match-last-round" } else { "match-round" };
    Some(tell!(Heading, lang, key, round = it.round(), rounds = it.rounds))
}

/// The minimum and its rise, the player's place, and who is in danger.
pub(super) fn status(state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    let Some((view, it)) = state.view().and_then(|view| Some((view, view.running_match()?))) else {
        return Vec::new();
    };
    let min = lang.chips(it.min_bet);
    let mut lines = vec![match it.rises_in.zip(it.rises_to) {
        Some((round, to)) => {
            tell!(Plain, lang, "match-minimum-rises", min = min, round = round, to = lang.chips(to))
        }
        None => tell!(Plain, lang, "match-minimum", min = min),
    }];
    lines.extend(own_place(it, state).filter(|_| it.played > 0));
    lines.extend(it.knockouts.first().map(|&round| {
        if round == it.round() {
            tell!(Warning, lang, "match-knockout-now")
        } else {
            tell!(Quiet, lang, "match-knockout", round = round)
        }
    }));
    let endangered = it.remaining().filter(|entrant| entrant.in_danger && it.played > 0);
    let names: Vec<_> = endangered.filter_map(|it| person(lang, view, it.player)).collect();
    if !names.is_empty() {
        lines.push(tell!(Warning, lang, "match-danger", names = names.join(", ")));
    }
    lines
}

fn own_place(it: &Match, state: &State) -> Option<Line> {
    let (lang, view) = (state.options().lang, state.view()?);
    let leader = it.entrants.first()?;
    let leaders = it.remaining().filter(|other| other.behind == 0);
    let leaders: Vec<_> = leaders.filter_map(|it| person(lang, view, it.player)).collect();
    let name = leaders.join(", ");
    Some(match state.margin() {
        None => {
            let (count, chips) = (leaders.len(), lang.chips(leader.chips));
            tell!(Plain, lang, "match-leader", count = count, name = name, chips = chips)
        }
        Some(_) if it.remaining().count() < 2 => return None,
        Some(Margin::Level) => tell!(Good, lang, "match-level"),
        Some(Margin::Ahead(lead)) => tell!(Good, lang, "match-ahead", lead = lang.chips(lead)),
        Some(Margin::Behind(gap)) => {
            let (place, of) = (lang.place(it.entrant(state.id()?)?.place), it.remaining().count());
            let gap = lang.chips(gap);
            tell!(Plain, lang, "match-behind", place = place, of = of, gap = gap, name = name)
        }
    })
}

pub(super) fn standings(view: &View, it: &Match, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    let header = say!(lang, "match-columns").split('|').map(Into::into).collect();
    let row = |entrant: &Entrant| {
        let note = match entrant.out {
            Some(exit) => say!(lang, "went-out", cause = tag(&exit.cause), round = exit.round),
            None if entrant.in_danger && it.played > 0 => say!(lang, "mark-danger"),
            None => String::new(),
        };
        let (place, name) =
            (format!("{}.", entrant.place), marked_name(lang, view.player(entrant.player)?));
        Some(vec![place, name, lang.chips(entrant.chips), lang.profit(-entrant.behind), note])
    };
    columns([header].into_iter().chain(it.entrants.iter().filter_map(row)).collect(), &[2, 3])
}

pub(super) fn eliminated(player: PlayerId, cause: ExitCause, state: &State) -> Option<Line> {
    let lang = state.options().lang;
    let name = person(lang, state.view()?, player)?;
    Some(if Some(player) == state.id() {
        tell!(Bad, lang, "you-are-out", cause = tag(&cause))
    } else {
        tell!(Warning, lang, "eliminated", name = name, cause = tag(&cause))
    })
}

pub(super) fn reseated(view: &View, state: &State) -> Line {
    let lang = state.options().lang;
    let entrants = view.match_state.iter().flat_map(Match::remaining);
    let mut seated: Vec<_> = entrants.filter_map(|it| view.player(it.player)).collect();
    seated.sort_by_key(|player| player.seat);
    let names: Vec<_> = seated.iter().map(|it| lang.person(&it.name, it.bot)).collect();
    Tone::Plain.line(say!(lang, "reseated", names = names.join(", ")))
}
