//! A frame's data, laid out as the shaders read it.

use bytemuck::{Pod, Zeroable};

use super::DrawOptions;
use super::atlas::GlyphAtlas;
use crate::frame::{Afterlight, Cell, Color, Frame, MapLayer, Panel, Particle, Source, Substance};
use crate::grid::Point;
use crate::light::Falloff;

/// Fine samples are about three pixels apart, until a tile has this many each way from its centre.
const FINEST: i32 = 8;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Uniforms {
    screen: [f32; 2],
    origin: [i32; 2],
    first_tile: [i32; 2],
    cell_count: [i32; 2],
    tile_pixels: i32,
    glyph_pixels: i32,
    atlas_columns: u32,
    is_flat: u32,
    period: f32,
    progress: f32,
    gamma_power: f32,
    holds_opacities: u32,
    first_medium: [i32; 2],
    media_count: [i32; 2],
    eye: [i32; 2],
    has_an_eye: u32,
    fineness: i32,
    palette: [[f32; 4]; 3],
}

impl Uniforms {
    pub fn of(Frame { screen, map, .. }: &Frame, atlas: &GlyphAtlas) -> Self {
        let pair = |point: Point| [point.x, point.y];
        let media = map.shaping.as_ref().map_or(map.area, |shaping| shaping.media_area);
        let eye = map.shaping.as_ref().and_then(|shaping| shaping.eye);
        Self {
            first_medium: pair(map.area.corner() - media.corner()),
            media_count: pair(media.size()),
            eye: pair(eye.unwrap_or_default() - map.area.corner()),
            has_an_eye: eye.is_some().into(),
            fineness: ((map.tile + 4) / 6).clamp(1, FINEST),
            screen: pair(screen.size).map(|side| side as f32),
            origin: pair(map.origin + map.area.corner() * map.tile),
            first_tile: pair(map.area.corner()),
            cell_count: pair(map.area.size()),
            tile_pixels: map.tile,
            glyph_pixels: atlas.glyph_pixels() as i32,
            atlas_columns: atlas.columns(),
            holds_opacities: map.holds_opacities.into(),
            palette: map.palette.rows().map(|[r, g, b]| [r, g, b, 0.0]),
            ..Self::default()
        }
    }

    pub fn exposed(self, draw_options: DrawOptions) -> Self {
        Self {
            is_flat: draw_options.flat.into(),
            period: draw_options.moment.period as f32,
            progress: (draw_options.moment.seconds / draw_options.moment.period).rem_euclid(1.0) as f32,
            gamma_power: (2.2 / draw_options.gamma) as f32,
            ..self
        }
    }

    /// The size of a texture that has a texel for each cell's centre, and of one that has all of its fine samples.
    pub fn centres_and_fine_samples(&self) -> [[u32; 2]; 2] {
        [1, 2 * self.fineness + 1].map(|side| self.cell_count.map(|count| (count * side) as u32))
    }

    pub fn cells(&self) -> u32 {
        (self.cell_count[0] * self.cell_count[1]) as u32
    }
}

/// One texel, which the shader's `cell_at` unpacks. A bare cell's glyph is left out of the shaped picture.
pub fn cell(cell: &Cell, glyph_slot: u16, is_bare: bool) -> [u32; 4] {
    let with_amount =
        |[r, g, b]: Color, amount: f32| u32::from_le_bytes([r, g, b, (amount * 255.0 + 0.5) as u8]);
    [
        u32::from(glyph_slot)
            | u32::from(cell.faces_in_view.bits()) << 16
            | u32::from(cell.bevels.bits()) << 24,
        with_amount(cell.fg, cell.mottle),
        with_amount(cell.bg, cell.shimmer),
        cell.knowledge as u32
            | u32::from(cell.opaque) << 2
            | u32::from(cell.is_figure) << 3
            | u32::from(cell.is_wall) << 4
            | u32::from(cell.is_round) << 5
            | u32::from(is_bare) << 6
            | u32::from(cell.is_faint) << 7
            | cell.first_sample << 8,
    ]
}

/// Three texels, which the shader's `source_numbered` unpacks. `first_cell` is the tile that places count from.
pub fn source(&Source { light, is_fixed, shift }: &Source, first_cell: Point) -> [[u32; 4]; 3] {
    let (at, [r, g, b]) = (light.position - first_cell, (light.color * light.intensity).channels());
    let [shift_x, shift_y] = shift.map(|tiles| (128.0 + 127.0 * tiles) as u8);
    let flags = u32::from_le_bytes([
        u8::from(is_fixed) | u8::from(light.falloff == Falloff::Linear) << 1,
        shift_x,
        shift_y,
        0,
    ]);
    let (east, south, edge_cosine) = light.cone.map_or((0.0, 0.0, 0.0), |cone| {
        let (sine, cosine) = libm::sincosf(cone.bearing.to_radians());
        (sine, -cosine, libm::cosf(cone.angle.to_radians() / 2.0))
    });
    [
        [at.x as u32, at.y as u32, flags, edge_cosine.to_bits()],
        [r, g, b, light.radius].map(f32::to_bits),
        [light.height, light.focus, east, south].map(f32::to_bits),
    ]
}

/// One texel: each channel has a byte for each slot, which is the square root of half the light.
pub fn afterlight(&Afterlight { light, sources }: &Afterlight) -> [u32; 4] {
    let channel = |channel: usize| {
        u32::from_le_bytes(light.map(|light| ((light.channels()[channel] / 2.0).sqrt() * 255.0 + 0.5) as u8))
    };
    [channel(0), channel(1), channel(2), sources]
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PackedPanel {
    rectangle: [f32; 4],
    color: [u8; 4],
    rounding: f32,
}

impl PackedPanel {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4, 2 => Float32],
    };

    pub fn of(&Panel { pixels, color: [r, g, b], opacity, rounding }: &Panel) -> Self {
        Self {
            rectangle: [pixels.x, pixels.y, pixels.width, pixels.height].map(|value| value as f32),
            color: [r, g, b, opacity],
            rounding: rounding as f32,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PackedParticle {
    /// Its centre and its radius in pixels, and its opacity.
    disc: [f32; 4],
    /// Its linear colour, and 1 if it covers what is behind it.
    color: [f32; 4],
}

impl PackedParticle {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
    };

    pub fn of(
        &Particle { place: [x, y], radius, color, opacity, substance }: &Particle,
        map: &MapLayer,
    ) -> Self {
        let tile = map.tile as f32;
        Self {
            disc: [map.origin.x as f32 + x * tile, map.origin.y as f32 + y * tile, radius * tile, opacity],
            color: [color.r, color.g, color.b, f32::from(substance == Substance::Drifting)],
        }
    }
}
