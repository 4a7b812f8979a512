//! Taking bets, choices and revealed secrets.

use blackjack_game::{
    Chips, Seat,
    shuffle::{Commitment, Secret, TermsHash},
};
use blackjack_protocol::{
    Bet, Choice, ErrorCode, Event, Phase, PlayerId, PromptId, Reason, Refusal, Status,
};

use super::{
    Table,
    state::{Asked, Topic},
};

impl Table {
    pub(super) fn bet(
        &mut self,
        player: PlayerId,
        prompt: PromptId,
        amount: Chips,
        commitment: Option<Commitment>,
    ) -> Result<(), Refusal> {
        let asked = self.open_prompt(player, prompt)?;
        if asked.topic != Topic::Bet {
            return Err(Refusal::new(ErrorCode::IllegalAction, "this prompt is answered with act"));
        }
        let limits = self.bet_limits(self.present(player).ok_or(Reason::NotAtTable)?);
        if !limits.contains(&amount) {
            let message = format!("a bet must be from {} to {}", limits.start(), limits.end());
            return Err(Refusal::new(ErrorCode::BadAmount, message));
        }
        self.note_answer(player)?;
        self.place_bet(Bet { seat: asked.seat, player, amount, commitment });
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        player: PlayerId,
        prompt: PromptId,
        choice: Choice,
    ) -> Result<(), Refusal> {
        let asked = self.open_prompt(player, prompt)?;
        if !self.question(asked).is_some_and(|question| question.choices().contains(&choice)) {
            return Err(Refusal::new(ErrorCode::IllegalAction, "that action is not on offer"));
        }
        if asked.topic != Topic::Rebuy {
            self.forget_told(player);
            self.decide(asked.seat, choice);
        } else if choice == Choice::Rebuy {
            self.note_answer(player)?;
            self.rebuy(player);
            self.make_time_to_bet();
        } else {
            self.forget_told(player);
            self.set_status(player, Status::Out)?;
        }
        Ok(())
    }

    /// A reveal is not stored until the deal: after a crash before that, the client sends it again.
    pub(super) fn reveal(
        &mut self,
        player: PlayerId,
        hash: TermsHash,
        secret: Secret,
    ) -> Result<(), Refusal> {
        let view = self.view();
        let bet = view
            .bet_of(player)
            .filter(|bet| view.hash == Some(hash) && bet.commitment == Some(secret.commitment()));
        let seat = bet.ok_or(Reason::WrongSecret)?.seat;
        let in_time = view.phase == Phase::Shuffling;
        let revealed = &mut self.state.hidden.revealed[seat.index()];
        if revealed.is_none() && !in_time {
            return Err(Refusal::new(ErrorCode::StalePrompt, "the cards were already dealt"));
        }
        *revealed = Some(secret);
        Ok(())
    }

    pub(super) fn place_bet(&mut self, bet: Bet) {
        let chips = self.view().player(bet.player).expect("a bettor is at the table").chips;
        self.emit(Event::BetPlaced { bet, chips: chips - bet.amount });
    }

    pub(super) fn rebuy(&mut self, player: PlayerId) {
        self.emit(Event::Rebought { player, chips: self.view().settings.chips });
    }

    /// Plays a choice that is on offer to `seat`, for its turn or for insurance.
    pub(super) fn decide(&mut self, seat: Seat, choice: Choice) {
        let (dealer, round) =
            self.dealer.as_ref().zip(self.view().play.as_ref()).expect("a round is being played");
        let step = match choice.action() {
            Some(action) => dealer.act(round, seat, action),
            None => dealer.insure(round, seat, choice == Choice::Insure),
        };
        self.emit(Event::Step(step.expect("the choice is on offer")));
        self.pause_dealer(1);
    }

    /// Stands or declines, for a player who cannot or did not answer.
    pub(super) fn decide_by_default(&mut self, asked: Asked) {
        let choice = if asked.topic == Topic::Turn { Choice::Stand } else { Choice::Decline };
        self.decide(asked.seat, choice);
    }

    fn open_prompt(&self, player: PlayerId, prompt: PromptId) -> Result<Asked, Refusal> {
        let asked = self.state.asked_of(player).filter(|asked| asked.id == prompt);
        asked.ok_or_else(|| Refusal::new(ErrorCode::StalePrompt, "that prompt is not open for you"))
    }

    /// Answering while betting is open brings back a player who was away.
    fn note_answer(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.forget_told(player);
        self.set_status(player, Status::Playing)
    }
}
