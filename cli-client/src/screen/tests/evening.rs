//! The server's part in a match, and the scenes that it leads to.

use blackjack_game::Chips;
use blackjack_protocol::{
    Award, AwardKind, Entrant, EveningResult, Event, Exit, ExitCause, Match, Message, Reaction,
    Season, SeasonPlayer, Settings,
};

use super::{
    rig::{Rig, id, seat},
    scenes::{DEAL, EIGHT},
};
use crate::Lang;

impl Rig {
    pub(super) fn start_match(&mut self) {
        self.emit(Event::Started { chips: self.view.settings.chips });
        self.rank();
    }

    /// Sends standings by chips, with the last in danger and anyone without chips out.
    pub(super) fn rank(&mut self) {
        let mut players: Vec<_> = self.view.seated().collect();
        players.sort_by_key(|player| -player.chips);
        let mut state = Match::default();
        state.rounds = self.view.settings.match_rounds.unwrap();
        state.played = self.view.evening_round(self.view.rounds_finished()) as u32;
        (state.min_bet, state.rises_in, state.rises_to) = (1_000, Some(6), Some(2_000));
        state.knockouts = vec![7];
        let shortest = players.iter().map(|it| it.chips).filter(|chips| *chips > 0).min();
        for player in &players {
            let mut entrant = Entrant::new(player.id, player.chips);
            entrant.place += players.partition_point(|other| other.chips > player.chips);
            entrant.behind = players[0].chips - player.chips;
            entrant.in_danger = entrant.behind > 0 && Some(player.chips) == shortest;
            entrant.out = (player.chips == 0).then(|| Exit::new(ExitCause::Broke, state.played, 1));
            state.entrants.push(entrant);
        }
        self.emit(Event::Standings(state.into()));
    }

    /// Plays a round of a match in which everyone stands.
    pub(super) fn play_round(&mut self, bets: &[Chips]) {
        let cards: Vec<_> = DEAL.split(' ').collect();
        let turn = self.view.round as usize % cards.len();
        self.deal(bets, &[&cards[turn..], &cards[..turn], &cards].concat().join(" "));
        self.settle(|_| ());
        self.rank();
    }

    pub(super) fn seal(&mut self, index: u8) {
        self.emit(Event::BetSealed { seat: seat(index), player: id(index) });
    }

    pub(super) fn finish(&mut self) {
        let mut result = EveningResult::of(&self.view, 0);
        result.awards.push(Award::new(AwardKind::BiggestWin, &result.places[0], 24_000));
        result.awards.push(Award::new(AwardKind::BestComeback, &result.places[1], 9_000));
        self.emit(Event::Finished(result.into()));
    }

    pub(super) fn award_late(&mut self) {
        let places = &self.view.result.as_ref().unwrap().places;
        let awards = vec![
            Award::new(AwardKind::MostAccurate, &places[1], 92),
            Award::new(AwardKind::Luckiest, &places[0], 31_500),
        ];
        self.emit(Event::Awarded { evening: self.view.evening, awards });
    }
}

pub(super) fn twenty_rounds() -> Settings {
    Settings { match_rounds: Some(20), knockout: true, hints: false, ..Settings::default() }
}

pub(super) fn gathering(lang: Lang) -> Rig {
    Rig::seated(lang, &EIGHT, twenty_rounds())
}

/// Three rounds in, with the third's cards still on the felt.
pub(super) fn match_results(lang: Lang) -> Rig {
    let mut rig = gathering(lang);
    rig.start_match();
    (0..3)
        .for_each(|_| rig.play_round(&[10_000, 20_000, 5_000, 8_000, 30_000, 2_500, 1_000, 4_000]));
    rig
}

pub(super) fn sealed_bets(lang: Lang) -> Rig {
    let mut rig = match_results(lang);
    rig.wait(5_000);
    rig.open_betting();
    [1, 6, 7].into_iter().for_each(|index| rig.seal(index));
    rig.tell(Message::Reaction { player: id(3), reaction: Reaction::Laugh });
    rig
}

/// The last hand has been paid, and the page that ends the match is yet to go up.
pub(super) fn last_hand(lang: Lang) -> Rig {
    let mut rig = match_results(lang);
    rig.play_round(&[5_000, 2_000, 25_000, 8_000, 1_000, 12_500, 9_000, 4_000]);
    rig.finish();
    rig
}

pub(super) fn ending(lang: Lang) -> Rig {
    let mut rig = last_hand(lang);
    rig.award_late();
    rig.wait(4_000);
    rig.wait(1_000);
    rig
}

pub(super) fn season(lang: Lang) -> Rig {
    let mut rig = ending(lang);
    rig.press("l");
    let mut season = Season::default();
    season.evenings = 3;
    for (index, points, net) in [(1, 9, 52_000), (0, 4, -3_500)] {
        let mut it = SeasonPlayer::new(id(index), EIGHT[usize::from(index)].parse().unwrap());
        (it.place, it.played, it.won) = (season.players.len() + 1, 3, 2 * u64::from(index));
        (it.points, it.net) = (points, net);
        season.players.push(it);
    }
    rig.reply(Message::Season(season));
    rig
}
