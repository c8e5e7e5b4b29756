//! `pack --target` for the three desktops, with stand-ins for their programs. `scripts/test-windows` runs a real one.

use std::fs::{self, File};
use std::io::Read;

use assert_cmd::Command;
use image::{Rgba, RgbaImage};
use zip::ZipArchive;

use crate::support::{Folder, RUSHLIGHT, Ran, STAND_IN_PROGRAM};

const MAC_PROGRAM: &[u8] = b"\xcf\xfa\xed\xfe RUSHLIGHT_HOME";
const CYAN: [u8; 4] = [0, 255, 255, 255];

/// The least that parses as a 64-bit console program: its headers, and one section.
fn windows_program() -> Vec<u8> {
    let mut bytes = vec![0; 0x600];
    let (header, options, section) = (0x40, 0x58, 0x148);
    let mut put = |at: usize, part: &[u8]| bytes[at..at + part.len()].copy_from_slice(part);
    put(0, b"MZ");
    put(0x3c, &[header as u8]);
    put(header, b"PE\0\0\x64\x86\x01");
    put(header + 20, &[240]);
    // Its kind; two alignments; the sizes of the image and of the headers; the console; the number of directories.
    for (at, number) in [(0, 0x20b), (32, 0x1000), (36, 0x200), (56, 0x2000), (60, 0x400), (68, 3), (108, 16)]
    {
        put(options + at, &u32::to_le_bytes(number));
    }
    put(section, b".text");
    put(section + 8, [0x200, 0x1000, 0x200, 0x400].map(u32::to_le_bytes).as_flattened());
    put(0x400, b"RUSHLIGHT_HOME");
    bytes
}

/// A game whose icon is cyan, and twice as wide as it is high.
fn with_a_game(program: &[u8]) -> Folder {
    let folder = Folder::new();
    folder.write("game/level.toml", "map = '@.>'");
    RgbaImage::from_pixel(16, 8, Rgba(CYAN)).save(folder.path("game/icon.png")).unwrap();
    fs::write(folder.path("program"), program).unwrap();
    folder
}

fn packed(folder: &Folder, arguments: &str) -> ZipArchive<File> {
    folder.run(&format!("pack {arguments} --binary program -o out.zip")).expect(0, &[]);
    ZipArchive::new(File::open(folder.path("out.zip")).unwrap()).unwrap()
}

fn file_in(archive: &mut ZipArchive<File>, name: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    archive.by_name(name).expect(name).read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn for_windows_the_program_opens_no_console_and_has_the_games_icon() {
    let mut archive = packed(&with_a_game(&windows_program()), "game --target windows");
    let program = editpe::Image::parse(file_in(&mut archive, "Game/Game.exe")).unwrap();
    assert_eq!(program.subsystem(), editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI);
    let icon = program.resource_directory().unwrap().get_main_icon().unwrap().unwrap();
    let icon = image::load_from_memory(icon).unwrap().into_rgba8();
    assert_eq!((icon[(128, 128)].0, icon[(128, 10)].0[3]), (CYAN, 0));
}

#[test]
fn for_macos_it_is_an_app_whose_program_finds_its_game() {
    let folder = with_a_game(MAC_PROGRAM);
    let mut archive = packed(&folder, "game --target macos --title Owl's");
    let contents = "Owl's/Owl's.app/Contents";
    let program = format!("{contents}/MacOS/Owl's");
    assert_eq!(archive.by_name(&program).unwrap().unix_mode().unwrap() & 0o777, 0o755);
    let list = String::from_utf8(file_in(&mut archive, &format!("{contents}/Info.plist"))).unwrap();
    let list = roxmltree::Document::parse(&list).unwrap();
    let key = list.descendants().find(|node| node.text() == Some("CFBundleExecutable")).unwrap();
    assert_eq!(key.next_sibling_element().unwrap().text(), Some("Owl's"));
    let icons =
        icns::IconFamily::read(&file_in(&mut archive, &format!("{contents}/Resources/icon.icns"))[..]);
    assert_eq!(icons.unwrap().available_icons().len(), 4);

    archive.extract(folder.path("")).unwrap();
    let program = folder.path(&program).with_extension(std::env::consts::EXE_EXTENSION);
    fs::copy(RUSHLIGHT, &program).unwrap();
    let mut play = Command::new(program);
    let ran =
        Ran::of(play.args(["play", "--stdio"]).env("RUSHLIGHT_HOME", folder.path("home"))).expect(0, &[]);
    assert!(ran.stdout.contains("Find the way out"), "{}", ran.stdout);
}

#[test]
fn with_no_folder_it_packs_rushlight_itself() {
    let archive = packed(&with_a_game(STAND_IN_PROGRAM.as_bytes()), "--target linux");
    let has = |name| archive.index_for_name(name).is_some();
    assert!(has("Rushlight/Rushlight") && has("Rushlight/licences/Rushlight.txt"));
    assert!(!has("Rushlight/game-data/game.json"));
}

#[test]
fn a_missing_wrong_or_too_new_build_is_named_with_the_way_to_get_one() {
    let folder = with_a_game(MAC_PROGRAM);
    let pack = |more: &str| folder.run(&format!("pack game -o out.zip {more}"));
    pack("--target windows --binary absent")
        .expect(2, &["windows build", "is missing", "rushlight-windows.exe"]);
    pack("--target linux --binary program").expect(2, &["is for macos, and the target is linux"]);
    assert!(!folder.path("out.zip").exists());
    for (newest, warns) in [(35, false), (39, true)] {
        folder.write("program", format!("{STAND_IN_PROGRAM}\0GLIBC_2.2.5\0GLIBC_2.{newest}\0GLIBC_2.4\0"));
        let ran = pack("--target linux --binary program").expect(0, &[]);
        assert_eq!(ran.stderr.contains("needs glibc 2.39"), warns, "{}", ran.stderr);
    }
}
