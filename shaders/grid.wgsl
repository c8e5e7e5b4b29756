// inputs: 2
// That number goes up when what the game gives the shader changes. A copy with another is refused.
//
// How the map looks: ground, masonry and figures, under the light that shaping.wgsl has worked out.
// The other files in this folder are joined onto this one, and a game's own grid.wgsl replaces this one alone.
//
// No `if` or loop may depend on uniforms alone. Mesa 22's software Vulkan driver compiles such a
// stage afresh for each frame, and never frees it. A mode is put in each tile's flags instead.

const GROUND_EXPOSURE = 2.3;
const STONE_EXPOSURE = 1.15;
// With no light, what is in view is a warm grey, and what is remembered a cold blue.
const UNLIT_IN_VIEW = vec3(0.0125, 0.0110, 0.0095);
const UNLIT_REMEMBERED = vec3(0.0050, 0.0068, 0.0170);
// How much brighter than the ground a mark and a face are, with no light.
const UNLIT_MARK = 6.0;
const UNLIT_FACE = 5.5;
// How much of its ink the mark of a band has, so that a floor of them stays calm.
const FAINT_MARK = 0.42;
// In tiles: how deep a face is drawn, and how long a stone is.
const FACE_DEPTH = 0.37;
const STONE_LENGTH = 0.5;

struct Tile {
    @builtin(position) position: vec4<f32>,
    // Its cell, and where its glyph starts in the atlas.
    @location(0) @interpolate(flat, either) corners: vec4<i32>,
    // Flags, bevels and seed.
    @location(1) @interpolate(flat, either) state: vec3<u32>,
    @location(2) @interpolate(flat, either) fg: vec3<f32>,
    @location(3) @interpolate(flat, either) bg: vec3<f32>,
    @location(4) @interpolate(flat, either) ground: vec3<f32>,
    // What flicker multiplies the light by at each corner, in reading order.
    @location(5) @interpolate(flat, either) flicker_0: vec3<f32>,
    @location(6) @interpolate(flat, either) flicker_1: vec3<f32>,
    @location(7) @interpolate(flat, either) flicker_2: vec3<f32>,
    @location(8) @interpolate(flat, either) flicker_3: vec3<f32>,
}

// What flicker adds to the light on the ground in view at `at`, as a share of it, and its weight.
fn flicker_on(at: vec2<i32>) -> vec4<f32> {
    let cell = cell_at(at);
    if cell.knowledge != IN_VIEW || has(cell.flags, OPAQUE) {
        return vec4(0.0);
    }
    let steady = steady_light(cell, 0u);
    return vec4((flickered_light(cell, 0u) - steady) / (steady + 1e-3), 1.0);
}

fn mean_flicker(sum: vec4<f32>) -> vec3<f32> {
    return 1.0 + sum.rgb / max(sum.a, 1.0);
}

fn gather_flicker(tile: ptr<function, Tile>, at: vec2<i32>) {
    let own = flicker_on(at);
    let north = flicker_on(at + vec2(0, -1));
    let east = flicker_on(at + vec2(1, 0));
    let south = flicker_on(at + vec2(0, 1));
    let west = flicker_on(at + vec2(-1, 0));
    (*tile).flicker_0 = mean_flicker(own + north + west + flicker_on(at + vec2(-1, -1)));
    (*tile).flicker_1 = mean_flicker(own + north + east + flicker_on(at + vec2(1, -1)));
    (*tile).flicker_2 = mean_flicker(own + south + west + flicker_on(at + vec2(-1, 1)));
    (*tile).flicker_3 = mean_flicker(own + south + east + flicker_on(at + vec2(1, 1)));
}

@vertex
fn tile_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Tile {
    let at = cell_of(index);
    let cell = cell_at(at);
    var tile: Tile;
    if !is_drawn(cell, at) {
        tile.position = OFF_SCREEN;
        return tile;
    }
    tile.position = tile_position(at, corner);
    tile.corners = vec4(at, glyph_corner(cell.glyph));
    tile.state = vec3(cell.flags, cell.bevels, seed_of(at));
    let shimmer = select(1.0, shimmer_of(cell, at), cell.knowledge == IN_VIEW);
    tile.fg = decode_srgb(cell.fg) * shimmer;
    tile.bg = decode_srgb(cell.bg) * mix(1.0, mottle_of(cell, at), 0.6) * shimmer;
    tile.ground = tile.bg;
    if cell.knowledge == UNKNOWN || has(cell.flags, ROUND) {
        tile.ground = ground_around(at).rgb;
    }
    gather_flicker(&tile, at);
    return tile;
}

fn unlit(sample: Pair) -> vec3<f32> {
    return mix(UNLIT_REMEMBERED, UNLIT_IN_VIEW, sample.low.a);
}

// Ground never gets so bright that a figure could not stand out from it.
fn ground_color(albedo: vec3<f32>, sample: Pair) -> vec3<f32> {
    let surface = albedo * sample.low.rgb * GROUND_EXPOSURE + unlit(sample) * (0.55 + 4.0 * min(albedo, vec3(0.2)));
    return levelled(surface * sample.high.a + sample.high.rgb, 0.98 * BRIGHTEST_BACKDROP);
}

fn stone_color(albedo: vec3<f32>, sample: Pair) -> vec3<f32> {
    return levelled(albedo * sample.low.rgb * STONE_EXPOSURE + unlit(sample) * UNLIT_FACE, 0.8);
}

fn joint_pixels() -> i32 {
    return max(1, quotient(uniforms.tile_pixels, 28));
}

// How light the masonry is at a pixel: two courses of stones, with mortar between them.
fn masonry(pixel: vec2<i32>, bevel: Bevel, width: i32, seed: u32) -> f32 {
    let inward = i32(round(bevel.depth * f32(width)));
    let course = i32(2 * inward >= width);
    let stone_pixels = i32(f32(uniforms.tile_pixels) * STONE_LENGTH + 0.5);
    let along = select(pixel.x, pixel.y, bevel.face % 4u == 2u) + course * (stone_pixels >> 1u);
    let joint = joint_pixels();
    let stones = quotient(along, stone_pixels);
    let is_mortar = along - stones * stone_pixels < joint || (course == 1 && 2 * (inward - joint) < width);
    let stone = 0.82 + 0.36 * hash(seed, u32(stones + 4 * course) + 16u * bevel.face);
    return select(stone, 0.5, is_mortar && width > 4);
}

// Breaks up the bands of a dark ramp, and leaves black alone.
fn dithered(color: vec3<f32>, pixel: vec2<i32>) -> vec4<f32> {
    let mixed = pixel.x ^ pixel.y;
    let rank = (mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + ((pixel.y & 2) >> 1u);
    return vec4(encode_srgb(expose(color)) + (f32(rank) - 7.5) / 16.0 / 255.0, 1.0);
}

@fragment
fn tile_fragment(tile: Tile) -> @location(0) vec4<f32> {
    let at = tile.corners.xy;
    let flags = tile.state.x;
    let side = f32(uniforms.tile_pixels);
    let pixel = vec2<i32>(tile.position.xy) - top_left_of(at);
    let share = (vec2<f32>(pixel) + 0.5) / side;
    var sample = fine_sample(at, share - 0.5);
    let flicker = mix(mix(tile.flicker_0, tile.flicker_1, share.x), mix(tile.flicker_2, tile.flicker_3, share.x), share.y);
    let swing = vec4(mix(vec3(1.0), flicker, sample.low.a), 1.0);
    sample = Pair(sample.low * swing, sample.high * swing);

    var color = ground_color(tile.ground, sample);
    let glyph = glyph_at(tile.corners.zw, pixel);
    var cover = glyph.a * select(select(1.0, FAINT_MARK, has(flags, FAINT)), 0.0, has(flags, BARE));
    var ink = tile.fg * glyph.rgb * sample.low.rgb * GROUND_EXPOSURE + unlit(sample) * UNLIT_MARK * luminance(glyph.rgb);
    ink = ink * sample.high.a + sample.high.rgb;
    if has(flags, ROUND) {
        let radius = length(share - 0.5);
        let rim = smoothstep(0.17, 0.3, radius) * mix(1.0, 1.35, smoothstep(0.25, PILLAR_RADIUS, radius));
        color *= mix(0.55, 1.0, smoothstep(PILLAR_RADIUS - 0.03, 0.52, radius));
        color = mix(color, stone_color(tile.bg, sample) * mix(0.04, 1.15, rim), saturate((PILLAR_RADIUS - radius) * side + 0.5));
    } else if has(flags, WALL) {
        // A wall with a glyph of its own, such as a tree, has narrow, smooth faces that leave room for it.
        let width = i32(side * select(NARROW_FACE_DEPTH, FACE_DEPTH, has(flags, BARE)) + 0.5);
        let bevel = bevel_at(pixel, tile.state.y, width);
        let stone = stone_color(tile.bg, sample);
        color = vec3(0.0);
        if bevel.face < 8u {
            color = stone * select(1.0, masonry(pixel, bevel, width, tile.state.z), has(flags, BARE)) * mix(1.25, 0.4, bevel.depth);
            cover = 0.0;
        }
    } else if !has(flags, OPAQUE) {
        color *= select(1.0, 0.84, min(pixel.x, pixel.y) < joint_pixels() && uniforms.tile_pixels > 13);
    }
    // Ink levels off in step with its ground, so that a bright light does not wash a glyph out.
    let brightest_ink = clamp(BRIGHTEST_BACKDROP * luminance(tile.fg) / max(luminance(tile.bg), 1e-4), 0.08, 0.7);
    return dithered(mix(color, levelled(ink, select(brightest_ink, 0.7, has(flags, WALL))), cover), pixel);
}

// ---- Figures, and the small things that are drawn on and round them ----

// How a piece is drawn.
const BODY = 0u;
// It is a flame or the like, so it casts no shadow.
const GLOWING = 1u;
const LETTER = 2u;
const FRAME = 3u;
const PIPS = 4u;
// A figure in the plain quality, which has no shaped light to set it against.
const ON_PLAIN_GROUND = 5u;
// A piece's rectangle is this much larger than its glyph each way, to leave room for a shadow.
const MARGIN = 0.25;
// The most that the ground behind a figure is darkened, as a share of its displayed value.
const DEEPEST_SHADOW = 0.45;

struct Piece {
    @builtin(position) position: vec4<f32>,
    // Its centre and its side, in pixels.
    @location(0) @interpolate(flat, either) place: vec3<f32>,
    // Its style, then its glyph's corner in the atlas, or how many pips are full and how many there are.
    @location(1) @interpolate(flat, either) look: vec3<i32>,
    // Its displayed colour, and the depth of its shadow.
    @location(2) @interpolate(flat, either) color: vec4<f32>,
    @location(3) @interpolate(flat, either) opacity: f32,
}

// From 0 to 1 across its glyph.
fn share_of(piece: Piece) -> vec2<f32> {
    return (piece.position.xy - piece.place.xy) / piece.place.z + 0.5;
}

// `about` is its cell's index, its style and two numbers for that style.
@vertex
fn piece_vertex(@builtin(vertex_index) corner: u32, @location(0) place: vec3<f32>, @location(1) about: vec4<u32>, @location(2) srgb: u32) -> Piece {
    let offset = (corner_of(corner) - 0.5) * (1.0 + 2.0 * MARGIN) * place.z;
    let style = about.y;
    var color = vec4(expose(decode_srgb(srgb)), 0.0);
    if style <= GLOWING {
        color = figure_color(cell_of(about.x), decode_srgb(srgb), style);
    } else if style == ON_PLAIN_GROUND {
        color = vec4(color.rgb * select(1.0, 0.4, cell_at(cell_of(about.x)).knowledge == REMEMBERED), DEEPEST_SHADOW);
    }
    let numbers = select(glyph_corner(about.z), vec2<i32>(about.zw), style == PIPS);
    return Piece(clip_position(place.xy + offset, uniforms.screen), place, vec3(i32(style), numbers), color, f32(srgb >> 24u) / 255.0);
}

// A figure keeps its own colour, so that it is known in any light. To stand out, it first darkens the ground
// behind it, and only then grows paler.
fn figure_color(at: vec2<i32>, own: vec3<f32>, style: u32) -> vec4<f32> {
    let cell = cell_at(at);
    let sample = fine_sample(at, vec2(0.0));
    var color = own * mix(0.55, 1.0, saturate(4.0 * strongest(sample.low.rgb) + f32(style == GLOWING)));
    if cell.knowledge == REMEMBERED {
        color = select(mix(own * 0.4, REMEMBERED_FIGURE, 0.6), own * 0.55, style == GLOWING);
    }
    // The ground is brighter than this in places, and as it flickers.
    let ground = 1.3 * ground_color(decode_srgb(cell.bg) * select(1.0, 0.02, has(cell.flags, WALL) && style != GLOWING), sample);
    let backdrop = expose(ground * min(1.0, 0.99 * BRIGHTEST_BACKDROP / max(luminance(ground), 1e-6)));
    let bearable = max((luminance(expose(color)) + 0.05) / FIGURE_CONTRAST - 0.05, 1e-4);
    let kept = clamp(sqrt(bearable / max(luminance(backdrop), 1e-4)), select(1.0 - DEEPEST_SHADOW, 1.0, style == GLOWING), 1.0);
    return vec4(legible(expose(color), backdrop * kept * kept), 1.0 - kept);
}

fn piece_glyph(piece: Piece, share: vec2<f32>) -> vec4<f32> {
    let pixels = f32(uniforms.glyph_pixels);
    let place = vec2<f32>(piece.look.yz) + clamp(share * pixels, vec2(0.5), vec2(pixels - 0.5));
    let glyph = textureSampleLevel(atlas, smoothly, place / vec2<f32>(textureDimensions(atlas)), 0.0);
    return vec4(glyph.rgb, glyph.a * f32(all(abs(share - 0.5) < vec2(0.5))));
}

// A glyph with a dark outline. Like the next two, it gives how much is inked, and then how much is darkened.
fn outlined(piece: Piece) -> vec2<f32> {
    let reach = max(1.0, piece.place.z / 18.0) / piece.place.z;
    var outline = 0.0;
    for (var way = 0u; way < 8u; way++) {
        outline = max(outline, piece_glyph(piece, share_of(piece) + outward(way) * reach).a);
    }
    let off_centre = pow(abs(share_of(piece) - 0.5), vec2(3.0));
    let shadow = piece.color.a * (1.0 - smoothstep(0.42, 0.5 + MARGIN, pow(off_centre.x + off_centre.y + 1e-9, 1.0 / 3.0)));
    let strength = select(0.7, 0.0, u32(piece.look.x) == GLOWING);
    return vec2(piece_glyph(piece, share_of(piece)).a, 1.0 - (1.0 - strength * outline) * (1.0 - shadow));
}

fn framed(piece: Piece) -> vec2<f32> {
    let outside = (length(max(abs(share_of(piece) - 0.5) - 0.3, vec2(0.0))) - 0.16) * piece.place.z;
    return vec2(saturate(max(1.3, piece.place.z / 24.0) - abs(outside + 0.5)), 0.55 * saturate(1.5 - outside));
}

// A pip for each point of health along the foot of a tile, or one bar where they would be too narrow.
fn pips(piece: Piece) -> vec2<f32> {
    let pixel = vec2<i32>(floor(share_of(piece) * piece.place.z));
    let side = i32(piece.place.z);
    let count = piece.look.z;
    let pitch = min((side - 2) / count, side / 4);
    let width = select(side - 3, pitch * count - 1, pitch > 1);
    let thickness = max(2, side / 11);
    let inside = pixel - vec2((side - width) / 2, side - thickness);
    let is_on = all(inside >= vec2(0)) && all(inside < vec2(width, thickness)) && (pitch < 2 || inside.x % pitch < pitch - 1);
    let is_behind = all(inside >= vec2(-1)) && all(inside <= vec2(width, thickness));
    return vec2(f32(is_on) * select(0.22, 1.0, inside.x * count < piece.look.y * (width + 1)), 0.85 * f32(is_behind));
}

// Blending is premultiplied.
@fragment
fn piece_fragment(piece: Piece) -> @location(0) vec4<f32> {
    var color = piece.color.rgb;
    var cover: vec2<f32>;
    switch u32(piece.look.x) {
        case FRAME: {
            cover = framed(piece);
        }
        case PIPS: {
            cover = pips(piece);
        }
        default: {
            cover = outlined(piece);
            color *= expose(piece_glyph(piece, share_of(piece)).rgb);
        }
    }
    return vec4(encode_srgb(color) * cover.x, 1.0 - (1.0 - cover.x) * (1.0 - cover.y)) * piece.opacity;
}
