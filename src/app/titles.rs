//! The title screen that a program opens on: a packed game's, or Rushlight's own.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{App, Offered};
use crate::content::Content;
use crate::level::{Atlas, Level, Links};
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Diagnostic, Source, exists};

const FIRST_LEVEL: &str = "levels/1.toml";

/// The first new game has `seed`.
pub fn title_screen(
    assets: &Assets,
    lamphouse: &Arc<Lamphouse>,
    seed: u64,
    daily_seed: u64,
) -> Result<App, Diagnostic> {
    let scene = Level::from_toml(&assets.title_scene()?, &lamphouse.content)?.level;
    Ok(App::on_title(
        scene,
        Arc::clone(lamphouse),
        seed,
        Offered::load(assets, &lamphouse.content, daily_seed)?,
    ))
}

impl Offered {
    pub fn load(assets: &Assets, content: &Content, daily_seed: u64) -> Result<Self, Diagnostic> {
        Ok(Self { tutorial: Level::from_toml(&assets.tutorial()?, content)?.level, daily_seed })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub title: String,
    /// For a game that has a `go`: what each level means by each file that it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Links>,
}

/// A jam entry's data, once it is unzipped.
pub struct PackedGame(PathBuf);

impl PackedGame {
    /// Its folder's name. That is laid out as an `--assets` folder is.
    pub const DATA: &str = "game-data";
    pub const MANIFEST: &str = "game.json";

    /// A double-click starts a program in any folder, so its own is the one to look in.
    pub fn beside_the_program() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let in_a_mac_app = || Self::in_folder(program.parent()?.with_file_name("Resources").join(Self::DATA));
        Self::in_folder(program.with_file_name(Self::DATA)).or_else(in_a_mac_app)
    }

    pub fn in_folder(folder: PathBuf) -> Option<Self> {
        exists(&folder.join(Self::MANIFEST)).then_some(Self(folder))
    }

    pub fn assets(&self) -> Assets {
        Assets::new(Some(self.0.clone()))
    }

    pub fn title(&self) -> Result<String, Diagnostic> {
        Ok(self.manifest()?.title)
    }

    fn manifest(&self) -> Result<Manifest, Diagnostic> {
        Source::read(&self.0.join(Self::MANIFEST))?.written_json()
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
