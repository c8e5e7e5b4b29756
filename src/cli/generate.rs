//! `rushlight gen`.

use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure, Format, check_extension, warn, write_output};
use crate::content::Content;
use crate::grid::Point;
use crate::level::Branch;
use crate::mapgen::{Generated, Lamphouse, MapDefinition};
use crate::source::{Assets, Diagnostic, Source};
use crate::tools::measures;

#[derive(Args)]
pub struct Generate {
    /// The run's seed
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Which depth of that run
    #[arg(long, value_name = "D", default_value_t = 0)]
    depth: u32,
    /// Which of that depth's two places, a or b
    #[arg(long, value_name = "NAME", default_value_t, conflicts_with = "definition")]
    branch: Branch,
    /// A map definition to use in place of the depth's
    #[arg(long = "def", value_name = "FILE")]
    definition: Option<PathBuf>,
    /// The size in tiles, in place of the definition's
    #[arg(long, value_name = "WxH", value_parser = measures::size)]
    size: Option<Point>,
    /// The level file to write
    #[arg(short, long, value_name = "FILE.toml")]
    output: PathBuf,
}

impl Generate {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        check_extension(&self.output, "toml", "a level file")?;
        let lamphouse = Lamphouse::load(&common.assets())?;
        let mut definition = match &self.definition {
            Some(path) => MapDefinition::read(&Source::read(path)?, &lamphouse.content)?,
            None => lamphouse.definition(self.depth, self.branch)?.clone(),
        };
        if let Some(size) = self.size {
            definition = definition.resized(size)?;
        }
        let about = |cause| {
            self.definition.iter().fold(Diagnostic::new(cause), |fault, path| fault.in_file(path.display()))
        };
        let Generated { level, shortfalls } =
            lamphouse.generate(&definition, self.seed, self.depth).map_err(about)?;
        shortfalls.into_iter().for_each(|shortfall| warn(&about(shortfall)));
        Ok(write_output(
            "gen",
            &self.output,
            Format::Toml,
            level.to_toml(&Content::load(&Assets::default())?),
        )?)
    }
}
