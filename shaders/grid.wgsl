// inputs: 1
// That number goes up when what the game gives the shader changes. A copy with another is refused.
//
// Draws a frame's map and panels, for the window and for pictures alike.
//
// 1. `flicker_*` runs once for each light sample, and gives its value at this moment.
// 2. `tile_vertex` gathers all that is the same across one tile, and `tile_fragment` paints it.
// 3. `particle_*` adds sparks and smoke.
// 4. `panel_*` lays the interface's flat rectangles on top.
//
// Everything is linear until `expose` and `encode_srgb`. Only WebGL2's features are used, so data
// comes in textures. Their layouts are in src/render/packing.rs and src/frame/.
//
// No `if` or loop may depend on uniforms alone. Mesa 22's software Vulkan driver compiles such a
// stage afresh for each frame, and never frees it. A mode is put in each tile's flags instead.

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
    // Mixes the channels, for players who lack one kind of cone.
    palette: mat3x3<f32>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
// Steady samples in the first pass, and flickered ones in the second.
@group(0) @binding(1) var samples: texture_2d<u32>;
// The flickering shares of samples in the first pass, and the cells in the second.
@group(0) @binding(2) var cells: texture_2d<u32>;
@group(0) @binding(3) var atlas: texture_2d<f32>;

const DATA_WIDTH = 2048u;
const TAU = 6.2831853;

fn texel(index: u32) -> vec2<u32> {
    return vec2(index % DATA_WIDTH, index / DATA_WIDTH);
}

fn luminance(color: vec3<f32>) -> f32 {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

fn strongest(color: vec3<f32>) -> f32 {
    return max(color.r, max(color.g, color.b));
}

// ---- Flicker: a pure function of time, whose mean is the steady light ----

// From 0 to 1. Integer arithmetic, so every GPU agrees.
fn hash(a: u32, b: u32) -> f32 {
    var bits = a * 0x9e3779b1u + b * 0x85ebca6bu + 0x27d4eb2fu;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return f32((bits ^ (bits >> 15u)) >> 8u) / 16777216.0;
}

struct Beat {
    now: u32,
    next: u32,
    elapsed: f32,
}

// Cuts the period into a whole number of beats, so that its end joins its start.
fn beat_of(seed: u32, speed: f32) -> Beat {
    let count = max(1.0, floor(speed * uniforms.period + 0.5));
    let time = uniforms.progress * count + hash(seed, 0xffffffffu);
    return Beat(u32(time) % u32(count), (u32(time) + 1u) % u32(count), fract(time));
}

// Wanders smoothly between -1 and 1.
fn noise(seed: u32, speed: f32) -> f32 {
    let beat = beat_of(seed, speed);
    return 2.0 * mix(hash(seed, beat.now), hash(seed, beat.next), smoothstep(0.0, 1.0, beat.elapsed)) - 1.0;
}

const DROPOUT_CHANCE = 0.15;

// How far a light is from its steady value, as a share of it.
fn swing(wave: u32) -> f32 {
    let depth = f32((wave >> 2u) & 0x7fu) / 127.0;
    let speed = f32((wave >> 9u) & 0x3ffu) / 20.0;
    let seed = wave >> 19u;
    let beat = beat_of(seed, speed);
    switch wave & 3u {
        case 1u: {
            return depth * sin(TAU * beat.elapsed);
        }
        case 2u: {
            // Eased at the start of each beat, so that no GPU can round to the other side of a jump.
            let was_out = step(hash(seed, beat.now), DROPOUT_CHANCE);
            let is_out = step(hash(seed, beat.next), DROPOUT_CHANCE);
            return depth * (DROPOUT_CHANCE - mix(was_out, is_out, smoothstep(0.0, 0.2, beat.elapsed)));
        }
        default: {
            return depth * mix(noise(seed, speed), noise(seed + 0x2000u, speed * 0.37), 0.4);
        }
    }
}

@vertex
fn flicker_vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(corner & 1u) * 2.0 - 1.0, f32(corner >> 1u) * 2.0 - 1.0, 0.0, 1.0);
}

// Gives the light now, and its ratio to the steady light. WebGL2 cannot draw to floats, so as bits.
@fragment
fn flicker_fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<u32> {
    let sample = textureLoad(samples, vec2<u32>(position.xy), 0);
    let steady = bitcast<vec3<f32>>(sample.rgb);
    var change = vec3(0.0);
    for (var index = 0u; index < 3u; index++) {
        let share = textureLoad(cells, texel(3u * sample.a + index), 0);
        change += bitcast<vec3<f32>>(share.rgb) * swing(share.a);
    }
    // Where negative light has left nothing, nothing flickers.
    let light = steady + clamp(change, -steady, steady);
    return bitcast<vec4<u32>>(vec4(light, (strongest(light) + 1e-6) / (strongest(steady) + 1e-6)));
}

// ---- Tiles ----

const UNKNOWN = 0u;
const REMEMBERED = 1u;
const IN_VIEW = 2u;

// What is remembered is cold and still, whatever its colour was.
const REMEMBERED_GROUND = vec3(0.0033, 0.0046, 0.0125);
const REMEMBERED_MARK = vec3(0.024, 0.036, 0.095);
const REMEMBERED_FACE = vec3(0.021, 0.030, 0.075);
const REMEMBERED_TOP = vec3(0.0036, 0.0046, 0.0115);
const REMEMBERED_CARVING = vec3(0.0012, 0.0015, 0.004);
const REMEMBERED_FIGURE = vec3(0.16, 0.22, 0.45);
// How much brighter than its memory the darkest thing in view is.
const IN_VIEW_MARGIN = 1.25;

const WALL_TOP_SHADE = 0.085;
// A face is brightest at its outer edge.
const BEVEL_OUTER_GAIN = 1.5;
const BEVEL_INNER_GAIN = 0.75;
// How much of a floor's light is blended with its neighbours'. The rest lets the grid show.
const BLEND = 0.78;
const GLOW_STRENGTH = 0.6;
// A little over 3, to survive rounding to 8 bits.
const FIGURE_CONTRAST = 3.3;
// Above this luminance, not even white has that contrast.
const BRIGHTEST_BACKDROP = 0.26;

struct Cell {
    glyph: u32,
    // One bit for each face, clockwise from north.
    faces_in_view: u32,
    bevels: u32,
    knowledge: u32,
    opaque: bool,
    is_figure: bool,
    // 0 for none, 1 for all round, and 2 to 5 for a wall's sides, clockwise from north.
    glow: u32,
    is_wall: bool,
    first_sample: u32,
    // sRGB in the low three bytes; mottle and shimmer in the top one.
    fg: u32,
    bg: u32,
}

fn cell_at(at: vec2<i32>) -> Cell {
    let inside = clamp(at, vec2(0), uniforms.cell_count - 1);
    let data = textureLoad(cells, texel(u32(inside.y * uniforms.cell_count.x + inside.x)), 0);
    return Cell(
        data.x & 0xffffu, (data.x >> 16u) & 0xffu, data.x >> 24u,
        data.w & 3u, (data.w & 4u) != 0u, (data.w & 8u) != 0u, (data.w >> 4u) & 7u, (data.w & 128u) != 0u,
        data.w >> 8u, data.y, data.z,
    );
}

fn light_in(cell: Cell, slot: u32) -> vec4<f32> {
    return bitcast<vec4<f32>>(textureLoad(samples, texel(cell.first_sample + slot), 0));
}

fn to_linear(encoded: vec3<f32>) -> vec3<f32> {
    return select(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92, encoded <= vec3(0.04045));
}

fn decode_srgb(bytes: u32) -> vec3<f32> {
    return to_linear(vec3<f32>(vec3(bytes, bytes >> 8u, bytes >> 16u) & vec3(0xffu)) / 255.0);
}

fn encode_srgb(color: vec3<f32>) -> vec3<f32> {
    return select(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, color * 12.92, color <= vec3(0.0031308));
}

// A tile's flags. The last two are the same for the whole frame.
const OPAQUE = 1u;
const FIGURE = 2u;
const WALL = 4u;
const FLAT = 8u;
const HOLDS_OPACITIES = 16u;
// With any of these, a tile's light is not blended with its neighbours'.
const UNBLENDED = OPAQUE | FLAT | HOLDS_OPACITIES;

fn flags_of(cell: Cell) -> u32 {
    return select(0u, OPAQUE, cell.opaque) | select(0u, FIGURE, cell.is_figure) | select(0u, WALL, cell.is_wall)
        | select(0u, FLAT, uniforms.is_flat != 0u) | select(0u, HOLDS_OPACITIES, uniforms.holds_opacities != 0u);
}

struct Tile {
    @builtin(position) position: vec4<f32>,
    // The pixel at its top left, and where its glyph starts in the atlas.
    @location(0) @interpolate(flat, either) corners: vec4<i32>,
    // Knowledge, flags, faces in view and bevels.
    @location(1) @interpolate(flat, either) state: vec4<u32>,
    @location(2) @interpolate(flat, either) fg: vec3<f32>,
    @location(3) @interpolate(flat, either) bg: vec3<f32>,
    @location(4) @interpolate(flat, either) light: vec3<f32>,
    // Clockwise: on ground, the light at each corner from the north-west; on a wall, in each slot.
    @location(5) @interpolate(flat, either) light_0: vec3<f32>,
    @location(6) @interpolate(flat, either) light_1: vec3<f32>,
    @location(7) @interpolate(flat, either) light_2: vec3<f32>,
    @location(8) @interpolate(flat, either) light_3: vec3<f32>,
    // Two halos, each a colour and a radius, and their centres in tiles from this one's top left.
    @location(9) @interpolate(flat, either) glow_a: vec4<f32>,
    @location(10) @interpolate(flat, either) glow_b: vec4<f32>,
    @location(11) @interpolate(flat, either) glow_centres: vec4<f32>,
}

// The light on the ground at `at`, and its weight: 0 for a wall. Ground that is out of view counts
// a little, and as dark, which softens the edge of sight.
fn ground_light(at: vec2<i32>) -> vec4<f32> {
    let cell = cell_at(at);
    let light = select(vec4(0.0, 0.0, 0.0, 0.8), vec4(light_in(cell, 0u).rgb, 1.0), cell.knowledge == IN_VIEW);
    return light * f32(!cell.opaque);
}

// The mean of the ground that meets at one corner of a tile, never reaching across a wall.
fn corner_light(own: vec3<f32>, beside: vec4<f32>, above: vec4<f32>, diagonal: vec4<f32>) -> vec3<f32> {
    let sum = vec4(own, 1.0) + beside + above + diagonal * floor(max(beside.a, above.a));
    return mix(own, sum.rgb / sum.a, BLEND);
}

fn gather_ground(tile: ptr<function, Tile>, at: vec2<i32>) {
    let own = (*tile).light;
    let north = ground_light(at + vec2(0, -1));
    let east = ground_light(at + vec2(1, 0));
    let south = ground_light(at + vec2(0, 1));
    let west = ground_light(at + vec2(-1, 0));
    (*tile).light_0 = corner_light(own, west, north, ground_light(at + vec2(-1, -1)));
    (*tile).light_1 = corner_light(own, east, north, ground_light(at + vec2(1, -1)));
    (*tile).light_2 = corner_light(own, east, south, ground_light(at + vec2(1, 1)));
    (*tile).light_3 = corner_light(own, west, south, ground_light(at + vec2(-1, 1)));
}

fn gather_wall(tile: ptr<function, Tile>, cell: Cell) {
    (*tile).light_0 = light_in(cell, 0u).rgb;
    (*tile).light_1 = light_in(cell, 1u).rgb;
    (*tile).light_2 = light_in(cell, 2u).rgb;
    (*tile).light_3 = light_in(cell, 3u).rgb;
    (*tile).light = max(max((*tile).light_0, (*tile).light_1), max((*tile).light_2, (*tile).light_3));
}

// A halo ends within the tiles next to its flame, so it never shows beyond a wall.
fn gather_glows(tile: ptr<function, Tile>, at: vec2<i32>) {
    for (var index = 0; index < 9; index++) {
        let offset = vec2(index % 3, index / 3) - 1;
        let cell = cell_at(at + offset);
        let glow = select(cell.glow, 0u, uniforms.is_flat != 0u);
        if glow == 0u || cell.knowledge != IN_VIEW {
            continue;
        }
        let side = max(glow, 2u) - 2u;
        let lean = select(0.0, 0.4, glow > 1u);
        let outward = vec2(f32(side == 1u) - f32(side == 3u), f32(side == 2u) - f32(side == 0u));
        let color = decode_srgb(cell.fg);
        (*tile).glow_b = (*tile).glow_a;
        (*tile).glow_a = vec4(color * sqrt(color) * GLOW_STRENGTH * light_in(cell, side).a, 1.5 - lean);
        (*tile).glow_centres = vec4(vec2<f32>(offset) + 0.5 + outward * lean, (*tile).glow_centres.xy);
    }
}

fn clip_position(pixel: vec2<f32>) -> vec4<f32> {
    return vec4((pixel / uniforms.screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

@vertex
fn tile_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Tile {
    let at = vec2(i32(index) % uniforms.cell_count.x, i32(index) / uniforms.cell_count.x);
    let cell = cell_at(at);
    var tile: Tile;
    if cell.knowledge == UNKNOWN && !cell.is_figure {
        tile.position = vec4(-2.0, -2.0, 0.0, 1.0);
        return tile;
    }
    let top_left = uniforms.origin + at * uniforms.tile_pixels;
    let slot = vec2(cell.glyph % uniforms.atlas_columns, cell.glyph / uniforms.atlas_columns);
    tile.position = clip_position(vec2<f32>(top_left + vec2<i32>(vec2(corner & 1u, corner >> 1u)) * uniforms.tile_pixels));
    tile.corners = vec4(top_left, vec2<i32>(slot) * uniforms.glyph_pixels);
    let flags = flags_of(cell);
    tile.state = vec4(cell.knowledge, flags, cell.faces_in_view, cell.bevels);
    tile.fg = decode_srgb(cell.fg);
    if cell.knowledge != IN_VIEW {
        return tile;
    }

    let place = vec2<u32>(uniforms.first_tile + at);
    let seed = place.x + (place.y << 16u);
    let mottle = 1.0 + f32(cell.fg >> 24u) / 255.0 * (2.0 * hash(seed, 0xfffffffeu) - 1.0);
    let shimmer = 1.0 + f32(cell.bg >> 24u) / 255.0 * noise(seed, 1.5);
    tile.bg = decode_srgb(cell.bg) * mottle * shimmer;
    tile.fg *= select(shimmer, 1.0, cell.is_figure);
    tile.light = light_in(cell, 0u).rgb;
    if cell.faces_in_view != 0u {
        gather_wall(&tile, cell);
    }
    if (flags & UNBLENDED) == 0u {
        gather_ground(&tile, at);
    }
    gather_glows(&tile, at);
    return tile;
}

fn lit(albedo: vec3<f32>, light: vec3<f32>, flags: u32) -> vec3<f32> {
    if (flags & HOLDS_OPACITIES) != 0u {
        return to_linear(encode_srgb(albedo) * light);
    }
    return albedo * light;
}

// Brightens a surface in view, in its own hue, until it is no darker than its memory would be.
fn lift(color: vec3<f32>, remembered: vec3<f32>) -> vec3<f32> {
    let level = luminance(color);
    let least = luminance(remembered) * IN_VIEW_MARGIN * f32(1u - uniforms.is_flat);
    // With no light to take a hue from, it is a warm grey, unlike the blue of memory.
    let hue = color + vec3(1.1, 1.0, 0.85) * (0.03 * level + 0.12 * least + 1e-6);
    // Ray mode's values are meant to be seen exactly, so it is not eased into.
    let lifted = select(length(vec2(level, least)), max(level, least), uniforms.holds_opacities != 0u);
    return color + hue / luminance(hue) * (lifted - level);
}

fn halo(glow: vec4<f32>, offset: vec2<f32>) -> vec3<f32> {
    let squared = dot(offset, offset);
    let closeness = max(0.0, 1.0 - squared / max(glow.a * glow.a, 1.0));
    return glow.rgb * closeness * closeness / (1.0 + 4.0 * squared + 6.0 * squared * squared);
}

// A halo levels off short of the brightest backdrop, so that its flame stays readable on it.
fn with_glow(color: vec3<f32>, glow: vec3<f32>) -> vec3<f32> {
    let headroom = max(1e-4, 0.9 * BRIGHTEST_BACKDROP - luminance(color));
    return color + glow * headroom / length(vec2(headroom, luminance(glow)));
}

fn bevel_width() -> i32 {
    return max(1, (uniforms.tile_pixels + 1) / 4);
}

struct Bevel {
    // Clockwise from north, or 8 for the top of the wall.
    face: u32,
    // From 0 at the face's outer edge to 1 at its inner one.
    depth: f32,
}

// As `select`, which WebGL2 refuses for integers with a vector of conditions.
fn choose(no: vec4<i32>, yes: vec4<i32>, which: vec4<bool>) -> vec4<i32> {
    return vec4(select(no.x, yes.x, which.x), select(no.y, yes.y, which.y), select(no.z, yes.z, which.z), select(no.w, yes.w, which.w));
}

// Which of a wall's `faces` covers a pixel. The nearest edge wins, which mitres the corners.
fn bevel_at(pixel: vec2<i32>, faces: u32) -> Bevel {
    let far = uniforms.tile_pixels - 1 - pixel;
    let to_side = vec4(pixel.y, far.x, far.y, pixel.x);
    let to_corner = max(to_side, to_side.yzwx);
    let width = bevel_width();
    // A corner exists only where the side before it does not, so the two can share a lane.
    let bits = vec4(faces) >> vec4(0u, 2u, 4u, 6u);
    let is_corner = (bits & vec4(2u)) != vec4(0u);
    let distance = choose(choose(vec4(width), to_corner, is_corner), to_side, (bits & vec4(1u)) != vec4(0u));
    // The face's number rides in the low bits, so that one minimum finds both.
    let ranked = distance * 8 + vec4(0, 2, 4, 6) + vec4<i32>(is_corner);
    let nearest = min(min(ranked.x, ranked.y), min(ranked.z, ranked.w));
    return Bevel(select(8u, u32(nearest & 7), nearest >> 3u < width), f32(nearest >> 3u) / f32(width));
}

// A glyph's colour at a pixel, which is white unless it is a sprite, and how much it covers.
// A figure on a wall moves over, to clear the bevels.
fn glyph_at(tile: Tile, pixel: vec2<i32>, is_figure: bool) -> vec4<f32> {
    let sides = vec4<i32>((vec4(tile.state.w) >> vec4(0u, 2u, 4u, 6u)) & vec4(u32(is_figure)));
    let moved = pixel - vec2(sides.w - sides.y, sides.x - sides.z) * (bevel_width() / 2);
    let inside = clamp(moved, vec2(0), vec2(uniforms.tile_pixels - 1));
    return textureLoad(atlas, tile.corners.zw + inside * uniforms.glyph_pixels / uniforms.tile_pixels, 0);
}

// Brings a colour within range without changing its hue, and applies the player's palette and gamma.
fn expose(color: vec3<f32>) -> vec3<f32> {
    return pow(max(color / max(1.0, strongest(color)) * uniforms.palette, vec3(1e-9)), vec3(uniforms.gamma_power));
}

// Pales or darkens a figure just enough to stand out from what is behind it.
fn legible(figure: vec3<f32>, backdrop: vec3<f32>) -> vec3<f32> {
    let behind = luminance(backdrop) + 0.05;
    if luminance(backdrop) > BRIGHTEST_BACKDROP {
        return figure * min(1.0, (behind / FIGURE_CONTRAST - 0.05) / max(luminance(figure), 1e-6));
    }
    let missing = behind * FIGURE_CONTRAST - 0.05 - luminance(figure);
    return mix(figure, vec3(1.0), saturate(missing / max(1.0 - luminance(figure), 1e-6)));
}

@fragment
fn tile_fragment(tile: Tile) -> @location(0) vec4<f32> {
    let pixel = vec2<i32>(tile.position.xy) - tile.corners.xy;
    let within = (vec2<f32>(pixel) + 0.5) / f32(uniforms.tile_pixels);
    let in_view = tile.state.x == IN_VIEW;
    let flags = tile.state.y;
    let is_figure = (flags & FIGURE) != 0u;

    var light = tile.light;
    if (flags & UNBLENDED) == 0u {
        light = mix(mix(tile.light_0, tile.light_1, within.x), mix(tile.light_3, tile.light_2, within.x), within.y);
    }
    let is_wall = (flags & WALL) != 0u;
    var albedo = tile.bg * select(1.0, WALL_TOP_SHADE, is_wall);
    var memory = select(REMEMBERED_GROUND, REMEMBERED_TOP, is_wall) * f32(tile.state.x != UNKNOWN);
    var is_lit = in_view;

    let bevel = bevel_at(pixel, tile.state.w);
    let on_bevel = bevel.face < 8u;
    if on_bevel {
        let slot = bevel.face / 2u;
        let gain = select(mix(BEVEL_OUTER_GAIN, BEVEL_INNER_GAIN, bevel.depth), 1.0, uniforms.is_flat != 0u);
        light = select(select(tile.light_0, tile.light_1, slot == 1u), select(tile.light_2, tile.light_3, slot == 3u), slot > 1u);
        albedo = tile.bg * gain;
        memory = REMEMBERED_FACE * gain / BEVEL_OUTER_GAIN;
        is_lit = ((tile.state.z >> bevel.face) & 1u) != 0u;
    }

    let glow = halo(tile.glow_a, within - tile.glow_centres.xy) + halo(tile.glow_b, within - tile.glow_centres.zw);
    var backdrop = expose(select(memory, with_glow(lift(lit(albedo, light, flags), memory), glow), is_lit));
    let remembered_mark = select(REMEMBERED_MARK, REMEMBERED_CARVING, is_wall);
    let glyph = glyph_at(tile, pixel, is_figure);
    let mark = remembered_mark * luminance(glyph.rgb);
    var ink = select(mark, lift(lit(tile.fg * glyph.rgb, light, flags), mark) + glow, in_view);
    let shows_figure = is_figure && !on_bevel;
    if shows_figure {
        // A figure keeps its own colour, so that it is known in any light, and only dims in the dark.
        ink = select(tile.fg * mix(0.45, 1.0, saturate(4.0 * strongest(tile.light))), REMEMBERED_FIGURE, tile.state.x == REMEMBERED);
        if (flags & FLAT) == 0u {
            backdrop *= min(1.0, 0.99 * BRIGHTEST_BACKDROP / max(luminance(backdrop), 1e-6));
        }
    }
    ink = expose(ink);
    if shows_figure {
        ink = legible(ink, backdrop) * expose(select(vec3(luminance(glyph.rgb)), glyph.rgb, in_view));
    }
    return vec4(encode_srgb(mix(backdrop, ink, glyph.a * f32(!on_bevel))), 1.0);
}

// ---- Particles ----

struct Particle {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 across the disc.
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat, either) color: vec4<f32>,
}

// Blending is premultiplied, so a particle with no alpha adds to what is behind it.
@vertex
fn particle_vertex(@builtin(vertex_index) corner: u32, @location(0) disc: vec4<f32>, @location(1) color: vec4<f32>) -> Particle {
    let offset = vec2<f32>(vec2(corner & 1u, corner >> 1u)) * 2.0 - 1.0;
    return Particle(clip_position(disc.xy + offset * disc.z), offset, vec4(encode_srgb(expose(color.rgb)), color.a) * disc.w);
}

@fragment
fn particle_fragment(particle: Particle) -> @location(0) vec4<f32> {
    let closeness = max(0.0, 1.0 - dot(particle.offset, particle.offset));
    return particle.color * closeness * closeness;
}

// ---- Panels ----

struct Panel {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) color: vec4<f32>,
}

@vertex
fn panel_vertex(@builtin(vertex_index) corner: u32, @location(0) rectangle: vec4<f32>, @location(1) color: vec4<f32>) -> Panel {
    return Panel(clip_position(rectangle.xy + vec2<f32>(vec2(corner & 1u, corner >> 1u)) * rectangle.zw), color);
}

// Panels are given in sRGB, like the text on them, and no gamma applies to either.
@fragment
fn panel_fragment(panel: Panel) -> @location(0) vec4<f32> {
    return panel.color;
}
