//! Which look and which campaign a reference was made with, and so how much of it must still hold.

use crate::mapgen::CAMPAIGN;

/// Goes up whenever the same level is drawn or worded differently. The light itself never changes with it.
const LOOK: u32 = 2;
const LOOK_KEY: &str = "look: ";
const CAMPAIGN_KEY: &str = "campaign: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vintage {
    look: u32,
    /// Only a generated depth and the title scene have one.
    campaign: Option<u32>,
}

/// How a reference stands to this version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Current,
    /// Only what is promised must match.
    EarlierLook,
    /// It shows a place that is no longer made, so nothing need match.
    EarlierCampaign,
    Newer,
}

impl Vintage {
    pub fn today(is_generated: bool) -> Self {
        Self { look: LOOK, campaign: is_generated.then_some(CAMPAIGN) }
    }

    pub fn lines(self) -> impl Iterator<Item = String> {
        let campaign = self.campaign.map(|campaign| format!("{CAMPAIGN_KEY}{campaign}"));
        [format!("{LOOK_KEY}{}", self.look)].into_iter().chain(campaign)
    }

    pub fn is_stated_by(line: &str) -> bool {
        line.starts_with(LOOK_KEY) || line.starts_with(CAMPAIGN_KEY)
    }

    /// A reference that names no look or no campaign is of the first.
    pub fn age_of(self, reference: &str) -> Age {
        let header = || reference.lines().take_while(|line| !line.starts_with('['));
        let stated = |key| header().find_map(|line| line.strip_prefix(key)?.trim().parse().ok()).unwrap_or(1);
        let (look, campaign) = (stated(LOOK_KEY), self.campaign.map(|_| stated(CAMPAIGN_KEY)));
        if look > self.look || campaign > self.campaign {
            Age::Newer
        } else if campaign < self.campaign {
            Age::EarlierCampaign
        } else if look < self.look {
            Age::EarlierLook
        } else {
            Age::Current
        }
    }
}
