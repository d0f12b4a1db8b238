//! A picture of the terrain, kept for as long as it holds. A software renderer would otherwise spend
//! half of its time shading tiles that have not changed.

use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_phase::{DrawError, TrackedRenderPass};
use bevy::render::render_resource::{PipelineCache, Texture};
use bevy::render::renderer::{RenderContext, RenderDevice};
use bevy::render::view::{ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use wgpu::{LoadOp, Operations, Origin3d, StoreOp, TexelCopyTextureInfo, TextureDescriptor, TextureUsages};

/// A changed tile map is ready to be drawn within this many frames.
const SETTLING: u8 = 2;

pub fn plugin(app: &mut App) {
    app.add_plugins(ExtractResourcePlugin::<TerrainOnShow>::default());
    app.sub_app_mut(RenderApp).add_systems(Render, plan.in_set(RenderSystems::PrepareResources));
}

/// Terrain is all that is opaque. Whoever changes how it looks must say so here.
#[derive(Resource, ExtractResource, Clone, Copy, Default)]
pub struct TerrainOnShow {
    /// Goes up with each change, other than of `shake`.
    pub edition: u64,
    /// In pixels.
    pub shake: IVec2,
}

#[derive(Resource)]
pub struct KeptTerrain {
    picture: Texture,
    painted: TerrainOnShow,
    /// Counting this frame's.
    paintings_due: u8,
}

fn plan(
    mut commands: Commands,
    target: Single<&ViewTarget>,
    (terrain, pipelines, device): (Res<TerrainOnShow>, Res<PipelineCache>, Res<RenderDevice>),
    kept: Option<ResMut<KeptTerrain>>,
) {
    let Some(window) = target.out_texture().map(|view| view.texture()) else { return };
    let Some(mut kept) = kept.filter(|kept| kept.picture.size() == window.size()) else {
        let picture = device.create_texture(&TextureDescriptor {
            label: Some("kept terrain"),
            size: window.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: window.dimension(),
            format: window.format(),
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        return commands.insert_resource(KeptTerrain { picture, painted: *terrain, paintings_due: SETTLING });
    };
    let is_stale = kept.painted.edition != terrain.edition || pipelines.waiting_pipelines().next().is_some();
    kept.paintings_due = if is_stale { SETTLING } else { kept.paintings_due.saturating_sub(1) };
    if kept.paintings_due > 0 {
        kept.painted = *terrain;
    }
}

impl KeptTerrain {
    /// Covers the window with the terrain, which `paint` draws if the picture no longer holds.
    pub fn show<'w>(
        &self,
        world: &'w World,
        context: &'w mut RenderContext,
        (window, depth): (&wgpu::Texture, &ViewDepthTexture),
        paint: impl for<'p> FnOnce(&mut TrackedRenderPass<'p>, &'p World) -> Result<(), DrawError>,
    ) -> Result {
        if self.paintings_due > 0 {
            let load = LoadOp::Clear(world.resource::<ClearColor>().to_linear().into());
            let mut pass = context.begin_tracked_render_pass(wgpu::RenderPassDescriptor {
                label: Some("terrain"),
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: &self.picture.create_view(&default()),
                    depth_slice: None,
                    resolve_target: None,
                    ops: Operations { load, store: StoreOp::Store },
                })],
                depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
                ..default()
            });
            paint(&mut pass, world)?;
        }
        let size = UVec2::new(window.width(), window.height());
        let mut copy_moved_by = |shift: IVec2| {
            let from = |texture, corner: IVec2| {
                let UVec2 { x, y } = corner.max(IVec2::ZERO).as_uvec2();
                TexelCopyTextureInfo { texture, origin: Origin3d { x, y, z: 0 }, ..window.as_image_copy() }
            };
            let (source, destination) = (from(&self.picture, -shift), from(window, shift));
            let overlap = (size - shift.abs().as_uvec2()).to_extents();
            context.command_encoder().copy_texture_to_texture(source, destination, overlap);
        };
        // The first copy is for the sliver at the edge that a shake uncovers.
        copy_moved_by(IVec2::ZERO);
        let shift = world.resource::<TerrainOnShow>().shake - self.painted.shake;
        if shift != IVec2::ZERO && shift.abs().as_uvec2().cmplt(size).all() {
            copy_moved_by(shift);
        }
        Ok(())
    }
}
