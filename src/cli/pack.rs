//! `rushlight pack`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure, Format, check_extension, warn, write_output};
use crate::content::Content;
use crate::level::TITLE_SCENE;
use crate::render::ExtraFonts;
use crate::sound::Library;
use crate::source::{Assets, Diagnostic, printable, read_bytes};
use crate::tools::check::{Severity, faults_of_chain};
use crate::tools::pack::{JamEntry, Program};

#[derive(Args)]
pub struct Pack {
    /// A folder of levels that are chained by `next`, or the first one's file
    #[arg(value_name = "DIR")]
    levels: PathBuf,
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
        let content = Content::load(&common.assets())?;
        let first = common.read_chain(&self.levels, &content)?;
        for (level, faults) in first.game().into_iter().zip(faults_of_chain(&first, &[])) {
            for fault in faults.iter().filter(|fault| fault.severity == Severity::Error) {
                warn(&Diagnostic::new(format!("the level `{}` has an {fault}", level.name)));
            }
        }

        let whole =
            self.levels.canonicalize().map_err(|error| Diagnostic::io("find", &self.levels, &error))?;
        let folder = whole.ancestors().find(|path| path.is_dir()).unwrap_or(&whole);
        let scene = Some(folder.join(TITLE_SCENE)).filter(|file| file.exists());
        let entry = JamEntry {
            title: self
                .title
                .or(first.content.telling.title.as_deref().map(str::to_owned))
                .unwrap_or_else(|| JamEntry::title_for(folder)),
            scene: scene
                .map(|file| crate::level::Level::read(&file, None, &content))
                .transpose()?
                .map(|loaded| loaded.level),
            shader: common.assets().own_shader()?,
            media: media_of(&common.assets())?,
            program: Program::read(&self.binary.map_or_else(std::env::current_exe, Ok)?)?,
            first,
        };
        write_output("pack", &self.output, Format::Zip, entry.to_zip()?)?;
        let done =
            format!("{}: {}, in {} levels", self.output.display(), entry.title, entry.first.game().len());
        Ok(writeln!(
            std::io::stdout(),
            "{}",
            String::from_iter(done.replace(" 1 levels", " 1 level").chars().map(printable))
        )?)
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
