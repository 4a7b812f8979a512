//! What the check of a round found.

use blackjack_game::Seat;
use blackjack_protocol::{Contradiction, Doubt, Record};

use super::{Line, tell};
use crate::{
    Lang,
    session::{Check, Lie, RECENT_CHECKS, State, Unproven, is_suspicious},
    wording::say,
};

pub(super) fn lines(round: u64, check: &Check, doubts: usize, state: &State) -> Vec<Line> {
    let lang = state.options().lang;
    let record = state.view().and_then(|view| view.last.as_deref());
    match check {
        Check::Checked => vec![tell!(Quiet, lang, "checked")],
        Check::NotChecked(why) => {
            let why = unproven(lang, why, record);
            let mut lines = vec![tell!(Quiet, lang, "not-checked", round = round, why = why)];
            if is_suspicious(doubts) {
                lines.push(tell!(
                    Warning,
                    lang,
                    "often-unchecked",
                    count = doubts,
                    of = RECENT_CHECKS
                ));
            }
            lines
        }
        Check::False(lie) => {
            let why = match lie {
                Lie::Record(it) => contradiction(lang, *it, record),
                Lie::Terms => say!(lang, "false-terms-shown"),
                Lie::Contribution => say!(lang, "false-contribution"),
                Lie::Decisions => say!(lang, "false-decisions"),
                Lie::Cards => say!(lang, "false-cards-shown"),
                Lie::Chips => say!(lang, "false-chips"),
            };
            let warning = tell!(Alarm, lang, "false", round = round, why = why);
            vec![Line::GAP, warning, tell!(Alarm, lang, "false-advice"), Line::GAP]
        }
    }
}

fn unproven(lang: Lang, why: &Unproven, record: Option<&Record>) -> String {
    match why {
        Unproven::Record(it) => doubt(lang, it, record),
        Unproven::OwnRevealMissing => say!(lang, "doubt-own-reveal"),
        Unproven::NoPart => say!(lang, "doubt-no-part"),
        Unproven::Abandoned => say!(lang, "doubt-abandoned"),
        Unproven::Unseen => say!(lang, "doubt-unseen"),
    }
}

/// Why `record` proves nothing.
pub(crate) fn doubt(lang: Lang, doubt: &Doubt, record: Option<&Record>) -> String {
    match doubt {
        Doubt::Stacked => say!(lang, "doubt-stacked"),
        Doubt::NewerVersion => say!(lang, "doubt-newer"),
        Doubt::MissingReveal(seats) => {
            let names: Vec<_> = seats.iter().map(|it| whose(lang, Some(*it), record)).collect();
            say!(lang, "doubt-reveal", names = names.join(", "))
        }
    }
}

/// What cannot be true in `record`.
pub(crate) fn contradiction(lang: Lang, it: Contradiction, record: Option<&Record>) -> String {
    let name = |seat| whose(lang, seat, record);
    match it {
        Contradiction::ServerSecret => say!(lang, "false-server-secret"),
        Contradiction::PlayerSecret(seat) => say!(lang, "false-secret", name = name(Some(seat))),
        Contradiction::Terms => say!(lang, "false-terms"),
        Contradiction::Play(_) => say!(lang, "false-play"),
        Contradiction::Cards(seat) => say!(lang, "false-cards", name = name(seat)),
        Contradiction::Payout(seat) => say!(lang, "false-payout", name = name(seat)),
    }
}

fn whose(lang: Lang, seat: Option<Seat>, record: Option<&Record>) -> String {
    let Some(seat) = seat else { return say!(lang, "the-dealer") };
    let player = record.and_then(|record| record.players.iter().find(|it| it.seat == seat));
    player.map_or_else(|| format!("#{}", seat.index() + 1), |player| player.name.to_string())
}
