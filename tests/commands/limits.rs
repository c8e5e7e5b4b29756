//! What is past a limit is refused by its name, without the memory that it asks for.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::{Folder, RUSHLIGHT, Ran};

fn gzip(head: &[u8], mebibytes_of_zeros: usize) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(head).unwrap();
    (0..mebibytes_of_zeros).for_each(|_| packer.write_all(&[0; 1 << 20]).unwrap());
    packer.finish().unwrap()
}

#[test]
fn each_limit_is_refused_within_a_gibibyte() {
    let lights = |keys: &str, count: usize| {
        format!("map = '@'\n{}", format!("[[light]]\nat = [0, 0]\n{keys}\n").repeat(count)).into_bytes()
    };
    let layer = [&[0, 8, 0, 0, 0, 8, 0, 0][..], &vec![0; 40 << 20]].concat();
    let packed = gzip(b"", 70);
    let sealed = [format!("rushlight recording 1 {}\n", packed.len()).into_bytes(), packed].concat();
    let cases = [
        ("probe wide.txt", "#".repeat(2049).into_bytes(), "2048"),
        ("probe tall.txt", "#\n".repeat(2049).into_bytes(), "2048"),
        ("probe many.toml", lights("", 65_537), "65536"),
        ("probe fierce.toml", lights("intensity = -60000", 2), "100000"),
        ("probe far.toml", lights("radius = 255", 1600), "100000000"),
        ("probe radius.toml", lights("radius = 256", 1), "255"),
        ("probe none.toml", lights("radius = 0", 1), "above 0"),
        ("probe low.toml", lights("height = 0.001", 1), "0.01"),
        ("probe nan.toml", lights("intensity = nan", 1), "intensity"),
        ("probe long.toml", vec![b' '; (64 << 20) + 1], "64 MiB"),
        ("probe bomb.xp", gzip(&[&[2, 0, 0, 0], &layer[..], &layer[..8]].concat(), 1), "64 MiB"),
        (
            "replay --verify bomb.replay",
            [&sealed[..], &crc32fast::hash(&sealed).to_le_bytes()].concat(),
            "64 MiB",
        ),
        ("shot --size 8193x9 -o out.png small.txt", b"@".to_vec(), "8192"),
    ];
    let folder = Folder::new();
    for (arguments, contents, limit) in cases {
        folder.write(arguments.rsplit(' ').next().unwrap(), contents);
        let mut capped = assert_cmd::Command::new("sh");
        capped
            .args(["-c", &format!("ulimit -v 1048576 && exec \"$0\" {arguments}"), RUSHLIGHT])
            .current_dir(folder.path(""));
        let (started, ran) = (std::time::Instant::now(), Ran::of(&mut capped));
        println!("{:.2} s: {arguments}", started.elapsed().as_secs_f64());
        assert_eq!(ran.status, Some(2), "{arguments}: {}", ran.stderr);
        assert!(ran.stderr.replace(',', "").contains(limit), "{arguments}: {}", ran.stderr);
    }
}
