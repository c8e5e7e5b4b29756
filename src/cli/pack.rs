//! `rushlight pack`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Common, Failure, Format, check_extension, warn, write_output};
use crate::content::{Content, Icon};
use crate::level::TITLE_SCENE;
use crate::render::ExtraFonts;
use crate::sound::Library;
use crate::source::{Assets, Diagnostic, file_name, plural, printable_text, read_bytes, whole_path};
use crate::tools::check::{Severity, faults_of_chain};
use crate::tools::pack::{JamEntry, Page, Program, RUSHLIGHT, Target, desktop};

#[derive(Args)]
pub struct Pack {
    /// A folder of levels that are chained by `next`, or the first one's file [default, with --target: Rushlight itself]
    #[arg(value_name = "DIR", required_unless_present = "target")]
    levels: Option<PathBuf>,
    /// What to pack for [default: a plain copy of this program]
    #[arg(long, ignore_case = true)]
    target: Option<Target>,
    /// The archive to write
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// What the game is called [default: the `title` in game.toml, or the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The target's build of the same version of Rushlight [default: the one beside this program]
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
        let binary = match (&self.binary, self.target) {
            (Some(binary), _) => binary.clone(),
            (None, Some(target)) => target.template()?,
            (None, None) => std::env::current_exe()?,
        };
        let archive = if self.target == Some(Target::Web) {
            Page::read(&binary)?.holding(entry.as_ref())?
        } else {
            let program = Program::read(&binary, self.target)?;
            program.warning().iter().for_each(warn);
            desktop::archive_of(entry.as_ref(), program, self.target)?
        };
        write_output("pack", &self.output, Format::Zip, archive)?;
        let game = entry.map_or(RUSHLIGHT.to_owned(), |entry| {
            format!("{}, in {}", entry.title, plural(entry.first.game().len(), "level"))
        });
        let done = format!("{}: {game}", self.output.display());
        Ok(writeln!(std::io::stdout(), "{}", printable_text(&done))?)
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
        let (icon, mut media) = (Icon::in_folder(folder)?, media_of(&common.assets())?);
        if icon.is_some() && self.target != Some(Target::Web) {
            media.push((Icon::FILE.to_owned(), read_bytes(&folder.join(Icon::FILE))?));
        }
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
            icon,
            media,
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
            media.push((format!("{folder}/{}", file_name(&path)), read_bytes(&path)?));
        }
    }
    Ok(media)
}
