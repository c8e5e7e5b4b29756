//! Which files of a folder are its levels, and which of them comes first.

use std::path::{Path, PathBuf};

use toml::Spanned;

use super::chain::MOST_LEVELS;
use super::game_file::{has_a_map, is_a_scene};
use super::{GAME_FILE, Level, parse_outline};
use crate::content::Content;
use crate::source::{
    Diagnostic, Source, beside, exists, extension, files_in, is_a_sound, is_same_file, note_input,
};

/// The scene behind a packed game's title, which is not one of its levels.
pub const TITLE_SCENE: &str = "title.toml";

/// In order of trust. A `.txt` may be notes, and a `.json` or a `.png` may be a tileset.
const SORTS: [&[&str]; 4] = [&["toml"], &["tmx", "tmj", "ldtk", "xp"], &["txt", "map"], &["json", "png"]];

pub struct Folder {
    path: PathBuf,
    /// Each level's file, and those that it leads to.
    links: Vec<(PathBuf, Vec<PathBuf>)>,
}

impl Folder {
    /// Takes the files of the most trusted sort that there is, and whatever their `next` names.
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let files = files_in(path)?;
        let links_of = |sort: &[&str]| {
            let candidates =
                files.iter().filter(|file| sort.contains(&&*extension(file)) && !file.ends_with(TITLE_SCENE));
            Vec::from_iter(candidates.filter_map(|file| Some((file.clone(), link_of(file)?))))
        };
        let mut links = SORTS
            .into_iter()
            .map(links_of)
            .find(|links| !links.is_empty())
            .ok_or_else(|| Diagnostic::new("this folder has no level in it").in_file(path.display()))?;
        for next in Vec::from_iter(links.iter().flat_map(|(_, next)| next.clone())) {
            if next.is_file() && !links.iter().any(|(file, _)| is_same_file(file, &next)) {
                links.push((next, Vec::new()));
            }
        }
        links.iter().for_each(|(file, _)| note_input(file));
        Ok(Self { path: path.to_owned(), links })
    }

    pub fn levels(&self) -> impl Iterator<Item = &Path> {
        self.links.iter().map(|(file, _)| file.as_path())
    }

    /// The level that no other leads to, and a warning for each that its chain leaves out.
    pub fn first(&self) -> Result<(PathBuf, Vec<Diagnostic>), Diagnostic> {
        let game = Some(self.path.join(GAME_FILE)).filter(|file| describes_a_game(file));
        let game = game.map(|file| Source::read(&file)).transpose()?;
        let named = |wanted: &[&str]| game.as_ref().map(|game| files_named(game, wanted)).unwrap_or_default();
        if let Some(first) = named(&["first"]).pop() {
            return Ok((first, Vec::new()));
        }
        let from_the_game = named(&["go", "level"]);
        let is_led_to = |file| {
            self.links
                .iter()
                .flat_map(|(_, next)| next)
                .chain(&from_the_game)
                .any(|next| is_same_file(next, file))
        };
        let (heads, lone): (Vec<_>, Vec<_>) =
            self.links.iter().filter(|(file, _)| !is_led_to(file)).partition(|(_, next)| !next.is_empty());
        let left_out = |(file, _): &&(PathBuf, _)| {
            Diagnostic::new("no level has this one as its `next`, so it is left out").in_file(file.display())
        };
        match (&heads[..], &lone[..]) {
            ([(first, _)], _) => Ok((first.clone(), lone.iter().map(left_out).collect())),
            ([], [(only, _)]) => Ok((only.clone(), Vec::new())),
            // Levels may `go` round in a circle. If it is by `next`, reading any of them names the loop.
            ([], []) => Ok((self.links[0].0.clone(), Vec::new())),
            _ => {
                // A file that cannot be read has no `next` to show, and that is the fault to tell.
                let mut unlinked = lone.iter().filter(|(file, _)| extension(file) == "toml");
                unlinked.try_for_each(|(file, _)| parse_outline(&Source::read(file)?).map(drop))?;
                Err(Diagnostic::new("any of these levels could be the first")
                    .in_file(self.path.display())
                    .with_help("chain them with next = \"FILE\", or give the first one's file in place of the folder, or as `first` in game.toml")
                    .with_lines(heads.iter().chain(&lone).map(|(file, _)| file.display().to_string())))
            }
        }
    }
}

/// Nothing if the file holds only definitions. One that is broken counts as a level, so that reading
/// it tells why.
fn link_of(file: &Path) -> Option<Vec<PathBuf>> {
    let source = (extension(file) == "toml").then(|| Source::read(file).ok()).flatten();
    let Some((source, outline)) =
        source.as_ref().and_then(|source| Some((source, parse_outline(source).ok()?)))
    else {
        return (!file.ends_with(GAME_FILE)).then(Vec::new);
    };
    let keys = outline.get_ref();
    let next = keys.get("next").and_then(|next| next.get_ref().as_str()).map(|name| source.path_to(name));
    let others = if keys.contains_key("source") { &["go"][..] } else { &["go", "level"] };
    has_a_map(keys).then(|| next.into_iter().chain(files_named(source, others)).collect())
}

/// The files that are the values of any of `keys`, at any depth.
fn files_named(source: &Source, keys: &[&str]) -> Vec<PathBuf> {
    let is_a_file = |(key, word): &(String, Spanned<String>)| {
        // A game may give one of its sounds any name.
        keys.contains(&key.as_str()) && word.get_ref().contains('.') && !is_a_sound(Path::new(word.get_ref()))
    };
    source.words().into_iter().filter(is_a_file).map(|(_, name)| source.path_to(name.get_ref())).collect()
}

impl Level {
    /// The other levels of the game that the one in `path` is part of, if its folder has a `game.toml`. Any that
    /// cannot be read is left out.
    pub fn others_of_its_game(path: &Path, content: &Content) -> Vec<(PathBuf, Self)> {
        let folder = beside(path, ".");
        let Some(folder) =
            describes_a_game(&folder.join(GAME_FILE)).then(|| Folder::read(&folder).ok()).flatten()
        else {
            return Vec::new();
        };
        let others = folder.levels().filter(|file| !is_same_file(file, path)).take(MOST_LEVELS);
        others
            .filter_map(|file| Some((file.to_owned(), Self::read(file, None, content).ok()?.level)))
            .collect()
    }
}

/// Whether it is a `game.toml`, and neither a level nor a screenshot scene that is called so.
pub fn describes_a_game(file: &Path) -> bool {
    let is_a_scene = |source: Source| parse_outline(&source).is_ok_and(|table| is_a_scene(table.get_ref()));
    file.ends_with(GAME_FILE) && exists(file) && !Source::read(file).is_ok_and(is_a_scene)
}
