//! The player's part in the shuffle, and the check of each round against what they saw.

use std::{collections::VecDeque, sync::Arc};

use blackjack_game::{
    Action, Card, Chips, Round, Seat, Step,
    shuffle::{Commitment, Secret, TermsHash},
};
use blackjack_protocol::{
    Choice, Contradiction, Doubt, Event, Phase, PlayerId, PromptId, Record, Request, Verdict, View,
};

/// How many of the latest rounds are looked at to tell whether checks fail often.
pub(crate) const RECENT_CHECKS: usize = 10;

/// Whether so many unchecked rounds among the latest are too many to be bad luck.
pub(crate) fn is_suspicious(unchecked: usize) -> bool {
    unchecked >= 3
}

/// What checking a round found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Check {
    /// The player's own secret went into the cards, and all was as shown.
    Checked,
    NotChecked(Unproven),
    False(Lie),
}

/// Why nothing is proved, though nothing contradicts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Unproven {
    /// The record alone shows why.
    Record(Doubt),
    /// This player's secret came late, or was dropped.
    OwnRevealMissing,
    /// The bet was placed before this program started.
    NoPart,
    /// The server had the secrets, and then did not play the round.
    Abandoned,
    /// The round ended, and so did the next, while the connection was away.
    Unseen,
}

/// A contradiction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lie {
    /// Within the record.
    Record(Contradiction),
    /// The commitments, bets or rules are not those that were shown.
    Terms,
    /// The player's bet or commitment is not the one that they sent.
    Contribution,
    /// The player's decisions are not those that they made.
    Decisions,
    /// A card that was shown is not the shoe's.
    Cards,
    /// Someone's chips are not what they had plus what they won.
    Chips,
}

#[derive(Debug)]
pub(super) struct Audit {
    me: PlayerId,
    round: Witness,
    /// For each of the latest rounds, whether it went unchecked.
    recent: VecDeque<bool>,
}

/// What the player sent and was shown in one round.
#[derive(Debug, Default)]
struct Witness {
    number: u64,
    server: Option<Commitment>,
    hash: Option<TermsHash>,
    /// Every bet sent, since one that seemed lost may have been taken.
    offers: Vec<(Chips, Secret)>,
    has_bet: bool,
    revealed: bool,
    decisions: Vec<Decision>,
    /// What each player had before betting.
    chips_before: Vec<(PlayerId, Chips)>,
    shown: Vec<Layout>,
    lie: Option<Lie>,
}

#[derive(Debug)]
struct Decision {
    prompt: PromptId,
    choice: Choice,
    /// How many actions the player had made before it.
    place: usize,
    confirmed: bool,
}

/// The cards on the table: the dealer's, and each seat's hands.
#[derive(Debug, PartialEq)]
struct Layout(Vec<Card>, Vec<(Seat, Vec<Vec<Card>>)>);

impl Layout {
    fn of(round: &Round) -> Self {
        let spots = round
            .spots
            .iter()
            .map(|spot| (spot.seat, spot.hands.iter().map(|hand| hand.cards.clone()).collect()));
        Self(round.dealer.cards.clone(), spots.collect())
    }
}

impl Audit {
    pub(super) fn new(me: PlayerId) -> Self {
        Self { me, round: Witness::default(), recent: VecDeque::new() }
    }

    pub(super) fn is_for(&self, player: PlayerId) -> bool {
        self.me == player
    }

    /// Draws a fresh secret for a bet of `amount`.
    pub(super) fn commit(&mut self, amount: Chips) -> Commitment {
        let secret = Secret::from(rand::random::<[u8; 32]>());
        self.round.offers.push((amount, secret));
        secret.commitment()
    }

    /// The reveal, if the closed terms are those that were shown and hold the player's commitment.
    pub(super) fn reveal(&mut self, view: &View) -> Option<Request> {
        let bet = view.bet_of(self.me)?;
        let secret = self.round.secret_for(bet.amount, bet.commitment)?;
        // Only ever for the first terms that were shown: a server that knew the secret could
        // otherwise change the terms until it liked the shoe.
        let hash = self.round.hash.filter(|_| self.round.lie.is_none())?;
        self.round.revealed = true;
        Some(Request::Reveal { hash, secret })
    }

    pub(super) fn decide(&mut self, prompt: PromptId, choice: Choice, view: &View) {
        let place = self.actions_made(view).unwrap_or_default();
        self.round.decisions.retain(|decision| decision.prompt != prompt);
        self.round.decisions.push(Decision { prompt, choice, place, confirmed: false });
    }

    /// The server said that it took the answer to `prompt`.
    pub(super) fn confirm(&mut self, prompt: PromptId) {
        let mut decisions = self.round.decisions.iter_mut();
        decisions.find(|it| it.prompt == prompt).into_iter().for_each(|it| it.confirmed = true);
    }

    fn actions_made(&self, view: &View) -> Option<usize> {
        Some(view.play.as_ref()?.spot(view.bet_of(self.me)?.seat)?.actions.len())
    }

    /// Takes note of an event. If it ends a round, gives that round's number and check.
    pub(super) fn observe(
        &mut self,
        before: &View,
        event: &Event,
        after: &View,
    ) -> Option<(u64, Check)> {
        let lie = match event {
            Event::Settled(record) => return self.conclude(Some(record)),
            Event::BetPlaced { bet, .. } => {
                self.round.chips_before.retain(|(player, _)| *player != bet.player);
                self.round
                    .chips_before
                    .extend(before.player(bet.player).map(|it| (it.id, it.chips)));
                let sent = self.round.secret_for(bet.amount, bet.commitment).is_some();
                (bet.player == self.me && !sent).then_some(Lie::Contribution)
            }
            Event::Step(step) => (!self.allows(step, before)).then_some(Lie::Decisions),
            _ => None,
        };
        self.round.lie = self.round.lie.or(lie);
        self.follow(after)
    }

    /// Whether the player asked for this step, if it is theirs. A time-out stands and declines.
    fn allows(&self, step: &Step, view: &View) -> bool {
        let (seat, choice) = match *step {
            Step::Acted { seat, action, .. } if action != Action::Stand => (seat, action.into()),
            Step::Insured { seat, insurance: 1.., .. } => (seat, Choice::Insure),
            _ => return true,
        };
        let place = self.actions_made(view);
        view.bet_at(seat).is_none_or(|bet| bet.player != self.me)
            || self.round.decisions.iter().any(|it| it.choice == choice && Some(it.place) == place)
    }

    /// Takes note of a snapshot. Gives the player's round if it ended meanwhile, and any check.
    pub(super) fn resume(&mut self, view: &View) -> (Option<Arc<Record>>, Option<(u64, Check)>) {
        let Witness { number, server, has_bet, ref offers, .. } = self.round;
        if server.is_none() || view.rounds_finished() < number {
            return (None, self.follow(view));
        }
        let took_part = has_bet || !offers.is_empty();
        let record = view.last.clone().filter(|last| last.round == number && took_part);
        let check = match &record {
            Some(record) => self.conclude(Some(record)),
            None => has_bet.then_some((number, Check::NotChecked(Unproven::Unseen))),
        };
        self.round = Witness::default();
        self.follow(view);
        (record, check)
    }

    /// Notes what `view` shows, and starts a new witness if it shows a new round.
    fn follow(&mut self, view: &View) -> Option<(u64, Check)> {
        let went_back = self.round.hash.is_some() && view.phase == Phase::Betting;
        let mut check = None;
        if went_back || (view.round, view.commitment) != (self.round.number, self.round.server) {
            check = self.conclude(None);
            (self.round.number, self.round.server) = (view.round, view.commitment);
        }
        let round = &mut self.round;
        round.has_bet = view.bet_of(self.me).is_some();
        if let Some(hash) = view.hash
            && (*round.hash.get_or_insert(hash) != hash || view.terms_hash() != Some(hash))
        {
            round.lie = round.lie.or(Some(Lie::Terms));
        }
        let layout = view.play.as_ref().map(Layout::of);
        round.shown.extend(layout.filter(|layout| round.shown.last() != Some(layout)));
        check
    }

    /// Ends the round. Someone who only watched is told of nothing but a contradiction.
    fn conclude(&mut self, record: Option<&Record>) -> Option<(u64, Check)> {
        let round = std::mem::take(&mut self.round);
        let check = match record {
            Some(record) => round.check(record, self.me),
            None => match round.lie {
                Some(lie) => Check::False(lie),
                None if round.revealed => Check::NotChecked(Unproven::Abandoned),
                None => return None,
            },
        };
        let played = round.has_bet || record.is_some_and(|it| it.player(self.me).is_some());
        (played || matches!(check, Check::False(_))).then_some((round.number, check))
    }

    /// Counts `check`, and gives how many of the latest rounds went unchecked. A stacked shoe does
    /// not count, since everyone is told of it beforehand.
    pub(super) fn tally(&mut self, check: &Check) -> usize {
        let stacked = Unproven::Record(Doubt::Stacked);
        self.recent.push_front(matches!(check, Check::NotChecked(why) if *why != stacked));
        self.recent.truncate(RECENT_CHECKS);
        self.recent.iter().filter(|doubted| **doubted).count()
    }
}

impl Witness {
    fn secret_for(&self, amount: Chips, commitment: Option<Commitment>) -> Option<Secret> {
        let mut offers = self.offers.iter();
        offers.find(|it| it.0 == amount && Some(it.1.commitment()) == commitment).map(|it| it.1)
    }

    fn check(&self, record: &Record, me: PlayerId) -> Check {
        let doubt = match record.verify() {
            Verdict::False(contradiction) => return Check::False(Lie::Record(contradiction)),
            Verdict::NotChecked(Doubt::NewerVersion) => {
                return Check::NotChecked(Unproven::Record(Doubt::NewerVersion));
            }
            Verdict::NotChecked(doubt) => Some(doubt),
            Verdict::Checked => None,
        };
        if let Some(lie) = self.lie.or_else(|| self.compare(record, me)) {
            return Check::False(lie);
        }
        let mine = record.player(me).filter(|it| self.secret_for(it.bet, it.commitment).is_some());
        match (doubt, mine) {
            (Some(Doubt::Stacked), _) => Check::NotChecked(Unproven::Record(Doubt::Stacked)),
            (_, None) => Check::NotChecked(Unproven::NoPart),
            (_, Some(mine)) if mine.secret.is_none() => {
                Check::NotChecked(Unproven::OwnRevealMissing)
            }
            (Some(doubt), _) => Check::NotChecked(Unproven::Record(doubt)),
            (None, _) => Check::Checked,
        }
    }

    /// Compares a record that is consistent in itself with what the player saw and sent.
    fn compare(&self, record: &Record, me: PlayerId) -> Option<Lie> {
        let same_terms = (record.round, Some(record.shuffle.commitment))
            == (self.number, self.server)
            && self.hash.is_none_or(|hash| hash == record.shuffle.hash);
        let paid = |(player, purse): &(PlayerId, Chips)| {
            record.player(*player).is_none_or(|it| it.chips == purse.saturating_add(it.profit))
        };
        let played = |decision: &Decision| {
            record.player(me).is_some_and(|mine| match decision.choice.action() {
                Some(action) => mine.actions.get(decision.place) == Some(&action),
                None => decision.choice != Choice::Insure || mine.insurance > 0,
            })
        };
        let findings = [
            (same_terms, Lie::Terms),
            (self.saw_the_cards_of(record), Lie::Cards),
            (self.decisions.iter().filter(|it| it.confirmed).all(played), Lie::Decisions),
            (self.chips_before.iter().all(paid), Lie::Chips),
        ];
        findings.into_iter().find_map(|(holds, lie)| (!holds).then_some(lie))
    }

    /// Whether everything shown comes up, in the same order, when the round is played again.
    fn saw_the_cards_of(&self, record: &Record) -> bool {
        let mut layouts = Vec::new();
        let end = record.replay(|round, _| layouts.push(Layout::of(round)));
        layouts.extend(end.as_ref().map(Layout::of));
        let mut layouts = layouts.iter();
        self.shown.iter().all(|shown| layouts.any(|layout| layout == shown))
    }
}
