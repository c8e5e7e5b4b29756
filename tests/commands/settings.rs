//! The options, and the settings file.

use crate::support::{Folder, Ran, assert_shows};

const LEVEL: &str = "map = '@..>'\n[[place]]\nat = [1, 0]\nsign = 'Press {shutter}, {not a command}.'";

#[test]
fn a_key_is_rebound_in_the_game_and_stays_so_with_the_files_comments() {
    let folder = Folder::with_level(LEVEL);
    folder.write("home/settings.toml", "Gamma = 3 # mine\n");
    let to_the_shutter =
        format!("<esc>5<right>{}<enter>{}<enter>z<esc><esc>\n", "<down>".repeat(7), "<down>".repeat(8));
    folder.screens("play level.toml", &to_the_shutter);
    assert_shows(&folder.read("home/settings.toml"), &["Gamma = 3.1 # mine", "shutter = \"z\""]);

    let screens = folder.screens("play level.toml", "s\nzl\n");
    assert_eq!(screens[1], screens[0]);
    assert_shows(&screens[2], &["Lantern shut", "z shutter", "Press z, {not a command}."]);
    assert_shows(&folder.text("level.toml --keys s"), &["Lantern shut", "s shutter"]);
}

#[test]
fn a_moves_capital_runs_with_it() {
    let folder = Folder::with_level("map = '@..>'");
    folder.write("home/settings.toml", "[keys]\neast = 'd'");
    assert_shows(&folder.screens("play level.toml", "LD\n")[1], &["turn 3"]);
}

#[test]
fn a_mistake_is_reported_and_the_file_is_kept() {
    let mistakes = [
        ("gama = 2", "1:1: unknown key `gama`; did you mean `gamma`?"),
        ("zoom = 70", "zoom"),
        ("format = 2\nnew = 1", "newer Rushlight"),
        ("format = '1'", "expected a whole number"),
        ("format = 0", "there is no format 0"),
        ("[keys]\nshutter = 'a'\naim = 'a'", "`shutter` and `aim` are both on `a`"),
        ("[keys]\nwait = '5'", "not a digit"),
    ];
    for (text, cause) in mistakes {
        let folder = Folder::with_level(LEVEL);
        folder.write("home/settings.toml", text);
        Ran::of(folder.command("play level.toml --stdio").write_stdin("+s\n"))
            .expect(0, &["settings.toml", cause, "Lantern shut"]);
        assert_eq!(folder.read("home/settings.toml"), text);
    }
}

#[test]
fn a_stored_key_wins_and_the_command_that_had_it_gets_a_free_one() {
    let folder = Folder::with_level(LEVEL);
    folder.write("home/settings.toml", "[keys]\nshutter = 'a'");
    let ran = Ran::of(folder.command("play level.toml --stdio").write_stdin(",\n"));
    assert_shows(
        &ran.expect(0, &["`a` is taken, so `aim` is on `,`"]).stdout,
        &["a shutter", ", aim", "Aim "],
    );
}
