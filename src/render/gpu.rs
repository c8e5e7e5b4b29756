//! Finding an adapter, and opening a device on it.

use super::RenderError;
use super::faults::{Faults, guard_opening};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Backend {
    Vulkan,
    Gl,
    Metal,
    Dx12,
}

impl std::fmt::Display for Backend {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// The backends to try, with the one that is best for a window first.
pub(super) fn candidates(backend: Option<Backend>) -> Vec<wgpu::Backends> {
    match backend {
        None => vec![wgpu::Backends::PRIMARY, wgpu::Backends::GL],
        Some(Backend::Vulkan) => vec![wgpu::Backends::VULKAN],
        Some(Backend::Gl) => vec![wgpu::Backends::GL],
        Some(Backend::Metal) => vec![wgpu::Backends::METAL],
        Some(Backend::Dx12) => vec![wgpu::Backends::DX12],
    }
}

#[derive(Clone)]
pub(super) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub faults: Faults,
}

impl Gpu {
    pub fn open(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        guard_opening(|| pollster::block_on(Self::request(adapter)))
    }

    pub async fn request(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor {
            required_limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(RenderError::device)?;
        Ok(Self { faults: Faults::of(&device), device, queue })
    }

    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// It can be copied to, besides its `usage`.
    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// Writes `bytes` as a block of `width` by `height` texels, starting at the left of `row`.
    pub fn write(&self, texture: &wgpu::Texture, row: u32, [width, height]: [u32; 2], bytes: &[u8]) {
        let target = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: 0, y: row, z: 0 },
            ..texture.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes.len() as u32 / height),
            ..Default::default()
        };
        self.queue.write_texture(
            target,
            bytes,
            layout,
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_device_is_a_fault() {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let gpu =
            Gpu::open(&pollster::block_on(instance.request_adapter(&Default::default())).unwrap()).unwrap();
        assert_eq!(gpu.faults.check(), Ok(()));
        gpu.device.destroy();
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();
        assert!(gpu.faults.check().unwrap_err().to_string().contains("lost"));
    }
}
