// For the ground's fragment shaders: what the season makes of the painted turf. The varyings are those of season.glsl.
varying vec4 vDry;
varying vec4 vLush;
varying vec4 vSky;
varying vec2 vClip;

const vec3 SNOW = vec3(0.93, 0.95, 0.985);

// The paint runs from straw to lush. Those two colours are swapped for the season's, and its other marks are kept.
vec3 inSeason(vec3 turf, float nearWater) {
  if (vSky.a < 0.5) return turf;
  float painted = clamp((turf.g - turf.r + 0.06) / 0.37, 0.0, 1.0);
  vec3 marks = turf - mix(vec3(0.816, 0.765, 0.41), vec3(0.32, 0.64, 0.31), painted);
  float lush = mix(painted, nearWater * 0.9 + painted * 0.1, vSky.b);
  return mix(vDry.rgb, vLush.rgb, lush) + marks * (1.0 - 0.6 * vSky.b);
}
