//! Each vault that locks its prize away, solved by keys with a white lantern and what is in it.

use crate::support::{Folder, in_project};

const SOLUTIONS: [(&str, &str); 14] = [
    ("bank-shot", "kyauuhyk"),
    ("boarded-room", "khhhfllltkkt................kkkhhllll"),
    ("changed-places", "kyfnllkff2jhhyfnllllllkk"),
    ("cold-rune", "khhhfllllllf1f2hhhhfsllllkkllkk"),
    ("firelight", "kfktllllthhhj"),
    ("first-rune", "kkyfnllfulllujj"),
    ("lamp-behind-bars", "khfutlllthhhhj"),
    ("long-fuse", "yfkkktlt......................jjjllllllllulk"),
    ("overgrown-lamp", "khhfltkktllll....................lkkl"),
    ("periscope", "kyhakkhhyh"),
    ("slow-rune", "khhkylllllnnlkk"),
    ("three-windows", "klllayyllkkk"),
    ("too-much-light", "khhkfshhhkk"),
    ("two-turns", "kuakknllllkk"),
];

#[test]
fn each_puzzle_has_a_solution() {
    for (vault, keys) in SOLUTIONS {
        let folder = Folder::with_level(
            &std::fs::read_to_string(in_project(&format!("assets/vaults/{vault}.toml"))).unwrap(),
        );
        let [before, after] =
            [".", keys].map(|keys| folder.text(&format!("level.toml --map --reveal --keys {keys}")));
        assert!(before.contains('!') && !after.contains('!'), "{vault}:\n{after}");
    }
}

#[test]
fn each_rune_vault_starts_shut_and_is_among_the_puzzles() {
    for entry in std::fs::read_dir(in_project("assets/vaults")).unwrap() {
        let path = entry.unwrap().path();
        let (name, text) =
            (path.file_stem().unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        if text.contains("rune door") {
            assert!(SOLUTIONS.iter().any(|&(vault, _)| vault == name), "{name}");
            assert!(
                Folder::with_level(&text).text("level.toml --map --reveal --lantern shut").contains('Ω'),
                "{name}"
            );
        }
    }
}
