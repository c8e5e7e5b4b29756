//! Looking, aiming, errands, the mouse and the tutorial, as text.

use crate::support::Folder;
use crate::support::assert_shows;

const CAST: &str = "[legend]\nA = { creature = 'archer' }\nz = { creature = 'ember hound', asleep = true }\n\
    a = { creature = 'angler' }\nF = { tile = 'straw', fire = true }\nS = { shrine = ['wide lens', 'owl lens'] }";

fn level(map: &str, keys: &str) -> Folder {
    Folder::with_level(&format!("map = '''\n{map}'''\n{keys}\n{CAST}"))
}

fn after(folder: &Folder, keys: &str) -> String {
    folder.screens("play level.toml", &format!("{keys}\n")).pop().unwrap()
}

/// The column and row of the first `text` on a screen.
fn place_of(screen: &str, text: &str) -> String {
    let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).expect(text);
    format!("{},{row}", line[..line.find(text).unwrap()].chars().count())
}

#[test]
fn looking_and_hovering_tell_the_whole_rule_and_give_an_angler_away() {
    let folder = level("####a##\n@.....z", "");
    assert_shows(&after(&folder, "x"), &["Ember hound 4/4 asleep", "Sees only red"]);
    assert_shows(&after(&folder, "x<tab>"), &["White flame, in a sconce", "swells and sinks"]);
    let hound = place_of(&after(&folder, ""), "✦h");
    let (x, y) = hound.split_once(',').unwrap();
    assert_shows(
        &after(&folder, &format!("<hover:{},{y}>", x.parse::<u32>().unwrap() + 1)),
        &["Sees only red"],
    );
}

#[test]
fn aiming_shows_the_light_first_and_takes_no_turn_until_it_is_confirmed() {
    let folder = level("@......", "lantern = 'shut'");
    assert_shows(&after(&folder, "al"), &["turn 0", "Aim east?", "@✦✦"]);
    assert_shows(&after(&folder, "all"), &["turn 1", "beam, east", "@✦✦✦✦✦✦"]);
    assert_eq!(after(&folder, "al<esc>"), after(&folder, ""));
}

#[test]
fn errands_stop_short_of_being_seen_and_of_fire() {
    let watched = level("@.........z.>", "ambient = 0.3");
    assert_shows(
        &after(&watched, "L"),
        &["turn 5", "one more step, and the ember hound would see you", "@▪"],
    );
    let burning = level("@..F.>", "");
    assert_shows(&after(&burning, ">"), &["turn 0", "no safe way on"]);
    assert_shows(&after(&burning, "L"), &["turn 2", "12/12"]);
}

#[test]
fn exploring_finds_the_stairs_and_stops_when_a_creature_comes_into_view() {
    let maze = "@.......#\n#######.#\n>.......#";
    assert_shows(&after(&level(maze, ""), "oooo>>"), &["You win"]);
    assert_shows(
        &after(&level(&maze.replace('>', "z"), "ambient = 0.3"), "o"),
        &["New: the ember hound", "asleep"],
    );
}

#[test]
fn exploring_goes_on_past_one_that_sees_the_player_already_and_visits_a_shrine_once() {
    let folder = level("S..@.=.......A", "ambient = 0.3");
    assert_shows(&after(&folder, ""), &["unaware, sees you"]);
    assert_shows(&after(&folder, "ooo"), &["The shrine gives one"]);
    assert_shows(&after(&folder, "ooo<esc>lo"), &["nothing left to explore"]);
}

#[test]
fn exploring_brings_the_player_to_each_flame_once() {
    let folder = level("*...@.", "ambient = 0.3");
    assert_shows(&after(&folder, "o"), &["turn 3", "A flame is in reach: f takes it."]);
    assert_shows(&after(&folder, "ollo"), &["turn 5", "nothing left to explore"]);
}

#[test]
fn a_player_near_death_is_told_how_to_heal() {
    let folder = level("@z", "[player]\nhealth = 5\nspares = ['red']");
    assert_shows(&after(&folder, ".."), &["4/12", "near death; e breathes"]);
}

#[test]
fn the_bestiary_holds_only_what_has_been_met() {
    let screen = after(&level("@..z#A", ""), "c");
    assert!(
        screen.contains("You have met 1 kind")
            && screen.contains("Ember hound")
            && !screen.contains("Archer"),
        "{screen}"
    );
}

#[test]
fn a_level_is_won_by_mouse_alone() {
    let (folder, mut clicks) = (level("@*..S..>", "ambient = 0.3"), String::new());
    for target in ["☼✦", "Ψ", "Owl lens", "s shutter", "> stairs", "@"] {
        clicks += &format!("<click:{}>", place_of(&after(&folder, &clicks), target));
    }
    assert_shows(&after(&folder, &clicks), &["You win", "You wore: owl lens"]);
}

#[test]
fn the_tutorial_starts_with_its_first_sign_and_leads_on_to_a_run() {
    let screens = Folder::new().screens("play --tutorial", "<esc>3\n");
    assert_shows(&screens[0], &["Press s to open your lantern"]);
    assert_shows(&screens[1], &["The Court at Dusk"]);
}

#[test]
fn the_daily_seed_is_beyond_those_drawn_at_random() {
    assert_shows(&Folder::new().screens("play --daily", "<esc>\n")[1], &["Seed 10000"]);
}

#[test]
fn follow_goes_to_the_nearest_foe_and_only_a_second_press_to_the_next() {
    let cast = "[legend]\na = { creature = 'post' }\n[creature.post]\npace = 0\nattacks = []";
    let folder = Folder::with_level(&format!("format = 2\nambient = 1\nmap = 'a...@.a'\n{cast}"));
    let screens = folder.screens("play level.toml", "...;\n.;\n;\n");
    for (screen, way) in screens[1..].iter().zip(["beam e", "beam e", "beam w"]) {
        assert_shows(screen, &[way]);
    }
}

#[test]
fn the_sidebar_tells_who_will_answer_a_hearth_that_is_far_off() {
    let screens = Folder::new().screens("play --seed 1", "");
    assert!(
        ["moth", "cinder beetle", "snuffer"].iter().any(|kind| screens[0].contains(kind)),
        "{}",
        screens[0]
    );
}

#[test]
fn the_sidebar_says_when_waiting_would_be_fatal() {
    let rest = "[player]\nhealth = 2\n[legend]\nT = { creature = 'brute' }";
    let folder = Folder::with_level(&format!("format = 2\nmap = '.@T'\n{rest}"));
    assert_shows(&folder.screens("play level.toml", "..\n")[1], &["Waiting kills you"]);
}

#[test]
fn a_click_on_a_command_in_the_help_carries_it_out() {
    let play =
        |keys: &str| Folder::with_level("map = '@..>'").screens("play level.toml", keys).pop().unwrap();
    let help = play("?\n");
    let row = help.lines().position(|line| line.contains("wait a turn")).unwrap();
    assert_eq!(play(&format!("?<click:50,{row}>\n")), play(".\n"));
}

#[test]
fn the_help_teaches_only_the_rules_that_the_game_has() {
    let help = |rules: &str| {
        let folder = Folder::with_level(&format!("format = 2\nmap = '@.>'\n[rules]\n{rules}"));
        let pages = folder.screens("play level.toml", "?<tab>\n<pagedown>\n").concat();
        ["your dread", "A shove moves", "Dip the lantern", "within 6 tiles"]
            .map(|words| pages.contains(words))
    };
    assert_eq!(help(""), [true, true, true, false]);
    assert_eq!(
        help("dread = false\nshove = false\nlantern = false\n'senses.dim_sight' = 6"),
        [false, false, false, true]
    );
}

#[test]
fn a_hearth_is_kindled_only_by_the_second_press_of_a_hues_key() {
    let folder =
        Folder::with_level("format = 2\nmap = '@H>'\nlegend.H = { hearth = {} }\n[player]\nspares = ['red']");
    assert_shows(&after(&folder, "f1<right>2"), &["Kindle it"]);
    assert!(!after(&folder, "f1<right>22").contains("Kindle it"));
}

#[test]
fn stairs_that_have_not_been_seen_are_not_called_unsafe() {
    assert_shows(&after(&level("@.+.>", ""), ">"), &["You have not found the way on. o explores."]);
}

#[test]
fn a_runs_bestiary_counts_the_kinds_that_the_readme_does() {
    let screen = Folder::new().screens("play --seed 5", "c\n").pop().unwrap();
    let count = screen.split_once("You have met 0 of ").unwrap().1.split_once(' ').unwrap().0;
    assert!(include_str!("../../README.md").contains(&format!("{count} kinds of creature")), "{count}");
}
