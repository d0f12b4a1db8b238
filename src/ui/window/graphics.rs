//! Choosing the graphics device. Bevy's own way gives OpenGL no display, so it could not draw in a window,
//! and chooses before there is a window to try.

use super::crash::NO_DEVICE;
use crate::ui::base::{Lack, Notices};
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderCreation, RenderResources};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use bevy::winit::DisplayHandleWrapper;
use std::sync::Arc;
use wgpu::{
    Backends, DeviceDescriptor, DeviceLostReason, DeviceType, ErrorFilter, Instance, InstanceDescriptor,
    InstanceFlags,
};

/// Adds Bevy's `RenderPlugin` with the best device, and changes that if it cannot draw in the window.
pub struct GraphicsPlugin;

/// Checks the chosen device once the window exists, and switches if need be. It finishes after `RenderPlugin`.
struct TryInWindow(RenderResources);

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let best = devices(app.world()).next().expect(NO_DEVICE);
        let render_creation = RenderCreation::Manual(best.clone());
        app.add_plugins((RenderPlugin { render_creation, ..default() }, TryInWindow(best)));
    }
}

impl Plugin for TryInWindow {
    fn build(&self, _: &mut App) {}

    fn ready(&self, app: &App) -> bool {
        window(app.world()).is_some()
    }

    fn finish(&self, app: &mut App) {
        let (window, size) = window(app.world()).expect("`ready` waits for it");
        if !can_draw(&self.0, &window, size) {
            let next = devices(app.world()).find(|device| can_draw(device, &window, size));
            switch_to(next.expect(NO_DEVICE), app);
        }
        let adapter = app.world().resource::<RenderAdapterInfo>();
        debug!("drawing with {} on {}", adapter.backend, adapter.name);
        let is_software = adapter.device_type == DeviceType::Cpu;
        app.world_mut().resource_mut::<Notices>().set_lack(Lack::GraphicsCard, is_software);
    }
}

fn window(world: &World) -> Option<(RawHandleWrapper, UVec2)> {
    let (handle, window) = world.try_query::<(&RawHandleWrapper, &Window)>()?.single(world).ok()?;
    Some((handle.clone(), window.physical_size()))
}

/// Each device that opens: cards before software, and Vulkan, Metal or Direct3D before OpenGL.
/// `WGPU_BACKEND` narrows the choice.
fn devices(world: &World) -> impl Iterator<Item = RenderResources> {
    let display = &world.resource::<DisplayHandleWrapper>().0;
    let order =
        [(true, Backends::PRIMARY), (true, Backends::GL), (false, Backends::PRIMARY), (false, Backends::GL)];
    order.into_iter().flat_map(|(is_card, backends)| {
        let backends = backends & Backends::from_env().unwrap_or(backends);
        let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        // The usual flags compile a shader to check indirect draws, of which there are none.
        let flags = InstanceFlags::empty().with_env();
        let instance = Instance::new(InstanceDescriptor { backends, flags, ..usual });
        let mut adapters = block_on(instance.enumerate_adapters(backends));
        adapters.retain(|adapter| (adapter.get_info().device_type != DeviceType::Cpu) == is_card);
        adapters.sort_by_key(|adapter| adapter.get_info().device_type != DeviceType::DiscreteGpu);
        adapters.into_iter().filter_map(move |adapter| open(instance.clone(), adapter))
    })
}

fn open(instance: Instance, adapter: wgpu::Adapter) -> Option<RenderResources> {
    let (wanted, info) =
        (DeviceDescriptor { required_limits: adapter.limits(), ..default() }, adapter.get_info());
    let opened = block_on(adapter.request_device(&wanted));
    let (device, queue) = opened.inspect_err(|error| warn!("{} will not open: {error}", info.name)).ok()?;
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Configures a real surface, because a laptop's second card may claim support and then fail.
fn can_draw(resources: &RenderResources, window: &RawHandleWrapper, size: UVec2) -> bool {
    let RenderResources(device, _, info, adapter, instance) = resources;
    // SAFETY: plugins finish on the main thread, where some systems need a window to be used.
    let surface = instance.create_surface(unsafe { window.get_handle() });
    let size = size.clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
    let is_able = surface.is_ok_and(|surface| {
        surface.get_default_config(adapter, size.x, size.y).is_some_and(|configuration| {
            let errors = device.wgpu_device().push_error_scope(ErrorFilter::Validation);
            surface.configure(device.wgpu_device(), &configuration);
            block_on(errors.pop()).is_none()
        })
    });
    if !is_able {
        debug!("{} on {} cannot draw in this window", info.backend, info.name);
    }
    is_able
}

/// Bevy makes its buffers and pipelines in the first frame, so only its error handlers stay on the old device.
fn switch_to(RenderResources(device, queue, info, adapter, instance): RenderResources, app: &mut App) {
    device.wgpu_device().set_device_lost_callback(|reason, message| {
        assert!(reason == DeviceLostReason::Destroyed, "drawing failed: {message}");
    });
    for part in app.sub_apps_mut().iter_mut() {
        part.insert_resource(device.clone()).insert_resource(queue.clone());
        part.insert_resource(info.clone()).insert_resource(adapter.clone());
    }
    let pipelines = PipelineCache::new(device, adapter, false);
    app.sub_app_mut(RenderApp).insert_resource(instance).insert_resource(pipelines);
}
