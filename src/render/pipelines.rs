//! The stages in `shaders/`, compiled.

use super::inputs::TEXTURES;
use super::packing::{PackedPanel, PackedParticle};
use super::pieces::Piece;
use super::{RenderError, data_texture};

/// What is joined onto `grid.wgsl`, which a game may replace. It goes after, so that errors have the right lines.
const FIXED_PARTS: &str = concat!(
    include_str!("../../shaders/inputs.wgsl"),
    include_str!("../../shaders/color.wgsl"),
    include_str!("../../shaders/bevels.wgsl"),
    include_str!("../../shaders/flicker.wgsl"),
    include_str!("../../shaders/shaping.wgsl"),
    include_str!("../../shaders/plain.wgsl"),
    include_str!("../../shaders/overlays.wgsl"),
);

pub struct Pipelines {
    pub format: wgpu::TextureFormat,
    inputs: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    pub flicker: wgpu::RenderPipeline,
    pub centres: wgpu::RenderPipeline,
    pub fine: wgpu::RenderPipeline,
    pub tiles: wgpu::RenderPipeline,
    pub pieces: wgpu::RenderPipeline,
    pub plain: wgpu::RenderPipeline,
    pub particles: wgpu::RenderPipeline,
    pub panels: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        shader: &str,
    ) -> Result<Self, RenderError> {
        // WGSL that is valid, but that the backend cannot translate, gives an internal error. A page cannot wait
        // to be told of either, so there they are faults of the device.
        let filters = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation];
        let scopes =
            cfg!(not(target_family = "wasm")).then(|| filters.map(|filter| device.push_error_scope(filter)));
        let source = wgpu::ShaderSource::Wgsl(format!("{shader}\n{FIXED_PARTS}").into());
        let module =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("grid.wgsl"), source });
        let inputs = input_layout(device);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&inputs)],
            ..Default::default()
        });
        let stage =
            |name: &str, target: wgpu::ColorTargetState, buffers: &[Option<wgpu::VertexBufferLayout>]| {
                device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    label: Some(name),
                    layout: Some(&layout),
                    vertex: wgpu::VertexState {
                        module: &module,
                        entry_point: Some(&format!("{name}_vertex")),
                        compilation_options: Default::default(),
                        buffers,
                    },
                    fragment: Some(wgpu::FragmentState {
                        module: &module,
                        entry_point: Some(&format!("{name}_fragment")),
                        compilation_options: Default::default(),
                        targets: &[Some(target)],
                    }),
                    primitive: wgpu::PrimitiveState {
                        topology: wgpu::PrimitiveTopology::TriangleStrip,
                        ..Default::default()
                    },
                    depth_stencil: None,
                    multisample: Default::default(),
                    multiview_mask: None,
                    cache: None,
                })
            };
        let blended = |blend| wgpu::ColorTargetState { blend: Some(blend), ..format.into() };
        let pipelines = Self {
            format,
            flicker: stage("flicker", data_texture::FORMAT.into(), &[]),
            centres: stage("centre", data_texture::FORMAT.into(), &[]),
            fine: stage("fine", data_texture::FORMAT.into(), &[]),
            tiles: stage("tile", format.into(), &[]),
            pieces: stage(
                "piece",
                blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                &[Some(Piece::LAYOUT)],
            ),
            plain: stage("plain", format.into(), &[]),
            particles: stage(
                "particle",
                blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                &[Some(PackedParticle::LAYOUT)],
            ),
            panels: stage("panel", blended(wgpu::BlendState::ALPHA_BLENDING), &[Some(PackedPanel::LAYOUT)]),
            inputs,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
        };
        let Some([untranslated, invalid]) = scopes else { return Ok(pipelines) };
        let [invalid, untranslated] = [invalid, untranslated].map(|scope| pollster::block_on(scope.pop()));
        let Some(error) = invalid.or(untranslated) else { return Ok(pipelines) };
        let messages = pollster::block_on(module.get_compilation_info()).messages;
        let cause = messages.first().map_or_else(|| error.to_string(), |message| message.message.clone());
        Err(RenderError::Shader(cause.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    pub fn bind(
        &self,
        device: &wgpu::Device,
        uniforms: &wgpu::Buffer,
        atlas: &wgpu::TextureView,
        textures: [&wgpu::TextureView; TEXTURES],
    ) -> wgpu::BindGroup {
        use wgpu::BindingResource::{Sampler, TextureView};
        let resources = [uniforms.as_entire_binding(), TextureView(atlas), Sampler(&self.sampler)]
            .into_iter()
            .chain(textures.map(TextureView));
        let entries = Vec::from_iter(
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }),
        );
        device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.inputs,
            entries: &entries,
        })
    }
}

fn input_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    use wgpu::TextureSampleType::{Float, Uint};
    let uniforms = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = |sample_type| wgpu::BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let types =
        [uniforms, texture(Float { filterable: true }), sampler].into_iter().chain([texture(Uint); TEXTURES]);
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &Vec::from_iter((0..).zip(types).map(entry)),
    })
}
