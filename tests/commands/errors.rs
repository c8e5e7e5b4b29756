//! Bad usage, files as people really save them, and machines that lack something.

use std::io::Write;
use std::process::Stdio;

use crate::support::Folder;
#[cfg(target_os = "linux")]
use crate::support::{Ran, without_adapter};

const LEVEL: &str = "name = 'Café'\nmap = '''\n#####\n#@.*#\n#####\n'''\n";

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let folder = Folder::with_level(LEVEL);
    let clean = folder.text("level.toml");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{LEVEL}").encode_utf16().flat_map(bytes).collect();
    let saved: [(&str, Vec<u8>); 5] = [
        ("crlf.toml", LEVEL.replace('\n', " \r\n").into()),
        ("bom.toml", format!("\u{feff}{LEVEL}").into()),
        ("little.toml", utf16(u16::to_le_bytes)),
        ("NIVEAU-É.TOML", utf16(u16::to_be_bytes)),
        ("map.TXT", "Café\r\n\r\n#####\r\n#@.*#\r\n#####".into()),
    ];
    for (name, bytes) in saved {
        folder.write(name, bytes);
        assert_eq!(folder.text(name), clean, "{name}");
    }
}

#[test]
fn unreadable_input_and_bad_usage_exit_with_2_and_name_the_cause() {
    let folder = Folder::with_level(LEVEL);
    folder.write("latin.toml", b"name = 'Caf\xe9'");
    folder.write("map.txt", "#@#");
    std::fs::File::create(folder.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let faults = [
        ("probe missing.toml", "missing.toml: cannot read it"),
        ("probe latin.toml", "latin.toml:1:12: these bytes are not Unicode"),
        ("probe huge.txt", "64 MiB"),
        ("probe level.xyz", ".toml, .txt, .xp"),
        ("probe level.toml --at 0,0", "0,0 is `wall`"),
        ("probe level.toml --at 9,9", "off the map"),
        ("probe level.toml --assets nowhere", "nowhere: cannot list it"),
        ("play --depth 9 --stdio", "from 0 to 8"),
        ("shot --hour 24.5 -o out.txt", "from 0 to 24"),
        ("falloff --focus 0,2 -o out.png", "focus must be from 0 to 1"),
        ("falloff --radius nan -o out.png", "finite"),
        ("falloff -o out.gif", ".png"),
        ("gen --seed 1 --size 5x5 -o out.toml", "too small"),
        ("gen --seed 1 --size 4000x50 -o out.toml", "2048"),
        ("gen --seed 1 -o nowhere/out.toml", "cannot write"),
        ("shot -o out.jpg", ".png"),
        ("shot map.txt -o map.txt", "would overwrite"),
        ("shot --size 8193x10 -o out.png", "8192"),
        ("shot --size 0x10 -o out.png", "8192"),
        ("shot --map --cell 4000000000 -o out.png", "8192"),
        ("shot --map --crop 50,0,9,9 -o out.png", "within the map"),
        ("shot --gamma 0 -o out.png", "gamma must be"),
        ("shot --time nan -o out.png", "finite"),
        ("shot --lantern opne -o out.png", "did you mean `open`?"),
        ("shot --keys <foo> -o out.png", "unknown key `foo`"),
    ];
    for (arguments, cause) in faults {
        assert_eq!(folder.run(arguments).expect(2, &[cause]).stdout, "");
    }
    assert!(!folder.path("out.png").exists() && folder.read("map.txt") == "#@#");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = Folder::new();
    let mut command = folder.process("play --stdio");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    // This fails if the game has already found its output closed, which is as good.
    let _ = child.stdin.take().unwrap().write_all(b".\n.\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_message_says_so_and_what_to_run_instead() {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let ran = Ran::of(&mut command).expect(2, &["no display", "play --stdio", "shot"]);
    assert!(!ran.stderr.contains(".rs"), "{}", ran.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_adapter_the_message_says_what_to_install_and_text_still_works() {
    let folder = Folder::new();
    Ran::of(without_adapter(&mut folder.command("shot -o out.png")))
        .expect(2, &["no graphics adapter", "mesa-vulkan-drivers"]);
    Ran::of(without_adapter(&mut folder.command("shot -o out.txt"))).expect(0, &[]);
}

#[test]
fn a_folder_in_place_of_a_level_and_a_word_in_place_of_a_switch_are_called_so() {
    Folder::new().run("solve .").expect(2, &["this is a folder"]);
    for (word, cause) in [("no", "is a switch"), ("shut", "is a top-level key")] {
        let folder = Folder::with_level(&format!("format = 2\nmap = '@>'\n[rules]\nlantern = '{word}'"));
        folder.run("check level.toml").expect(2, &[cause]);
    }
}
