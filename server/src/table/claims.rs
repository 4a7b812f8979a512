//! "That's me": who can be claimed, and what becomes of a claim.

use blackjack_protocol::{Claim, ErrorCode, Name, PlayerId, Reason, Refusal, View};

use super::{
    format, season,
    state::{State, has_stake},
};

/// The most claims that wait for one owner.
const MAX_OPEN: usize = 8;

/// What is to be done about an open claim.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Due {
    CarryOut,
    Drop,
}

/// The claim of `player` to `name`, if they can make it.
pub(super) fn make(state: &State, player: PlayerId, name: &Name) -> Result<Claim, Refusal> {
    let claim = find(state, player, name).ok_or(Reason::NoClaim)?;
    // The owner's yes names only the claimant, so what it agrees to must not change under it.
    if let Some(open) = state.view.claims.iter().find(|open| open.player == player) {
        return (open.account == claim.account).then(|| open.clone()).ok_or(Reason::NoClaim.into());
    }
    if state.view.claims.len() >= MAX_OPEN {
        let message = "too many claims wait for the owner; try again shortly";
        return Err(Refusal::new(ErrorCode::RateLimited, message));
    }
    Ok(claim)
}

fn find(state: &State, player: PlayerId, name: &Name) -> Option<Claim> {
    let (view, key) = (&state.view, name.key());
    let others = || view.players.iter().filter(|it| it.id != player);
    let at_table = others()
        .find(|it| it.name.key() == key)
        .or_else(|| others().find(|it| it.name.looks_like(name)));
    let in_season =
        || season::namesake(&state.season, name, player).map(|it| (it.player, &it.name));
    let (account, name) = at_table.map(|it| (it.id, &it.name)).or_else(in_season)?;
    let is_absent = view.player(account).is_none_or(|it| !it.online && !it.bot);
    is_absent.then(|| Claim::new(player, account, name.clone()))
}

/// A claim lapses if the claimant goes or the real player returns. One that the owner has agreed to
/// waits until no bet depends on who is who.
pub(super) fn due(state: &State, claim: &Claim) -> Option<Due> {
    let view = &state.view;
    let claimant = view.player(claim.player).filter(|it| it.present);
    let stands =
        find(state, claim.player, &claim.name).is_some_and(|it| it.account == claim.account);
    let Some(claimant) = claimant.filter(|_| stands) else { return Some(Due::Drop) };
    let is_free = |player| !has_stake(view, player);
    let moves_no_bet =
        view.player(claim.account).is_none() || is_free(claim.player) && is_free(claim.account);
    (claim.agreed && claimant.online && moves_no_bet).then_some(Due::CarryOut)
}

/// Whether `claimant` is to swap their account at the table for the one that they claimed. They are
/// not if only they play this evening, since their play would go to an account that nobody holds.
pub(super) fn takes_account(view: &View, account: PlayerId, claimant: PlayerId) -> bool {
    let Some((absent, taker)) = view.player(account).zip(view.player(claimant)) else {
        return false;
    };
    let is_bound = |player| format::of(view).is_bound(view, player);
    let only_taker_plays = is_bound(claimant) || absent.rounds == 0 && taker.rounds > 0;
    is_bound(account) || !only_taker_plays
}

pub(super) fn has_name(view: &View, name: &Name) -> bool {
    view.players.iter().any(|player| player.name.looks_like(name))
}

/// A name to wait under: `name` if it is free, or else with a number.
pub(super) fn waiting_name(view: &View, name: &Name) -> Name {
    let stem: String = name.as_str().chars().take(Name::MAX_CHARS - " 999".len()).collect();
    let numbered = |number| {
        let plain = || format!("Guest {number}").parse().expect("it is a plain name");
        format!("{stem} {number}").parse().unwrap_or_else(|_| plain())
    };
    let mut names = [name.clone()].into_iter().chain((2..).map(numbered));
    names
        .find(|name| !has_name(view, name))
        .expect("a table has fewer players than there are numbers")
}
