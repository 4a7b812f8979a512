use serde_json::json;

use super::*;

const SCOTLAND: &str = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

/// Taken by 0.1.0, and by no later release.
const OUTDATED: [&str; 4] = ["\u{180b}", "dealer\u{180b}", "d\u{435}aler", "po\u{1d173}bi"];

#[track_caller]
fn name(text: &str) -> Name {
    text.parse().unwrap()
}

#[test]
fn names_are_trimmed_and_composed() {
    assert_eq!(name("\u{feff} Mary\u{3000} Ann \r\n").as_str(), "Mary Ann");
    assert_eq!(name(&"포비".repeat(10).nfd().collect::<String>()), name(&"포비".repeat(10)));
}

#[test]
fn case_width_and_joiners_make_no_new_name() {
    for other in ["POBI", "ｐｏｂｉ", "po\u{200d}bi"] {
        assert_eq!(name(other).key(), name("pobi").key());
        assert!(name(other).looks_like(&name("pobi")));
    }
}

#[test]
fn each_refusal_has_its_cause() {
    for (text, cause) in [
        (" ", NameError::Blank),
        ("\u{200d}", NameError::Blank),
        ("\u{180b}", NameError::Blank),
        ("\u{17b4} \u{1d159}", NameError::Blank),
        ("\u{301}", NameError::Blank),
        ("ＤＥＡＬＥＲ", NameError::Reserved),
        ("dealer\u{180b}", NameError::Reserved),
        ("d\u{435}aler", NameError::Reserved),
        ("D\u{395}\u{391}LER", NameError::Reserved),
        ("DeaIer", NameError::Reserved),
        (&"딜러".nfd().collect::<String>(), NameError::Reserved),
        (&"가".repeat(21), NameError::TooLong),
        ("a\u{1b}[31m", NameError::Control),
        ("a\tb", NameError::Control),
        ("a\u{202e}b", NameError::Control),
        ("\u{3164}", NameError::Control),
        ("pobi\u{180b}", NameError::Control),
        ("pobi\u{e0067}", NameError::Control),
        ("pobi\u{e0100}", NameError::Control),
    ] {
        assert_eq!(text.parse::<Name>(), Err(cause), "{text:?}");
    }
}

#[test]
fn emoji_and_scripts_are_taken_as_they_are() {
    let emoji =
        ["👩\u{200d}💻", "❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "🇰🇷", "🏴\u{200d}☠\u{fe0f}", "👍🏽"];
    let scripts =
        ["علی\u{200c}رضا", "ශ්\u{200d}රී", "ᠨᠠ\u{180b}ᠷ", "प्रिया", "น้ำ", "Юля", "ㅋㅋ", "山田"];
    for text in emoji.into_iter().chain(scripts) {
        assert_eq!(name(text).as_str(), text);
    }
}

#[test]
fn a_region_flag_or_an_ideograph_variant_is_taken_in_its_plain_form() {
    assert_eq!(name(&format!("Mac {SCOTLAND}{SCOTLAND}{SCOTLAND}")).as_str(), "Mac 🏴🏴🏴");
    assert_eq!(name("葛\u{e0100}城").as_str(), "葛城");
}

#[test]
fn look_alikes_are_known() {
    for (one, other) in [
        ("pobi", "pobi \u{200d}"),
        ("pobi", "\u{200c} pobi\u{1d159}"),
        ("José", "Jose\u{200d}\u{301}"),
        ("pobi", "\u{440}\u{43e}bi"),
        ("pobi", "\u{420}\u{41e}\u{412}\u{406}"),
        ("bob", "\u{392}ob"),
        ("Ian", "\u{406}an"),
        ("coco", "\u{441}\u{43e}\u{441}\u{43e}"),
        ("anna", "\u{251}nna"),
        ("anna", "𝐚𝐧𝐧𝐚"),
        ("포비", "ㅍㅗㅂㅣ"),
        ("タロ", "夕口"),
    ] {
        assert!(name(one).looks_like(&name(other)), "{one} {other}");
        assert!(name(other).looks_like(&name(one)), "{other} {one}");
    }
}

#[test]
fn different_names_stay_apart() {
    for (one, other) in [
        ("Marnie", "Mamie"),
        ("Marnie 🎉", "Mamie 🎉"),
        ("Ian", "Lan"),
        ("Ian", "lan"),
        ("Bot 10", "Bot lO"),
        ("Jose", "José"),
        ("Sıla", "Sila"),
        ("Hương", "Huong"),
        ("Mary Ann", "Maryann"),
        ("각가", "가까"),
        ("민아", "미나"),
        ("Anna", "Анна"),
        ("👍🏽", "👍🏿"),
    ] {
        assert!(!name(one).looks_like(&name(other)), "{one} {other}");
    }
}

#[test]
fn stored_names_are_read_unchanged_and_keep_their_own_keys() {
    let stored = |text: &str| serde_json::from_value::<Name>(json!(text));
    for text in OUTDATED {
        assert!(text.parse::<Name>().is_err());
        assert_eq!(stored(text).unwrap().as_str(), text);
    }
    assert_ne!(stored("pobi").unwrap().key(), stored("\u{440}obi").unwrap().key());
    assert!(stored("a\u{1b}[2J").is_err());
}

#[test]
fn an_outdated_name_neither_locks_its_player_out_nor_reaches_a_new_table() {
    let returning = |text| Name::of_returning(text, [0xab; 8].into());
    for text in OUTDATED {
        assert_eq!(returning(text), Ok(name("Player abab")));
    }
    assert_eq!(returning("pobi"), Ok(name("pobi")));
    assert_eq!(returning("dealer"), Err(NameError::Reserved));
}
