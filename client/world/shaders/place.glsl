// Shared by the ground's vertex shaders: heights, and the projection of projection.ts.
uniform sampler2D uHeights;
// The picture point at the centre of the screen, and the scale from the picture to clip space.
uniform vec4 uCamera;
// The first tile of this patch, and the tiles between its vertices.
uniform vec3 uPatch;
// How far east this copy of a planet is drawn: whole laps, in tiles.
uniform float uShift;

attribute vec2 inGrid;

// Vertices stand on tile centres, where heights are exact.
vec2 placeOf(vec2 grid) {
  return clamp(uPatch.xy + grid * uPatch.z - 0.5, vec2(0.0), uMapTiles);
}

float heightAt(vec2 place) {
  vec2 steps = mapTexel(uHeights, place / uMapTiles).rg;
  return steps.r * 255.0 + steps.g * (255.0 / 256.0) - 64.0;
}

float depthOf(vec2 place) {
  return dot(place, uTurn.yx);
}

vec2 pictureOf(vec2 place, float height) {
  return vec2((place.x * uTurn.x - place.y * uTurn.y) * uTilePx.x, depthOf(place) * uTilePx.y - height * uTilePx.z);
}

// Depth is on the same scale as in sprite.vert, so that hills hide what stands behind them.
vec4 clipOf(vec2 place, float height) {
  // Shifted while still in tiles, where sums are exact, so that two copies meet without a crack.
  vec2 picture = pictureOf(place + vec2(uShift, 0.0), height);
  return vec4((picture - uCamera.xy) * uCamera.zw, 1.0 - (depthOf(place) + 64.0) / 2048.0, 1.0);
}
