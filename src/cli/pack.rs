//! `rushlight pack`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::{Common, Failure, Format, check_extension, warn, write_output};
use crate::content::Content;
use crate::level::TITLE_SCENE;
use crate::render::ExtraFonts;
use crate::sound::Library;
use crate::source::{Assets, Diagnostic, plural, printable, read_bytes, whole_path};
use crate::tools::check::{Severity, faults_of_chain};
use crate::tools::pack::{JamEntry, Page, Program};

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Web,
}

#[derive(Args)]
pub struct Pack {
    /// A folder of levels that are chained by `next`, or the first one's file [default, for the web: Rushlight itself]
    #[arg(value_name = "DIR", required_unless_present = "target")]
    levels: Option<PathBuf>,
    /// Pack a page for a browser, in place of a program for this system
    #[arg(long)]
    target: Option<Target>,
    /// The archive to write
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// What the game is called [default: the `title` in game.toml, or the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The same version of Rushlight for another system, to pack in place of this one
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl Pack {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        check_extension(&self.output, "zip", "an archive")?;
        if self.levels.is_none() && (common.assets.is_some() || self.title.is_some()) {
            return Err("--assets and --title are for a game of your own, so give its folder"
                .to_owned()
                .into());
        }
        let entry = self.levels.as_deref().map(|levels| self.entry(levels, common)).transpose()?;
        let binary = |usual: PathBuf| self.binary.clone().unwrap_or(usual);
        let archive = match (self.target, &entry) {
            (None, Some(entry)) => entry.with_a_program(Program::read(&binary(std::env::current_exe()?))?)?,
            _ => Page::read(&binary(std::env::current_exe()?.with_file_name(Page::FILE)))?
                .holding(entry.as_ref())?,
        };
        write_output("pack", &self.output, Format::Zip, archive)?;
        let game = entry.map_or("Rushlight".to_owned(), |entry| {
            format!("{}, in {}", entry.title, plural(entry.first.game().len(), "level"))
        });
        let done = format!("{}: {game}", self.output.display());
        Ok(writeln!(std::io::stdout(), "{}", String::from_iter(done.chars().map(printable)))?)
    }

    fn entry(&self, levels: &Path, common: &Common) -> Result<JamEntry, Failure> {
        let content = Content::load(&common.assets())?;
        let first = common.read_chain(levels, &content)?;
        for (level, faults) in first.game().into_iter().zip(faults_of_chain(&first, &[])) {
            for fault in faults.iter().filter(|fault| fault.severity == Severity::Error) {
                warn(&Diagnostic::new(format!("the level `{}` has an {fault}", level.name)));
            }
        }

        let whole = whole_path(levels)?;
        let folder = whole.ancestors().find(|path| path.is_dir()).unwrap_or(&whole);
        let scene = Some(folder.join(TITLE_SCENE)).filter(|file| file.exists());
        Ok(JamEntry {
            title: self
                .title
                .clone()
                .or(first.content.telling.title.as_deref().map(str::to_owned))
                .unwrap_or_else(|| JamEntry::title_for(folder)),
            scene: scene
                .map(|file| crate::level::Level::read(&file, None, &content))
                .transpose()?
                .map(|loaded| loaded.level),
            shader: common.assets().own_shader()?,
            media: media_of(&common.assets())?,
            first,
        })
    }
}

/// Whatever is beside them goes too, since it may be their licence.
fn media_of(assets: &Assets) -> Result<Vec<(String, Vec<u8>)>, Diagnostic> {
    // A file that the packed game would refuse is refused now.
    Library::load(assets)?;
    ExtraFonts::of(assets)?;
    let mut media = Vec::new();
    for folder in [Assets::SOUNDS, Assets::FONTS] {
        for path in assets.own_files(folder)? {
            media.push((
                format!("{folder}/{}", path.file_name().unwrap_or_default().display()),
                read_bytes(&path)?,
            ));
        }
    }
    Ok(media)
}
