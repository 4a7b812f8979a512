//! What the player sent and was shown in one round, and whether its record agrees.

use blackjack_game::{
    Action, Card, Chips, Round, Seat, Step,
    shuffle::{self, Commitment, Secret, TermsHash},
};
use blackjack_protocol::{
    Bet, Choice, Contradiction, Doubt, Event, Phase, PlayerId, PromptId, Record, Request, Verdict,
    View,
};

use super::{Check, Lie, Unproven};

#[derive(Debug)]
pub(super) struct Witness {
    me: PlayerId,
    pub(super) number: u64,
    server: Option<Commitment>,
    hash: Option<TermsHash>,
    /// Whether the table said that the shoe was stacked when `hash` was first shown.
    stacked: bool,
    in_match: bool,
    /// Whether the round was first seen after the player had already been through it.
    repeats: bool,
    /// Every bet sent, since one that seemed lost may have been taken.
    offers: Vec<(Chips, Secret)>,
    /// A sealed bet that a snapshot showed, which another program may have placed.
    inherited: Option<Chips>,
    pub(super) has_bet: bool,
    pub(super) revealed: bool,
    /// What each player had before betting.
    chips_before: Vec<(PlayerId, Chips)>,
    /// What came before each gap in the events, which a restore may have taken back.
    earlier: Vec<Stretch>,
    latest: Stretch,
    pub(super) lie: Option<Lie>,
}

/// A part of the round that was followed without a gap.
#[derive(Debug, Default)]
struct Stretch {
    decisions: Vec<Decision>,
    /// The round, each time that its cards changed.
    shown: Vec<Round>,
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

impl Witness {
    pub(super) fn new(me: PlayerId) -> Self {
        Self {
            me,
            number: 0,
            server: None,
            hash: None,
            stacked: false,
            in_match: false,
            repeats: false,
            offers: Vec::new(),
            inherited: None,
            has_bet: false,
            revealed: false,
            chips_before: Vec::new(),
            earlier: Vec::new(),
            latest: Stretch::default(),
            lie: None,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.server.is_some()
    }

    /// Whether `view` shows another round, or this one's betting again.
    pub(super) fn is_replaced_by(&self, view: &View) -> bool {
        (self.hash.is_some() && view.phase == Phase::Betting)
            || (view.round, view.commitment) != (self.number, self.server)
    }

    pub(super) fn has_hash(&self, hash: Option<TermsHash>) -> bool {
        self.hash.is_none() || self.hash == hash
    }

    pub(super) fn has_terms_of(&self, record: &Record) -> bool {
        (record.round, Some(record.shuffle.commitment)) == (self.number, self.server)
            && self.has_hash(Some(record.shuffle.hash))
    }

    pub(super) fn offer(&mut self, amount: Chips, fresh: Secret) -> Secret {
        let sent = self.offers.iter().find(|offer| offer.0 == amount && !self.revealed);
        sent.map(|offer| offer.1).unwrap_or_else(|| {
            self.offers.push((amount, fresh));
            fresh
        })
    }

    fn secret_for(&self, amount: Chips, commitment: Option<Commitment>) -> Option<Secret> {
        let mut offers = self.offers.iter();
        offers.find(|it| it.0 == amount && Some(it.1.commitment()) == commitment).map(|it| it.1)
    }

    pub(super) fn reveal(&mut self, bet: &Bet) -> Option<Request> {
        let secret = self.secret_for(bet.amount, bet.commitment)?;
        // Only ever for the first terms that were shown: a server that knew the secret could
        // otherwise change the terms until it liked the shoe.
        let hash = self.hash.filter(|_| self.lie.is_none())?;
        self.revealed = true;
        Some(Request::Reveal { hash, secret })
    }

    /// An answer from a player without a hand, which is to a rebuy, is no part of the round.
    pub(super) fn decide(&mut self, prompt: PromptId, choice: Choice, view: &View) {
        let Some(place) = self.actions_made(view) else { return };
        self.latest.decisions.retain(|decision| decision.prompt != prompt);
        self.latest.decisions.push(Decision { prompt, choice, place, confirmed: false });
    }

    pub(super) fn confirm(&mut self, prompt: PromptId) {
        let answers = self.latest.decisions.iter_mut().filter(|it| it.prompt == prompt);
        answers.for_each(|decision| decision.confirmed = true);
    }

    fn actions_made(&self, view: &View) -> Option<usize> {
        Some(view.play.as_ref()?.spot(view.bet_of(self.me)?.seat)?.actions.len())
    }

    /// Holds `event` against what the player sent. `view` is the table just before it.
    pub(super) fn hear(&mut self, event: &Event, view: &View) {
        if let Event::BetPlaced { bet, .. } | Event::BetDefaulted { bet, .. } = event {
            self.chips_before.retain(|(player, _)| *player != bet.player);
            self.chips_before.extend(view.player(bet.player).map(|it| (it.id, it.chips)));
        }
        let lie = match event {
            Event::BetPlaced { bet, .. } if bet.player == self.me => {
                let sent = self.secret_for(bet.amount, bet.commitment).is_some();
                (!sent && self.inherited != Some(bet.amount)).then_some(Lie::Contribution)
            }
            Event::BetDefaulted { bet, .. } if bet.player == self.me => {
                let is_minimum = view.running_match().is_some_and(|it| bet.amount <= it.min_bet);
                (!is_minimum || view.sealed.contains(&bet.seat)).then_some(Lie::Contribution)
            }
            Event::Step(step) => (!self.allows(step, view)).then_some(Lie::Decisions),
            _ => None,
        };
        self.lie = self.lie.or(lie);
    }

    /// Whether the player asked for this step, if it is theirs. A time-out stands and declines.
    fn allows(&self, step: &Step, view: &View) -> bool {
        let (seat, choice) = match *step {
            Step::Acted { seat, action, .. } if action != Action::Stand => (seat, action.into()),
            Step::Insured { seat, insurance: 1.., .. } => (seat, Choice::Insure),
            _ => return true,
        };
        let place = self.actions_made(view);
        let mut decisions = self.earlier.iter().chain([&self.latest]).flat_map(|it| &it.decisions);
        view.bet_at(seat).is_none_or(|bet| bet.player != self.me)
            || decisions.any(|it| it.choice == choice && Some(it.place) == place)
    }

    /// Notes what `view` shows of this round.
    pub(super) fn see(&mut self, view: &View) {
        (self.number, self.server) = (view.round, view.commitment);
        self.has_bet = view.bet_of(self.me).is_some();
        self.in_match = view.running_match().is_some();
        if let Some(hash) = view.hash {
            if self.hash.is_none() {
                (self.hash, self.stacked) = (Some(hash), view.stacked);
            }
            if self.hash != Some(hash) || view.terms_hash() != Some(hash) {
                self.lie = self.lie.or(Some(Lie::Terms));
            }
        }
        let before = self.latest.shown.last().map(Layout::of);
        let changed = view.play.as_ref().filter(|round| before != Some(Layout::of(round)));
        self.latest.shown.extend(changed.cloned());
    }

    /// Events were missed.
    pub(super) fn interrupt(&mut self) {
        self.earlier.push(std::mem::take(&mut self.latest));
        self.earlier.retain(|it| !it.shown.is_empty());
        // While betting was open, anyone may have taken a bet back and returned with other chips.
        if self.hash.is_none() {
            self.chips_before.clear();
        }
    }

    /// Goes on from a snapshot. `is_past` says that the player has been through its round before.
    pub(super) fn pick_up(&mut self, view: &View, sealed_bet: Option<Chips>, is_past: bool) {
        self.repeats |= is_past && !self.is_open();
        let is_sent = |amount: &Chips| self.offers.iter().any(|offer| offer.0 == *amount);
        self.inherited = sealed_bet.filter(|amount| !is_sent(amount));
        if self.chips_before.is_empty() {
            let bettors = view.bets.iter().filter_map(|bet| view.player(bet.player));
            self.chips_before = bettors.map(|it| (it.id, view.chips_before_round(it))).collect();
        }
        self.see(view);
    }

    pub(super) fn check(&self, record: &Record) -> Check {
        let (doubt, lie) = match record.verify() {
            Verdict::False(contradiction) => return Check::False(Lie::Record(contradiction)),
            Verdict::NotChecked(Doubt::NewerVersion) => {
                let lie = self.lie.or_else(|| self.compare_newer(record));
                let doubt = Check::NotChecked(Unproven::Record(Doubt::NewerVersion));
                return lie.map_or(doubt, Check::False);
            }
            Verdict::NotChecked(doubt) => (Some(doubt), self.compare(record)),
            Verdict::Checked => (None, self.compare(record)),
        };
        if let Some(lie) = self.lie.or(lie) {
            return Check::False(lie);
        }
        let mut undone = self.earlier.iter().filter(|it| it.misfit(record, self.me).is_some());
        // With every secret in it, the shoe is the same however often the round is played.
        if doubt.is_none() && undone.clone().any(|stretch| !stretch.could_have_been(record)) {
            return Check::False(Lie::Cards);
        }
        let mine = record.player(self.me);
        let secret = mine.and_then(|it| self.secret_for(it.bet, it.commitment).and(it.secret));
        Check::NotChecked(match doubt {
            _ if undone.next().is_some() => Unproven::WentBack,
            Some(Doubt::Stacked) if self.stacked => Unproven::Record(Doubt::Stacked),
            Some(Doubt::Stacked) => Unproven::Unseen,
            Some(doubt) if secret.is_some() => Unproven::Record(doubt),
            None if secret.is_some() => return Check::Checked,
            _ if !self.offers.is_empty() => Unproven::OwnRevealMissing,
            _ if self.in_match && mine.is_some_and(|it| it.commitment.is_none()) => {
                Unproven::Defaulted
            }
            _ if self.repeats => Unproven::WentBack,
            _ => Unproven::NoPart,
        })
    }

    /// Compares a record that is consistent in itself with what the player saw and sent.
    fn compare(&self, record: &Record) -> Option<Lie> {
        let paid = |(player, purse): &(PlayerId, Chips)| {
            record.player(*player).is_none_or(|it| it.chips == purse.saturating_add(it.profit))
        };
        let hides_stack = self.hash.is_some() && !self.stacked && !record.shuffle.stack.is_empty();
        ((!self.has_terms_of(record)).then_some(Lie::Terms))
            .or(hides_stack.then_some(Lie::HiddenStack))
            .or_else(|| self.latest.misfit(record, self.me))
            .or((!self.chips_before.iter().all(paid)).then_some(Lie::Chips))
    }

    /// A newer record may have rules of its own. But if the terms that were shown have this
    /// release's hash, the shuffle is this release's, and so are the secrets and the deal.
    fn compare_newer(&self, record: &Record) -> Option<Lie> {
        self.hash?;
        let mut known = record.clone();
        (known.version, known.shuffle.version) = (Record::VERSION, shuffle::VERSION);
        match known.verify() {
            Verdict::False(
                it @ (Contradiction::ServerSecret
                | Contradiction::PlayerSecret(_)
                | Contradiction::Terms),
            ) => Some(Lie::Record(it)),
            Verdict::False(_) => {
                let deal = self.latest.shown.first().filter(|_| self.earlier.is_empty());
                let deal = deal.filter(|it| it.cards_dealt() == 2 * (it.spots.len() + 1))?;
                (!layouts(&known).contains(&Layout::of(deal))).then_some(Lie::Cards)
            }
            _ => self.compare(&known),
        }
    }
}

impl Stretch {
    /// What of it `record` leaves out.
    fn misfit(&self, record: &Record, me: PlayerId) -> Option<Lie> {
        let played = |decision: &Decision| {
            record.player(me).is_some_and(|mine| match decision.choice.action() {
                Some(action) => mine.actions.get(decision.place) == Some(&action),
                None => (decision.choice == Choice::Insure) == (mine.insurance > 0),
            })
        };
        if !self.is_among(layouts(record)) {
            return Some(Lie::Cards);
        }
        (!self.decisions.iter().filter(|it| it.confirmed).all(played)).then_some(Lie::Decisions)
    }

    /// Whether its cards are those that the record's shoe gives for the actions that it showed.
    fn could_have_been(&self, record: &Record) -> bool {
        let Some(last) = self.shown.last() else { return true };
        let mut record = record.clone();
        for (player, spot) in record.players.iter_mut().zip(&last.spots) {
            // Stands show no card, so the latest may be missing. A split leaves up to four hands.
            player.actions = [&spot.actions[..], &[Action::Stand; 4]].concat();
            // What a player can afford depends on their insurance.
            player.insurance = spot.insurance;
        }
        self.is_among(layouts(&record))
    }

    /// Whether everything shown comes up, in the same order.
    fn is_among(&self, layouts: Vec<Layout>) -> bool {
        let mut layouts = layouts.into_iter();
        self.shown.iter().map(Layout::of).all(|shown| layouts.any(|layout| layout == shown))
    }
}

/// The cards at each step when `record` is played again, as far as it can be.
fn layouts(record: &Record) -> Vec<Layout> {
    let mut layouts = Vec::new();
    _ = record.replay(|round, step| {
        let mut after = round.clone();
        layouts.push(Layout::of(round));
        layouts.extend(after.apply(step).map(|()| Layout::of(&after)));
    });
    layouts
}
