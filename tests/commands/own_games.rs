//! `game.toml`, and what a game of one's own shows, says and keeps.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::sound::loudness;
use crate::support::{Folder, Ran, assert_shows};

fn hotel() -> Folder {
    let folder = Folder::new();
    folder.copy("tests/plots/hotel.toml", "level.toml");
    folder
}

/// Two rooms that lead to each other. The way out is in the first, and its key in the second.
fn house() -> Folder {
    let folder = Folder::new();
    folder.write(
        "house/game.toml",
        "format = 2\ntitle = 'The <House>'\nfirst = 'hall.toml'\nintro = 'Once.'\nending = 'Home at last.'\n[item.key]\nkeep = true",
    );
    folder.write(
        "house/hall.toml",
        "map = '>@D'\n[legend]\nD = { step = { go = 'attic.toml' } }\n'>' = { tile = 'stairs down', needs = 'key' }",
    );
    folder.write(
        "house/attic.toml",
        "intro = 'Dust.'\nmap = 'D@k'\n[legend]\nk = { item = 'key' }\nD = { step = { go = { level = 'hall.toml', at = [0, 0] } } }",
    );
    folder
}

#[test]
fn a_game_has_its_own_words_player_rules_people_and_timers() {
    let screens = hotel().screens("play level.toml", "<esc>\nl\nk\n1\nl<esc>\nz\n");
    assert_shows(&screens[0], &["The hotel shut in 1926.", "Nerve", "7/7", "linger"]);
    assert_shows(&screens[2], &["Letter"]);
    assert_shows(&screens[3], &["Concierge", "Post? At this hour?", "1 Yes", "2 No"]);
    assert_shows(&screens[4], &["You: \"Yes"]);
    assert_shows(&screens[5], &["Police: 29"]);
    assert!(!screens[6].contains("Police:"), "{}", screens[6]);
}

#[test]
fn a_save_and_a_recording_hold_the_counters() {
    let folder = hotel();
    folder.screens("play level.toml", "ll.\n");
    assert_shows(&folder.screens("play level.toml --continue", ".z.\n")[1], &["Letter", "Police: 27"]);
    let recording = folder.files("home/replays", "replay").remove(0);
    Ran::of(folder.command("replay --verify").arg(recording)).expect(0, &["ok, 6 actions"]);
}

#[test]
fn a_converted_level_plays_the_same() {
    let folder = hotel();
    folder.run("convert level.toml -o copy.toml").expect(0, &[]);
    let keys = "<esc>lk1k\nllll\nhhhhhukkk\n";
    assert_eq!(folder.screens("play copy.toml", keys), folder.screens("play level.toml", keys));
}

#[test]
fn levels_lead_back_to_each_other_and_what_was_taken_stays_gone() {
    let folder = house();
    folder.run("check house").expect(0, &["hall.toml: ok", "attic.toml: ok"]);
    let keys = "h>\nll\nlhh\nlll\nhh>\n";
    let screens = folder.screens("play house", keys);
    assert_shows(&screens[1], &["You need the key."]);
    assert_shows(&screens[2], &["Dust."]);
    assert!(
        screens[4].contains("Key") && !screens[4].contains("×2") && !screens[4].contains("x2"),
        "{}",
        screens[4]
    );
    assert_shows(&screens[5], &["Home at last."]);
    folder.pack("house")(keys).expect(0, &["Once.", "Home at last."]);
}

#[test]
fn levels_that_send_the_player_back_and_forth_for_ever_are_stopped() {
    let folder = Folder::new();
    for (one, other) in [("a", "b"), ("b", "a")] {
        folder.write(
            &format!("{one}.toml"),
            format!("format = 2\nmap = '@>'\n[[when]]\ndo = {{ go = '{other}.toml' }}"),
        );
    }
    assert_shows(&folder.screens("play a.toml", "")[0], &["for ever"]);
}

#[test]
fn an_unknown_name_gets_its_line_its_column_and_the_likely_mend() {
    let folder = house();
    for (lines, place, mend) in [
        ("[legend]\nx = { step = { sett = 'a' } }", "3:", "`set`"),
        ("[legend]\nx = { step = { sound = 'dor' } }", "3:", "`door`"),
        ("[legend]\nx = { step = { go = 'atic.toml' } }", "3:21", "`attic.toml`"),
        ("[legend]\nx = { needs = 'kye' }", "3:15", "`key`"),
        ("[legend]\nx = { if = 'a and b' }", "3:12", "make a list"),
        ("[[when]]\ndo = { sound = 'dor' }", "3:16", "`door`"),
        ("[legend]\nx = { step = { if = 'kye', win = '' } }", "3:21", "`key`"),
        ("[text]\ngaol = 'Go.'", "3:8", "`goal`"),
        ("[rules]\nunddo = true", "3:9", "`undo`"),
        ("[rules]\nhealth = 0", "3:10", "from 1 to 999"),
        ("music = 'hall.ogg'", "2:9", "no such file"),
    ] {
        let symbol = if lines.contains("x =") { "x" } else { "." };
        folder.write("house/hall.toml", format!("map = '@{symbol}>'\n{lines}"));
        let ran = folder.run("check house/hall.toml");
        assert_ne!(ran.status, Some(0), "{lines}");
        assert_shows(&(ran.stdout + &ran.stderr), &[&format!("hall.toml:{place}"), mend]);
    }
}

#[test]
fn check_follows_counters_from_level_to_level() {
    let folder = Folder::new();
    folder.write("game/game.toml", "format = 2\n[item.coin]\nkeep = true");
    folder.write(
        "game/1.toml",
        "next = '2.toml'\nmap = '@ccP>'\n[legend]\nc = { item = 'coin' }\nP = { step = { set = 'seen' } }",
    );
    let second = |needs| format!("map = '@D>'\n[legend]\nD = {{ tile = 'closed door', needs = {needs} }}");
    folder.write("game/2.toml", second("['coin >= 2', 'seen']"));
    for asked in ["game", "game/1.toml", "game/2.toml"] {
        assert!(!folder.run(&format!("check {asked}")).expect(0, &[]).stdout.contains("warning"), "{asked}");
    }
    folder.write("game/2.toml", second("'coin >= 3'"));
    folder
        .run("check game --json")
        .expect(1, &["unmet-need", "from 0 to 2", "unread-counter", "unreachable-exit"]);
}

#[test]
fn a_level_or_a_scene_that_is_called_game_toml_is_still_one() {
    let folder = Folder::with_level("map = '@>'");
    folder.write("game.toml", "next = 'level.toml'\nmap = '@.>'");
    folder.run("check .").expect(0, &["game.toml: ok", "level.toml: ok"]);
}

fn write_a_tone(folder: &Folder, name: &str) {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(folder.path(name), spec).unwrap();
    (0..2000)
        .for_each(|sample| file.write_sample(if sample % 20 < 10 { 20_000i16 } else { -20_000 }).unwrap());
    file.finalize().unwrap();
}

#[test]
fn music_loops_a_sound_plays_once_and_pack_gathers_both_from_outside_the_folder() {
    let folder = Folder::new();
    write_a_tone(&folder, "tone.wav");
    folder.write("quiet/sounds/recipes.toml", "[air]\nlayers = []");
    let seconds = |keys: &str| {
        folder.write("game/1.toml", format!("format = 2\n{keys}\nmap = '@P>'\n[legend]\nP = {{ step = {{ sound = 'bell' }} }}\n[sounds]\nbell = '../tone.wav'"));
        folder.run("shot game --assets quiet --keys l --seconds 3 -o heard.wav").expect(0, &[]);
        let samples = hound::WavReader::open(folder.path("heard.wav")).unwrap().into_samples::<i16>();
        let samples = Vec::from_iter(samples.map(|sample| f64::from(sample.unwrap())));
        Vec::from_iter(samples.chunks(samples.len() / 3).map(|second| loudness(second) > 1000.0))
    };
    assert_eq!(seconds(""), [true, false, false]);
    assert_eq!(seconds("music = '../tone.wav'"), [true; 3]);

    let play = folder.pack("game");
    std::fs::remove_file(folder.path("tone.wav")).unwrap();
    play("ll>\n").expect(0, &["You win"]);
    assert_eq!(folder.files("unzipped/game-data/media", "wav").len(), 1);
}

#[test]
fn a_file_that_is_no_sound_is_refused_before_play() {
    let folder = Folder::with_level("music = 'tune.ogg'\nmap = '@>'");
    folder.write("tune.ogg", "la la");
    folder.run("play level.toml --stdio").expect(2, &["tune.ogg"]);
}

#[test]
fn a_testers_playtest_shows_where_they_waited_and_gave_up() {
    let (folder, designers) = (house(), house());
    let play = folder.pack("house");
    play("llhh>\n").expect(0, &["Save my playtest"]);
    let menu = play("l..<esc><esc>\n<up><enter>\n").expect(0, &["Your playtest is saved"]);
    let files = folder.files("home/playtests", "playtest");
    assert_eq!(files.len(), 1, "{}", menu.stdout);

    designers.write("sent/ann.playtest", std::fs::read(&files[0]).unwrap());
    designers.write("sent/torn.playtest", "PK");
    let copied = BASE64_STANDARD.encode(std::fs::read(&files[0]).unwrap());
    let (start, rest) = copied.split_at(76);
    designers.write("pasted/ann.playtest", format!("\u{feff}rushlight playtest\r\n{start}\r\n{rest}\r\n"));
    designers.run("playtest house --bot hasty --seeds 0..1 --replays pasted").expect(0, &["people: 2 runs"]);
    designers.run("playtest house --bot hasty --seeds 0..1 --replays sent --report out").expect(
        0,
        &["people: 2 runs, 1 won, 0 died, 1 given up", "Gave up in attic: 1", "torn.playtest: it is damaged"],
    );
    let page = designers.read("out/index.html");
    let attic = page.split_once("<h2>attic").unwrap().1;
    for trace in ["Waited", "Gave up"] {
        let figure = attic
            .split_once(&format!("aria-label=\"{trace}\""))
            .unwrap()
            .1
            .split_once("</figure>")
            .unwrap()
            .0;
        assert!(
            figure.contains("<title>1,0: 1</title>") && figure.matches("<circle").count() == 1,
            "{figure}"
        );
    }
    assert!(page.contains("The &#60;House&#62;") && !page.contains("<House>"));
}

#[test]
fn a_sound_may_have_any_name_and_a_converted_level_names_it_from_its_own_folder() {
    let folder = Folder::new();
    folder.write("game/game.toml", "format = 2\n[sounds]\nfirst = 'ding.wav'");
    folder.write("game/level.toml", "map = '@.>'\n[sounds]\ngo = 'ding.wav'");
    folder.run("shot --seed 1 -o game/ding.wav").expect(0, &[]);
    folder.run("check game").expect(0, &[]);
    folder.screens("play game", "");
    folder.run("convert game/level.toml -o game/whole.toml").expect(0, &[]);
    assert!(folder.read("game/whole.toml").contains("go = \"ding.wav\""));
}
