//! Each vault that locks its prize away, solved by keys with a white lantern and what is in it.

use crate::support::{Folder, in_project};

/// The keys for each edition.
const SOLUTIONS: [(&str, [&str; 2]); 14] = [
    ("bank-shot", ["kyauuhyk", "kyauuhyk"]),
    ("boarded-room", ["khhhfllltkkt................kkkhhllll", "khhhf2llltkkt................kkkhhllll"]),
    ("changed-places", ["kyfnllkff2jhhyfnllllllkk", "kyf2nllkf2f2jhhyf2nllllllkk"]),
    ("cold-rune", ["khhhf2llllllf2yhf2f1sllullkk", "khhhf2llllllf2yhf2f2sllullkk"]),
    ("firelight", ["kfktllllthhhj", "kf2ktllllthhhj"]),
    ("first-rune", ["kkyfnllfulllujj", "kkyf2nllf2ulllujj"]),
    ("lamp-behind-bars", ["khfutlllthhhhj", "khf2utlllthhhhj"]),
    (
        "long-fuse",
        ["yfkkktlt......................jjjllllllllulk", "yf2kkktlt......................jjjllllllllulk"],
    ),
    ("overgrown-lamp", ["khhfltkktllll....................lkkl", "khhf1ltkktllll....................lkkl"]),
    ("periscope", ["kyhakkhhyh", "kyhakkhhyh"]),
    ("slow-rune", ["khhkylllllnnlkk", "khhkylllllnnlkk"]),
    ("three-windows", ["klllayyllkkk", "klllayyllkkk"]),
    ("too-much-light", ["khhkfshhhkk", "khhkf2shhhkk"]),
    ("two-turns", ["kuakknllllkk", "kuakknllllkk"]),
];

#[test]
fn each_puzzle_has_a_solution_in_each_edition() {
    for (vault, solutions) in SOLUTIONS {
        let text = std::fs::read_to_string(in_project(&format!("assets/vaults/{vault}.toml"))).unwrap();
        for (format, keys) in (1..).zip(solutions) {
            let folder =
                Folder::with_level(&format!("format = {format}\n{}", text.replace("format = 1\n", "")));
            let [before, after] =
                [".", keys].map(|keys| folder.text(&format!("level.toml --map --reveal --keys {keys}")));
            assert!(before.contains('!') && !after.contains('!'), "{vault}, format {format}:\n{after}");
        }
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
