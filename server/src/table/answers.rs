//! Taking bets, choices and revealed secrets, and answering for those whose time runs out.

use std::time::Duration;

use blackjack_game::{
    Chips, Seat,
    shuffle::{Commitment, Secret, TermsHash},
};
use blackjack_protocol::{
    Bet, Choice, ErrorCode, Event, Message, Phase, PlayerId, PromptId, Reason, Refusal, Status,
};

use super::{
    Table,
    prompts::question,
    state::{Asked, Topic},
};
use crate::audience::Answer;

impl Table {
    pub(super) fn answer(&mut self, player: PlayerId, answer: Answer) -> Result<(), Refusal> {
        match answer {
            Answer::Bet { prompt, amount, commitment } => {
                self.bet(player, prompt, amount, commitment)
            }
            Answer::Act { prompt, action } => self.act(player, prompt, action),
            Answer::Reveal { hash, secret } => self.reveal(player, hash, secret),
        }
    }

    fn bet(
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
        let limits =
            self.format().bet_limits(self.view(), self.present(player).ok_or(Reason::NotAtTable)?);
        if !limits.contains(&amount) {
            let message = format!("a bet must be from {} to {}", limits.start(), limits.end());
            return Err(Refusal::new(ErrorCode::BadAmount, message));
        }
        self.note_answer(player)?;
        self.place_bet(Bet { seat: asked.seat, player, amount, commitment });
        Ok(())
    }

    fn act(&mut self, player: PlayerId, prompt: PromptId, choice: Choice) -> Result<(), Refusal> {
        let asked = self.open_prompt(player, prompt)?;
        if !question(self.view(), asked)
            .is_some_and(|question| question.choices().contains(&choice))
        {
            return Err(Refusal::new(ErrorCode::IllegalAction, "that action is not on offer"));
        }
        if asked.topic != Topic::Rebuy {
            self.prompts.forget(player);
            self.decide(asked.seat, choice);
        } else if choice == Choice::Rebuy {
            self.note_answer(player)?;
            self.rebuy(player);
            self.make_time_to_bet();
        } else {
            self.prompts.forget(player);
            self.set_status(player, Status::Out)?;
        }
        Ok(())
    }

    /// A reveal is not stored until the deal: after a crash before that, the client sends it again.
    fn reveal(&mut self, player: PlayerId, hash: TermsHash, secret: Secret) -> Result<(), Refusal> {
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
        self.prompts.forget(player);
        self.set_status(player, Status::Playing)
    }

    pub(super) fn awaits_answers(&self) -> bool {
        self.state.open_prompts().any(|asked| self.awaits(&asked))
    }

    fn awaits(&self, asked: &Asked) -> bool {
        let Some(player) = self.view().player(asked.player) else { return false };
        if self.view().phase != Phase::Betting {
            return !player.bot;
        }
        player.status == Status::Playing && !self.attendance.is_lost(player.id, self.now.instant)
    }

    /// Gives someone who is first asked late in the betting time to bet.
    pub(super) fn make_time_to_bet(&mut self) {
        if self.view().phase == Phase::Betting {
            self.clock.extend(self.now.instant);
        }
    }

    /// Starts or stops the clock to match what is asked, and says so if it changed.
    pub(super) fn set_clock(&mut self) {
        let view = self.view();
        if view.paused || !self.awaits_answers() || self.has_one_player() {
            self.clock.stop();
        } else {
            let allowed_ms = match view.phase {
                Phase::Betting => view.settings.bet_time_ms,
                _ => view.settings.turn_time_ms,
            };
            self.clock.run(self.now.instant, Duration::from_millis(allowed_ms));
        }
        if self.clock.take_change() {
            self.tell_all(&Message::Clock { expires_in_ms: self.expires_in_ms() });
        }
    }

    /// Whether one connected person is all there is, so that taking their time stalls nobody.
    fn has_one_player(&self) -> bool {
        let mut people = self.view().seated().filter(|player| !player.bot);
        let only_one = people.next().is_some_and(|it| it.online) && people.next().is_none();
        only_one && self.view().queue.is_empty()
    }

    pub(super) fn expire_clock(&mut self) {
        if !self.clock.take_expired(self.now.instant) || self.view().paused {
            return;
        }
        let late: Vec<Asked> = self.state.open_prompts().filter(|it| self.awaits(it)).collect();
        let betting = self.view().phase == Phase::Betting;
        for asked in late {
            self.emit(Event::TimedOut { seat: asked.seat });
            if !betting {
                self.decide_by_default(asked);
            } else if self.attendance.count_miss(asked.player) {
                self.emit(Event::Status { player: asked.player, status: Status::Away });
            }
        }
        if betting && self.view().bets.is_empty() {
            self.open_betting();
        } else if betting {
            self.close_betting();
        }
    }
}
