// What every stage is given. The layouts are in src/render/packing.rs and src/frame/.
//
// Only WebGL2's features are used, so data comes in textures.

struct Uniforms {
    screen: vec2<f32>,
    // The pixel at which the first cell starts, and the map tile that it shows.
    origin: vec2<i32>,
    first_tile: vec2<i32>,
    cell_count: vec2<i32>,
    tile_pixels: i32,
    glyph_pixels: i32,
    atlas_columns: u32,
    is_flat: u32,
    // The animation repeats every `period` seconds, and is `progress` of the way through.
    period: f32,
    progress: f32,
    gamma_power: f32,
    // Whether samples scale the displayed colour, as in ray mode, and not the linear one.
    holds_opacities: u32,
    // Where the first cell is among the `media`, and how many of those there are.
    first_medium: vec2<i32>,
    media_count: vec2<i32>,
    // The cell that sight starts from, if `has_an_eye`.
    eye: vec2<i32>,
    has_an_eye: u32,
    // A tile has this many fine samples each way from the one at its centre.
    fineness: i32,
    // Mixes the channels, for players who lack one kind of cone.
    palette: mat3x3<f32>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(0) @binding(3) var cells: texture_2d<u32>;
// The rules' light on each surface in view, its flickering shares, and its value at this moment.
@group(0) @binding(4) var steady_samples: texture_2d<u32>;
@group(0) @binding(5) var shares: texture_2d<u32>;
@group(0) @binding(6) var flickered_samples: texture_2d<u32>;
// The lights that are shaped, what stops or tints them, and each cell's remembered light.
@group(0) @binding(7) var sources: texture_2d<u32>;
@group(0) @binding(8) var media: texture_2d<u32>;
@group(0) @binding(9) var afterlight: texture_2d<u32>;
// What the two stages of shaping.wgsl give.
@group(0) @binding(10) var centres: texture_2d<u32>;
@group(0) @binding(11) var fine_samples: texture_2d<u32>;

const DATA_WIDTH = 2048u;
const TAU = 6.2831853;

fn texel(index: u32) -> vec2<u32> {
    return vec2(index % DATA_WIDTH, index / DATA_WIDTH);
}

// For small numbers that are not negative. A software adapter divides integers a pixel at a time.
fn quotient(number: i32, divisor: i32) -> i32 {
    return i32((f32(number) + 0.5) / f32(divisor));
}

// From 0 to 1. Integer arithmetic, so every GPU agrees.
fn hash(a: u32, b: u32) -> f32 {
    var bits = a * 0x9e3779b1u + b * 0x85ebca6bu + 0x27d4eb2fu;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return f32((bits ^ (bits >> 15u)) >> 8u) / 16777216.0;
}

// One of a triangle strip's four corners, from 0 to 1.
fn corner_of(index: u32) -> vec2<f32> {
    return vec2(f32(index & 1u), f32(index >> 1u));
}

fn clip_position(pixel: vec2<f32>, size: vec2<f32>) -> vec4<f32> {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

const OFF_SCREEN = vec4(-2.0, -2.0, 0.0, 1.0);

const UNKNOWN = 0u;
const REMEMBERED = 1u;
const IN_VIEW = 2u;

// A cell's flags. The last is the same for the whole frame.
const OPAQUE = 1u;
const FIGURE = 2u;
const WALL = 4u;
const ROUND = 8u;
const BARE = 16u;
const FAINT = 32u;
const HOLDS_OPACITIES = 64u;

struct Cell {
    glyph: u32,
    // One bit for each face, clockwise from north.
    faces_in_view: u32,
    bevels: u32,
    knowledge: u32,
    flags: u32,
    first_sample: u32,
    // sRGB in the low three bytes; mottle and shimmer in the top one.
    fg: u32,
    bg: u32,
}

fn has(flags: u32, any: u32) -> bool {
    return (flags & any) != 0u;
}

fn cell_of(index: u32) -> vec2<i32> {
    return vec2(i32(index) % uniforms.cell_count.x, i32(index) / uniforms.cell_count.x);
}

fn texel_of(at: vec2<i32>) -> vec2<u32> {
    let inside = clamp(at, vec2(0), uniforms.cell_count - 1);
    return texel(u32(inside.y * uniforms.cell_count.x + inside.x));
}

fn cell_at(at: vec2<i32>) -> Cell {
    let data = textureLoad(cells, texel_of(at), 0);
    let flags = ((data.w >> 2u) & 63u) | (uniforms.holds_opacities * HOLDS_OPACITIES);
    return Cell(data.x & 0xffffu, (data.x >> 16u) & 0xffu, data.x >> 24u, data.w & 3u, flags, data.w >> 8u, data.y, data.z);
}

fn steady_light(cell: Cell, slot: u32) -> vec3<f32> {
    return bitcast<vec3<f32>>(textureLoad(steady_samples, texel(cell.first_sample + slot), 0).rgb);
}

fn flickered_light(cell: Cell, slot: u32) -> vec3<f32> {
    return bitcast<vec3<f32>>(textureLoad(flickered_samples, texel(cell.first_sample + slot), 0).rgb);
}

fn top_left_of(at: vec2<i32>) -> vec2<i32> {
    return uniforms.origin + at * uniforms.tile_pixels;
}

fn tile_position(at: vec2<i32>, corner: u32) -> vec4<f32> {
    return clip_position(vec2<f32>(top_left_of(at)) + corner_of(corner) * f32(uniforms.tile_pixels), uniforms.screen);
}

// Where a glyph starts in the atlas.
fn glyph_corner(glyph: u32) -> vec2<i32> {
    return vec2<i32>(vec2(glyph % uniforms.atlas_columns, glyph / uniforms.atlas_columns)) * uniforms.glyph_pixels;
}

// A glyph's colour at a pixel of its tile, which is white unless it is a sprite, and how much it covers.
fn glyph_at(corner: vec2<i32>, pixel: vec2<i32>) -> vec4<f32> {
    let inside = clamp(pixel, vec2(0), vec2(uniforms.tile_pixels - 1));
    return textureLoad(atlas, corner + vec2(quotient(inside.x * uniforms.glyph_pixels, uniforms.tile_pixels), quotient(inside.y * uniforms.glyph_pixels, uniforms.tile_pixels)), 0);
}

// The same for a tile wherever it is on screen.
fn seed_of(at: vec2<i32>) -> u32 {
    let place = vec2<u32>(uniforms.first_tile + at);
    return place.x + (place.y << 16u);
}

fn mottle_of(cell: Cell, at: vec2<i32>) -> f32 {
    return 1.0 + f32(cell.fg >> 24u) / 255.0 * (2.0 * hash(seed_of(at), 0xfffffffeu) - 1.0);
}

fn shimmer_of(cell: Cell, at: vec2<i32>) -> f32 {
    return 1.0 + f32(cell.bg >> 24u) / 255.0 * noise(seed_of(at), 1.5);
}
