// Which face of a wall covers a pixel, in the plain picture and the shaped one alike.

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
fn bevel_at(pixel: vec2<i32>, faces: u32, width: i32) -> Bevel {
    let far = uniforms.tile_pixels - 1 - pixel;
    let to_side = vec4(pixel.y, far.x, far.y, pixel.x);
    let to_corner = max(to_side, to_side.yzwx);
    // A corner exists only where the side before it does not, so the two can share a lane.
    let bits = vec4(faces) >> vec4(0u, 2u, 4u, 6u);
    let is_corner = (bits & vec4(2u)) != vec4(0u);
    let distance = choose(choose(vec4(width), to_corner, is_corner), to_side, (bits & vec4(1u)) != vec4(0u));
    // The face's number rides in the low bits, so that one minimum finds both.
    let ranked = distance * 8 + vec4(0, 2, 4, 6) + vec4<i32>(is_corner);
    let nearest = min(min(ranked.x, ranked.y), min(ranked.z, ranked.w));
    return Bevel(select(8u, u32(nearest & 7), nearest >> 3u < width), f32(nearest >> 3u) / f32(width));
}
