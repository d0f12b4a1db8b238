//! Opening the graphics device. Bevy's own way gives OpenGL no display, so it could not draw in a window.

use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderCreation;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::path::Path;
use std::sync::Arc;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, MemoryHints, PowerPreference};

/// Small blocks, so that the memory used to upload the sheets is given back.
const MEMORY: MemoryHints = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

/// Takes the place of `RenderPlugin`, which it adds.
pub fn plugin(app: &mut App) {
    let (instance, adapter) = choose(app.world().resource()).expect("no GPU or driver");
    let wanted =
        wgpu::DeviceDescriptor { required_limits: adapter.limits(), memory_hints: MEMORY, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).expect("the GPU cannot be opened");
    debug!("drawing with {} on {}", adapter.get_info().backend, adapter.get_info().name);
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    app.add_plugins(RenderPlugin { render_creation, ..default() });
    // The only meshes are a few tile maps, and the books of a shared buffer take 8 MB.
    app.sub_app_mut(RenderApp).world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
}

/// A card before software, and then Vulkan, Metal or Direct3D before OpenGL. `WGPU_BACKEND` overrules it.
fn choose(display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let best_of = |backends: Backends| {
        let backends = backends & Backends::from_env().unwrap_or(backends);
        let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        let instance = Instance::new(InstanceDescriptor { backends, ..usual });
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let adapter = block_on(
            instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }),
        );
        adapter.ok().map(|adapter| (instance, adapter))
    };
    let is_card = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    match best_of(Backends::PRIMARY) {
        None => best_of(Backends::GL),
        Some(card) if is_card(&card) => Some(card),
        software if may_have_card() => best_of(Backends::GL).filter(is_card).or(software),
        software => software,
    }
}

/// Asking OpenGL would add a tenth of a second to each launch of a machine that has none.
fn may_have_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}
