// The surface of the land. Cloud shadows and gusts are broad enough to be worked out here and not for each pixel.
uniform sampler2D uMottle;
uniform float uSeconds;
// How far the wind has carried the shadows of clouds, in tiles.
uniform vec2 uDrift;
// With a climate, a clear sky casts fewer.
uniform float uClearing;

varying vec2 vMap;
varying vec2 vPlace;
varying vec2 vPicture;
varying float vHeight;
varying vec2 vWeather;

void main() {
  vec2 place = placeOf(inGrid);
  vPlace = place;
  vMap = place / uMapTiles;
  vHeight = heightAt(place);
  vPicture = pictureOf(place, vHeight);

  readSeason(vMap);
  float cloud = texture2D(uMottle, onMap(place - uDrift, 330.0)).r + 0.36 * vSky.r - uClearing;
  float gust = texture2D(uMottle, onMap(place * vec2(1.0, 0.45) - uSeconds * vec2(2.6, 0.0), 110.0)).r;
  vWeather = vec2(smoothstep(0.56, 0.7, cloud), smoothstep(0.5, 0.8, gust));
  gl_Position = clipOf(place, vHeight);
  vClip = gl_Position.xy;
}
