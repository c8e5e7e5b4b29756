//! The sum of all lights, kept up to date as they and the walls change.

use slotmap::{DefaultKey, SlotMap};

use super::color::{Fixed, STEPS_PER_UNIT, from_fixed, to_fixed};
use super::limits::{LimitError, check_light, check_map_size};
use super::opacity::Opacity;
use super::scan::Scan;
use super::sky::Sky;
use super::{Faces, Light, Rgb, Surface};
use crate::grid::{Direction, Grid, Point, Rect};

/// The most that absolute intensities may total before a 32-bit sum could overflow.
const TOTAL_INTENSITY: u64 = 131_000;

/// Names a light in the [`LightField`] that gave it out, until that light is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LightId(DefaultKey);

#[derive(Clone, Copy)]
enum Sign {
    Add = 1,
    Subtract = -1,
}

/// A map's walls and lights, and the steady light on each open tile and wall face.
///
/// Sums are integers in steps of 1/16384. They are the same in any order and on any platform, and
/// a light that moves leaves no trace. A change costs only the lights that it touches, so build
/// the walls first and add the lights after.
#[derive(Clone, Debug)]
pub struct LightField {
    pub(super) opacity: Opacity,
    /// One plane for each [`Surface::slot`].
    sums: [Grid<Fixed>; Surface::SLOTS],
    ambient: Fixed,
    sky: Option<Sky>,
    lights: SlotMap<DefaultKey, Light>,
    total_intensity_steps: u64,
    scan: Scan,
}

impl LightField {
    /// An open, dark map. Everything outside it is opaque.
    ///
    /// # Errors
    /// If a side is longer than 2048.
    pub fn new(width: u32, height: u32) -> Result<Self, LimitError> {
        check_map_size(width.into(), height.into())?;
        let bounds = Rect::of_size(width as i32, height as i32);
        Ok(Self {
            opacity: Opacity::open(bounds),
            sums: std::array::from_fn(|_| Grid::filled(bounds.size(), [0; 3])),
            ambient: [0; 3],
            sky: None,
            lights: SlotMap::new(),
            total_intensity_steps: 0,
            scan: Scan::default(),
        })
    }

    /// Whether `tile` stops sight and light.
    pub fn is_opaque(&self, tile: Point) -> bool {
        self.opacity.blocks(tile)
    }

    /// Builds or removes a wall, and relights what it changes. Off the map, it does nothing.
    pub fn set_opaque(&mut self, tile: Point, opaque: bool) {
        if !self.opacity.bounds().contains(tile) || self.is_opaque(tile) == opaque {
            return;
        }
        let changed = Rect::around(tile, 0);
        let near: Vec<Light> = self.lights.values().filter(|light| light.is_near(changed)).copied().collect();
        near.iter().for_each(|light| self.apply(light, Sign::Subtract));
        self.opacity.set(tile, opaque);
        near.iter().for_each(|light| self.apply(light, Sign::Add));
        if let Some(sky) = &mut self.sky {
            sky.repair(&self.opacity, tile);
        }
    }

    /// Sets the light that every open tile and every face gets.
    pub fn set_ambient(&mut self, ambient: Rgb) {
        self.ambient = to_fixed(ambient);
    }

    /// Adds a light.
    ///
    /// # Errors
    /// If one of its fields is out of range, or absolute intensities would total over 131,000.
    pub fn add(&mut self, light: Light) -> Result<LightId, LimitError> {
        self.admit(&light, 0)?;
        self.apply(&light, Sign::Add);
        Ok(LightId(self.lights.insert(light)))
    }

    /// The light that `id` names.
    pub fn get(&self, id: LightId) -> Option<&Light> {
        self.lights.get(id.0)
    }

    /// Moves or changes a light. If it was removed, this does nothing.
    ///
    /// # Errors
    /// As for [`Self::add`]. The old light then stays as it was.
    pub fn replace(&mut self, id: LightId, light: Light) -> Result<(), LimitError> {
        if let Some(&old) = self.get(id).filter(|&old| *old != light) {
            self.admit(&light, intensity_steps(&old))?;
            self.apply(&old, Sign::Subtract);
            self.apply(&light, Sign::Add);
            self.lights[id.0] = light;
        }
        Ok(())
    }

    /// Removes a light and returns it.
    pub fn remove(&mut self, id: LightId) -> Option<Light> {
        let light = self.lights.remove(id.0)?;
        self.total_intensity_steps -= intensity_steps(&light);
        self.apply(&light, Sign::Subtract);
        Some(light)
    }

    /// The light on an open tile, never below zero. Walls hold theirs in faces, and give `None`.
    pub fn ground(&self, tile: Point) -> Option<Rgb> {
        (!self.is_opaque(tile)).then(|| self.on(tile, Surface::Ground))
    }

    /// The light on one face of a wall, never below zero, if it has that face.
    pub fn face(&self, wall: Point, face: Direction) -> Option<Rgb> {
        self.faces(wall).contains(face).then(|| self.on(wall, Surface::Face(face)))
    }

    /// All the faces that `wall` has. An open tile has none.
    pub fn faces(&self, wall: Point) -> Faces {
        Faces::of(&self.opacity, wall)
    }

    /// The light on a surface that is known to exist.
    pub(crate) fn on(&self, tile: Point, surface: Surface) -> Rgb {
        let sum = self.sums[surface.slot()][tile];
        from_fixed(std::array::from_fn(|channel| sum[channel].saturating_add(self.ambient[channel]).max(0)))
    }

    /// Says which tiles have no roof.
    pub(crate) fn set_roofless(&mut self, roofless: &Grid<bool>) {
        let any = roofless.iter().any(|(_, &open)| open);
        self.sky = any.then(|| Sky::new(roofless.clone(), &self.opacity));
    }

    /// From 15 under open sky down to 0. A face takes the level of the tile before it.
    pub(crate) fn sky_level(&self, tile: Point, surface: Surface) -> u8 {
        let tile = match surface {
            Surface::Ground => tile,
            Surface::Face(face) => tile.step(face),
        };
        self.sky.as_ref().map_or(0, |sky| sky.level(tile))
    }

    /// Calls `receive` with what `light` alone gives to each surface.
    pub(crate) fn trace(&self, light: &Light, mut receive: impl FnMut(Point, Surface, Rgb)) {
        light.cast(&self.opacity, &mut Scan::default(), |tile, surface, amount| {
            receive(tile, surface, from_fixed(amount));
        });
    }

    /// Checks a light and books its intensity, in place of `released` steps.
    fn admit(&mut self, light: &Light, released: u64) -> Result<(), LimitError> {
        check_light(light)?;
        let total = self.total_intensity_steps - released + intensity_steps(light);
        if total > TOTAL_INTENSITY * STEPS_PER_UNIT as u64 {
            return Err(LimitError(format!("absolute intensities must total at most {TOTAL_INTENSITY}")));
        }
        self.total_intensity_steps = total;
        Ok(())
    }

    fn apply(&mut self, light: &Light, sign: Sign) {
        light.cast(&self.opacity, &mut self.scan, |tile, surface, amount| {
            for (sum, channel) in self.sums[surface.slot()][tile].iter_mut().zip(amount) {
                *sum += sign as i32 * channel;
            }
        });
    }
}

fn intensity_steps(light: &Light) -> u64 {
    (light.intensity.abs() * STEPS_PER_UNIT).ceil() as u64
}
