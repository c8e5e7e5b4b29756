//! `rushlight` and `rushlight play`: in a window, or as text on the standard streams.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::hosting::{as_text, in_window};
use super::outset::OutsetFlags;
use super::{Common, Failure};
use crate::app::{App, Offered, PackedGame, title_screen};
use crate::frame::Frame;
use crate::mapgen::Lamphouse;
use crate::render::{DrawOptions, OffscreenRenderer, encode_png};
use crate::session::{Session, Wanted};
use crate::source::{Assets, Diagnostic};
use crate::store::Home;
use crate::tools::opening::Opening;
use crate::ui::Start;

#[derive(Args)]
pub struct Play {
    /// A level in any format, or a folder of levels [default: a generated run]
    level: Option<PathBuf>,
    /// The run's seed, or one in place of the level's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The depth to start a run on [default: 0]
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    #[command(flatten)]
    outset: OutsetFlags,
    /// Play today's seed, which is the same for everyone until midnight UTC
    #[arg(long, conflicts_with_all = ["level", "seed"])]
    daily: bool,
    /// Play the tutorial, which is the same with any seed
    #[arg(long, conflicts_with_all = ["level", "depth", "daily", "kit", "night"])]
    tutorial: bool,
    /// Go on with the latest saved run; or with that of the LEVEL or the seed that is given
    #[arg(long = "continue", conflicts_with_all = ["depth", "tutorial", "kit", "night"])]
    resumes: bool,
    /// Play as text: print the screen and a line `--`, read a line of keys, and repeat
    #[arg(long)]
    stdio: bool,
}

impl Play {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let home = Home::find();
        let seed = self.seed.or(self.daily.then(|| home.daily_seed()));
        let asks_for_nothing = self.level.is_none()
            && seed.is_none()
            && self.depth.is_none()
            && !self.tutorial
            && !self.outset.are_given();
        let packed = if asks_for_nothing { PackedGame::beside_the_program() } else { None };
        let of = match (&packed, &self.level) {
            (Some(packed), _) => Some(packed.title()?),
            (None, level) => level.as_deref().map(|path| {
                [whole(path)].into_iter().chain(common.pick.clone()).collect::<Vec<_>>().join(": ")
            }),
        };
        let mut app = match &packed {
            Some(packed) => packed.title_screen(&lamphouse.content)?,
            None if self.resumes || self.tutorial => {
                title_screen(&common.assets(), &lamphouse, home.any_seed(), home.daily_seed())?
            }
            None => {
                let level = common.read_any_chain(self.level.as_deref(), &lamphouse.content)?;
                let seed = seed.or_else(|| level.is_none().then(|| home.any_seed()));
                Opening::new(level, &lamphouse, seed, self.depth, self.outset.branch)?
                    .equipped(&self.outset.outset(), &[])?
                    .play()
                    .offering(Offered::load(&common.assets(), &lamphouse.content, home.daily_seed())?)
            }
        };
        if app.ui().is_on_title() && !self.resumes {
            app.start(if self.tutorial { Start::Tutorial } else { Start::Next })?;
        }
        let mut session = session(app, home, lamphouse, of.clone(), common);
        if self.resumes {
            session.resume_latest(&Wanted { of, seed }, !self.stdio)?;
        } else if self.stdio {
            session.mention_other_runs();
        }
        let assets = packed.map_or_else(|| common.assets(), |packed| packed.assets());
        if self.stdio { as_text(&mut session) } else { in_window(&mut session, &assets, common) }
    }
}

pub fn title(common: &Common) -> Result<(), Failure> {
    let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
    let home = Home::find();
    let (app, of, assets) = match PackedGame::beside_the_program() {
        Some(packed) => (packed.title_screen(&lamphouse.content)?, Some(packed.title()?), packed.assets()),
        None => (
            title_screen(&common.assets(), &lamphouse, home.any_seed(), home.daily_seed())?,
            None,
            common.assets(),
        ),
    };
    in_window(&mut session(app, home, lamphouse, of, common), &assets, common)
}

fn session(app: App, home: Home, lamphouse: Arc<Lamphouse>, of: Option<String>, common: &Common) -> Session {
    let backend = common.backend;
    let paint = move |frame: &Frame| {
        let mut renderer = OffscreenRenderer::open(backend, Assets::SHADER).map_err(Diagnostic::new)?;
        let picture = renderer.render(frame, DrawOptions::default()).map_err(Diagnostic::new)?;
        Ok(encode_png(&picture))
    };
    Session::new(app, home, lamphouse, of, common.assets.as_deref().map(whole)).with_painter(Box::new(paint))
}

/// A path that means the same from any folder.
fn whole(path: &Path) -> String {
    path.canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
        .display()
        .to_string()
}
