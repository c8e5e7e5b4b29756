use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::app::{App, Host};
use crate::bots::BotKind;
use crate::frame::Screen;
use crate::game::{Action, Game, View};
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::platform::{Memory, Platform};
use crate::session::{Session, Wanted};
use crate::source::{Assets, Source, files_in};
use crate::tools::playtest::play;
use crate::ui::{Settings, Ui, parse_keys};

fn lamphouse() -> Arc<Lamphouse> {
    Arc::new(Lamphouse::load(&Assets::default()).unwrap())
}

fn save_on(turn: u32) -> Save {
    let level = Level::from_toml(&Source::new("level", "map = '@.>'"), &lamphouse().content).unwrap().level;
    let label = Label { of: None, seed: None, first_depth: None, assets: None, place: String::new(), turn };
    Save { label, recorded: None, play: App::playing(level, None).to_save() }
}

#[test]
fn a_failure_at_any_step_of_writing_leaves_this_save_or_the_one_before() {
    let third = SAVE.seal(&save_on(3)).unwrap().0;
    for (steps, expected) in [2, 2, 2, 3].into_iter().enumerate() {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path().into());
        let mut slot = home.new_slot();
        [1, 2].into_iter().for_each(|turn| slot.write(&save_on(turn)).unwrap());
        // With no whole step, it stops half way through the first.
        let (bytes, steps) = if steps == 0 { (&third[..third.len() / 2], 1) } else { (&third[..], steps) };
        slot.steps(bytes).iter().take(steps).for_each(|step| step().unwrap());
        drop(slot);

        let mut slot = home.saves()[0].claim().unwrap();
        assert_eq!(slot.read().unwrap().label.turn, expected);
        slot.write(&save_on(4)).unwrap();
        assert_eq!((home.saves().len(), slot.read().unwrap().label.turn), (1, 4));
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_damage_and_only_a_whole_file_is_newer() {
    let unwrap = |mut bytes: &[u8]| SAVE.unwrap(&mut bytes, &mut { sealed::LIMIT });
    let is_damaged = |bytes: &[u8]| matches!(unwrap(bytes), Err(Unreadable::Damaged(_)));
    let whole = SAVE.seal(&save_on(1)).unwrap().0;
    assert!(unwrap(&whole).is_ok());
    for index in 0..whole.len() {
        assert!(is_damaged(&whole[..index]));
        for bit in 0..8 {
            let mut flipped = whole.clone();
            flipped[index] ^= 1 << bit;
            assert!(is_damaged(&flipped), "bit {bit} of byte {index}");
        }
    }
    assert_eq!(unwrap(&SAVE.wrap_as(migration::VERSION + 1, b"{}")), Err(Unreadable::Newer));
}

fn record(start: &Game, bot: BotKind, seed: u64, mut watch: impl FnMut(&View)) -> Vec<u8> {
    let mut recorder = Recorder::of(start);
    play(start.clone(), bot, seed, |action, events, game| {
        recorder.note(action, events, game);
        watch(game.view());
    });
    recorder.to_bytes(start).unwrap()
}

#[test]
fn two_hundred_recordings_of_bots_verify() {
    let lamphouse = lamphouse();
    (0..200).into_par_iter().for_each(|seed| {
        // Each is one depth, and the player is frail, which keeps it quick.
        let mut level = lamphouse.level(seed, 1 + seed as u32 % 7).unwrap();
        level.player.health = Some(2);
        let bytes = record(
            &Game::new(level, None),
            [BotKind::Hasty, BotKind::Random][usize::from(seed % 4 == 0)],
            seed,
            |_| {},
        );
        assert_eq!(
            Recording::of_bytes(&bytes, &lamphouse.content).unwrap().verify(&lamphouse),
            Ok(()),
            "seed {seed}"
        );
    });
}

#[test]
fn watching_shows_every_frame_that_the_player_saw_and_a_change_of_rules_fails_only_verifying() {
    let lamphouse = lamphouse();
    let frame = |view: &View| Ui::default().frame(view, Screen::of_characters(Screen::DEFAULT_CHARACTERS));
    let mut played = Vec::new();
    let start = Game::new(lamphouse.level(3, 0).unwrap(), Some(Arc::clone(&lamphouse)));
    let recording = Recording::of_bytes(
        &record(&start, BotKind::Hasty, 3, |view| played.push(frame(view))),
        &lamphouse.content,
    )
    .unwrap();
    assert!(recording.steps.iter().any(|step| step.change.is_an_arrival()));
    let mut view = recording.change(0).applied_to(None);
    for (index, (step, played)) in recording.steps.iter().zip(played).enumerate() {
        view = step.change.applied_to(view);
        assert!(frame(view.as_ref().unwrap()) == played, "step {index}");
    }

    assert_eq!(recording.verify(&lamphouse), Ok(()));
    let own = TempDir::new().unwrap();
    let dim_hearths = "format = 2\n[light_kind.hearth]\nintensity = 0.5\nradius = 5";
    std::fs::write(own.path().join("lights.toml"), dim_hearths).unwrap();
    let changed = Lamphouse::load(&Assets::new(Some(own.path().into()))).unwrap();
    let verdict = recording.verify(&Arc::new(changed)).unwrap_err();
    assert!(verdict.contains("another state") && verdict.contains("have changed since"), "{verdict}");
}

#[test]
fn the_settings_template_has_the_usual_values() {
    let folder = TempDir::new().unwrap();
    assert_eq!(SettingsFile::of(&Home::at(folder.path().into())).read(), Ok(Settings::default()));
}

#[test]
fn scores_of_the_first_format_are_read() {
    let home = Home::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1"));
    assert_eq!(
        Vec::from_iter(home.scores().iter().map(Score::line)),
        ["2026-12-26  ember hound, depth 5                21 turns  seed 5, from depth 5"]
    );
}

#[test]
fn saves_that_pile_up_lose_no_step_of_the_recording() {
    let (folder, lamphouse) = (TempDir::new().unwrap(), lamphouse());
    let (home, Save { label, play, .. }) = (Home::at(folder.path().into()), save_on(0));
    let mut game = play.game.clone().into_game();
    let mut recorder = Recorder::of(&game);
    let events = game.act(Action::Wait).unwrap();
    recorder.note(&Action::Wait, &events, &game);

    // The jobs are ready beforehand, so that both are waiting when the thread starts.
    let jobs = [
        (Stretch::default(), Job::Save(label, Box::new(play))),
        (recorder.stretch, Job::End { is_won: false, score: None }),
    ];
    let mut writer = SaveWriter::new(home.clone(), home.new_slot(), None);
    jobs.into_iter().for_each(|(steps, job)| writer.give(steps, job));
    assert_eq!(writer.collect(true), Some(Written { save: Ok(()), recording: Ok(()) }));
    let file = &files_in(&folder.path().join("replays")).unwrap()[0];
    assert_eq!(Recording::read(file, &lamphouse.content).unwrap().steps.len(), 1);
}

#[test]
fn a_game_is_saved_recorded_and_continued_on_a_platform_with_no_files() {
    let (platform, lamphouse) = (Arc::new(Memory::default()), lamphouse());
    let home = Home::on(platform.clone(), "nowhere".into());
    let open = |seed| {
        let app = App::playing(lamphouse.level(seed, 0).unwrap(), Some(Arc::clone(&lamphouse)));
        Session::new(app, home.clone(), Arc::clone(&lamphouse), None, None)
    };
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    let mut first = open(7);
    parse_keys("...").unwrap().into_iter().for_each(|key| drop(first.handle(key, screen, 0.0)));
    first.secure();
    drop(first);

    let mut second = open(8);
    second.resume_latest(&Wanted { of: None, seed: Some(7) }, false).unwrap();
    assert!(second.frame(screen, None).to_text().contains("turn 3"));
    second.secure();
    let steps_in = |file: &PathBuf| {
        Recording::of_bytes(&platform.read(file).unwrap(), &lamphouse.content).unwrap().steps.len()
    };
    assert_eq!(platform.list(Path::new("nowhere/replays")).iter().map(steps_in).max(), Some(3));
    assert!(!Path::new("nowhere").exists());
    // A billion seconds are 11,574 days.
    assert_eq!(home.daily_seed(), 1_000_011_574);
}

#[test]
fn play_goes_on_while_the_disk_does_not_answer_and_no_turn_is_lost() {
    let (platform, lamphouse) = (Arc::new(Memory::default()), lamphouse());
    let home = Home::on(platform.clone(), "nowhere".into());
    let level = Level::from_toml(&Source::new("level", "map = '@.>'"), &lamphouse.content).unwrap().level;
    let mut session =
        Session::new(App::playing(level, None), home.clone(), Arc::clone(&lamphouse), None, None);
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    session.secure();

    let stalled = platform.files();
    for (second, key) in (0..).zip(parse_keys(&".".repeat(40)).unwrap()) {
        session.handle(key, screen, second.into()).unwrap();
        session.tick(second.into());
    }
    let shown = session.frame(screen, None).to_text();
    assert!(shown.contains("turn 40") && shown.contains("The disk is not answering"), "{shown}");
    drop(stalled);

    session.secure();
    assert_eq!(home.saves()[0].label().unwrap().turn, 40);
    let recorded = platform.read(&platform.list(&home.replays())[0]).unwrap();
    assert_eq!(Recording::of_bytes(&recorded, &lamphouse.content).unwrap().steps.len(), 40);
}

#[test]
fn a_game_that_is_won_keeps_its_recording_for_good_and_one_that_is_left_does_not() {
    for (keys, expendable) in [("ll>", 0), ("l", 1)] {
        let (platform, lamphouse) = (Arc::new(Memory::default()), lamphouse());
        let level = Level::from_toml(&Source::new("level", "map = '@.>'"), &lamphouse.content).unwrap().level;
        let home = Home::on(platform.clone(), "nowhere".into());
        let mut session = Session::new(App::playing(level, None), home, lamphouse, None, None);
        for key in parse_keys(keys).unwrap() {
            session.handle(key, Screen::of_characters(Screen::DEFAULT_CHARACTERS), 0.0).unwrap();
        }
        session.secure();
        assert_eq!(platform.list(Path::new("nowhere/expendable")).len(), expendable);
    }
}

#[test]
fn an_earlier_version_that_has_the_wrong_shape_is_damaged() {
    let bytes = SAVE.wrap_as(1, br#"{"is_a_run": true, "world": 3}"#);
    let read = SAVE.unseal::<Save>(&mut &bytes[..], &mut { sealed::LIMIT });
    assert_eq!(read.err(), Some(Unreadable::Damaged("it is not what version 1 wrote".to_owned())));
}
