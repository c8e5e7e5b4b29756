//! A jam entry: a chain of levels with all that they need, to go beside a copy of the program or into a page.

pub mod desktop;
mod lettering;
mod page;
mod program;
mod target;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use page::Page;
pub use program::Program;
pub use target::Target;

use crate::app::{Manifest, PackedGame};
use crate::content::{Content, Icon};
use crate::level::{Atlas, Level};
use crate::source::{Assets, Diagnostic, Name, Source, extension, file_name, read_bytes};

pub const RUSHLIGHT: &str = "Rushlight";
const LONGEST_TITLE: usize = 60;
const LICENCES: [(&str, &str); 3] = [
    ("Rushlight.txt", include_str!("../../../LICENSE-MIT")),
    ("DejaVu fonts.txt", include_str!("../../../assets/fonts/LICENSE")),
    ("EB Garamond.txt", include_str!("../../../assets/fonts/LICENSE-EBGaramond")),
];

pub struct JamEntry {
    pub title: String,
    pub first: Level,
    /// Behind the title screen. With none, the title is built in stone.
    pub scene: Option<Level>,
    pub shader: Option<Source>,
    pub icon: Option<Icon>,
    /// Sounds, fonts and the icon, each with its path in an `--assets` folder.
    pub media: Vec<(String, Vec<u8>)>,
}

impl JamEntry {
    /// `night-watch` gives "Night watch", and a name that has capitals is kept.
    pub fn title_for(folder: &Path) -> String {
        let name = file_name(folder);
        if name.chars().any(char::is_uppercase) { name } else { Name::new(&name).capitalised() }
    }

    /// The title as a name that every system allows a file to have.
    fn file_name(&self) -> String {
        const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
        let words = self.title.split(|character: char| !character.is_alphanumeric() && character != '\'');
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        let is_device = WINDOWS_DEVICES.contains(&name.to_lowercase().trim_end_matches(char::is_numeric));
        if name.is_empty() || is_device { format!("Play {name}").trim_end().to_owned() } else { name }
    }

    /// The files of sound that its levels name, wherever they are, each with its name in the archive.
    fn sound_files(&self) -> BTreeMap<PathBuf, String> {
        let tellings = self.first.game().into_iter().chain(&self.scene).map(|level| &level.content.telling);
        let files =
            BTreeSet::from_iter(tellings.flat_map(|telling| telling.sounds.values().chain(&telling.music)));
        files
            .into_iter()
            .zip(1..)
            .map(|(file, number)| (file.clone(), format!("media/{number}.{}", extension(file))))
            .collect()
    }

    /// A level that names only files of the archive.
    fn packed(&self, level: &Level, is_the_first: bool) -> Level {
        let (mut level, names) = (level.alone(), self.sound_files());
        let telling = &mut Arc::make_mut(&mut level.content).telling;
        telling.sound_files().for_each(|file| *file = format!("../{}", names[file]).into());
        telling.prologue.take_if(|_| !is_the_first);
        level
    }

    /// Each level is written whole, so the game needs none of the files that it was made from.
    fn texts(&self) -> Result<Vec<(String, String)>, Diagnostic> {
        let built_in = Content::load(&Assets::default())?;
        let mut scene = self.scene.clone().map_or_else(|| lettering::scene(&self.title, &built_in), Ok)?;
        let (telling, of_the_game) =
            (&mut Arc::make_mut(&mut scene.content).telling, &self.first.content.telling);
        telling.music = telling.music.take().or(of_the_game.music.clone());
        (telling.text, telling.author) = (of_the_game.text.clone(), of_the_game.author.clone());
        let links =
            Vec::from_iter(self.first.atlas.iter().flat_map(Atlas::levels).map(|(_, links)| links.clone()));
        let manifest =
            serde_json::to_string(&Manifest { title: self.title.clone(), links }).expect("a title is text");
        let mut data = vec![
            (PackedGame::MANIFEST.to_owned(), manifest),
            ("levels/title.toml".to_owned(), self.packed(&scene, false).to_toml(&built_in)),
        ];
        data.extend(self.shader.iter().map(|shader| ("grid.wgsl".to_owned(), shader.text.clone())));
        for (number, level) in (1..).zip(self.first.game()) {
            let mut level = self.packed(level, number == 1);
            if self.first.atlas.is_none() {
                level.next = level.next.map(|_| format!("{}.toml", number + 1));
            }
            data.push((format!("levels/{number}.toml"), level.to_toml(&built_in)));
        }
        Ok(data)
    }

    /// All that goes in its folder of data, each with its path from the folder above.
    fn data(&self) -> Result<Files, Diagnostic> {
        if !(1..=LONGEST_TITLE).contains(&self.title.trim().chars().count()) {
            return Err(Diagnostic::new(format!("a title has 1 to {LONGEST_TITLE} characters"))
                .with_help("give one with --title"));
        }
        let mut files = self.media.clone();
        files.extend(self.texts()?.into_iter().map(|(name, text)| (name, text.into_bytes())));
        for (file, name) in self.sound_files() {
            files.push((name, read_bytes(&file)?));
        }
        Ok(within(PackedGame::DATA, files))
    }
}

type Files = Vec<(String, Vec<u8>)>;

fn within(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

fn icon_of(entry: Option<&JamEntry>) -> Icon {
    entry.and_then(|entry| entry.icon.clone()).unwrap_or_else(Icon::built_in)
}

fn licences() -> Files {
    within("licences", LICENCES.map(|(name, text)| (name.to_owned(), text.into())).into())
}

fn archive(files: &Files, is_a_program: impl Fn(&str) -> bool) -> Result<Vec<u8>, Diagnostic> {
    let write = || -> io::Result<Vec<u8>> {
        // On Windows the modes would otherwise be dropped.
        let (mut zip, plain) =
            (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default().system(zip::System::Unix));
        for (name, bytes) in files {
            zip.start_file(name, plain.unix_permissions(if is_a_program(name) { 0o755 } else { 0o644 }))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| Diagnostic::new(format!("the archive cannot be made: {error}")))
}
