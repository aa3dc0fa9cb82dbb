// For the ground's vertex shaders: the season and the weather, which are broad enough to be read once a vertex.
uniform sampler2D uSeason;
// The cells across and down, or 0 while there is nothing to show.
uniform vec2 uSeasonCells;

// The colour of dry turf, and snow. The colour of lush turf, and ice. Cloud, rain, thirst, and whether any of this is shown.
varying vec4 vDry;
varying vec4 vLush;
varying vec4 vSky;
// For the daylight.
varying vec2 vClip;

// `map` runs from 0 to 1. The layout is that of grid-texture.ts.
void readSeason(vec2 map) {
  vec2 at = (map * uSeasonCells + 1.0) / (uSeasonCells + 2.0) / vec2(1.0, 3.0);
  vDry = texture2D(uSeason, at);
  vLush = texture2D(uSeason, at + vec2(0.0, 1.0 / 3.0));
  vSky = vec4(texture2D(uSeason, at + vec2(0.0, 2.0 / 3.0)).rgb, min(uSeasonCells.x, 1.0));
}
