//! Opening the graphics device. Bevy's own way gives OpenGL no display, so it could not draw in a window.

use super::{kept_terrain, surface};
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderCreation;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use wgpu::{
    Adapter, Backend, Backends, DeviceType, Instance, InstanceDescriptor, InstanceFlags, MemoryHints,
    PowerPreference,
};
use winit::event_loop::OwnedDisplayHandle;

/// Small blocks, so that the memory used to upload the sheets is given back.
const MEMORY: MemoryHints = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

#[derive(Resource)]
struct Opening(JoinHandle<Option<(Instance, Adapter)>>);

pub fn begin_opening(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    app.insert_resource(Opening(thread::spawn(move || choose(&display))));
}

/// Takes the place of `RenderPlugin`, which it adds.
pub fn plugin(app: &mut App) {
    let Opening(thread) = app.world_mut().remove_resource().expect("`begin_opening` comes first");
    let (instance, adapter) = thread.join().ok().flatten().expect("no GPU or driver");
    let wanted =
        wgpu::DeviceDescriptor { required_limits: adapter.limits(), memory_hints: MEMORY, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).expect("the GPU cannot be opened");
    let wgpu::AdapterInfo { backend, name, device_type, .. } = adapter.get_info();
    debug!("drawing with {backend} on {name}");
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );

    app.add_plugins(RenderPlugin { render_creation, ..default() });
    // A card has no need of it, and OpenGL cannot copy to a window.
    if (device_type, backend) == (DeviceType::Cpu, Backend::Vulkan) {
        app.add_plugins((surface::plugin, kept_terrain::plugin));
    }
    // The only meshes are a few tile maps, and the books of a shared buffer take 8 MB.
    app.sub_app_mut(RenderApp).world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
}

/// A card before software, and then Vulkan, Metal or Direct3D before OpenGL. `WGPU_BACKEND` overrules it.
fn choose(display: &OwnedDisplayHandle) -> Option<(Instance, Adapter)> {
    let best_of = |backends: Backends| {
        let backends = backends & Backends::from_env().unwrap_or(backends);
        let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        // The usual flags compile a shader to check indirect draws, of which there are none.
        let flags = InstanceFlags::empty().with_env();
        let instance = Instance::new(InstanceDescriptor { backends, flags, ..usual });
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
