//! The form for a new table, and for changing one. Its values are those that `/set` takes.

use std::time::Duration;

use blackjack_protocol::{Request, Settings, SettingsChanges};

use crate::{
    Lang,
    keyboard::Field,
    typed::{InputError, change_setting},
    wording::tag,
};

const SWITCH: &[&str] = &["off", "on"];
const UP_TO_EIGHT: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const FROM_ONE: &[&str] = UP_TO_EIGHT.split_at(1).1;

/// The settings that a rule set brings its own values for.
const RULE_DETAILS: [&str; 5] = ["decks", "soft17", "soft21", "payout", "surrender"];

pub(super) struct Form {
    pub(super) creates: bool,
    pub(super) rows: Vec<Row>,
    pub(super) cursor: usize,
    base: Settings,
    lang: Lang,
}

#[derive(PartialEq)]
pub(super) struct Row {
    pub(super) setting: &'static str,
    /// What the arrows choose from. Without any, the value is typed.
    pub(super) options: &'static [&'static str],
    pub(super) value: Field,
    /// Whether typing adds to the value. At first it replaces it.
    pub(super) editing: bool,
}

fn rows(settings: &Settings, lang: Lang) -> Vec<Row> {
    let Settings { rules, .. } = settings;
    let switch = |on: bool| SWITCH[usize::from(on)].to_owned();
    let time = |ms| match ms {
        0 => "0s".into(),
        ms => humantime::format_duration(Duration::from_millis(ms)).to_string(),
    };
    let rows: [(_, &[_], _); _] = [
        ("name", &[], settings.name.clone()),
        ("private", SWITCH, switch(settings.private)),
        ("rules", &["classic", "casino"], tag(&rules.variant)),
        ("bots", UP_TO_EIGHT, settings.bots.to_string()),
        ("chips", &[], lang.chips(settings.chips)),
        ("min-bet", &[], lang.chips(settings.min_bet)),
        ("max-bet", &[], settings.max_bet.map(|max| lang.chips(max)).unwrap_or_default()),
        ("min-players", FROM_ONE, settings.min_players.to_string()),
        ("bet-time", &[], time(settings.bet_time_ms)),
        ("turn-time", &[], time(settings.turn_time_ms)),
        ("pace", &[], time(settings.pace_ms)),
        ("hints", SWITCH, switch(settings.hints)),
        ("decks", FROM_ONE, rules.decks.to_string()),
        ("soft17", &["stand", "hit"], tag(&rules.soft17)),
        ("soft21", &["ask", "stand"], tag(&rules.soft21)),
        ("payout", &["3:2", "6:5"], rules.payout.to_string()),
        ("surrender", SWITCH, switch(rules.surrender)),
    ];
    let row = |(setting, options, value)| Row {
        setting,
        options,
        value: Field::holding(value),
        editing: false,
    };
    rows.map(row).into()
}

impl Form {
    pub(super) fn new(base: Settings, creates: bool, lang: Lang) -> Self {
        Self { creates, rows: rows(&base, lang), cursor: 0, base, lang }
    }

    pub(super) fn row(&self) -> &Row {
        &self.rows[self.cursor]
    }

    /// The value under the cursor, if it is one to type. `replace` says that it may start afresh.
    pub(super) fn field(&mut self, replace: bool) -> Option<&mut Field> {
        let row = Some(&mut self.rows[self.cursor]).filter(|row| row.options.is_empty())?;
        if !std::mem::replace(&mut row.editing, true) && replace {
            row.value = Field::default();
        }
        Some(&mut row.value)
    }

    pub(super) fn step(&mut self, by: isize) {
        self.rows[self.cursor].editing = false;
        self.cursor = around(self.cursor, by, self.rows.len());
    }

    /// Moves to another of the options under the cursor.
    pub(super) fn turn(&mut self, by: isize) {
        let row = &mut self.rows[self.cursor];
        let Some(at) = row.options.iter().position(|it| *it == row.value.text()) else { return };
        let option = row.options[around(at, by, row.options.len())];
        row.value = Field::holding(option);
        if row.setting == "rules" {
            self.take_rule_set(option);
        }
    }

    fn take_rule_set(&mut self, name: &str) {
        let mut changes = SettingsChanges::default();
        changes.rules.variant = name.parse().ok();
        let Ok(settings) = self.base.with(&changes) else { return };
        for (row, preset) in self.rows.iter_mut().zip(rows(&settings, self.lang)) {
            if RULE_DETAILS.contains(&row.setting) {
                *row = preset;
            }
        }
    }

    /// The request, or else the fault, with the cursor on it if it lies in one row.
    pub(super) fn submit(&mut self) -> Result<Request, InputError> {
        let changes = self.changes().inspect_err(|error| {
            if let InputError::BadValue(setting, _) = error {
                self.cursor = self.rows.iter().position(|it| it.setting == *setting).unwrap_or(0);
            }
        })?;
        self.base.with(&changes).map_err(InputError::Settings)?;
        Ok(if self.creates { Request::Create } else { Request::Configure }(changes.into()))
    }

    /// A new table gets all that the form shows, since the server's own settings may be others. The
    /// pace is the exception: a server refuses one that is faster than its own.
    fn changes(&self) -> Result<SettingsChanges, InputError> {
        let before = rows(&self.base, self.lang);
        let changed = |setting| {
            let value =
                |rows: &[Row]| Some(rows.iter().find(|it| it.setting == setting)?.value.text());
            value(&self.rows) != value(&before)
        };
        let named = self.rows.iter().filter(|row| {
            changed(row.setting)
                || (self.creates && row.setting != "pace")
                || (changed("rules") && RULE_DETAILS.contains(&row.setting))
        });
        let mut changes = SettingsChanges::default();
        for row in named {
            let unlimited = row.setting == "max-bet" && row.value.is_empty();
            let value = if unlimited { "none".into() } else { row.value.text() };
            change_setting(&mut changes, row.setting, &value)?;
        }
        Ok(changes)
    }
}

/// `by` places on from `index` in a ring of `count`.
pub(super) fn around(index: usize, by: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(by).checked_rem(count).unwrap_or(0)
}
