// In place of Bevy's tile map shader, whose tints, flips and discards double a software renderer's work.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var pictures: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var smoothing: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var tiles: texture_2d<u32>;

const EMPTY = 0xffffu;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(tiles));
    let place = in.uv * size;
    let tile = clamp(floor(place), vec2(0.0), size - 1.0);
    let picture = textureLoad(tiles, vec2<i32>(vec2(tile.x, size.y - 1.0 - tile.y)), 0).r;
    let colour = textureSampleLevel(pictures, smoothing, place - tile, picture, 0.0);
    return select(colour, vec4(0.0), picture == EMPTY);
}
