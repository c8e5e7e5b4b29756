//! A frame's data, laid out as `shaders/grid.wgsl` reads it.

use bytemuck::{Pod, Zeroable};

use super::DrawOptions;
use super::atlas::Atlas;
use crate::frame::{Cell, Color, Frame, Glow, MapLayer, Panel, Particle, Substance};
use crate::grid::Point;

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
    palette: [[f32; 4]; 3],
}

impl Uniforms {
    pub fn of(Frame { screen, map, .. }: &Frame, atlas: &Atlas) -> Self {
        let pair = |point: Point| [point.x, point.y];
        Self {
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

    pub fn cells(&self) -> u32 {
        (self.cell_count[0] * self.cell_count[1]) as u32
    }
}

/// One texel, which the shader's `cell_at` unpacks.
pub fn cell(cell: &Cell, glyph_slot: u16) -> [u32; 4] {
    let with_amount =
        |[r, g, b]: Color, amount: f32| u32::from_le_bytes([r, g, b, (amount * 255.0 + 0.5) as u8]);
    let glow = match cell.glow {
        None => 0,
        Some(Glow::AllRound) => 1,
        Some(Glow::OnSide(side)) => 2 + side as u32 / 2,
    };
    [
        u32::from(glyph_slot)
            | u32::from(cell.faces_in_view.bits()) << 16
            | u32::from(cell.bevels.bits()) << 24,
        with_amount(cell.fg, cell.mottle),
        with_amount(cell.bg, cell.shimmer),
        cell.knowledge as u32
            | u32::from(cell.opaque) << 2
            | u32::from(cell.is_figure) << 3
            | glow << 4
            | u32::from(cell.is_wall) << 7
            | cell.first_sample << 8,
    ]
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PackedPanel {
    rectangle: [f32; 4],
    color: [u8; 4],
}

impl PackedPanel {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4],
    };

    pub fn of(&Panel { pixels, color: [r, g, b], opacity }: &Panel) -> Self {
        Self {
            rectangle: [pixels.x, pixels.y, pixels.width, pixels.height].map(|value| value as f32),
            color: [r, g, b, opacity],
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
