//! A jam entry: a copy of the program, with a chain of levels in a folder beside it.

mod lettering;
mod program;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use program::Program;

use crate::app::App;
use crate::content::Content;
use crate::level::{Atlas, Level, Links};
use crate::source::{Assets, Diagnostic, Name, Source, extension, read_bytes};

/// It is laid out as an `--assets` folder is.
const DATA: &str = "game-data";
const MANIFEST: &str = "game.json";
const FIRST_LEVEL: &str = "levels/1.toml";
const LONGEST_TITLE: usize = 60;
const LICENCES: [(&str, &str); 3] = [
    ("Rushlight.txt", include_str!("../../../LICENSE-MIT")),
    ("DejaVu fonts.txt", include_str!("../../../assets/fonts/LICENSE")),
    ("EB Garamond.txt", include_str!("../../../assets/fonts/LICENSE-EBGaramond")),
];

#[derive(Serialize, Deserialize)]
struct Manifest {
    title: String,
    /// For a game that has a `go`: what each level means by each file that it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    links: Vec<Links>,
}

pub struct JamEntry {
    pub title: String,
    pub first: Level,
    /// Behind the title screen. With none, the title is built in stone.
    pub scene: Option<Level>,
    pub shader: Option<Source>,
    /// Sounds and fonts, each with its path in an `--assets` folder.
    pub media: Vec<(String, Vec<u8>)>,
    pub program: Program,
}

impl JamEntry {
    /// `night-watch` gives "Night watch", and a name that has capitals is kept.
    pub fn title_for(folder: &Path) -> String {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if name.chars().any(char::is_uppercase) { name.into_owned() } else { Name::new(&name).capitalised() }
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
            (MANIFEST.to_owned(), manifest),
            ("levels/title.toml".to_owned(), self.packed(&scene, false).to_toml(&built_in)),
        ];
        data.extend(self.shader.iter().map(|shader| ("grid.wgsl".to_owned(), shader.text.clone())));
        data.extend(LICENCES.map(|(name, text)| (format!("licences/{name}"), text.to_owned())));
        for (number, level) in (1..).zip(self.first.game()) {
            let mut level = self.packed(level, number == 1);
            if self.first.atlas.is_none() {
                level.next = level.next.map(|_| format!("{}.toml", number + 1));
            }
            data.push((format!("levels/{number}.toml"), level.to_toml(&built_in)));
        }
        let by = self
            .first
            .content
            .telling
            .author
            .as_ref()
            .map_or(String::new(), |author| format!(", by {}", &**author));
        let advice = format!(
            "{}{by}\n\nUnzip the whole folder, and double-click \"{}\". Press ? in the game for its keys.\n\nMade with Rushlight.\n",
            self.title,
            self.file_name()
        );
        let in_its_folder = data.into_iter().map(|(name, text)| (format!("{DATA}/{name}"), text));
        Ok(in_its_folder.chain([("README.txt".to_owned(), advice)]).collect())
    }

    pub fn to_zip(&self) -> Result<Vec<u8>, Diagnostic> {
        if !(1..=LONGEST_TITLE).contains(&self.title.trim().chars().count()) {
            return Err(Diagnostic::new(format!("a title has 1 to {LONGEST_TITLE} characters"))
                .with_help("give one with --title"));
        }
        let (name, texts) = (self.file_name(), self.texts()?);
        let suffix = self.program.suffix;
        let sounds = self.sound_files().into_iter().map(|(file, name)| Ok((name, read_bytes(&file)?)));
        let sounds = sounds.collect::<Result<Vec<_>, Diagnostic>>()?;
        let write = || -> io::Result<Vec<u8>> {
            let (mut zip, plain) = (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
            zip.start_file(format!("{name}/{name}{suffix}"), plain.unix_permissions(0o755))?;
            zip.write_all(&self.program.bytes)?;
            for (file, text) in &texts {
                zip.start_file(format!("{name}/{file}"), plain)?;
                zip.write_all(text.as_bytes())?;
            }
            for (file, bytes) in self.media.iter().chain(&sounds) {
                zip.start_file(format!("{name}/{DATA}/{file}"), plain)?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|error| Diagnostic::new(format!("the archive cannot be made: {error}")))
    }
}

/// A jam entry's data, once it is unzipped.
pub struct PackedGame(PathBuf);

impl PackedGame {
    /// A double-click starts a program in any folder, so its own is the one to look in.
    pub fn beside_the_program() -> Option<Self> {
        let folder = std::env::current_exe().ok()?.with_file_name(DATA);
        folder.join(MANIFEST).exists().then_some(Self(folder))
    }

    pub fn assets(&self) -> Assets {
        Assets::new(Some(self.0.clone()))
    }

    pub fn title(&self) -> Result<String, Diagnostic> {
        Ok(self.manifest()?.title)
    }

    fn manifest(&self) -> Result<Manifest, Diagnostic> {
        Source::read(&self.0.join(MANIFEST))?.written_json()
    }

    fn first_level(&self, content: &Content) -> Result<Level, Diagnostic> {
        let read = |(links, number)| {
            Ok((Level::read(&self.0.join(format!("levels/{number}.toml")), None, content)?.level, links))
        };
        let levels =
            self.manifest()?.links.into_iter().zip(1..).map(read).collect::<Result<_, Diagnostic>>()?;
        if let Some(first) = Atlas::first_of(levels) {
            return Ok(first);
        }
        let path = self.0.join(FIRST_LEVEL);
        let mut first = Level::read(&path, None, content)?.level;
        first.read_sequels(&path, content).map(|_| first)
    }

    pub fn title_screen(&self, content: &Content) -> Result<App, Diagnostic> {
        let scene = Level::from_toml(&self.assets().title_scene()?, content)?.level;
        Ok(App::on_own_title(scene, self.title()?, self.first_level(content)?))
    }
}
