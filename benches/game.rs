//! The game as a whole: keys, frames, memory, scale and bots.

mod table;

use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;

use rushlight::grid::{Direction, Point};
use rushlight::internals::{
    Action, App, Assets, DrawOptions, Frame, Game, Grid, Home, Host, Lamphouse, Letter, Level, Moment,
    OffscreenRenderer, Rect, Screen, Search, Session, Source, parse_keys,
};
use table::Target::{AtLeast, AtMost};
use table::{percentile, race, row, seconds};

/// Exploring, a few steps and the lantern, over and over.
const PLAY: &str = "okkllsjjhhs.okkllllljjjjjhhhhhhkkkk";
const CISTERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1/last-ferry/3-cistern.toml");
const USUAL: Point = Point::new(80, 50);
const TEN_TIMES: Point = Point::new(250, 160);

fn screen() -> Screen {
    Screen::of_pixels(Screen::DEFAULT_PIXELS, 1.0)
}

/// In MB. Only Linux says.
fn memory(key: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

/// The median seconds of a whole process, and what it printed. With 0 `threads`, all cores are used.
fn process(arguments: &[&str], threads: u32) -> (f64, serde_json::Value) {
    let (mut command, mut printed) = (Command::new(env!("CARGO_BIN_EXE_rushlight")), Vec::new());
    command.args(arguments).env("RAYON_NUM_THREADS", threads.to_string());
    let mut run = || {
        printed = Some(command.output().expect("it starts"))
            .filter(|ran| ran.status.success())
            .expect("it works")
            .stdout
    };
    (
        percentile((0..3).map(|_| seconds(&mut run)).collect(), 50),
        serde_json::from_slice(&printed).unwrap_or_default(),
    )
}

/// The milliseconds that each key of [`PLAY`] takes.
fn time_keys(mut press: impl FnMut(usize) -> Frame) -> Vec<f64> {
    let times = PLAY.chars().enumerate().map(|(index, key)| (key, seconds(|| drop(black_box(press(index))))));
    // Exploring is up to 300 turns for one key, and is here to get about.
    times.filter(|&(key, _)| key != 'o').map(|(_, taken)| taken * 1e3).collect()
}

fn keys_and_frames(lamphouse: &Arc<Lamphouse>, offscreen: &mut OffscreenRenderer) {
    let (mut keys, mut draws, home) =
        (Vec::new(), [Vec::new(), Vec::new()], tempfile::tempdir().expect("a scratch folder"));
    let (mut unsaved_keys, inputs) = (Vec::new(), parse_keys(PLAY).expect("these are keys"));
    for seed in 0..45 {
        let [mut unsaved, app] = [(); 2].map(|()| {
            App::playing(
                lamphouse.level(seed, seed as u32 % 9).expect("the depth generates"),
                Some(Arc::clone(lamphouse)),
            )
        });
        unsaved_keys.extend(time_keys(|index| {
            drop(unsaved.handle(inputs[index], screen(), 0.0));
            unsaved.frame(screen(), Some(Moment::at(0.0)))
        }));
        // It is saved and recorded, as a player's run is.
        let mut app = Session::new(app, Home::at(home.path().into()), Arc::clone(lamphouse), None, None);
        keys.extend(time_keys(|index| {
            drop(app.handle(inputs[index], screen(), 0.0));
            app.frame(screen(), Some(Moment::at(0.0)))
        }));
        app.secure();
        for (draws, is_too_slow) in draws.iter_mut().zip([false, true]) {
            app.ui().is_too_slow = is_too_slow;
            let frame = app.frame(screen(), Some(Moment::at(0.0)));
            draws.push(seconds(|| {
                drop(offscreen.render(&frame, DrawOptions::default()).expect("it is drawn"))
            }));
        }
    }
    for (name, keys) in [("key to frame, 99th percentile", keys), ("the same, with no saving", unsaved_keys)]
    {
        let median = format!("median {:.2} ms", percentile(keys.clone(), 50));
        row(name, percentile(keys, 99), " ms", AtMost(1.0), &median);
    }
    for (draws, quality) in draws.into_iter().zip(["full", "plain"]) {
        row(
            &format!("frames a second at 1280x720, {quality}"),
            1.0 / percentile(draws, 50),
            "",
            AtLeast(20.0),
            &format!("with read-back, by {}", offscreen.adapter()),
        );
    }
    row(
        "resident memory, at its peak",
        memory("VmHWM:"),
        " MB",
        AtMost(250.0),
        "after all those keys and frames",
    );
}

fn scale(lamphouse: &Arc<Lamphouse>, offscreen: &mut OffscreenRenderer) {
    let levels = [USUAL, TEN_TIMES].map(|size| {
        let definition = lamphouse
            .definition(3, Default::default())
            .and_then(|definition| definition.resized(size))
            .expect("the size is allowed");
        lamphouse.generate(&definition, 1, 3).expect("the depth generates").level
    });
    let play = |index: usize| {
        let mut app = App::playing(levels[index].clone(), None);
        parse_keys(&".".repeat(20))
            .expect("these are keys")
            .into_iter()
            .for_each(|input| drop(app.handle(input, screen(), 0.0)));
        app
    };
    let mut kept = Vec::new();
    let [usual, large] = [(0, 200), (1, 20)].map(|(index, copies)| {
        let before = memory("VmRSS:");
        kept.extend((0..copies).map(|_| play(index)));
        (memory("VmRSS:") - before) / f64::from(copies)
    });
    row(
        "memory at ten times the area and lights",
        large / usual,
        "x",
        AtMost(12.0),
        &format!("{large:.1} MB against {usual:.2}"),
    );
    let times = race(
        &mut [0, 1].map(|index| Box::new(move |_| drop(black_box(play(index)))) as Box<dyn FnMut(usize)>),
    );
    row(
        "time at ten times the area and lights",
        times[1] / times[0],
        "x",
        AtMost(12.0),
        &format!("{:.1} ms against {:.2}, to start and play 20 turns", times[1] * 1e3, times[0] * 1e3),
    );

    // The same rooms are in view on both, and the rest of the larger has as many flames for its size.
    let apps = [USUAL, Point::new(1000, 1000)].map(|size| {
        let symbol = |x: i32, y: i32| match (x % 16, y % 12) {
            _ if (x, y) == (40, 30) => '@',
            (0, _) | (_, 0) => '#',
            (4, 4) => '*',
            _ => '.',
        };
        let rows =
            String::from_iter((0..size.y).flat_map(|y| (0..size.x).map(move |x| symbol(x, y)).chain(['\n'])));
        let source = Source::new("rooms", &format!("map = '''\n{rows}'''"));
        App::playing(Level::from_toml(&source, &lamphouse.content).expect("it is a level").level, None)
    });
    let times = race(&mut apps.each_ref().map(|app| {
        Box::new(move |_| drop(black_box(app.frame(screen(), Some(Moment::at(0.0))))))
            as Box<dyn FnMut(usize)>
    }));
    row(
        "a frame on 250 times the area",
        times[1] / times[0],
        "x",
        AtMost(1.5),
        &format!("{:.2} ms against {:.2}", times[1] * 1e3, times[0] * 1e3),
    );
    submitting(play(1), offscreen);
}

/// The same glyphs as a map, and as text that glyphon has shaped already.
fn submitting(mut app: App, offscreen: &mut OffscreenRenderer) {
    let tiles = Rect::of_size(240, 67);
    app.reveal();
    let map = app.map_frame(tiles, 8, None);
    let letter = |at| {
        map.map.cell(at).map_or(Letter::BLANK, |cell| Letter {
            character: cell.glyph,
            color: cell.fg,
            bold: false,
        })
    };
    let text = Frame {
        text: Grid::from_fn(tiles.size(), letter),
        map: app.map_frame(Rect::of_size(1, 1), 8, None).map,
        ..map.clone()
    };
    let mut others = OffscreenRenderer::open(None, Assets::SHADER).expect("there is an adapter");
    let times = Vec::from_iter((0..21).map(|_| {
        [offscreen.seconds_to_submit(&map), others.seconds_to_submit(&text)]
            .map(|taken| taken.expect("it is drawn") * 1e3)
    }));
    let [ours, glyphons] = [0, 1].map(|index| percentile(times.iter().map(|pair| pair[index]).collect(), 50));
    row(
        "submit a changed 240x67 frame",
        glyphons / ours,
        "x",
        AtLeast(5.0),
        &format!("{ours:.2} ms against {glyphons:.2} by glyphon"),
    );
}

/// Searches six turns ahead and twenty lines wide from each of the first turns of a fight, as a bot would.
fn searching(lamphouse: &Lamphouse) {
    const DEPTH: usize = 6;
    const WIDTH: usize = 20;
    let source = Source::new("fight", include_str!("fight.toml"));
    let mut game =
        Game::new(Level::from_toml(&source, &lamphouse.content).expect("it is a level").level, None);
    game.reveal();
    let views = Vec::from_iter((0..6).map(|_| {
        game.act(Action::Wait).expect("the player lives through these turns");
        game.view().clone()
    }));
    assert!(views.iter().all(|view| Search::of(view).foes().count() == 6));
    let actions = Vec::from_iter(
        Direction::ALL.map(Action::Step).into_iter().chain([Action::Wait, Action::Aim(Direction::East)]),
    );
    // Each search starts from the view, with nothing kept from the one before.
    let search_from = |view| {
        let (mut lines, mut turns) = (vec![Search::of(view)], 0);
        for _ in 0..DEPTH {
            let mut longer = Vec::new();
            for (line, action) in
                lines.iter().flat_map(|line| actions.iter().map(move |action| (line, action)))
            {
                let mut copy = line.clone();
                if copy.act(action.clone()).is_ok() {
                    turns += 1;
                    // The lines that go on are spread over the earlier lines, and over the actions.
                    let is_picked = lines.len() < WIDTH || turns % 7 == 0;
                    if is_picked && longer.len() < WIDTH {
                        longer.push(copy);
                    }
                }
            }
            lines = longer;
        }
        turns
    };
    let search_all = || views.iter().map(search_from).sum::<u32>();
    let turns = search_all();
    let taken = percentile((0..15).map(|_| seconds(|| _ = black_box(search_all()))).collect(), 50);
    row(
        "copies and turns of a fight, a second",
        f64::from(turns) / taken,
        "",
        AtLeast(30_000.0),
        &format!("{turns} turns in six searches; 44x24, six creatures and eight lights, on one core"),
    );
}

/// Each must give the solution that its file holds.
fn solving() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/twelve-lights");
    let puzzles = std::fs::read_dir(folder)
        .expect("the example is there")
        .map(|entry| entry.expect("it is listed").path());
    let time_of = |file: std::path::PathBuf| {
        let (stored, mut command) = (
            std::fs::read_to_string(&file).expect("it is text"),
            Command::new(env!("CARGO_BIN_EXE_rushlight")),
        );
        let mut printed = Vec::new();
        let taken = seconds(|| printed = command.arg("solve").arg(&file).output().expect("it starts").stdout);
        let printed = String::from_utf8_lossy(&printed);
        assert!(
            stored.contains(&format!("solution = \"{}\"", printed.lines().last().unwrap_or_default())),
            "{printed}"
        );
        taken
    };
    let times = Vec::from_iter(puzzles.filter(|file| !file.ends_with("game.toml")).map(time_of));
    let note = format!(
        "of {} puzzles, as a whole `solve`; median {:.2} s",
        times.len(),
        percentile(times.clone(), 50)
    );
    row(
        "the slowest example puzzle to solve",
        times.into_iter().fold(0.0, f64::max),
        " s",
        AtMost(10.0),
        &note,
    );
}

fn main() {
    solving();
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).expect("the built-in data loads"));
    searching(&lamphouse);
    let mut offscreen = OffscreenRenderer::open(None, Assets::SHADER).expect("there is an adapter");
    keys_and_frames(&lamphouse, &mut offscreen);
    scale(&lamphouse, &mut offscreen);

    let folder = tempfile::tempdir().expect("a scratch folder");
    let (taken, _) =
        process(&["shot", "--title", "-o", &folder.path().join("title.png").to_string_lossy()], 0);
    row("start to the title's picture", taken, " s", AtMost(0.5), "a whole `shot`, with writing the PNG");
    let (taken, summary) = process(&["playtest", "--json", "--seeds", "0..4"], 1);
    let note = format!("the mean of 4 whole runs, {} turns in all", summary["turns"]);
    row("a run of the careful bot on one core", taken / 4.0, " s", AtMost(15.0), &note);
    let (taken, summary) = process(&["playtest", "--json", CISTERN], 0);
    row(
        "100 bot runs of a 40x25 level",
        taken,
        " s",
        AtMost(2.0),
        &format!("{} turns, on all cores", summary["turns"]),
    );
}
