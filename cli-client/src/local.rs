//! One round at one keyboard, with no network, chips or clocks.

use std::ops::RangeInclusive;

use blackjack_game::{
    Action, Card, Chips, Dealer, HandState, MAX_BET, PlayError, Round, Rules, Seat, Shoe, Stage,
    Stake, Step, shuffle::Seed,
};
use blackjack_protocol::{Choice, HandRecord, Name, Question};

use crate::{
    Error, Lang,
    console::{Console, LineInput, MAX_REFUSALS},
    narrate::{self, Line, RoundTeller, Showdown, Tone, tell},
    process::{self, signals},
    typed::{BetLimits, InputError, parse_bet, parse_choice, parse_names},
    wording::say,
};

/// Enough for every double and split of the largest bet, and for its insurance.
const BOTTOMLESS: Chips = 8 * MAX_BET;

/// A round to play at one keyboard.
#[derive(Debug, Clone)]
pub struct LocalGame {
    /// The language to speak.
    pub lang: Lang,
    /// The rules to play by.
    pub rules: Rules,
    /// Cards that come first.
    pub stack: Vec<Card>,
    /// What a bet may be, within 1 to [`MAX_BET`].
    pub bets: RangeInclusive<Chips>,
}

/// Why a round stops short.
enum Halt {
    Interrupted,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl LocalGame {
    /// Asks for names and bets, plays the round and prints the results.
    pub async fn play(&self) -> Result<(), Error> {
        let signalled = signals::stop()?;
        let mut terminal = process::terminal();
        let mut table = Table { game: self, console: Console::open(&mut terminal)?, ended: false };
        let played = tokio::select! {
            played = table.play() => played,
            () = signalled => Err(Halt::Interrupted),
        };
        match played {
            Ok(()) | Err(Halt::Interrupted) => Ok(()),
            Err(Halt::Failed(error)) => Err(error),
        }
    }
}

struct Table<'a> {
    game: &'a LocalGame,
    console: Console<'a>,
    /// Whether the input has ended.
    ended: bool,
}

impl Table<'_> {
    async fn play(&mut self) -> Result<(), Halt> {
        let &LocalGame { lang, rules, ref stack, .. } = self.game;
        let names = self.insist(tell!(Question, lang, "ask-names"), parse_names).await?;
        let stakes = self.take_bets(&names).await?;
        let seed = Seed::from(rand::random::<[u8; 32]>());
        let dealer = Dealer::new(rules, Shoe::new(rules.decks, seed, stack));
        let mut round = dealer.deal(&stakes)?;
        let seats: Vec<_> = Seat::all().zip(names.iter().map(Name::to_string)).collect();
        self.console.print(RoundTeller { lang, round: &round, names: seats.clone() }.deal())?;
        self.console.print([Line::GAP])?;
        while let Some(step) = self.next_step(&dealer, &round, &names).await? {
            round.apply(&step)?;
            let teller = RoundTeller { lang, round: &round, names: seats.clone() };
            self.console.print(teller.step(&step))?;
        }
        let settlement = round.settle(&rules);
        let results = names.iter().zip(&round.spots).zip(&settlement.payouts);
        let players = results
            .map(|((name, spot), it)| (name.to_string(), HandRecord::all(spot, it), it.profit));
        let showdown = Showdown {
            dealer: &round.dealer.cards,
            dealer_profit: settlement.dealer_profit,
            players: players.collect(),
        };
        Ok(self.console.print(showdown.lines(lang))?)
    }

    async fn take_bets(&mut self, names: &[Name]) -> Result<Vec<Stake>, Halt> {
        let LocalGame { lang, bets, .. } = self.game;
        let limits = BetLimits { min: *bets.start(), max: *bets.end(), chips: None, last: None };
        let mut stakes = Vec::new();
        for (seat, name) in Seat::all().zip(names) {
            self.console.print([Line::GAP])?;
            let question = tell!(Question, lang, "ask-bet", name = name);
            let bet = self.insist(question, |text| parse_bet(text, limits)).await?;
            stakes.push(Stake { seat, bet, chips: BOTTOMLESS });
        }
        Ok(stakes)
    }

    /// The next step, whether it is the dealer's or a player's. `None` at the end of the round.
    async fn next_step(
        &mut self,
        dealer: &Dealer,
        round: &Round,
        names: &[Name],
    ) -> Result<Option<Step>, Halt> {
        if let Stage::Insurance { waiting } = &round.stage
            && let Some(spot) = waiting.first().and_then(|seat| round.spot(*seat))
        {
            let actions = vec![Choice::Insure, Choice::Decline];
            let question = Question::Insurance { cost: spot.insurance_cost(), actions };
            let choice = self.choose(&names[spot.seat.index()], &question).await?;
            return Ok(Some(dealer.insure(round, spot.seat, choice == Some(Choice::Insure))?));
        }
        let Some((spot, hand)) = round.turn() else { return Ok(dealer.next_step(round)) };
        let question = Question::Turn {
            hand: spot.hands.iter().take_while(|it| it.state != HandState::Open).count(),
            cards: hand.cards.clone(),
            score: hand.score,
            dealer: round.dealer.cards[0],
            actions: spot.choices(hand, &self.game.rules).into_iter().map(Into::into).collect(),
        };
        let choice = self.choose(&names[spot.seat.index()], &question).await?;
        let action = choice.and_then(Choice::action).unwrap_or(Action::Stand);
        Ok(Some(dealer.act(round, spot.seat, action)?))
    }

    async fn choose(&mut self, name: &Name, question: &Question) -> Result<Option<Choice>, Halt> {
        let Some(line) = narrate::question(self.game.lang, name, question) else { return Ok(None) };
        self.ask(line, |text| parse_choice(text, question.choices())).await
    }

    /// Asks a question that has no default answer.
    async fn insist<T>(
        &mut self,
        question: Line,
        parse: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<T, Halt> {
        let answer = self.ask(question, parse).await?;
        answer.ok_or_else(|| Error::Failed(say!(self.game.lang, "no-deal")).into())
    }

    /// Asks until `parse` takes the answer. `None` once the input has ended.
    async fn ask<T>(
        &mut self,
        question: Line,
        parse: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<Option<T>, Halt> {
        let (lang, patient) = (self.game.lang, self.console.is_attended());
        for _ in (0..).take_while(|refusals| patient || *refusals < MAX_REFUSALS) {
            self.console.print([question.clone()])?;
            let entry = if self.ended { LineInput::End } else { self.console.read().await? };
            match entry {
                LineInput::Line { text, .. } => match text.and_then(|text| parse(&text)) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(error) => {
                        self.console.print([Tone::Warning.line(lang.input_error(&error))])?
                    }
                },
                LineInput::End => {
                    self.ended = true;
                    return Ok(None);
                }
                LineInput::Interrupt | LineInput::HangUp => return Err(Halt::Interrupted),
            }
        }
        Err(Error::Failed(say!(lang, "gave-up-asking", count = MAX_REFUSALS)).into())
    }
}
