//! Drawing straight into the window. Bevy draws into a texture and copies that, for effects that this game
//! does not use, and without a graphics card the copy is a quarter of each frame.

use bevy::core_pipeline::Core2d;
use bevy::core_pipeline::core_2d::{AlphaMask2d, Opaque2d, Transparent2d};
use bevy::prelude::*;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};

pub fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let before_pipelines_are_chosen = take_the_windows_format
        .after(RenderSystems::ExtractCommands)
        .before(RenderSystems::PrepareAssets)
        .before(RenderSystems::CreateViews);
    renderer.add_systems(Render, before_pipelines_are_chosen);
    renderer.add_schedule(Core2d::base_schedule()).add_systems(Core2d, draw);
}

fn take_the_windows_format(windows: Res<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

fn draw(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture, Option<&UiCameraView>)>,
    views: Query<&ExtractedView>,
    (opaque, masked): (Res<ViewBinnedRenderPhases<Opaque2d>>, Res<ViewBinnedRenderPhases<AlphaMask2d>>),
    (blended, interface): (
        Res<ViewSortedRenderPhases<Transparent2d>>,
        Res<ViewSortedRenderPhases<TransparentUi>>,
    ),
    background: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let (entity, (view, target, depth, interface_view)) = (camera.entity(), camera.into_inner());
    // Only the first use in a frame clears it.
    let window = || [target.out_texture_color_attachment(Some(background.0.into()))];
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("board"),
        color_attachments: &window(),
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    // A window's format is not known until its first frame.
    if target.out_texture_view_format() != Some(view.target_format) {
        return Ok(());
    }
    let key = &view.retained_view_entity;
    opaque.get(key).map(|phase| phase.render(&mut pass, world, entity)).transpose()?;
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
