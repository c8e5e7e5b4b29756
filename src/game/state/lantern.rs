//! The light that the player's lantern gives.

use super::Player;
use crate::content::{Content, Hue, Measure, Shine, Status};
use crate::grid::Direction;
use crate::level::Shutter;
use crate::light::Rgb;
use crate::light::limits::{CONE_ANGLE, RADIUS};

impl Player {
    /// What the lantern gives the player's own tile. A beam leaves that out.
    pub fn light_underfoot(&self, content: &Content) -> Rgb {
        let all_round =
            self.lights(content).into_iter().map(|shine| shine.light).filter(|light| light.cone.is_none());
        all_round.fold(Rgb::BLACK, |sum, light| sum + light.color * light.intensity)
    }

    /// Nothing, one light all round, or up to four beams.
    pub fn lights(&self, content: &Content) -> Vec<Shine> {
        let least = &self.rules().lantern;
        let shine = |kind: &str, hue: Option<Hue>| {
            let spec =
                hue.map_or_else(|| content.built_in_light(kind).clone(), |hue| content.in_hue(kind, hue));
            content.shine(&spec, self.at)
        };
        let changed = |value: f32, measure: Measure, least: f32, most: f64| {
            (value + self.gear.change(measure) as f32).clamp(least.min(value), most as f32)
        };
        match (self.flame.map(|flame| flame.hue), self.shutter) {
            _ if self.bears_first_flame => vec![shine("first flame", None)],
            (None, _) => Vec::new(),
            (hue, Shutter::Shut) => Vec::from_iter(self.gear.has(Status::Leaks).then(|| shine("leak", hue))),
            (hue, Shutter::Open) => {
                let mut open = shine("lantern", hue);
                open.light.radius =
                    changed(open.light.radius, Measure::LanternRadius, least.least_radius, RADIUS.most());
                vec![open]
            }
            (hue, Shutter::Beam) => {
                let own = self.gear.tint.or(hue);
                let beam = |(aim, hue): (Direction, Option<Hue>)| {
                    let mut beam = shine("beam", hue);
                    beam.light.radius =
                        changed(beam.light.radius, Measure::BeamRadius, least.least_radius, RADIUS.most());
                    if let Some(cone) = &mut beam.light.cone {
                        cone.angle =
                            changed(cone.angle, Measure::BeamAngle, least.least_angle, CONE_ANGLE.most());
                        cone.bearing = aim.degrees();
                    }
                    beam
                };
                let behind = self.gear.has(Status::TwinBeam).then_some((self.aim.opposite(), own));
                let sides = [(self.aim.turned(-1), Some(Hue::Red)), (self.aim.turned(1), Some(Hue::Blue))];
                let sides = self.gear.has(Status::SplitBeam).then_some(sides).into_iter().flatten();
                [(self.aim, own)].into_iter().chain(behind).chain(sides).map(beam).collect()
            }
        }
    }

    /// All that the player's light depends on.
    pub(super) fn light_key(&self) -> impl PartialEq + use<> {
        let hue = self.flame.map(|flame| flame.hue);
        (self.at, self.shutter, self.aim, hue, self.worn.len(), self.bears_first_flame, self.alight > 0)
    }
}
