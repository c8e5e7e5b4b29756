// The plain picture: one light value for each tile or face. It draws `--flat`, the plain quality, ray mode and very small tiles.
//
// Users keep flat pictures as references, so no pixel of one may ever change.

// What is remembered is cold and still, whatever its colour was.
const REMEMBERED_GROUND = vec3(0.0033, 0.0046, 0.0125);
const REMEMBERED_MARK = vec3(0.024, 0.036, 0.095);
const REMEMBERED_FACE = vec3(0.021, 0.030, 0.075);
const REMEMBERED_TOP = vec3(0.0036, 0.0046, 0.0115);
const REMEMBERED_CARVING = vec3(0.0012, 0.0015, 0.004);
// How much brighter than its memory the darkest thing in view is.
const IN_VIEW_MARGIN = 1.25;

const WALL_TOP_SHADE = 0.085;
// A face is brightest at its outer edge.
const BEVEL_OUTER_GAIN = 1.5;
const BEVEL_INNER_GAIN = 0.75;

struct Plain {
    @builtin(position) position: vec4<f32>,
    // The pixel at its top left, and where its glyph starts in the atlas.
    @location(0) @interpolate(flat, either) corners: vec4<i32>,
    // Knowledge, flags, faces in view and bevels.
    @location(1) @interpolate(flat, either) state: vec4<u32>,
    @location(2) @interpolate(flat, either) fg: vec3<f32>,
    @location(3) @interpolate(flat, either) bg: vec3<f32>,
    @location(4) @interpolate(flat, either) light: vec3<f32>,
    // On a wall, the light in each slot.
    @location(5) @interpolate(flat, either) light_0: vec3<f32>,
    @location(6) @interpolate(flat, either) light_1: vec3<f32>,
    @location(7) @interpolate(flat, either) light_2: vec3<f32>,
    @location(8) @interpolate(flat, either) light_3: vec3<f32>,
}

@vertex
fn plain_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Plain {
    let at = cell_of(index);
    let cell = cell_at(at);
    var tile: Plain;
    if cell.knowledge == UNKNOWN && !has(cell.flags, FIGURE) {
        tile.position = OFF_SCREEN;
        return tile;
    }
    tile.position = tile_position(at, corner);
    tile.corners = vec4(top_left_of(at), glyph_corner(cell.glyph));
    tile.state = vec4(cell.knowledge, cell.flags, cell.faces_in_view, cell.bevels);
    tile.fg = decode_srgb(cell.fg);
    if cell.knowledge != IN_VIEW {
        return tile;
    }

    let shimmer = shimmer_of(cell, at);
    tile.bg = decode_srgb(cell.bg) * mottle_of(cell, at) * shimmer;
    tile.fg *= select(shimmer, 1.0, has(cell.flags, FIGURE));
    tile.light = flickered_light(cell, 0u);
    if cell.faces_in_view != 0u {
        tile.light_0 = tile.light;
        tile.light_1 = flickered_light(cell, 1u);
        tile.light_2 = flickered_light(cell, 2u);
        tile.light_3 = flickered_light(cell, 3u);
        tile.light = max(max(tile.light_0, tile.light_1), max(tile.light_2, tile.light_3));
    }
    return tile;
}

fn lit(albedo: vec3<f32>, light: vec3<f32>, flags: u32) -> vec3<f32> {
    if has(flags, HOLDS_OPACITIES) {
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

@fragment
fn plain_fragment(tile: Plain) -> @location(0) vec4<f32> {
    let pixel = vec2<i32>(tile.position.xy) - tile.corners.xy;
    let in_view = tile.state.x == IN_VIEW;
    let flags = tile.state.y;
    let is_figure = has(flags, FIGURE);
    let is_wall = has(flags, WALL);

    var light = tile.light;
    var albedo = tile.bg * select(1.0, WALL_TOP_SHADE, is_wall);
    var memory = select(REMEMBERED_GROUND, REMEMBERED_TOP, is_wall) * f32(tile.state.x != UNKNOWN);
    var is_lit = in_view;

    let bevel_width = max(1, (uniforms.tile_pixels + 1) / 4);
    let bevel = bevel_at(pixel, tile.state.w, bevel_width);
    let on_bevel = bevel.face < 8u;
    if on_bevel {
        let slot = bevel.face / 2u;
        let gain = select(mix(BEVEL_OUTER_GAIN, BEVEL_INNER_GAIN, bevel.depth), 1.0, uniforms.is_flat != 0u);
        light = select(select(tile.light_0, tile.light_1, slot == 1u), select(tile.light_2, tile.light_3, slot == 3u), slot > 1u);
        albedo = tile.bg * gain;
        memory = REMEMBERED_FACE * gain / BEVEL_OUTER_GAIN;
        is_lit = ((tile.state.z >> bevel.face) & 1u) != 0u;
    }

    // A figure on a wall moves over, to clear the bevels.
    let sides = vec4<i32>((vec4(tile.state.w) >> vec4(0u, 2u, 4u, 6u)) & vec4(u32(is_figure)));
    let glyph = glyph_at(tile.corners.zw, pixel - vec2(sides.w - sides.y, sides.x - sides.z) * (bevel_width / 2));
    let backdrop = expose(select(memory, lift(lit(albedo, light, flags), memory), is_lit));
    let mark = select(REMEMBERED_MARK, REMEMBERED_CARVING, is_wall) * luminance(glyph.rgb);
    var ink = expose(select(mark, lift(lit(tile.fg * glyph.rgb, light, flags), mark), in_view));
    if is_figure && !on_bevel {
        // A figure keeps its own colour, so that it is known in any light, and only dims in the dark.
        let own = select(tile.fg * mix(0.45, 1.0, saturate(4.0 * strongest(tile.light))), REMEMBERED_FIGURE, tile.state.x == REMEMBERED);
        ink = legible(expose(own), backdrop) * expose(select(vec3(luminance(glyph.rgb)), glyph.rgb, in_view));
    }
    return vec4(encode_srgb(mix(backdrop, ink, glyph.a * f32(!on_bevel))), 1.0);
}
