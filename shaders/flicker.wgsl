// Flicker is a pure function of time, whose mean is the steady light. This stage runs once for each sample.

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
    return vec4(corner_of(corner) * 2.0 - 1.0, 0.0, 1.0);
}

// WebGL2 cannot draw to floats, so the light is given as bits.
@fragment
fn flicker_fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<u32> {
    let sample = textureLoad(steady_samples, vec2<u32>(position.xy), 0);
    let steady = bitcast<vec3<f32>>(sample.rgb);
    var change = vec3(0.0);
    for (var index = 0u; index < 3u; index++) {
        let share = textureLoad(shares, texel(3u * sample.a + index), 0);
        change += bitcast<vec3<f32>>(share.rgb) * swing(share.a);
    }
    // Where negative light has left nothing, nothing flickers.
    return bitcast<vec4<u32>>(vec4(steady + clamp(change, -steady, steady), 0.0));
}
