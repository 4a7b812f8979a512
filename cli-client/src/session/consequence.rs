//! What a command will do to others or for good, so that a front end can say so and ask first.

use std::time::Duration;

use blackjack_game::Chips;
use blackjack_protocol::{Name, Player, Request, View};

use super::State;
use crate::typed::Command;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Consequence {
    /// `hands` are stood, and everyone is sent away.
    Close {
        hands: usize,
    },
    /// The evening or match is ranked and ends.
    Finish {
        is_match: bool,
        after_round: bool,
    },
    /// Links that were sent stop working.
    NewLink,
    /// The same, and the table joins or leaves the lobby's list.
    Privacy {
        private: bool,
    },
    /// An evening that has been played is ranked and ends.
    SwitchToMatches,
    NewSeason,
    /// `goes_out` of a match that they are still in.
    Remove {
        name: Name,
        goes_out: bool,
    },
    HandOver {
        name: Name,
    },
    /// `to` gets the name and the `chips` of `from`, and gives up their own.
    Transfer {
        from: Name,
        to: Name,
        chips: Chips,
        is_own: bool,
    },
    Ban {
        name: Name,
        time: Duration,
        shared: bool,
    },
    /// `service` will carry the traffic, and can read it.
    Share {
        service: String,
    },
    /// The player goes out of the match that they are in.
    LeaveMatch,
}

impl State {
    /// What the player should know before `command` is run. `None` if it is harmless, or if the
    /// server would refuse it.
    pub(crate) fn consequence(&self, command: &Command) -> Option<Consequence> {
        use Request::{Create, Join, Leave, QuickJoin, Watch};
        match command {
            Command::Quit if self.setup.is_offline => None,
            Command::Quit | Command::Send(Leave | Watch | Join { .. } | QuickJoin | Create(_)) => {
                self.is_in_match().then_some(Consequence::LeaveMatch)
            }
            Command::Send(Request::Share) => {
                let service = self.sharing().filter(|_| self.can_share())?.service.clone();
                Some(Consequence::Share { service })
            }
            Command::Send(request) if self.can_manage() => self.of_owner(request, self.view()?),
            _ => None,
        }
    }

    /// Whether anyone has bet in the open round, sealed or not.
    pub(crate) fn is_any_bet_down(&self) -> bool {
        self.view().is_some_and(|view| !view.bets.is_empty() || !view.sealed.is_empty())
    }

    fn of_owner(&self, request: &Request, view: &View) -> Option<Consequence> {
        let person = |id| view.player(id).filter(|player: &&Player| !player.bot);
        let has_rounds = view.evening_round(view.rounds_finished()) > 0 && !view.over;
        let has_bets = self.is_any_bet_down();
        let is_match = view.running_match().is_some();
        Some(match *request {
            Request::Close => Consequence::Close {
                hands: if self.is_round_under_way() { view.bets.len() } else { 0 },
            },
            Request::Finish if has_rounds || has_bets || is_match => {
                Consequence::Finish { is_match, after_round: has_bets }
            }
            Request::NewInvitation if view.settings.private => Consequence::NewLink,
            Request::Configure(ref changes) => {
                let (now, then) =
                    (view.coming_settings(), view.coming_settings().with(changes).ok()?);
                if now.private != then.private {
                    Consequence::Privacy { private: then.private }
                } else if has_rounds && now.match_rounds.is_none() && then.match_rounds.is_some() {
                    Consequence::SwitchToMatches
                } else {
                    return None;
                }
            }
            Request::NewSeason => Consequence::NewSeason,
            Request::Remove { player } => {
                let entrant = view.running_match().and_then(|it| it.entrant(player));
                let goes_out = entrant.is_some_and(|it| it.out.is_none());
                Consequence::Remove { name: person(player)?.name.clone(), goes_out }
            }
            Request::HandOver { player } => {
                Consequence::HandOver { name: person(player)?.name.clone() }
            }
            Request::Transfer { from, to } => {
                let (from, is_own) = (person(from)?, Some(to) == self.id());
                let to = person(to)?.name.clone();
                Consequence::Transfer { from: from.name.clone(), to, chips: from.chips, is_own }
            }
            Request::Ban { player, for_ms, shared } if self.is_operator() => {
                let (name, time) = (person(player)?.name.clone(), Duration::from_millis(for_ms));
                Consequence::Ban { name, time, shared }
            }
            _ => return None,
        })
    }
}
