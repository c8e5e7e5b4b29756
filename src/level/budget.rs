//! The limits on all of a level's lights together, checked before any is cast.

use super::Level;
use crate::content::Hue;

pub const MOST_LIGHTS: usize = 65_536;
const MOST_INTENSITY: f64 = 100_000.0;
const MOST_SQUARED_RADII: f64 = 100_000_000.0;

impl Level {
    pub fn check_light_budget(&self) -> Result<(), String> {
        let content = &self.content;
        // An empty holder counts too, since the player can light it.
        let flames =
            self.holders.iter().map(|holder| (holder.at, content.flame(holder.flame.unwrap_or(Hue::White))));
        let carried = self
            .spawns
            .iter()
            .filter_map(|spawn| Some((spawn.at, content.creatures[&spawn.kind].light.as_ref()?)));
        let shrines = self.shrines.iter().map(|shrine| (shrine.at, content.built_in_light("shrine")));
        let hearths = self.hearths.keys().map(|&at| (at, content.built_in_light("hearth")));
        let (mut intensity, mut squared_radii) = (0.0, 0.0);
        for (earlier, (at, spec)) in
            self.fixed_lights().chain(flames).chain(carried).chain(shrines).chain(hearths).enumerate()
        {
            let light = content.shine(spec, at).light;
            intensity += f64::from(light.intensity.abs());
            squared_radii += f64::from(light.radius).powi(2);
            check_light_count(earlier + 1)?;
            if intensity > MOST_INTENSITY {
                return Err(format!(
                    "the lights' absolute intensities total more than the limit of {MOST_INTENSITY}"
                ));
            } else if squared_radii > MOST_SQUARED_RADII {
                return Err(format!(
                    "the lights' squared radii total more than the limit of {MOST_SQUARED_RADII}"
                ));
            }
        }
        Ok(())
    }
}

pub(super) fn check_light_count(count: usize) -> Result<(), String> {
    if count > MOST_LIGHTS {
        Err(format!("the level is past the limit of {MOST_LIGHTS} lights"))
    } else {
        Ok(())
    }
}
