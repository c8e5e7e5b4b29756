//! The flags that say how a run begins, which `play` and `playtest` share.

use clap::Args;

use crate::content::Outset;
use crate::level::Branch;
use crate::source::Name;

#[derive(Args)]
pub struct OutsetFlags {
    /// Which of the depth's two places to start in, a or b [default: a]
    #[arg(long, value_name = "NAME", requires = "depth")]
    pub branch: Option<Branch>,
    /// The lantern to start with: rushlight, bullseye, firefly or cresset [default: rushlight]
    #[arg(long, value_name = "NAME")]
    kit: Option<String>,
    /// From 1 to 10. Each night adds a rule to those before it [default: 1]
    #[arg(long, value_name = "N")]
    night: Option<u32>,
}

impl OutsetFlags {
    pub fn are_given(&self) -> bool {
        self.kit.is_some() || self.night.is_some()
    }

    pub fn outset(&self) -> Outset {
        Outset::given(self.kit.as_deref().map(Name::new), self.night)
    }
}
