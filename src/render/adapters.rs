//! Which adapter a window is drawn by.

/// Software renderers that wgpu takes for GPUs, since GL gives it nothing but a name to go by.
const SOFTWARE_NAMES: [&str; 4] =
    ["softpipe", "SwiftShader", "Software Rasterizer", "Microsoft Basic Render Driver"];

/// An adapter, as it is known from one opening to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdapterId {
    name: String,
    backend: wgpu::Backend,
    pub is_software: bool,
}

impl AdapterId {
    pub(super) fn of(info: wgpu::AdapterInfo) -> Self {
        let is_software = info.device_type == wgpu::DeviceType::Cpu
            || SOFTWARE_NAMES.iter().any(|name| info.name.contains(name));
        Self { name: info.name, backend: info.backend, is_software }
    }
}

impl std::fmt::Display for AdapterId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} on {}", self.name, self.backend)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference<'a> {
    /// Any real GPU before any software one.
    Fastest,
    Only(&'a AdapterId),
    /// The fastest of the others, and this one last.
    Avoiding(&'a AdapterId),
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// There is no need to look further.
    Ideal,
    Software,
    Avoided,
}

impl Preference<'_> {
    /// An adapter with no rank is not to be used.
    pub(super) fn rank(self, adapter: &AdapterId) -> Option<Rank> {
        match self {
            Self::Only(wanted) => (adapter == wanted).then_some(Rank::Ideal),
            Self::Avoiding(avoided) if adapter == avoided => Some(Rank::Avoided),
            _ if adapter.is_software => Some(Rank::Software),
            _ => Some(Rank::Ideal),
        }
    }
}

#[cfg(test)]
mod tests {
    use wgpu::{Backend, DeviceType};

    use super::*;

    fn adapter(name: &str, kind: DeviceType, backend: Backend) -> AdapterId {
        AdapterId::of(wgpu::AdapterInfo { name: name.to_owned(), ..wgpu::AdapterInfo::new(kind, backend) })
    }

    #[test]
    fn a_real_gpu_comes_first_unless_it_has_failed() {
        let real = adapter("AMD CEDAR", DeviceType::Other, Backend::Gl);
        let software = adapter("llvmpipe", DeviceType::Cpu, Backend::Vulkan);
        let disguised = adapter("softpipe", DeviceType::Other, Backend::Gl);
        let ranks = |preference: Preference| [&real, &software, &disguised].map(|one| preference.rank(one));
        assert_eq!(ranks(Preference::Fastest), [Rank::Ideal, Rank::Software, Rank::Software].map(Some));
        assert_eq!(ranks(Preference::Only(&software)), [None, Some(Rank::Ideal), None]);
        assert_eq!(
            ranks(Preference::Avoiding(&real)),
            [Rank::Avoided, Rank::Software, Rank::Software].map(Some)
        );
    }
}
