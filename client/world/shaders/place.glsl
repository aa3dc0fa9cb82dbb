// Shared by the ground's vertex shaders: heights, and the projection of projection.ts.
precision highp float;

uniform sampler2D uHeights;
uniform vec2 uMapTiles;
uniform vec3 uTilePx;
// The picture point at the centre of the screen, and the scale from the picture to clip space.
uniform vec4 uCamera;
// The first tile of this patch, and the tiles between its vertices.
uniform vec3 uPatch;

attribute vec2 inGrid;

// Vertices stand on tile centres, where heights are exact.
vec2 placeOf(vec2 grid) {
  return clamp(uPatch.xy + grid * uPatch.z - 0.5, vec2(0.0), uMapTiles);
}

float heightAt(vec2 place) {
  vec2 steps = texture2D(uHeights, place / uMapTiles).rg;
  return steps.r * 255.0 + steps.g * (255.0 / 256.0) - 64.0;
}

vec2 pictureOf(vec2 place, float height) {
  return vec2((place.x - place.y) * uTilePx.x, (place.x + place.y) * uTilePx.y - height * uTilePx.z);
}

// Depth is x + y, on the same scale as in sprite.vert, so that hills hide what stands behind them.
vec4 clipOf(vec2 place, vec2 picture) {
  return vec4((picture - uCamera.xy) * uCamera.zw, 1.0 - (place.x + place.y + 64.0) / 2048.0, 1.0);
}
