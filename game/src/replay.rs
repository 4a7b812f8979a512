//! Playing a finished round again from its shoe and its decisions.

use crate::{Action, Dealer, PlayError, Round, Stage, Stake, Step};

/// What one player brought to a round, and what they decided.
#[derive(Debug, Clone, Copy)]
pub struct Play<'a> {
    /// The seat and the bet.
    pub stake: Stake,
    /// Whether they took insurance, if it was offered.
    pub insured: bool,
    /// Their actions, over all their hands.
    pub actions: &'a [Action],
}

/// Plays a round to its end. `watch` sees every step, with the round as it was just before.
pub fn replay(
    dealer: &Dealer,
    plays: &[Play],
    mut watch: impl FnMut(&Round, &Step),
) -> Result<Round, PlayError> {
    let stakes: Vec<Stake> = plays.iter().map(|play| play.stake).collect();
    let mut round = dealer.deal(&stakes)?;
    while let Some(step) = next_step(dealer, &round, plays)? {
        watch(&round, &step);
        round.apply(&step)?;
    }
    let unused =
        round.spots.iter().zip(plays).find(|(spot, play)| {
            spot.actions != play.actions || (spot.insurance > 0) != play.insured
        });
    match unused {
        Some((spot, _)) => Err(PlayError::WrongDecisions(spot.seat)),
        None => Ok(round),
    }
}

fn next_step(dealer: &Dealer, round: &Round, plays: &[Play]) -> Result<Option<Step>, PlayError> {
    let asked = round.spots.iter().zip(plays).find(|(spot, _)| match &round.stage {
        Stage::Insurance { waiting } => waiting.contains(&spot.seat),
        Stage::Turn { seat, .. } => *seat == spot.seat,
        _ => false,
    });
    let Some((spot, play)) = asked else { return Ok(dealer.next_step(round)) };
    if round.turn().is_none() {
        return dealer.insure(round, spot.seat, play.insured).map(Some);
    }
    let action = play.actions.get(spot.actions.len());
    dealer.act(round, spot.seat, *action.ok_or(PlayError::WrongDecisions(spot.seat))?).map(Some)
}
