// Shapes the rules' light within tiles. Both stages run only when the frame has changed.
//
// 1. `centre_*` works out what the known lights give each tile's centre, and sets that beside the rules' value.
// 2. `fine_*` does the same at many places in each tile. Where the two differed at the centres nearby, it scales
//    down or tops up, so that the rules win.
//
// Places are given as a cell, and `within` it from -0.5 to 0.5.

// In tiles: the width of a shadow's edge beside what casts it, and what each tile farther adds.
const PENUMBRA = 0.17;
const PENUMBRA_SPREAD = 0.03;
// The share of its strength, and of its colour, that remembered light keeps.
const AFTERLIGHT = 0.34;
const AFTERLIGHT_COLOR = 0.72;
// How much of a beam shows in the air, and of any light close to its source.
const BEAM_HAZE = 0.11;
const BLOOM = 0.55;
// How much of the light on known ground shows as mist over the unknown beside it, and over how many tiles it fades.
const MIST = 0.04;
const MIST_REACH = 5;
const MIST_IN_A_HOLE = vec3(0.0028, 0.0036, 0.0075);
const BRIGHTEST_MIST = 0.022;
// In tiles.
const PILLAR_RADIUS = 0.41;
const NARROW_FACE_DEPTH = 0.25;
// Light is stored in 16 bits, up to this.
const BRIGHTEST = 8.0;

struct Pair {
    low: vec4<f32>,
    high: vec4<f32>,
}

fn pack_pair(low: vec4<f32>, high: vec4<f32>) -> vec4<u32> {
    let steps = 65535.0 / BRIGHTEST;
    return vec4<u32>(in_range(low) * steps + 0.5) | (vec4<u32>(in_range(high) * steps + 0.5) << vec4(16u));
}

fn in_range(value: vec4<f32>) -> vec4<f32> {
    return max(vec4(value.rgb / max(1.0, strongest(value.rgb) / BRIGHTEST), value.a), vec4(0.0));
}

fn unpack_pair(bits: vec4<u32>) -> Pair {
    let unit = BRIGHTEST / 65535.0;
    return Pair(vec4<f32>(vec4<i32>(bits & vec4(0xffffu))) * unit, vec4<f32>(vec4<i32>(bits >> vec4(16u))) * unit);
}

// What a tile multiplies light by, and 1 if it is opaque.
fn medium_at(at: vec2<i32>) -> vec4<f32> {
    let inside = clamp(at + uniforms.first_medium, vec2(0), uniforms.media_count - 1);
    return bitcast<vec4<f32>>(textureLoad(media, texel(u32(inside.y * uniforms.media_count.x + inside.x)), 0));
}

// How much light, and in `a` how much sight, comes `offset` from the centre of the cell `origin`.
//
// As in the rules' scan, a wall stops only what crosses its middle, row by row. A centre that is just on the edge
// of a shadow is lit, so all of the soft edge lies on the dark side.
fn passage(origin: vec2<i32>, offset: vec2<f32>) -> vec4<f32> {
    let way = vec2<i32>(sign(offset));
    let is_steep = abs(offset.y) > abs(offset.x);
    let along = select(vec2(way.x, 0), vec2(0, way.y), is_steep);
    let across = way - along;
    let reach = select(abs(offset), abs(offset.yx), is_steep);
    var passed = vec4(1.0);
    var wall_ahead = -1.0;
    for (var row = 1.0; row < reach.x + 1.0 && passed.a > 0.0; row += 1.0) {
        let side = reach.y * row / reach.x;
        let column = floor(side);
        let at = origin + along * i32(row) + across * i32(column);
        let near = medium_at(at);
        // Soft edges must not open a crack between two tiles of one wall.
        if near.a > 0.0 && column == wall_ahead && column <= reach.y {
            passed = vec4(0.0);
        } else if row < reach.x {
            let far = medium_at(at + across);
            let softness = min(0.25, 0.5 * (PENUMBRA + PENUMBRA_SPREAD * (reach.x - row)) * row / reach.x);
            let share = smoothstep(-softness, softness, side - column - 0.5 - softness * (far.a - near.a));
            passed *= mix(vec4(near.rgb, 1.0 - near.a), vec4(far.rgb, 1.0 - far.a), share);
            wall_ahead = select(-1.0, column + 1.0, far.a > 0.0);
        }
    }
    return passed;
}

struct Source {
    at: vec2<i32>,
    is_fixed: bool,
    is_linear: bool,
    color: vec3<f32>,
    radius: f32,
    height: f32,
    focus: f32,
    // A light that shines all round has no aim.
    aim: vec2<f32>,
    edge_cosine: f32,
    // How far it is from its cell, while its bearer slides.
    shift: vec2<f32>,
}

fn source_numbered(number: u32) -> Source {
    let place = bitcast<vec4<i32>>(textureLoad(sources, vec2(3u * number, 0u), 0));
    let glow = bitcast<vec4<f32>>(textureLoad(sources, vec2(3u * number + 1u, 0u), 0));
    let shape = bitcast<vec4<f32>>(textureLoad(sources, vec2(3u * number + 2u, 0u), 0));
    let shift = vec2<f32>((vec2(place.z >> 8u, place.z >> 16u) & vec2(0xff)) - 128) / 127.0;
    return Source(place.xy, (place.z & 1) != 0, (place.z & 2) != 0, glow.rgb, glow.a, shape.x, shape.y, shape.zw, bitcast<f32>(place.w), shift);
}

fn is_a_beam(source: Source) -> bool {
    return any(source.aim != vec2(0.0));
}

// The share of a light that falls `offset` from it. The formula is in docs/light.md.
fn falloff(source: Source, offset: vec2<f32>) -> f32 {
    let distance = length(offset);
    let left = 1.0 - distance / source.radius;
    let squared = source.height * source.height;
    let spread = distance * (distance + 2.0 * source.focus * source.height) + squared;
    let all_round = select(squared / spread * smoothstep(0.0, 0.25, left), max(left, 0.0), source.is_linear);
    let inward = (dot(offset, source.aim) / max(distance, 1e-4) - source.edge_cosine) / max(1.0 - source.edge_cosine, 1e-6);
    return all_round * select(1.0, smoothstep(0.0, 0.25, inward) * smoothstep(0.2, 0.6, distance), is_a_beam(source));
}

// What the known lights give a place, and how much of that shows in the air.
struct Shone {
    light: vec3<f32>,
    haze: vec3<f32>,
    // The parts of those that come from fixed sources.
    fixed_light: vec3<f32>,
    fixed_haze: vec3<f32>,
}

// A bit for each source that may reach a cell.
fn sources_near(at: vec2<i32>) -> u32 {
    return textureLoad(afterlight, texel_of(at), 0).a;
}

// Haze is kept to bright light, so that it never passes for a higher band.
fn brightness_of(light: vec3<f32>) -> f32 {
    return smoothstep(0.25, 0.35, strongest(light));
}

// `moving` is 0 for lights as the rules have them, and 1 for where they are in a slide.
fn shine_on(at: vec2<i32>, within: vec2<f32>, moving: f32) -> Shone {
    var shone: Shone;
    for (var left = sources_near(at); left != 0u; left &= left - 1u) {
        let source = source_numbered(lowest_bit(left));
        let offset = vec2<f32>(at - source.at) + within;
        let shifted = offset - source.shift * moving;
        let strength = falloff(source, shifted);
        if strength <= 0.0 {
            continue;
        }
        let light = source.color * strength * passage(source.at, offset).rgb;
        let in_the_air = select(BLOOM * select(0.12, 1.0, source.is_fixed) / (1.0 + 1.1 * dot(shifted, shifted)), BEAM_HAZE, is_a_beam(source));
        let haze = light * in_the_air * brightness_of(light);
        shone.light += light;
        shone.haze += haze;
        shone.fixed_light += light * f32(source.is_fixed);
        shone.fixed_haze += haze * f32(source.is_fixed);
    }
    return shone;
}

// As `firstTrailingBit`, which WebGL2 lacks. The bit becomes a float, whose exponent is its number.
fn lowest_bit(bits: u32) -> u32 {
    return (bitcast<u32>(f32(bits & (0u - bits))) >> 23u) - 127u;
}

fn sight_of(at: vec2<i32>, within: vec2<f32>) -> f32 {
    return passage(uniforms.eye, (vec2<f32>(at - uniforms.eye) + within) * f32(uniforms.has_an_eye)).a;
}

// The remembered light in a slot that the shaped lights do not account for. On a face, that is all of it.
fn afterlight_in(at: vec2<i32>, slot: u32) -> vec3<f32> {
    let roots = vec3<f32>((textureLoad(afterlight, texel_of(at), 0).rgb >> vec3(8u * slot)) & vec3(0xffu)) / 255.0;
    return 2.0 * roots * roots;
}

fn as_remembered(light: vec3<f32>) -> vec3<f32> {
    return AFTERLIGHT * mix(vec3(luminance(light)), light, AFTERLIGHT_COLOR);
}

// Beside the three kinds of knowledge, a centre may be one of these.
const SOLID = 3u;
const PILLAR = 4u;

// Light fades into the unknown, so that gaps in sight are not black rags. It goes by known ground alone, and stops at walls.
fn mist_over(at: vec2<i32>) -> vec3<f32> {
    var mist = vec3(0.0);
    var sides_known = 0.0;
    for (var face = 0u; face < 8u; face++) {
        let way = vec2<i32>(round(outward(face)));
        for (var steps = 1; steps < MIST_REACH; steps++) {
            let there = at + way * steps;
            let cell = cell_at(there);
            if medium_at(there).a > 0.0 || min(medium_at(there - vec2(way.x, 0)).a, medium_at(there - vec2(0, way.y)).a) > 0.0 {
                break;
            } else if cell.knowledge != UNKNOWN {
                let light = steady_light(cell, 0u) * f32(cell.knowledge == IN_VIEW);
                let nearness = max(0.0, 1.0 - length(vec2<f32>(way * steps)) / f32(MIST_REACH));
                mist += light / (1.0 + strongest(light)) * nearness * nearness;
                sides_known += 1.0;
                break;
            }
        }
    }
    // A hole in what is remembered is filled in, at about half of its brightness.
    let filling = smoothstep(2.0, 6.0, sides_known) * (MIST_IN_A_HOLE + 0.12 * as_remembered(shine_on(at, vec2(0.0), 0.0).fixed_light));
    return levelled(MIST * mist + filling, BRIGHTEST_MIST);
}

@vertex
fn centre_vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(corner_of(corner) * 2.0 - 1.0, 0.0, 1.0);
}

// Gives the known lights' light and sight, and then the rules' light, or else mist, and the kind of centre.
@fragment
fn centre_fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<u32> {
    let at = vec2<i32>(position.xy);
    let cell = cell_at(at);
    if medium_at(at).a > 0.0 {
        return pack_pair(vec4(0.0), vec4(vec3(0.0), f32(select(SOLID, PILLAR, has(cell.flags, ROUND)))));
    } else if cell.knowledge != IN_VIEW {
        let mist = mist_over(at) * f32(cell.knowledge == UNKNOWN);
        return pack_pair(vec4(vec3(0.0), sight_of(at, vec2(0.0))), vec4(sqrt(mist), f32(cell.knowledge)));
    }
    let shaped = vec4(shine_on(at, vec2(0.0), 0.0).light, sight_of(at, vec2(0.0)));
    return pack_pair(shaped, vec4(steady_light(cell, 0u), f32(IN_VIEW)));
}

// A weighted sum of centres. In each `vec4`, `a` does for sight what the rest does for light.
struct Blend {
    weights: vec4<f32>,
    shaped: vec4<f32>,
    // The part of `shaped` that the rules bear out, and what they have beyond it.
    borne_out: vec4<f32>,
    surplus: vec4<f32>,
    afterlight: vec3<f32>,
    // Its square root, which is kept more finely, and its weight.
    mist: vec4<f32>,
}

// Returns the kind of centre.
fn blend_in(blend: ptr<function, Blend>, at: vec2<i32>, weight: f32) -> u32 {
    let centre = unpack_pair(textureLoad(centres, clamp(at, vec2(0), uniforms.cell_count - 1), 0));
    let kind = u32(centre.high.a + 0.5);
    let in_view = f32(kind == IN_VIEW);
    let weights = (weight + 1e-5) * vec4(vec3(in_view), f32(kind < SOLID)) * f32(weight >= 0.0);
    let ruled = vec4(centre.high.rgb, in_view);
    (*blend).weights += weights;
    (*blend).shaped += weights * centre.low;
    (*blend).borne_out += weights * min(ruled, centre.low);
    (*blend).surplus += weights * max(ruled - centre.low, vec4(0.0));
    (*blend).afterlight += weights.a * afterlight_in(at, 0u);
    (*blend).mist += weights.a * f32(kind == UNKNOWN) * vec4(centre.high.rgb, 1.0);
    return kind;
}

// A fine sample is the light and how far it is in view, and then the haze and how much of the ground shows.
fn on_ground(at: vec2<i32>, within: vec2<f32>) -> Pair {
    let way = vec2<i32>(sign(within));
    let share = abs(within);
    var blend: Blend;
    let own = blend_in(&blend, at, (1.0 - share.x) * (1.0 - share.y));
    let beside = blend_in(&blend, at + vec2(way.x, 0), share.x * (1.0 - share.y));
    let above = blend_in(&blend, at + vec2(0, way.y), (1.0 - share.x) * share.y);
    // Nothing is blended through the corner where two walls touch.
    let diagonal = blend_in(&blend, at + way, select(share.x * share.y, -1.0, beside == SOLID && above == SOLID));
    let kinds = vec4(own, beside, above, diagonal);
    let gap = 0.5 - share;
    let distances = vec4(0.0, gap.x, gap.y, length(gap));

    let weights = max(blend.weights, vec4(1e-9));
    let trust = (blend.borne_out + 1e-4 * weights) / (blend.shaped + 1e-4 * weights);
    let surplus = blend.surplus / weights;
    let shone = shine_on(at, within, 1.0);
    var seen = blend.weights.r / weights.a;
    if seen > 0.0 && seen < 1.0 {
        // Among tiles that are all in view, a sliver that is hidden would only be clutter.
        seen = max(smoothstep(0.0, 1.0, sight_of(at, within) * trust.a + surplus.a), smoothstep(0.85, 1.0, seen));
    }

    let remembered = as_remembered(shone.fixed_light + blend.afterlight / weights.a);
    let ruled = shone.light * trust.rgb + surplus.rgb;
    let haze = mix(as_remembered(shone.fixed_haze), shone.haze * trust.rgb * brightness_of(ruled), seen);
    let shown = max(seen, smoothstep(0.2, 0.95, 1.0 - blend.mist.a / weights.a));
    let to_a_wall = nearest(distances, kinds == vec4(SOLID));
    let open = mix(0.5, 1.0, smoothstep(-0.1, 0.45, to_a_wall));
    let mist = blend.mist.rgb / max(blend.mist.a, 1e-9) * sqrt(2.0 * to_a_wall);
    return Pair(vec4(mix(remembered, ruled, seen), seen), vec4(mix(mist * mist, haze, shown), shown * open));
}

fn nearest(distances: vec4<f32>, counts: vec4<bool>) -> f32 {
    let counted = select(vec4(0.5), distances, counts);
    return min(min(counted.x, counted.y), min(counted.z, counted.w));
}

// The light that a face shows, and 1 if it is in view.
fn face_light(at: vec2<i32>, face: u32) -> vec4<f32> {
    let cell = cell_at(at);
    let in_view = has(cell.faces_in_view, 1u << face);
    return vec4(select(as_remembered(afterlight_in(at, face / 2u)), steady_light(cell, face / 2u), in_view), f32(in_view));
}

fn outward(face: u32) -> vec2<f32> {
    return vec2(sin(f32(face) * TAU / 8.0), -cos(f32(face) * TAU / 8.0));
}

// The rules light a face alike from any angle. The picture favours one that is turned to the light.
fn facing(at: vec2<i32>, within: vec2<f32>, normal: vec2<f32>) -> vec3<f32> {
    var turned = vec3(1e-2);
    var whole = turned;
    for (var left = sources_near(at); left != 0u; left &= left - 1u) {
        let source = source_numbered(lowest_bit(left));
        let offset = vec2<f32>(at - source.at) + within;
        let cosine = dot(normal, -offset) / max(length(offset), 1e-4);
        let light = source.color * falloff(source, offset) * smoothstep(-0.6, 0.0, cosine);
        turned += light * (0.5 + 0.7 * max(cosine, 0.0));
        whole += light;
    }
    return turned / whole;
}

// Within `depth` of a face, the nearest one's light, which runs on into the same face of the next tile along.
fn on_a_wall(at: vec2<i32>, within: vec2<f32>, bevels: u32, depth: f32) -> vec4<f32> {
    let pixel = vec2<i32>((within + 0.5) * f32(uniforms.tile_pixels - 1) + 0.51);
    let face = bevel_at(pixel, bevels, i32(depth * f32(uniforms.tile_pixels))).face;
    if face == 8u {
        return on_a_slab(at);
    }
    let normal = outward(face);
    let along = within * round(abs(normal.yx)) * f32(face % 2u == 0u);
    let next = at + vec2<i32>(sign(along));
    let share = length(along) * f32(has(cell_at(next).bevels, 1u << face));
    return mix(face_light(at, face), face_light(next, face), share) * vec4(facing(at, within, normal), 1.0);
}

fn on_a_pillar(at: vec2<i32>, within: vec2<f32>) -> vec4<f32> {
    let normal = normalize(within + vec2(0.0, 1e-4));
    let east_or_west = face_light(at, select(6u, 2u, normal.x > 0.0));
    let north_or_south = face_light(at, select(0u, 4u, normal.y > 0.0));
    return mix(north_or_south, east_or_west, normal.x * normal.x) * vec4(facing(at, within, normal), 1.0);
}

// A door, a thicket or the top of a wall shows the light of its brightest face all over.
fn on_a_slab(at: vec2<i32>) -> vec4<f32> {
    let cell = cell_at(at);
    let in_view = cell.faces_in_view != 0u;
    var light = vec4(vec3(0.0), f32(in_view));
    for (var slot = 0u; slot < 4u; slot++) {
        light = max(light, vec4(select(as_remembered(afterlight_in(at, slot)), steady_light(cell, slot), in_view), 0.0));
    }
    return light;
}

struct Patch {
    @builtin(position) position: vec4<f32>,
    // Its cell, flags and bevels.
    @location(0) @interpolate(flat, either) cell: vec4<i32>,
}

// Each tile has its own samples right up to its edges, so none is ever blended across a wall.
fn patch_side() -> i32 {
    return 2 * uniforms.fineness + 1;
}

// The colour of the known ground round a cell, and 0 in `a` if there is none.
fn ground_around(at: vec2<i32>) -> vec4<f32> {
    var sum = vec4(0.0);
    for (var index = 0; index < 9; index++) {
        let cell = cell_at(at + vec2(index % 3, index / 3) - 1);
        sum += vec4(decode_srgb(cell.bg), 1.0) * f32(cell.knowledge != UNKNOWN && !has(cell.flags, OPAQUE));
    }
    return sum / max(sum.a, 1.0);
}

// The edge of sight runs a little way into unknown tiles that lie beside known ground, and mist farther.
fn is_drawn(cell: Cell, at: vec2<i32>) -> bool {
    let mist = unpack_pair(textureLoad(centres, at, 0)).high.rgb;
    return cell.knowledge != UNKNOWN || (medium_at(at).a == 0.0 && (strongest(mist) > 0.0 || ground_around(at).a > 0.0));
}

@vertex
fn fine_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Patch {
    let at = cell_of(index);
    let cell = cell_at(at);
    let position = clip_position(vec2<f32>(at) + corner_of(corner), vec2<f32>(uniforms.cell_count));
    return Patch(select(OFF_SCREEN, position, is_drawn(cell, at)), vec4(at, i32(cell.flags), i32(cell.bevels)));
}

@fragment
fn fine_fragment(input: Patch) -> @location(0) vec4<u32> {
    let at = input.cell.xy;
    let flags = u32(input.cell.z);
    let steps = vec2<i32>(input.position.xy) - at * patch_side() - uniforms.fineness;
    let within = vec2<f32>(steps) / f32(2 * uniforms.fineness);
    var sample = Pair(vec4(0.0), vec4(0.0, 0.0, 0.0, 1.0));
    if !has(flags, OPAQUE) || (has(flags, ROUND) && length(within) > PILLAR_RADIUS + 0.03) {
        sample = on_ground(at, within);
    } else if has(flags, ROUND) {
        sample.low = on_a_pillar(at, within);
    } else if has(flags, WALL) {
        sample.low = on_a_wall(at, within, u32(input.cell.w), select(NARROW_FACE_DEPTH + 0.1, 0.5, has(flags, BARE)));
    } else {
        sample.low = on_a_slab(at);
    }
    return pack_pair(sample.low, sample.high);
}

// Between the four fine samples round a place.
fn fine_sample(at: vec2<i32>, within: vec2<f32>) -> Pair {
    let place = (within + 0.5) * f32(2 * uniforms.fineness);
    let first = at * patch_side() + vec2<i32>(place);
    let share = fract(place);
    let a = unpack_pair(textureLoad(fine_samples, first, 0));
    let b = unpack_pair(textureLoad(fine_samples, first + vec2(1, 0), 0));
    let c = unpack_pair(textureLoad(fine_samples, first + vec2(0, 1), 0));
    let d = unpack_pair(textureLoad(fine_samples, first + vec2(1, 1), 0));
    return Pair(
        mix(mix(a.low, b.low, share.x), mix(c.low, d.low, share.x), share.y),
        mix(mix(a.high, b.high, share.x), mix(c.high, d.high, share.x), share.y),
    );
}
