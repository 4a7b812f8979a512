//! What is on the screen. After a change, `cargo insta review` shows the difference.

use ratatui::style::Color;

use super::{
    evening,
    rig::Rig,
    scenes::{self, ALL},
};
use crate::{
    Lang,
    screen::theme::{Colours, Theme},
};

const BARE: Theme = Theme { colours: Colours::None, ascii: true };

#[test]
fn every_phase_in_both_languages_at_two_sizes() {
    for (name, scene) in ALL {
        let screens = [Lang::En, Lang::Ko].map(scene).map(|rig| {
            [(80, 24), (120, 32)].map(|(width, height)| {
                format!("==== {width}x{height}\n{}", rig.text(width, height))
            })
        });
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(*name, screens.as_flattened().concat());
        });
    }
}

#[test]
fn compact_and_bare() {
    let mut bare = scenes::others_turn(Lang::En);
    bare.app.theme = BARE;
    let mut bare_ending = evening::ending(Lang::En);
    bare_ending.app.theme = BARE;
    let screens = [
        scenes::own_turn(Lang::Ko).text(64, 22),
        scenes::results(Lang::En).text(60, 18),
        scenes::others_turn(Lang::En).text(36, 11),
        bare.text(80, 24),
        evening::gathering(Lang::Ko).text(44, 14),
        evening::sealed_bets(Lang::En).text(60, 20),
        evening::ending(Lang::Ko).text(48, 22),
        bare_ending.text(80, 24),
    ];
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("compact_and_bare", screens.join("====\n"));
    });
}

/// `Rig::text` fails on a row that is not exactly as wide as the screen.
#[test]
fn no_size_breaks_any_phase() {
    let sizes =
        [(1, 1), (3, 2), (7, 30), (20, 5), (37, 9), (45, 40), (72, 8), (116, 20), (201, 61)];
    for (index, (_, scene)) in ALL.iter().enumerate() {
        let mut rig = scene(Lang::Ko);
        for (place, (width, height)) in sizes.into_iter().enumerate() {
            rig.app.theme.colours = [Colours::None, Colours::True][(index + place) % 2];
            assert_eq!(rig.text(width, height).lines().count(), usize::from(height));
        }
    }
}

#[test]
fn a_small_screen_keeps_the_players_hand_and_the_keys_that_answer() {
    let screen = scenes::own_turn(Lang::En).text(32, 10);
    for needed in ["3♦", "2♥", "8♠", " y  hit", " n  stand", "? help"] {
        assert!(screen.contains(needed), "no {needed} in\n{screen}");
    }
}

#[test]
fn the_bare_theme_has_no_colour_and_only_peoples_text_is_not_ascii() {
    for (name, scene) in ALL {
        let mut rig = scene(Lang::En);
        rig.app.theme = BARE;
        for cell in rig.draw(120, 32).content {
            let allowed = |letter: char| letter.is_ascii() || ('가'..='힣').contains(&letter);
            assert!(cell.symbol().chars().all(allowed), "{name}: {}", cell.symbol());
            assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset), "{name}");
        }
    }
}

#[test]
fn chat_stays_text() {
    let mut rig = scenes::waiting(Lang::En);
    rig.chat(1, "\x1b[2J\u{202e}=1+1 <b>");
    rig.assert_shows("<jason> �[2J�=1+1 <b>");
}

#[test]
fn the_shuffles_check_is_a_quiet_mark_a_reason_or_a_warning_that_stays() {
    let round = |rig: &mut Rig| {
        rig.deal(&[10, 10], "");
        rig.settle(|_| ());
    };
    let mut rig = scenes::waiting(Lang::En);
    round(&mut rig);
    rig.assert_shows("✓ shuffle checked");
    rig.drops_reveals = true;
    round(&mut rig);
    rig.assert_shows("Round 2 is not checked");
    round(&mut rig);
    round(&mut rig);
    rig.assert_shows("! often not checked");

    let mut rig = scenes::false_round(Lang::En);
    rig.press("⎋");
    round(&mut rig);
    rig.assert_shows("ROUND 1 IS FALSE");
    assert!(rig.app.exit_lines.iter().any(|line| line.text.contains("IS FALSE")));
}

#[test]
fn the_screen_wakes_only_for_a_running_clock() {
    let rig = scenes::waiting(Lang::En);
    assert_eq!(rig.app.next_change(&rig.client.0, rig.now), None);

    let mut rig = scenes::own_turn(Lang::En);
    let mut wakes = 0;
    while let Some(at) = rig.app.next_change(&rig.client.0, rig.now) {
        (rig.now, wakes) = (at, wakes + 1);
    }
    assert_eq!(wakes, 30);
    rig.assert_shows(" 0s ");
}
