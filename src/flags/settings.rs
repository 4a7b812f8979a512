//! A flag and an environment variable for each of a table's settings, made from its description.

use blackjack_cli_client::parse_chips;
use blackjack_game::{RuleChanges, Rules, parse_cards};
use blackjack_protocol::{Setting, SettingKind, SettingSection, SettingsChanges};
use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches,
    builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use serde_json::{Value, json};

use super::parse_duration;

/// The settings that were given, as flags or as variables.
#[derive(Debug)]
pub(crate) struct SettingFlags<const ONLY_RULES: bool>(SettingsChanges);

/// The rules of play.
pub(crate) type RuleFlags = SettingFlags<true>;

/// All of a table's settings.
pub(crate) type TableFlags = SettingFlags<false>;

impl RuleFlags {
    pub(crate) fn changes(&self) -> RuleChanges {
        self.0.rules
    }
}

impl TableFlags {
    pub(crate) fn changes(&self) -> SettingsChanges {
        self.0.clone()
    }
}

impl<const ONLY_RULES: bool> SettingFlags<ONLY_RULES> {
    /// In the order of `--help`, where the rules come last.
    fn settings() -> impl Iterator<Item = &'static Setting> {
        let others = Setting::ALL.iter().filter(|it| !ONLY_RULES && !it.is_rule());
        others.chain(Setting::ALL.iter().filter(|it| it.is_rule()))
    }
}

impl<const ONLY_RULES: bool> Args for SettingFlags<ONLY_RULES> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::settings().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const ONLY_RULES: bool> FromArgMatches for SettingFlags<ONLY_RULES> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(SettingsChanges::default());
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for setting in Self::settings() {
            let Some(value) = matches.get_one::<Value>(setting.flag) else { continue };
            let taken = self.0.set(setting, value.clone());
            taken.map_err(|error| clap::Error::raw(ErrorKind::ValueValidation, error))?;
        }
        Ok(())
    }
}

fn flag(setting: &'static Setting) -> Arg {
    // Clap takes only static names.
    let variable: &str =
        format!("BLACKJACK_{}", setting.flag.replace('-', "_").to_uppercase()).leak();
    let value_name: &str = value_name(setting).leak();
    let default = default(setting).map(|it| format!(" [default: {it}]")).unwrap_or_default();
    let flag = Arg::new(setting.flag)
        .long(setting.flag)
        .env(variable)
        .value_name(value_name)
        .hide_possible_values(true)
        .help(format!("{}{default}", setting.help))
        .help_heading(if setting.is_rule() { "Rules" } else { "Table" });
    match setting.kind {
        SettingKind::Switch { bare: true } => flag
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes")
            .value_parser(BoolishValueParser::new().map(Value::Bool)),
        SettingKind::Switch { bare: false } => {
            flag.value_parser(PossibleValuesParser::new(["on", "off"]).map(|it| json!(it == "on")))
        }
        _ => flag.value_parser(move |text: &str| parse(setting, text)),
    }
}

fn value_name(setting: &Setting) -> String {
    let name = match setting.kind {
        SettingKind::Text { .. } => "NAME",
        SettingKind::Switch { bare: true } => "yes|no",
        SettingKind::Switch { bare: false } => "on|off",
        SettingKind::Choice { words } => &words.join("|"),
        SettingKind::Time { .. } => "TIME",
        SettingKind::Cards { .. } => "CARDS",
        _ => "N",
    };
    setting.null_word.map_or_else(|| name.into(), |word| format!("{name}|{word}"))
}

/// The default in words, unless it goes without saying.
fn default(setting: &Setting) -> Option<String> {
    let [classic, casino] =
        [Rules::CLASSIC, Rules::CASINO].map(|rules| setting.spell(&setting.default_under(rules)));
    if classic.is_empty() || setting.kind == (SettingKind::Switch { bare: true }) {
        None
    } else if setting.section == SettingSection::RuleDetail && classic != casino {
        Some(format!("{classic} for classic, {casino} for casino"))
    } else {
        Some(classic)
    }
}

/// Reads a value. Ranges are checked later, together with the settings that are stored.
fn parse(setting: &Setting, text: &str) -> Result<Value, String> {
    let value = match setting.kind {
        _ if setting.null_word == Some(text) => Value::Null,
        SettingKind::Choice { words } => {
            let word = words.iter().find(|word| word.eq_ignore_ascii_case(text));
            json!(word.ok_or_else(|| format!("expected {}", words.join(" or ")))?)
        }
        SettingKind::Count { min, max } => {
            let or_null = setting.null_word.map(|word| format!(", or {word}")).unwrap_or_default();
            let expected = |_| format!("expected a number from {min} to {max}{or_null}");
            json!(text.parse::<u32>().map_err(expected)?)
        }
        SettingKind::Chips { .. } => json!(parse_chips(text)?),
        SettingKind::Time { .. } => {
            json!(u64::try_from(parse_duration(text)?.as_millis()).unwrap_or(u64::MAX))
        }
        SettingKind::Cards { .. } => json!(parse_cards(text).map_err(|error| error.to_string())?),
        _ => json!(text),
    };
    // A type that refuses the value does so here, where clap names the flag.
    SettingsChanges::default().set(setting, value.clone()).map_err(|error| error.to_string())?;
    Ok(value)
}
