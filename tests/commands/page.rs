//! `pack --target web`, with a stand-in for the web build. `web/tests/` drives the real one in a browser.

use std::fs::File;
use std::io::{Cursor, read_to_string};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use zip::ZipArchive;

use crate::support::Folder;

fn with_a_stand_in() -> Folder {
    let folder = Folder::with_level("map = '@.>'");
    folder.write("web.html", "@@TITLE@@|@@GAME@@");
    folder
}

/// The title and the game's archive, as the packed page has them.
fn packed(arguments: &str) -> (String, Vec<u8>) {
    let folder = with_a_stand_in();
    folder.run(&format!("pack {arguments} --target web --binary web.html -o out.zip")).expect(0, &[]);
    let mut archive = ZipArchive::new(File::open(folder.path("out.zip")).unwrap()).unwrap();
    let page = read_to_string(archive.by_name("index.html").unwrap()).unwrap();
    let (title, game) = page.split_once('|').unwrap();
    (title.to_owned(), BASE64_STANDARD.decode(game).unwrap())
}

#[test]
fn a_page_holds_its_game_and_has_its_title_as_text() {
    let (title, game) = packed("level.toml --title <b>@@GAME@@");
    assert_eq!(title, "&#60;b&#62;@@GAME@@");
    let mut game = ZipArchive::new(Cursor::new(game)).unwrap();
    assert!(read_to_string(game.by_name("game-data/levels/1.toml").unwrap()).unwrap().contains("@.>"));
    assert_eq!(packed(""), ("Rushlight".to_owned(), Vec::new()));
}

#[test]
fn a_missing_or_wrong_web_build_is_refused_with_the_way_to_get_one() {
    let folder = with_a_stand_in();
    for (binary, cause) in [("absent.html", "is missing"), ("level.toml", "not the web build")] {
        let pack = format!("pack --target web --binary {binary} -o out.zip");
        folder.run(&pack).expect(2, &[cause, "scripts/build-template web"]);
    }
    folder.run("pack --target web --binary web.html --title Mine -o out.zip").expect(2, &["give its folder"]);
    assert!(!folder.path("out.zip").exists());
}
