// Put before each of the ground's shaders. Whatever is looked up through these has no seam on a planet.
precision highp float;

uniform vec2 uMapTiles;
// Half a tile's width and height, and the rise of a tile, in pixels of the picture.
uniform vec3 uTilePx;
// The cos and sin of projection.ts.
uniform vec2 uTurn;

#ifdef PLANET

// An image of the map. WebGL cannot repeat one of any width, so its two ends are blended here.
vec4 mapTexel(sampler2D image, vec2 map) {
  vec4 texel = texture2D(image, map);
  float beyond = 0.5 - min(map.x, 1.0 - map.x) * uMapTiles.x;
  return beyond > 0.0 ? mix(texel, texture2D(image, vec2(1.0 - map.x, map.y)), beyond) : texel;
}

vec2 repeating(vec2 point, vec2 size, float lap) {
  return point * vec2(max(1.0, floor(lap / size.x + 0.5)) / lap, 1.0 / size.y);
}

#else

#define mapTexel texture2D
#define repeating(point, size, lap) ((point) / (size))

#endif

// Where a place lies in a repeating image about `tiles` across.
vec2 onMap(vec2 place, vec2 tiles) {
  return repeating(place, tiles, uMapTiles.x);
}

vec2 onMap(vec2 place, float tiles) {
  return onMap(place, vec2(tiles));
}

vec2 onPicture(vec2 picture, float px) {
  return repeating(picture, vec2(px), uMapTiles.x * uTurn.x * uTilePx.x);
}
