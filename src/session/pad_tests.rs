//! The game, played with nothing but the states of a gamepad.

use std::path::Path;
use std::sync::Arc;

use super::{HostWithSettings, Session};
use crate::app::title_screen;
use crate::frame::Screen;
use crate::mapgen::Lamphouse;
use crate::source::Assets;
use crate::store::Home;
use crate::ui::{PadState, Stick, parse_keys};

const BUTTONS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "up", "down", "left", "right"];

struct Player<'a> {
    hosted: HostWithSettings<'a>,
    seconds: f64,
}

fn screen() -> Screen {
    Screen::of_characters(Screen::DEFAULT_CHARACTERS)
}

/// From the title screen, whose first run has seed 11.
fn play<T>(home: &Path, play: impl FnOnce(&mut Player) -> T) -> T {
    let (home, lamphouse) = (Home::at(home.into()), Arc::new(Lamphouse::load(&Assets::default()).unwrap()));
    let app = title_screen(&Assets::default(), &lamphouse, 11, 12).unwrap();
    let mut session = Session::new(app, home.clone(), lamphouse, None, None);
    play(&mut Player { hosted: HostWithSettings::new(&mut session, &home, true), seconds: 0.0 })
}

fn play_afresh<T>(how: impl FnOnce(&mut Player) -> T) -> T {
    play(tempfile::tempdir().unwrap().path(), how)
}

impl Player<'_> {
    /// Holds such as `LT+X`, `R→` or `L←+A`, and gives the screen.
    fn hold(&mut self, chord: &str) -> String {
        let mut pad = PadState::default();
        for part in chord.split_terminator('+') {
            let ways = [
                ('↑', Stick(0.0, -1.0)),
                ('→', Stick(1.0, 0.0)),
                ('↓', Stick(0.0, 1.0)),
                ('←', Stick(-1.0, 0.0)),
            ];
            match ways.into_iter().find(|&(arrow, _)| part.ends_with(arrow)) {
                Some((_, stick)) if part.starts_with('L') => pad.left = stick,
                Some((_, stick)) => pad.right = stick,
                None => pad.buttons[BUTTONS.iter().position(|&name| name == part).unwrap()] = true,
            }
        }
        self.seconds += 0.1;
        self.hosted.feel(pad, screen(), self.seconds).unwrap();
        self.screen()
    }

    fn press(&mut self, chords: &str) -> String {
        for chord in chords.split(' ') {
            self.hold(chord);
            self.hold("");
        }
        self.screen()
    }

    fn type_keys(&mut self, keys: &str) -> String {
        for input in parse_keys(keys).unwrap() {
            self.hosted.handle(input, screen(), self.seconds).unwrap();
        }
        self.screen()
    }

    fn screen(&self) -> String {
        self.hosted.frame(screen(), None).to_text()
    }
}

#[track_caller]
fn shows(screen: &str, words: &str) {
    assert!(screen.contains(words), "no `{words}` in\n{screen}");
}

#[test]
fn a_pad_plays_the_same_game_as_the_keys() {
    let by_pad = play_afresh(|player| {
        player.press("A right up+right L←+A Y RT Y LT+Y L↓ A R→ LT+left R↓");
        player.type_keys("<enter>")
    });
    assert_eq!(by_pad, play_afresh(|player| player.type_keys("<enter>luhs.sajjoH><enter>")));
}

#[test]
fn a_pad_opens_and_closes_every_screen_and_none_of_them_names_a_key() {
    let screens = [
        ("Back", "D-pad"),
        ("Back RB", "seen from any distance"),
        ("LT+Start", "You have met"),
        ("LT+Back", "B close"),
        ("R←", "RB next  A go there"),
        ("LT+Y", "The stick tries"),
        ("LT+RB", "Close"),
        ("Start", "Resume"),
        ("Start down down down down A", "Buttons…"),
    ];
    play_afresh(|player| {
        let in_play = player.press("A");
        for (chords, words) in screens {
            let screen = player.press(chords);
            shows(&screen, words);
            assert!(!["Esc", "Enter", "Tab"].iter().any(|key| screen.contains(key)), "{screen}");
            assert_eq!(player.press("B"), in_play);
        }
    });
}

#[test]
fn hints_follow_the_device_and_the_shift() {
    play_afresh(|player| {
        shows(&player.press("A"), "RT wait  Y shutter");
        shows(&player.hold("LT"), "LT+Y aim");
        player.hold("");
        shows(&player.type_keys("."), ". wait  s shutter");
    });
}

#[test]
fn a_button_is_rebound_with_the_pad_alone_and_kept() {
    let home = tempfile::tempdir().unwrap();
    play(home.path(), |player| {
        player.press("down down down down A up up up up up up A");
        shows(&player.press("A A"), "Press its new button");
        player.press("LT+L3");
    });
    play(home.path(), |player| {
        shows(&player.press("A RT"), "turn 0");
        shows(&player.press("LT+L3"), "turn 1");
    });
}
