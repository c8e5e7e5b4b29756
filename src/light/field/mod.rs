//! The sum of all lights, kept up to date as they and the walls change.

mod alteration;
mod day;
pub mod shares;
pub mod sums;

use std::collections::HashMap;
use std::sync::Arc;

use slotmap::{DefaultKey, SlotMap};

use super::color::{Fixed, STEPS_PER_UNIT, from_fixed, to_fixed};
use super::limits::{LimitError, check_color, check_light, check_map_size};
use super::sky::Sky;
use super::walls::casts::Casts;
use super::walls::opacity::Opacity;
use super::{Daylight, Faces, Finish, Light, Mirror, Optics, Rgb, Surface};
use crate::grid::{Direction, Grid, Point, Rect};
use sums::Sums;

/// The most that absolute intensities may total before a 32-bit sum could overflow.
const TOTAL_INTENSITY: u64 = 131_000;

/// Names a light in the [`LightField`] that gave it out, until that light is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LightId(DefaultKey);

/// A map's walls and lights, and the steady light on each open tile and wall face.
///
/// Sums are integers in steps of 1/16384. They are the same in any order and on any platform, and
/// a light that moves leaves no trace. A change costs only the lights that it touches, so build
/// the walls first and add the lights after.
#[derive(Clone, Debug)]
pub struct LightField {
    pub(super) opacity: Arc<Opacity>,
    sums: Sums,
    ambient: Fixed,
    sky: Option<Sky>,
    daylight: Daylight,
    /// Single faces that glow. A wall that glows all round has that in its [`Finish`].
    glows: HashMap<(Point, Direction), Rgb>,
    /// Light that comes from no source here, for each slot of each tile. Copies share it.
    extra: Option<Arc<Grid<[Rgb; Surface::SLOTS]>>>,
    lights: SlotMap<DefaultKey, Light>,
    total_intensity_steps: u64,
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
            opacity: Arc::new(Opacity::open(bounds)),
            sums: Sums::of_faces(bounds.size()),
            ambient: [0; 3],
            sky: None,
            daylight: Daylight::default(),
            glows: HashMap::new(),
            extra: None,
            lights: SlotMap::new(),
            total_intensity_steps: 0,
        })
    }

    /// Whether `tile` stops sight and light.
    pub fn is_opaque(&self, tile: Point) -> bool {
        self.opacity.blocks(tile)
    }

    pub(crate) fn optics(&self, tile: Point) -> Optics {
        self.opacity.optics(tile)
    }

    /// Builds or removes a wall, and relights what it changes. Off the map, it does nothing.
    pub fn set_opaque(&mut self, tile: Point, opaque: bool) {
        self.alter([(tile, Optics { opaque, finish: self.opacity.finish(tile) })]);
    }

    /// Makes an open tile stained glass or smoke. Light is multiplied by `filter` on that tile, and
    /// on each whose straight line from the source crosses it. White is no filter.
    ///
    /// # Errors
    /// If a channel is not from 0 to 1.
    pub fn set_filter(&mut self, tile: Point, filter: Rgb) -> Result<(), LimitError> {
        check_color(filter)?;
        self.refinish(tile, Finish { filter, ..self.opacity.finish(tile) });
        Ok(())
    }

    /// Makes a wall a mirror, or a plain wall again. It turns no beam while its tile is open.
    pub fn set_mirror(&mut self, tile: Point, mirror: Option<Mirror>) {
        self.refinish(tile, Finish { mirror, ..self.opacity.finish(tile) });
    }

    fn refinish(&mut self, tile: Point, finish: Finish) {
        self.alter([(tile, Optics { opaque: self.is_opaque(tile), finish })]);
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
        self.sums.add(&light, &self.opacity);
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
            self.lights[id.0] = light;
            self.sums.subtract(&[old], self.lights.values(), &self.opacity);
            self.sums.add(&light, &self.opacity);
        }
        Ok(())
    }

    /// Moves or changes many lights, as [`Self::replace`] would. When that is most of them, the
    /// field is lit afresh, which takes half the time.
    ///
    /// # Errors
    /// As for [`Self::add`]. That light and those after it then stay as they were.
    pub fn replace_many(&mut self, changes: &[(LightId, Light)]) -> Result<(), LimitError> {
        // Clearing this many tiles takes about as long as casting a light.
        const TILES_A_CAST: usize = 1000;
        if 2 * changes.len() < self.lights.len() + self.opacity.bounds().area() / TILES_A_CAST {
            return changes.iter().try_for_each(|&(id, light)| self.replace(id, light));
        }
        let admitted = changes.iter().try_for_each(|&(id, light)| {
            let Some(old) = self.get(id) else { return Ok(()) };
            self.admit(&light, intensity_steps(old)).map(|()| self.lights[id.0] = light)
        });
        self.sums.clear(&self.opacity);
        self.add_every_light();
        admitted
    }

    /// Neighbours light the same tiles and take the same branches, so they are cast together.
    fn add_every_light(&mut self) {
        let mut lights =
            Vec::from_iter(self.lights.values().map(|light| (tile_order(light.position), light)));
        lights.sort_unstable_by_key(|&(order, _)| order);
        lights.into_iter().for_each(|(_, light)| self.sums.add(light, &self.opacity));
    }

    /// Removes a light and returns it.
    pub fn remove(&mut self, id: LightId) -> Option<Light> {
        let light = *self.get(id)?;
        self.remove_many(&[id]);
        Some(light)
    }

    pub(crate) fn remove_many(&mut self, ids: &[LightId]) {
        let gone = Vec::from_iter(ids.iter().filter_map(|id| self.lights.remove(id.0)));
        self.total_intensity_steps -= gone.iter().map(intensity_steps).sum::<u64>();
        self.sums.subtract(&gone, self.lights.values(), &self.opacity);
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
        if self.uses_rays() { Faces::NONE } else { Faces::of(&self.opacity, wall) }
    }

    pub(crate) fn ambient(&self) -> Rgb {
        from_fixed(self.ambient)
    }

    /// Switches to ray mode, in which a wall has one value and the strongest light wins.
    pub(crate) fn use_rays(&mut self) {
        self.sums = Sums::Rays(Grid::filled(self.opacity.bounds().size(), [0; 3]));
        self.add_every_light();
    }

    pub(crate) fn uses_rays(&self) -> bool {
        matches!(self.sums, Sums::Rays(_))
    }

    /// The surfaces of a tile that shows `faces`. A wall that shows none has none, except in ray
    /// mode, where its top counts as ground.
    pub(crate) fn surfaces(&self, tile: Point, faces: Faces) -> impl Iterator<Item = Surface> + use<> {
        let has_ground = self.uses_rays() || !self.is_opaque(tile);
        has_ground.then_some(Surface::Ground).into_iter().chain(faces.iter().map(Surface::Face))
    }

    /// The light on a surface that is known to exist.
    pub(crate) fn on(&self, tile: Point, surface: Surface) -> Rgb {
        self.on_under(&self.daylight, tile, surface)
    }

    /// The same, as it would be at another hour.
    pub(crate) fn on_under(&self, daylight: &Daylight, tile: Point, surface: Surface) -> Rgb {
        let falling = self.falling_under(daylight, tile, surface);
        if !self.is_opaque(tile) {
            return falling;
        }
        let own = match surface {
            Surface::Face(face) if !self.glows.is_empty() => self.glows.get(&(tile, face)).copied(),
            _ => None,
        };
        // A glow is a floor and not a sum, so that phosphor cannot charge itself.
        let glow = self.opacity.finish(tile).glow.channel_max(own.unwrap_or_default());
        falling.channel_max(from_fixed(to_fixed(glow)))
    }

    /// The light that falls on a surface, leaving out its own glow.
    pub(crate) fn falling_on(&self, tile: Point, surface: Surface) -> Rgb {
        self.falling_under(&self.daylight, tile, surface)
    }

    fn falling_under(&self, daylight: &Daylight, tile: Point, surface: Surface) -> Rgb {
        let mut sum = self.sums.combine(self.sums.on(tile, surface), self.ambient);
        if let Some(sky) = &self.sky {
            let of_the_day =
                self.as_shown(tile, surface).map(|shown| daylight.on(sky, &self.opacity, tile, shown));
            sum = self.sums.combine(sum, to_fixed(of_the_day.fold(Rgb::BLACK, Rgb::channel_max)));
        }
        if let Some(extra) = self.extra.as_ref().and_then(|extra| extra.get(tile)) {
            let extra = to_fixed(extra[surface.slot()]);
            sum = std::array::from_fn(|channel| sum[channel].saturating_add(extra[channel]));
        }
        from_fixed(sum.map(|channel| channel.max(0)))
    }

    /// `surface` itself, unless it is the top of a wall, which stands for all of its faces.
    fn as_shown(&self, tile: Point, surface: Surface) -> impl Iterator<Item = Surface> + use<> {
        let is_top = surface == Surface::Ground && self.is_opaque(tile);
        let faces = if is_top { Faces::of(&self.opacity, tile) } else { Faces::NONE };
        (!is_top).then_some(surface).into_iter().chain(faces.iter().map(Surface::Face))
    }

    /// Sets the least light that one face shows. Black is no glow.
    pub(crate) fn set_glow(&mut self, wall: Point, face: Direction, glow: Rgb) {
        if glow == Rgb::BLACK {
            self.glows.remove(&(wall, face));
        } else {
            self.glows.insert((wall, face), glow);
        }
    }

    /// Replaces the light that comes from no source. Tiles outside `light` get none.
    pub(crate) fn set_extra(&mut self, light: Grid<[Rgb; Surface::SLOTS]>) {
        self.extra = Some(Arc::new(light));
    }

    /// From now on, this field and its copies cast a light only once among the same walls.
    pub(crate) fn share_casts(&mut self) {
        Arc::make_mut(&mut self.opacity).casts = Some(Casts::new());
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
}

fn intensity_steps(light: &Light) -> u64 {
    (light.intensity.abs() * STEPS_PER_UNIT).ceil() as u64
}

/// Row after row.
fn tile_order(Point { x, y }: Point) -> u32 {
    (y as u32) << 16 | x as u32 & 0xffff
}
