//! The lantern: its shutter, its fuel, and the light that it gives.

use super::ground::{Density, Who};
use super::player::Burning;
use super::player_turn::{Attempt, Cost};
use super::{Event, Game, Player, Refusal};
use crate::content::{Content, Hue, Knack, LightSpec, Measure, Shine};
use crate::grid::Direction;
use crate::level::Shutter;
use crate::light::limits::{CONE_ANGLE, RADIUS};

/// The player is warned when the lantern has this many turns left.
const LOW_FUEL: u32 = 20;
/// No lens leaves less of a light than this.
const LEAST_RADIUS: f32 = 3.0;
const LEAST_ANGLE: f32 = 10.0;

impl Player {
    /// What the lantern gives: nothing, one light, or twin beams.
    pub fn lights(&self, content: &Content) -> Vec<Shine> {
        let shine = |kind: &str, hue: Option<Hue>| {
            let spec = content.built_in_light(kind);
            let color = hue.map_or(spec.color, |hue| content.flame(hue).color);
            content.shine(&LightSpec { color, ..spec.clone() }, self.at)
        };
        let changed = |value: f32, measure: Measure, least: f32, most: f64| {
            (value + self.gear.change(measure) as f32).clamp(least.min(value), most as f32)
        };
        match (self.flame.map(|flame| flame.hue), self.shutter) {
            _ if self.bears_first_flame => vec![shine("first flame", None)],
            (None, _) => Vec::new(),
            (hue, Shutter::Shut) => Vec::from_iter(self.gear.has(Knack::Leaks).then(|| shine("leak", hue))),
            (hue, Shutter::Open) => {
                let mut open = shine("lantern", hue);
                open.light.radius =
                    changed(open.light.radius, Measure::LanternRadius, LEAST_RADIUS, RADIUS.most());
                vec![open]
            }
            (hue, Shutter::Beam) => {
                let beam = |aim: Direction| {
                    let mut beam = shine("beam", self.gear.tint.or(hue));
                    beam.light.radius =
                        changed(beam.light.radius, Measure::BeamRadius, LEAST_RADIUS, RADIUS.most());
                    if let Some(cone) = &mut beam.light.cone {
                        cone.angle = changed(cone.angle, Measure::BeamAngle, LEAST_ANGLE, CONE_ANGLE.most());
                        cone.bearing = aim.degrees();
                    }
                    beam
                };
                let behind = self.gear.has(Knack::TwinBeam).then_some(self.aim.opposite());
                [self.aim].into_iter().chain(behind).map(beam).collect()
            }
        }
    }
}

impl Game {
    pub(super) fn work_the_shutter(&mut self) -> Attempt {
        if self.world.player.shutter == Shutter::Shut {
            return self.shine(Shutter::Open, self.world.player.aim, Event::Opened);
        }
        self.check_own_flame()?;
        self.set_shutter(Shutter::Shut);
        self.events.push(Event::Shut);
        Ok(if self.world.player.gear.has(Knack::StiffShutter) { Cost::Turn } else { Cost::Free })
    }

    pub(super) fn aim(&mut self, direction: Direction) -> Attempt {
        self.shine(Shutter::Beam, direction, Event::Aimed(direction)).inspect(|_| self.make_the_wary_blink())
    }

    fn shine(&mut self, shutter: Shutter, aim: Direction, event: Event) -> Attempt {
        self.check_own_flame()?;
        let player = &self.world.player;
        let is_sealed = player.gear.has(Knack::Sealed);
        player.flame.ok_or(Refusal::NoFlameInLantern)?;
        if self.tile_at(player.at).deep && !is_sealed {
            return Err(Refusal::TooDeepForLight);
        } else if shutter == Shutter::Open && self.gas_at(player.at) == Density::Thick && !is_sealed {
            return Err(Refusal::TooMuchGas);
        }
        let is_free = player.gear.has(Knack::QuickShutter)
            && self.world.shone_free_on.replace(self.world.turn) != Some(self.world.turn);
        self.world.player.aim = aim;
        self.set_shutter(shutter);
        self.events.push(event);
        Ok(if is_free { Cost::Free } else { Cost::Turn })
    }

    fn check_own_flame(&self) -> Result<(), Refusal> {
        if self.world.player.bears_first_flame { Err(Refusal::FirstFlame) } else { Ok(()) }
    }

    pub(super) fn set_shutter(&mut self, shutter: Shutter) {
        self.world.player.shutter = shutter;
        self.lighting.update_carried(&self.world, Who::Player);
    }

    pub(super) fn load(&mut self, hue: Hue) -> Attempt {
        self.check_own_flame()?;
        let player = &mut self.world.player;
        let fresh = player.fresh(hue);
        if player.flame.is_some_and(|flame| flame.hue == hue && flame.fuel >= fresh.fuel) {
            return Err(Refusal::LanternFull);
        }
        player.spend(hue)?;
        player.flame = Some(fresh);
        self.lighting.update_carried(&self.world, Who::Player);
        self.events.push(Event::Loaded(hue));
        Ok(Cost::Turn)
    }

    pub(super) fn burn_fuel(&mut self) {
        self.use_fuel(self.world.player.fuel_a_turn());
    }

    pub(super) fn use_fuel(&mut self, turns: u32) {
        let player = &mut self.world.player;
        let Some(flame) = player.flame.filter(|_| self.world.outcome.is_none()) else { return };
        let fuel = flame.fuel.saturating_sub(turns);
        player.flame = (fuel > 0).then_some(Burning { fuel, ..flame });
        if fuel == 0 {
            self.lighting.update_carried(&self.world, Who::Player);
            self.events.push(Event::FlameOut);
        } else if fuel <= LOW_FUEL && flame.fuel > LOW_FUEL {
            self.events.push(Event::FlameLow);
        }
    }
}
