//! `rushlight check`.

use serde_json::Value;

use crate::support::{Folder, in_project};

const LEGEND: &str = "[legend]\nR = { rune = 'red', side = 's' }\nD = { tile = 'rune door' }\nr = { brazier = 'red' }\n\
    g = { tile = 'red glass' }\nT = { tile = 'timber' }\n'!' = { item = 'bell' }\n':' = { tile = 'chasm' }";

/// Each fault as its kind and position, after checking the exit status.
fn faults(map: &str, keys: &str, status: i32) -> Vec<String> {
    let folder = Folder::with_level(&format!("map = '''\n{map}'''\n{keys}\n{LEGEND}"));
    let report: Value =
        serde_json::from_str(&folder.run("check level.toml --json").expect(status, &[]).stdout).unwrap();
    let faults = report["levels"][0]["faults"].as_array().unwrap();
    faults.iter().map(|fault| format!("{} {}", fault["kind"].as_str().unwrap(), fault["at"])).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn an_exit_or_an_item_that_nothing_could_reach_is_an_error() {
    assert_eq!(faults("!:@#>", "", 1), ["unreachable-item [0,0]", "unreachable-exit [4,0]"]);
    assert_eq!(faults("@D>", "", 1), ["unreachable-exit [2,0]"]);
    assert_eq!(faults("!+@T>", "", 0), NONE);
    assert_eq!(faults("@..", "", 0), ["no-exit [0,0]"]);
}

#[test]
fn a_rune_needs_its_hue_and_a_line_from_somewhere() {
    assert_eq!(faults("#R##\n@.D>", "", 1), ["unsatisfiable-rune [1,0]"]);
    assert_eq!(faults("#R###\n@.D>r", "[player]\nflame = 'empty'", 0), NONE);
    let ruby = "format = 2\n[item.ruby]\ntint = 'red'\n[[place]]\nat = [1, 1]\nstep = { give = 'ruby' }";
    assert_eq!(faults("#R##\n@.D>", ruby, 0), NONE);
    assert_eq!(faults("#R##\n#g##\n@.D>", "", 0), NONE);
    assert_eq!(faults("#R##\n#.##\n####\n@rD>", "", 1), ["unsatisfiable-rune [1,0]"]);
}

#[test]
fn lights_that_are_buried_weak_or_too_strong_are_found() {
    let with_light = |keys: &str, status| faults("#@..>", &format!("[[light]]\n{keys}"), status);
    assert_eq!(with_light("at = [0, 0]", 1), ["light-in-wall [0,0]"]);
    assert_eq!(with_light("at = [2, 0]\ncolor = 'red'\nintensity = 0.2", 0), ["weak-hue [2,0]"]);
    assert_eq!(with_light("at = [2, 0]\ncolor = 'red'\nintensity = 0.3", 0), NONE);
    assert_eq!(with_light("at = [2, 0]\nintensity = 30", 0), ["washed-out [1,0]"]);
}

#[test]
fn a_diagonal_gap_is_a_leak_unless_there_is_a_short_way_round() {
    assert_eq!(faults("@.#.\n.#.>", "", 0), ["diagonal-leak [1,0]"]);
    assert_eq!(faults("@.#.\n.#.>\n....", "", 0), NONE);
}

#[test]
fn a_solution_is_replayed_and_blamed_where_it_stops() {
    assert_eq!(faults("@..>", "solution = 'lll>'", 0), NONE);
    assert_eq!(faults("@..>", "solution = 'll'", 1), ["wrong-solution [2,0]"]);
    assert_eq!(faults("@..>", "solution = '<rite>'", 1), ["wrong-solution [0,0]"]);
}

#[test]
fn a_level_that_cannot_be_read_stops_no_other() {
    let folder = Folder::with_level("map = '@#>'");
    let ran = folder.run("check missing.toml level.toml").expect(2, &["missing.toml"]);
    assert_eq!(ran.stdout, "level.toml: error at 2,0: no way leads from the start to the stairs down\n");
}

#[test]
fn the_tutorial_and_every_vault_have_no_errors() {
    let vaults = std::fs::read_dir(in_project("assets/vaults")).unwrap().map(|entry| entry.unwrap().path());
    let folder = Folder::new();
    let mut command = folder.command("check");
    command.arg(in_project("assets/levels/tutorial.toml")).args(vaults).assert().success();
}

fn chain(name: &str) -> Folder {
    let folder = Folder::new();
    folder.copy(&format!("tests/faults/chains/{name}"), "game");
    folder
}

#[test]
fn a_solution_that_needs_what_a_chain_ignores_is_an_error_however_the_chain_is_named() {
    let folder = chain("unwinnable");
    for levels in ["game", "game/2.toml game/1.toml"] {
        folder.run(&format!("check {levels}")).expect(1, &["2.toml", "own [player]", "a spare red flame"]);
    }
    folder.run("check game/1.toml").expect(1, &["the chain breaks", "2.toml has an error"]);
    folder.run("check game/2.toml").expect(0, &["ok"]);
}

#[test]
fn a_later_level_may_use_what_an_earlier_one_gives() {
    let folder = chain("winnable");
    assert_eq!(folder.run("check game").expect(0, &[]).stdout.matches(": ok").count(), 2);
    folder.run("check game/2.toml").expect(1, &["nothing in the level gives the red"]);
    folder.write("game/2.toml", format!("solution = 'lfsllll>'\n{}", folder.read("game/2.toml")));
    folder.run("check game").expect(0, &["2.toml: ok"]);
    folder.write("game/1.toml", folder.read("game/1.toml").replace("lfjll>", "jlll>"));
    folder.run("check game").expect(1, &["2.toml: error", "without winning"]);
    folder.write("game/2.toml", folder.read("game/2.toml") + "[player]\nspares = ['red']");
    folder.run("check game").expect(0, &["2.toml: warning", "wins this level alone"]);
}

#[test]
fn health_that_a_chain_never_gives_back_is_counted() {
    let folder = Folder::with_level("next = 'hot.toml'\nmap = '@>'\n[player]\nhealth = 1");
    folder.write("hot.toml", "solution = 'l2l>'\nmap = '@e>'\n[legend]\ne = { tile = 'embers' }");
    folder.run("check .").expect(1, &["hot.toml: error", "12 health"]);
}

#[test]
fn a_later_levels_lantern_gets_a_warning() {
    let folder = Folder::with_level("next = 'dark.toml'\nlantern = 'beam'\nmap = '@>'");
    folder.write("dark.toml", "lantern = 'shut'\nmap = '@>'");
    folder.run("check .").expect(0, &["level.toml: ok", "dark.toml: warning", "is ignored in a chain"]);
    folder.run("play level.toml --stdio").expect(0, &["dark.toml", "is ignored in a chain"]);
}

#[test]
fn errors_fail_though_nobody_reads_them() {
    let folder = Folder::with_level("map = '@#>'");
    for flags in ["", "--json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            folder.process(&format!("check level.toml {flags}")).stdout(writer).status().unwrap().code(),
            Some(1)
        );
    }
}

#[test]
fn a_misspelt_counter_in_text_and_a_level_that_a_game_leaves_out_are_found() {
    let folder = Folder::new();
    folder.write("game.toml", "format = 2\nending = 'You took {coins}, and {undo} is no counter.'");
    folder.write("1.toml", "map = '@P>'\nnext = '2.toml'\nlegend.P = { step = { add = { coin = 1 } } }");
    ["2.toml", "3.toml"].into_iter().for_each(|file| folder.write(file, "map = '@>'"));
    let ran = folder.run("check .").expect(1, &["text shows `{coins}`", "did you mean `coin`", "left out"]);
    assert!(!ran.stdout.contains("undo"), "{}", ran.stdout);
}
