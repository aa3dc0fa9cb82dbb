// A cut side of the slab that faces the viewer: a strip from the map's edge down to its base.
uniform vec2 uAlong;
uniform float uBaseHeight;
// The size of a device pixel in pixels of the picture.
uniform float uPixel;

varying vec2 vMap;
varying vec3 vCut;

void main() {
  vec2 place = placeOf(inGrid.x * uAlong);
  float top = heightAt(place);
  float height = mix(top, uBaseHeight, inGrid.y);
  vMap = place / uMapTiles;
  vCut = vec3(dot(place, uAlong), height, top);
  readSeason(vMap);
  gl_Position = clipOf(place, height);
  // Two programs need not round a shared edge alike, so the top laps the surface by a pixel.
  gl_Position.y -= (1.0 - inGrid.y) * uPixel * uCamera.w;
  vClip = gl_Position.xy;
}
