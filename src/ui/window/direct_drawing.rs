//! Drawing straight into the window. Bevy draws into a texture and copies that, for effects that this game
//! does not use, and without a graphics card the copy is a quarter of each frame.

use super::kept_terrain::KeptTerrain;
use bevy::core_pipeline::core_2d::{AlphaMask2d, Core2dPlugin, Opaque2d, Transparent2d};
use bevy::core_pipeline::tonemapping::{
    TonemappingPlugin, init_tonemapping_pipeline, prepare_view_tonemapping_pipelines,
};
use bevy::ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly;
use bevy::prelude::*;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    CachedRenderPipelineId, PipelineCache, RenderPassDescriptor, StoreOp, TextureFormat,
};
use bevy::render::renderer::{
    PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue,
};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};

/// Takes the place of `CorePipelinePlugin`, whose 3D half is a sixth of the time to launch.
pub fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, TonemappingPlugin));
    let renderer = app.sub_app_mut(RenderApp);
    // Sprites bind the tone mapper's tables, but its own pass is never run.
    renderer
        .remove_systems_in_set(RenderStartup, init_tonemapping_pipeline, RemoveSystemsOnly)
        .and(renderer.remove_systems_in_set(Render, prepare_view_tonemapping_pipelines, RemoveSystemsOnly))
        .expect("the tone mapper has just added them");
    let before_pipelines_are_chosen = take_the_windows_format
        .after(RenderSystems::ExtractCommands)
        .before(RenderSystems::PrepareAssets)
        .before(RenderSystems::CreateViews);
    renderer.add_systems(Render, before_pipelines_are_chosen);
    renderer.add_systems(
        RenderGraph,
        (
            wait_for_shaders.in_set(RenderGraphSystems::Begin),
            draw.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn take_the_windows_format(windows: Res<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    let format = windows.values().find_map(|window| window.swap_chain_texture_view_format);
    // Shaders are compiled for it from the first frame, when it can only be guessed.
    views
        .iter_mut()
        .for_each(|mut view| view.target_format = format.unwrap_or(TextureFormat::Bgra8UnormSrgb));
}

/// A frame that did not wait would be half drawn. The first is empty, so its shaders compile beside the loading.
fn wait_for_shaders(
    _drawn: Single<&ViewTarget>,
    mut pipelines: ResMut<PipelineCache>,
    mut is_begun: Local<bool>,
) {
    if std::mem::replace(&mut *is_begun, true) {
        for id in Vec::from_iter(pipelines.waiting_pipelines()) {
            pipelines.block_on_render_pipeline(CachedRenderPipelineId::new(id));
        }
    }
}

fn draw(
    world: &World,
    camera: Single<(Entity, &ExtractedView, &ViewTarget, &ViewDepthTexture, Option<&UiCameraView>)>,
    views: Query<&ExtractedView>,
    (opaque, masked): (Res<ViewBinnedRenderPhases<Opaque2d>>, Res<ViewBinnedRenderPhases<AlphaMask2d>>),
    (blended, interface): (
        Res<ViewSortedRenderPhases<Transparent2d>>,
        Res<ViewSortedRenderPhases<TransparentUi>>,
    ),
    (background, kept): (Res<ClearColor>, Option<Res<KeptTerrain>>),
    mut context: RenderContext,
) -> Result {
    let (entity, view, target, depth, interface_view) = *camera;
    let key = &view.retained_view_entity;
    // If the guess at the format was wrong, the first frame is only cleared.
    let is_ready = target.out_texture_view_format() == Some(view.target_format);
    let kept = kept.zip(target.out_texture()).filter(|_| is_ready);
    if let Some((kept, window)) = &kept {
        kept.show(world, &mut context, (window.texture(), depth), |pass, world| {
            opaque.get(key).map_or(Ok(()), |phase| phase.render(pass, world, entity))
        })?;
    }
    // Only the first use in a frame clears it.
    let window = || [target.out_texture_color_attachment(kept.is_none().then(|| background.0.into()))];
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("board"),
        color_attachments: &window(),
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    if !is_ready {
        return Ok(());
    }
    if kept.is_none() {
        opaque.get(key).map(|phase| phase.render(&mut pass, world, entity)).transpose()?;
    }
    masked.get(key).map(|phase| phase.render(&mut pass, world, entity)).transpose()?;
    blended.get(key).map(|phase| phase.render(&mut pass, world, entity)).transpose()?;
    drop(pass);

    if let Some(&UiCameraView(entity)) = interface_view
        && let Some(phase) = views.get(entity).ok().and_then(|view| interface.get(&view.retained_view_entity))
    {
        let descriptor =
            RenderPassDescriptor { label: Some("interface"), color_attachments: &window(), ..default() };
        phase.render(&mut context.begin_tracked_render_pass(descriptor), world, entity)?;
    }
    Ok(())
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
