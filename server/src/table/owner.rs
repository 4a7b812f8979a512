//! What the owner and the operator can do, and who the owner is.

use blackjack_protocol::{
    Event, LeaveReason, Message, Phase, Player, PlayerId, Reason, Refusal, Settings,
    SettingsChanges, SettingsError,
};

use super::{Caller, Output, Table, TableEnv};
use crate::audience::OwnerRequest;

impl TableEnv {
    /// `settings` with the changes that `caller` asks for, if they may.
    pub(crate) fn permit(
        &self,
        caller: Caller,
        settings: &Settings,
        changes: &SettingsChanges,
    ) -> Result<Settings, Refusal> {
        let fastest_ms = self.settings.pace_ms.min(settings.pace_ms);
        let too_fast = changes.pace_ms.is_some_and(|pace_ms| pace_ms < fastest_ms);
        if (too_fast || changes.stack.is_some()) && !caller.operator {
            return Err(Reason::NotOperator.into());
        }
        Ok(settings.with(changes)?)
    }
}

impl Table {
    pub(super) fn command(&mut self, caller: Caller, request: OwnerRequest) -> Result<(), Refusal> {
        if !caller.operator && self.view().owner != Some(caller.player) {
            return Err(Reason::NotOwner.into());
        }
        match request {
            OwnerRequest::Pause => {
                // A pause ends when the owner goes, so a paused table needs one.
                self.set_owner(self.view().owner.or(Some(caller.player)));
                self.set_paused(true);
            }
            OwnerRequest::Resume => self.set_paused(false),
            OwnerRequest::Configure(changes) => {
                let settings = self.env.permit(caller, self.view().coming_settings(), &changes)?;
                self.configure(settings);
                if let Some(cards) = changes.stack {
                    self.stack(cards);
                }
            }
            OwnerRequest::Remove { player } if player == caller.player => {
                return Err(Reason::WrongPlayer.into());
            }
            OwnerRequest::Remove { player } => self.remove(player)?,
            OwnerRequest::NewInvitation if self.view().settings.private => {
                self.replace_invitation()
            }
            OwnerRequest::NewInvitation => return Err(Reason::NotPrivate.into()),
            OwnerRequest::HandOver { player } => {
                self.connected_person(player)?;
                self.set_owner(Some(player));
            }
            OwnerRequest::Transfer { from, to } => self.transfer(from, to)?,
            OwnerRequest::Close => self.close(),
        }
        Ok(())
    }

    /// Brings the server's own table in line with the command line, as the server starts.
    pub(crate) fn reopen(
        &mut self,
        changes: &SettingsChanges,
        fresh: bool,
    ) -> Result<(), SettingsError> {
        let settings = self.view().coming_settings().with(changes)?;
        if fresh || self.view().closed {
            self.begin_evening();
        }
        self.configure(settings);
        self.stack(changes.stack.clone().unwrap_or_default());
        Ok(())
    }

    pub(super) fn begin_evening(&mut self) {
        self.finish_round();
        self.emit(Event::NewEvening);
        self.stack(Vec::new());
    }

    fn close(&mut self) {
        self.finish_round();
        let present = self.view().players.iter().filter(|player| player.present);
        let dismissals: Vec<_> = present.map(|player| Output::Dismiss(player.id)).collect();
        self.emit(Event::Closed);
        self.outputs.extend(dismissals);
    }

    fn set_paused(&mut self, paused: bool) {
        if self.view().paused != paused {
            self.emit(Event::Paused { paused });
        }
    }

    fn set_owner(&mut self, player: Option<PlayerId>) {
        if self.view().owner != player {
            self.emit(Event::Owner { player });
        }
    }

    pub(super) fn greet_operator(&mut self, player: PlayerId) {
        if self.view().table.is_main() {
            self.set_owner(Some(player));
        }
    }

    /// Ends the pause of an owner who is gone, and passes the table on. Says whether it did either.
    pub(super) fn reconcile_owner(&mut self) -> bool {
        let view = self.view();
        let expected = |it| self.is_online(it) || self.attendance.is_expected(it);
        if view.owner.is_some_and(expected) {
            return false;
        }
        let people = view.players.iter().filter(|player| player.online && !player.bot);
        let heir = people.min_by_key(|player| player.seat.is_none()).map(|player| player.id);
        // With nobody to take it, the table waits for whoever comes first.
        let owner = if view.table.is_main() { None } else { heir.or(view.owner) };
        let before = view.seq;
        self.set_paused(false);
        self.set_owner(owner);
        self.view().seq != before
    }

    fn configure(&mut self, wanted: Settings) {
        let current = self.view().settings.clone();
        if wanted == *self.view().coming_settings() {
            return;
        }
        let Settings { name, private, hints, .. } = wanted.clone();
        let now = match self.view().bets[..] {
            [] => wanted.clone(),
            _ => Settings { name, private, hints, ..current.clone() },
        };
        if now != current || now == wanted {
            self.apply_settings(now.clone());
        }
        if now != wanted {
            self.emit(Event::Settings { settings: Box::new(wanted), pending: true });
        }
    }

    /// Applies pending settings once no bet rides on the old ones. Says whether it did.
    pub(super) fn apply_next_settings(&mut self) -> bool {
        let view = self.view();
        let due = view.next_settings.as_ref().filter(|_| view.bets.is_empty()).cloned();
        due.map(|settings| self.apply_settings(settings)).is_some()
    }

    fn apply_settings(&mut self, settings: Settings) {
        let asks = |it: &Settings| (it.chips, it.min_bet, it.max_bet, it.bet_time_ms);
        let old = &self.view().settings;
        let prompts_are_wrong = self.view().phase == Phase::Betting && asks(old) != asks(&settings);
        let code_changes = old.private != settings.private;
        self.emit(Event::Settings { settings: Box::new(settings), pending: false });
        if code_changes {
            self.replace_invitation();
        }
        if prompts_are_wrong {
            self.open_betting();
        }
    }

    fn replace_invitation(&mut self) {
        self.state.hidden.invitation += 1;
        self.journal.save_all();
        self.tell_all(&Message::Invitation { code: self.code() });
    }

    fn remove(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let is_bot = self.present(player).ok_or(Reason::WrongPlayer)?.bot;
        self.leave(player, LeaveReason::Removed);
        if is_bot {
            // One bot fewer is wanted, or another would take its seat at once.
            let coming = self.view().coming_settings().clone();
            let remaining = self.view().seated().filter(|player| player.bot).count() as i64;
            let bots = coming.bots.min(remaining);
            self.apply_settings(Settings { bots, ..self.view().settings.clone() });
            self.configure(Settings { bots, ..coming });
        }
        Ok(())
    }

    fn connected_person(&self, player: PlayerId) -> Result<&Player, Reason> {
        self.present(player).filter(|it| it.online && !it.bot).ok_or(Reason::WrongPlayer)
    }

    fn transfer(&mut self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        let view = self.view();
        self.connected_person(to)?;
        view.player(from).filter(|it| !it.online && !it.bot).ok_or(Reason::WrongPlayer)?;
        if view.bet_of(from).or(view.bet_of(to)).is_some() {
            return Err(Reason::InRound.into());
        }
        self.emit(Event::Transferred { from, to });
        self.leave(from, LeaveReason::Gone);
        self.forget_absent();
        Ok(())
    }
}
