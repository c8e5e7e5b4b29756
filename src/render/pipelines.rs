//! The stages of `shaders/grid.wgsl`, compiled.

use super::packing::{PackedPanel, PackedParticle};
use super::{RenderError, data_texture};

pub struct Pipelines {
    pub format: wgpu::TextureFormat,
    inputs: wgpu::BindGroupLayout,
    pub flicker: wgpu::RenderPipeline,
    pub tiles: wgpu::RenderPipeline,
    pub particles: wgpu::RenderPipeline,
    pub panels: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        shader: &str,
    ) -> Result<Self, RenderError> {
        // WGSL that is valid, but that the backend cannot translate, gives an internal error.
        let untranslated = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let invalid = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let source = wgpu::ShaderSource::Wgsl(shader.into());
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
            tiles: stage("tile", format.into(), &[]),
            particles: stage(
                "particle",
                blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                &[Some(PackedParticle::LAYOUT)],
            ),
            panels: stage("panel", blended(wgpu::BlendState::ALPHA_BLENDING), &[Some(PackedPanel::LAYOUT)]),
            inputs,
        };
        let [invalid, untranslated] = [invalid, untranslated].map(|scope| pollster::block_on(scope.pop()));
        let Some(error) = invalid.or(untranslated) else { return Ok(pipelines) };
        let messages = pollster::block_on(module.get_compilation_info()).messages;
        let cause = messages.first().map_or_else(|| error.to_string(), |message| message.message.clone());
        Err(RenderError::Shader(cause.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    /// `textures` are the samples, the cells and the atlas.
    pub fn bind(
        &self,
        device: &wgpu::Device,
        uniforms: &wgpu::Buffer,
        textures: [&wgpu::TextureView; 3],
    ) -> wgpu::BindGroup {
        let resources = [uniforms.as_entire_binding()]
            .into_iter()
            .chain(textures.map(wgpu::BindingResource::TextureView));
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
    let types = [uniforms, texture(Uint), texture(Uint), texture(Float { filterable: false })];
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
