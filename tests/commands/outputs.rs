//! No command destroys anyone's work.

use std::fs;

use crate::support::{Folder, STAND_IN_PROGRAM, assert_shows};

const MINE: &str = "# Made by hand\nmap = '@.>'\n";

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let folder = Folder::new();
    folder.write(
        "game/1.toml",
        "source = 'rows.txt'\nnext = 'last.txt'\n[creature.ghost]\nimage = 'ghost.png'",
    );
    folder.write("game/rows.txt", "@.>");
    folder.write("game/last.txt", "@>");
    image::RgbaImage::new(2, 2).save(folder.path("game/ghost.png")).unwrap();
    folder.write("mods/own.toml", "[creature.imp]");
    let refused = [
        ("shot game/1.toml -o", "game/rows.txt"),
        ("shot game/1.toml -o", "game/ghost.png"),
        ("shot game -o", "mods/../game/last.txt"),
        ("convert game/1.toml --assets mods -o", "mods/own.toml"),
        ("gen --seed 1 --assets mods -o", "mods/own.toml"),
        ("test game --text-only --junit", "game/1.toml"),
    ];
    for (command, file) in refused {
        let before = fs::read(folder.path(file)).unwrap();
        folder.run(&format!("{command} {file}")).expect(2, &["reads", "another name"]);
        assert_eq!(fs::read(folder.path(file)).unwrap(), before, "{command}");
    }
}

#[test]
fn a_command_replaces_its_own_output_silently_and_keeps_anything_else() {
    let commands = [
        ("gen --seed N -o out.toml", "out.toml"),
        ("convert N.txt -o out.toml", "out.toml"),
        ("playtest N.txt --seeds 0..1 --report .", "index.html"),
        ("shot N.txt -o out.txt", "out.txt"),
        ("shot N.txt --map -o out.png", "out.png"),
        ("shot N.txt --map --seconds 0.1 -o out.gif", "out.gif"),
        ("falloff --height N -o out.png", "out.png"),
        ("pack N.txt --binary program -o out.zip", "out.zip"),
    ];
    for (command, file) in commands {
        let folder = Folder::new();
        [("1.txt", "@.>"), ("2.txt", "@..>"), ("program", STAND_IN_PROGRAM), (file, MINE)]
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        let run = |number: &str| folder.run(&command.replace('N', number)).expect(0, &[]).stderr;
        assert_shows(&run("1"), &["is kept as", &format!("{file}.old")]);
        assert_eq!(folder.read(&format!("{file}.old")), MINE);
        let first = fs::read(folder.path(file)).unwrap();
        assert!(!run("2").contains("is kept") && folder.files(".", "old").len() == 1, "{command}");
        assert_ne!(fs::read(folder.path(file)).unwrap(), first);

        if file != "out.txt" {
            let mut edited = first;
            edited[20] ^= 1;
            folder.write(file, &edited);
            assert_shows(&run("1"), &[&format!("{file}.2.old")]);
            assert_eq!(fs::read(folder.path(&format!("{file}.2.old"))).unwrap(), edited);
        }
    }
}

#[test]
fn an_output_that_git_gave_other_line_ends_is_still_the_commands_own() {
    let folder = Folder::new();
    folder.run("gen --seed 1 -o out.toml").expect(0, &[]);
    folder.write("out.toml", folder.read("out.toml").replace('\n', "\r\n"));
    assert_eq!(folder.run("gen --seed 2 -o out.toml").expect(0, &[]).stderr, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_fragment() {
    use crate::support::{RUSHLIGHT, Ran};
    let folder = Folder::new();
    folder.run("gen --seed 1 -o out.toml").expect(0, &[]);
    let before = folder.read("out.toml");
    for name in ["out.toml", "new.toml"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" gen --seed 2 -o {name}");
        Ran::of(
            assert_cmd::Command::new("sh").args(["-c", &script, RUSHLIGHT]).current_dir(folder.path(".")),
        )
        .expect(2, &["cannot write"]);
    }
    assert_eq!((folder.read("out.toml"), fs::read_dir(folder.path(".")).unwrap().count()), (before, 1));
}

#[test]
fn convert_keeps_the_shots() {
    let folder = Folder::new();
    let shots = "[[shot]]\nname = 'near'\nkeys = 'l'\nsize = [400, 300]\n[[shot]]\nname = 'far'\nmap = true";
    folder.write("scenes/room.toml", format!("{MINE}{shots}"));
    folder.run("test scenes --text-only --update").expect(0, &["2 written"]);
    fs::rename(folder.path("scenes/room.toml"), folder.path("room.toml")).unwrap();
    folder.run("convert room.toml -o scenes/room.toml").expect(0, &[]);
    folder.run("test scenes --text-only --deny-orphans").expect(0, &["2 passed"]);
}

#[test]
fn pack_takes_only_a_build_of_rushlight_as_the_program() {
    let folder = Folder::with_level(MINE);
    folder.write("other", "\x7fELF and something else");
    folder.run("pack level.toml -o out.zip --binary level.toml").expect(2, &["not a program"]);
    folder.run("pack level.toml -o out.zip --binary other").expect(2, &["not Rushlight"]);
    assert!(!folder.path("out.zip").exists());
    folder.write("windows", STAND_IN_PROGRAM.replace("\x7fELF", "MZ"));
    folder.run("pack level.toml -o out.zip --binary windows --title Mine").expect(0, &[]);
    let archive = zip::ZipArchive::new(fs::File::open(folder.path("out.zip")).unwrap()).unwrap();
    assert!(archive.index_for_name("Mine/Mine.exe").is_some());
}

#[test]
fn json_never_holds_a_raw_control_character() {
    let name = "og\u{9b}re\u{7f}\u{202e}";
    let folder = Folder::with_level(
        &("map = '@x>t'\n[legend]\nx = { creature = \"NAME\" }\nt = { tile = \"NAME\" }\n\
         [tile.\"NAME\"]\nexit = 'down'\nwalkable = false\n[creature.\"NAME\"]\nhealth = 99\ndamage = 12")
            .replace("NAME", "og\\u009bre\\u007f\\u202e"),
    );
    for command in ["playtest level.toml --seeds 0..1 --bot torch", "check level.toml", "probe level.toml"] {
        let printed = folder.run(&format!("{command} --json")).stdout;
        assert!(printed.is_ascii() && !printed.contains('\u{7f}'), "{printed}");
        assert!(
            serde_json::from_str::<serde_json::Value>(&printed).unwrap().to_string().contains(name),
            "{printed}"
        );
    }
}

#[test]
fn notes_that_quote_a_screen_are_not_taken_for_a_shot() {
    let folder = Folder::with_level("map = '@.>'");
    folder.write("todo.txt", "- add ? help\n- explain ✦\n");
    folder.run("shot level.toml -o todo.txt").expect(0, &[]);
    assert!(folder.read("todo.txt.old").contains("explain"));
}
