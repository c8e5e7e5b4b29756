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
}

@vertex
fn panel_vertex(@builtin(vertex_index) corner: u32, @location(0) rectangle: vec4<f32>, @location(1) color: vec4<f32>) -> Panel {
    return Panel(clip_position(rectangle.xy + corner_of(corner) * rectangle.zw, uniforms.screen), color);
}

// Panels are given in sRGB, like the text on them, and no gamma applies to either.
@fragment
fn panel_fragment(panel: Panel) -> @location(0) vec4<f32> {
    return panel.color;
}
