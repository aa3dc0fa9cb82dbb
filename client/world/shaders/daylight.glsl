// The light at a point of the screen, in clip space. It repeats the curves of daylight.ts.
precision highp float;

// What falls on the whole view alike.
uniform vec3 uDaylight;
// On a planet: the sine and cosine of the sun's latitude, and how much of night is shown. Then the sky's darkness.
uniform vec4 uSun;
// Radians past noon and of latitude at the middle of the screen, and how much each grows to its right and top.
uniform vec4 uSunView;
uniform vec3 uDusk;
uniform vec3 uNight;

float darknessAt(vec2 clip) {
  vec2 angles = uSunView.xy + uSunView.zw * clip;
  float latitude = clamp(angles.y, -1.5708, 1.5708);
  float up = uSun.x * sin(latitude) + uSun.y * cos(latitude) * cos(angles.x);
  return 1.0 - smoothstep(-0.34, 0.16, up);
}

vec3 lightAt(vec2 clip) {
  if (uSun.z == 0.0) return uDaylight;
  float darkness = darknessAt(clip);
  vec3 light = mix(mix(vec3(1.0), uDusk, smoothstep(0.0, 0.3, darkness)), uNight, smoothstep(0.3, 0.95, darkness));
  return uDaylight * mix(vec3(1.0), light, uSun.z);
}
