//! What the players that the server plays for decide, from the public view alone.

use blackjack_game::{Chips, basic_strategy};
use blackjack_protocol::{Choice, Name, Player, PlayerId, View};

use super::{claims::has_name, format};

/// The bot to seat next. It comes back to its own chips, and never takes a person's name.
pub(super) fn next(view: &View) -> (PlayerId, Name) {
    let bot = |number: u64| {
        let name = format!("Bot {number}").parse().expect("it is a plain name");
        (PlayerId::from(number.to_be_bytes()), name)
    };
    let available = |(id, name): &(PlayerId, Name)| match view.player(*id) {
        Some(known) => !known.present && view.bet_of(*id).is_none(),
        None => !has_name(view, name),
    };
    (1..).map(bot).find(available).expect("a table has fewer players than there are numbers")
}

/// The bot that can best be spared: the last to come that has no hand to finish.
pub(super) fn spare(view: &View) -> Option<PlayerId> {
    view.seated().filter(|it| it.bot && view.bet_of(it.id).is_none()).map(|it| it.id).max()
}

pub(super) fn bet(view: &View, bot: &Player) -> Chips {
    let format = format::of(view);
    let (min, max) = format.bet_limits(view, bot).into_inner();
    format.bot_bet(view, bot).clamp(min, max)
}

/// Basic strategy on a turn, and no insurance.
pub(super) fn choice(view: &View) -> Choice {
    let turn = view.play.as_ref().and_then(|round| Some((round.turn()?, round.dealer.cards[0])));
    turn.map_or(Choice::Decline, |((spot, hand), dealer)| {
        basic_strategy(hand, dealer, &spot.choices(hand, &view.settings.rules)).into()
    })
}
