//! `new`, `list`, the examples, and the guide's own path.

use crate::support::{Folder, Ran, assert_shows, in_project};

fn toml_blocks(page: &str) -> Vec<String> {
    let text = std::fs::read_to_string(in_project(page)).unwrap();
    text.split("```toml\n").skip(1).map(|block| block.split_once("```").unwrap().0.to_owned()).collect()
}

#[track_caller]
fn assert_is_sound(ran: Ran) {
    let ran = ran.expect(0, &[]);
    assert!(
        ran.stdout.lines().all(|line| line.ends_with(": ok")) && ran.stderr.is_empty(),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
}

#[test]
fn each_template_is_sound_passes_its_own_tests_and_is_won() {
    for sort in ["story", "puzzle", "stealth", "roguelike"] {
        let folder = Folder::new();
        folder.run(&format!("new my-game --from {sort}")).expect(0, &[sort]);
        assert_is_sound(folder.run("check my-game"));
        folder.run("test my-game --deny-orphans").expect(0, &[]);
        folder.run("playtest my-game --seeds 0..1").expect(0, &["1 won"]);
        assert!(folder.read("my-game/.github/workflows/test.yml").contains("rushlight test"));
        folder.run("new my-game").expect(2, &["has files in it already"]);
    }
}

#[test]
fn the_guide_can_be_followed() {
    let folder = Folder::new();
    folder.run("new lost-cat").expect(0, &[]);
    folder.write("lost-cat/2.toml", format!("next = '3.toml'\n{}", folder.read("lost-cat/2.toml")));
    folder.write("lost-cat/3.toml", toml_blocks("docs/jam.md").concat());
    folder.run("solve lost-cat/3.toml --write").expect(0, &[]);
    assert_is_sound(folder.run("check lost-cat"));
    folder.run("playtest lost-cat --seeds 0..1").expect(0, &["1 won"]);
}

#[test]
fn every_example_in_the_reference_is_read() {
    let (folder, blocks) = (Folder::new(), toml_blocks("docs/games.md"));
    folder.write("game.toml", &blocks[0]);
    folder.write("level.toml", format!("map = '@VLGPDWET>'\n{}", blocks[1..].concat()));
    folder.screens("play level.toml", "");
}

#[test]
fn the_examples_are_sound_and_each_puzzle_has_its_solution() {
    for example in ["low-tide", "twelve-lights", "the-widows-eye"] {
        assert_is_sound(Ran::of(Folder::new().command("check").arg(in_project("examples").join(example))));
    }
    let folder = Folder::new();
    folder.copy("examples/twelve-lights", "game");
    let is_solved =
        |file: &std::path::PathBuf| std::fs::read_to_string(file).unwrap().contains("\nsolution = ");
    assert_eq!(folder.files("game", "toml").into_iter().filter(is_solved).count(), 12);
}

#[test]
fn the_story_has_each_of_its_endings() {
    let folder = Folder::new();
    folder.copy("examples/low-tide", "game");
    let errands = "hhhhjjjbb1ukkkllllllllllllu1lllljlnlulllllnjbukyhhhhhbhyylllll";
    let by_the_chapel = |answer| format!("u{answer}{}yy....", "h".repeat(26));
    for (keys, ending) in [
        (by_the_chapel(1), "dredge"),
        (by_the_chapel(2), "You tell them all"),
        ("kkkkk2".to_owned(), "Low water"),
    ] {
        assert_shows(&folder.screens("play game", &format!("{errands}{keys}\n"))[1], &[ending]);
    }
}

#[test]
fn list_gives_each_kind_of_name_with_its_rule() {
    let all: serde_json::Value =
        serde_json::from_str(&Folder::new().run("list --json").expect(0, &[]).stdout).unwrap();
    let known = [
        ("creatures", "moth"),
        ("items", "bell"),
        ("kits", "firefly"),
        ("tiles", "lever"),
        ("lights", "lantern"),
        ("rules", "player.health"),
        ("text", "goal"),
        ("sounds", "door"),
    ];
    for (kind, name) in known {
        let list = all[kind].as_array().unwrap();
        assert!(list.iter().any(|listed| listed["name"] == name), "{kind}");
        assert_eq!(list.iter().find(|listed| listed["rule"] == ""), None);
    }
    Folder::new().run("list tiles").expect(0, &["push block"]);
}
