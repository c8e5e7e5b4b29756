//! The small games that `rushlight new` starts from.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::level::GAME_FILE;
use crate::source::keywords;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/templates");
/// In every template's `game.toml`.
const TITLE: &str = "\"My game\"";
/// The files that every game gets, and where they go. Cargo leaves hidden files out of a package.
const SHARED: [(&str, &str); 2] =
    [("workflow.yml", ".github/workflows/test.yml"), ("gitignore", ".gitignore")];

keywords! {
    pub enum Template as "template" {
        Story = "story",
        Puzzle = "puzzle",
        Stealth = "stealth",
        Roguelike = "roguelike",
    }
}

impl Template {
    /// Each with its path in the game's folder.
    pub fn files(self, title: &str) -> Vec<(PathBuf, String)> {
        let text_of = |path: &Path| {
            let file = TEMPLATES.get_file(path).and_then(|file| file.contents_utf8());
            file.expect("the templates are text").to_owned()
        };
        let own = TEMPLATES.get_dir(self.word()).into_iter().flat_map(Dir::files).map(|file| {
            let (name, text) =
                (PathBuf::from(file.path().file_name().unwrap_or_default()), text_of(file.path()));
            let text = if name == Path::new(GAME_FILE) {
                text.replace(TITLE, &toml::Value::from(title).to_string())
            } else {
                text
            };
            (name, text)
        });
        own.chain(SHARED.map(|(name, path)| (path.into(), text_of(Path::new(name))))).collect()
    }
}
