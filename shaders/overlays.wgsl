// What lies over the map: sparks and smoke, and the interface's flat rectangles.

struct Particle {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 across the disc.
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat, either) color: vec4<f32>,
}

// Blending is premultiplied, so a particle with no alpha adds to what is behind it.
@vertex
fn particle_vertex(@builtin(vertex_index) corner: u32, @location(0) disc: vec4<f32>, @location(1) color: vec4<f32>) -> Particle {
    let offset = corner_of(corner) * 2.0 - 1.0;
    return Particle(clip_position(disc.xy + offset * disc.z, uniforms.screen), offset, vec4(encode_srgb(expose(color.rgb)), color.a) * disc.w);
}

@fragment
fn particle_fragment(particle: Particle) -> @location(0) vec4<f32> {
    let closeness = max(0.0, 1.0 - dot(particle.offset, particle.offset));
    return particle.color * closeness * closeness;
}

struct Panel {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) color: vec4<f32>,
    // In pixels: the least and the most that its corners' centres are, and their radius.
    @location(1) @interpolate(flat, either) core: vec4<f32>,
    @location(2) @interpolate(flat, either) rounding: f32,
}

@vertex
fn panel_vertex(@builtin(vertex_index) corner: u32, @location(0) rectangle: vec4<f32>, @location(1) color: vec4<f32>, @location(2) rounding: f32) -> Panel {
    let core = vec4(rectangle.xy + rounding, rectangle.xy + rectangle.zw - rounding);
    return Panel(clip_position(rectangle.xy + corner_of(corner) * rectangle.zw, uniforms.screen), color, core, rounding);
}

// Panels are given in sRGB, like the text on them, and no gamma applies to either.
@fragment
fn panel_fragment(panel: Panel) -> @location(0) vec4<f32> {
    let outside = length(max(max(panel.core.xy - panel.position.xy, panel.position.xy - panel.core.zw), vec2(0.0)));
    return vec4(panel.color.rgb, panel.color.a * saturate(max(panel.rounding, 0.5) + 0.5 - outside));
}
