// Colour is linear until `expose` and `encode_srgb`, which come last.

fn luminance(color: vec3<f32>) -> f32 {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

fn strongest(color: vec3<f32>) -> f32 {
    return max(color.r, max(color.g, color.b));
}

// Levels a colour off towards a luminance of `most`, and keeps its hue.
fn levelled(color: vec3<f32>, most: f32) -> vec3<f32> {
    return color * most / length(vec2(most, luminance(color)));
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

// Brings a colour within range without changing its hue, and applies the player's palette and gamma.
fn expose(color: vec3<f32>) -> vec3<f32> {
    return pow(max(color / max(1.0, strongest(color)) * uniforms.palette, vec3(1e-9)), vec3(uniforms.gamma_power));
}

const REMEMBERED_FIGURE = vec3(0.16, 0.22, 0.45);
// A little over 3, to survive rounding to 8 bits.
const FIGURE_CONTRAST = 3.3;
// Above this luminance, not even white has that contrast.
const BRIGHTEST_BACKDROP = 0.26;

// Pales or darkens a figure just enough to stand out from what is behind it.
fn legible(figure: vec3<f32>, backdrop: vec3<f32>) -> vec3<f32> {
    let behind = luminance(backdrop) + 0.05;
    if luminance(backdrop) > BRIGHTEST_BACKDROP {
        return figure * min(1.0, (behind / FIGURE_CONTRAST - 0.05) / max(luminance(figure), 1e-6));
    }
    let missing = behind * FIGURE_CONTRAST - 0.05 - luminance(figure);
    return mix(figure, vec3(1.0), saturate(missing / max(1.0 - luminance(figure), 1e-6)));
}
