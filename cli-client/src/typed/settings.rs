//! A table's settings, as `/create` and `/set` take them.

use blackjack_game::parse_cards;
use blackjack_protocol::SettingsChanges;

use super::{InputError, fold, is_one_of, parse_amount};

/// Reads a value into the changes, or gives `None` if it cannot.
type Setter = fn(&mut SettingsChanges, &str) -> Option<()>;

/// A setting's name, which is that of its flag, what it takes, and how to read that.
type Setting = (&'static str, &'static str, Setter);

const SETTINGS: [Setting; 18] = [
    ("name", "Friday", |it, text| set(&mut it.name, Some(text.into()))),
    ("private", "on|off", |it, text| set(&mut it.private, switch(text))),
    ("rules", "classic|casino", |it, text| set(&mut it.rules.variant, word(text))),
    ("decks", "1..8", |it, text| set(&mut it.rules.decks, word(text))),
    ("soft17", "stand|hit", |it, text| set(&mut it.rules.soft17, word(text))),
    ("soft21", "ask|stand", |it, text| set(&mut it.rules.soft21, word(text))),
    ("payout", "3:2|6:5", |it, text| set(&mut it.rules.payout, word(text))),
    ("surrender", "on|off", |it, text| set(&mut it.rules.surrender, switch(text))),
    ("chips", "100000", |it, text| set(&mut it.chips, parse_amount(text).ok())),
    ("min-bet", "10", |it, text| set(&mut it.min_bet, parse_amount(text).ok())),
    ("max-bet", "5000|none", |it, text| {
        let lifted = is_one_of(&fold(text), "none off 없음").then_some(None);
        set(&mut it.max_bet, lifted.or(parse_amount(text).ok().map(Some)))
    }),
    ("min-players", "1..8", |it, text| set(&mut it.min_players, word(text))),
    ("bots", "0..8", |it, text| set(&mut it.bots, word(text))),
    ("bet-time", "30s", |it, text| set(&mut it.bet_time_ms, milliseconds(text))),
    ("turn-time", "30s", |it, text| set(&mut it.turn_time_ms, milliseconds(text))),
    ("pace", "700ms", |it, text| set(&mut it.pace_ms, milliseconds(text))),
    ("hints", "on|off", |it, text| set(&mut it.hints, switch(text))),
    ("stack", "AS KD", |it, text| set(&mut it.stack, parse_cards(text).ok())),
];

/// Reads `rules=casino min-bet=1k name=Friday night`. The `=` may be a space, and a switch alone
/// is on. Only a word with `=` ends a name.
pub(crate) fn parse_settings(text: &str) -> Result<SettingsChanges, InputError> {
    let mut named: Vec<(&Setting, Vec<&str>)> = Vec::new();
    for word in text.split_whitespace() {
        let (key, value) = word.split_once('=').map_or((word, None), |(key, it)| (key, Some(it)));
        let key = fold(key).trim_start_matches('-').replace('_', "-");
        let setting = SETTINGS.iter().find(|(name, ..)| *name == key);
        match (setting, value, named.last_mut()) {
            (_, None, Some((("name", ..), words))) | (None, None, Some((_, words))) => {
                words.push(word);
            }
            (Some(setting), ..) => named.push((setting, value.into_iter().collect())),
            (None, ..) => return Err(InputError::NoSuchSetting(key)),
        }
    }
    let mut changes = SettingsChanges::default();
    for ((name, ..), words) in named {
        change_setting(&mut changes, name, words.join(" ").trim().trim_matches('"'))?;
    }
    Ok(changes)
}

/// Reads the value of one setting into `changes`.
pub(crate) fn change_setting(
    changes: &mut SettingsChanges,
    key: &str,
    value: &str,
) -> Result<(), InputError> {
    let setting = SETTINGS.iter().find(|(name, ..)| *name == key);
    let (name, takes, setter) = setting.ok_or_else(|| InputError::NoSuchSetting(key.into()))?;
    setter(changes, value).ok_or(InputError::BadValue(name, takes))
}

fn set<T>(field: &mut Option<T>, value: Option<T>) -> Option<()> {
    *field = Some(value?);
    Some(())
}

fn word<T: std::str::FromStr>(text: &str) -> Option<T> {
    fold(text).replace("카지노", "casino").replace("클래식", "classic").parse().ok()
}

fn switch(text: &str) -> Option<bool> {
    let word = fold(text);
    let on = word.is_empty() || is_one_of(&word, "on yes y true 켬 예");
    (on || is_one_of(&word, "off no n false 끔 아니오")).then_some(on)
}

fn milliseconds(text: &str) -> Option<u64> {
    let text = fold(text).replace('초', "s").replace('분', "m");
    humantime::parse_duration(&text).ok()?.as_millis().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_named_like_the_flags() {
        let text = "private --rules casino name=No bots here MIN_BET=1만 max-bet=none pace=0 \
                    turn-time 45초";
        let json = r#"{"private":true,"rules":"casino","name":"No bots here","min_bet":10000,
            "max_bet":null,"pace_ms":0,"turn_time_ms":45000}"#;
        assert_eq!(parse_settings(text), Ok(serde_json::from_str(json).unwrap()));
    }

    #[test]
    fn the_setting_at_fault_is_named() {
        assert_eq!(
            parse_settings("bots=1 dekcs=2"),
            Err(InputError::NoSuchSetting("dekcs".into()))
        );
        assert_eq!(parse_settings("decks=0"), Err(InputError::BadValue("decks", "1..8")));
        assert_eq!(parse_settings("bet-time=30"), Err(InputError::BadValue("bet-time", "30s")));
    }
}
