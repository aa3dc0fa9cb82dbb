// Turf, rock, snow, sand and water. Edges are thresholds on smooth fields, so they are sharp at any zoom.
uniform sampler2D uTurf;
uniform sampler2D uMaterials;
uniform sampler2D uChanges;
uniform sampler2D uMottle;
uniform sampler2D uBrushwork;
// Scorch and embers, while there are any.
uniform sampler2D uBurns;
uniform float uHasBurns;
uniform float uSeconds;
// The size of a device pixel in pixels of the picture.
uniform float uPixel;
// 1 close up, and 0 where fine marks would only shimmer.
uniform float uNearness;

varying vec2 vMap;
varying vec2 vPlace;
varying vec2 vPicture;
varying float vHeight;
varying vec2 vWeather;

// 0 below zero and 1 above, for a value that changes by about `perPixel` in a pixel of the picture.
float edge(float value, float perPixel) {
  return clamp(0.5 + value / (perPixel * uPixel), 0.0, 1.0);
}

vec3 lit(vec3 colour, float light) {
  float sun = light * 2.0 - 1.0;
  return colour * (1.0 + max(sun, 0.0) * vec3(0.25, 0.14, 0.1) + min(sun, 0.0) * vec3(0.66, 0.31, 0.2));
}

vec3 turfColour(vec3 base, vec4 mottle, vec4 brush) {
  float sunny = edge(mottle.r + (brush.g - 0.5) * 0.13 + (mottle.b - 0.5) * 0.08 - 0.58, 0.03);
  float clover = edge(mottle.g + (brush.g - 0.5) * 0.2 + (0.5 - mottle.r) * 0.5 - 0.7, 0.04);
  vec3 colour = base + sunny * vec3(0.05, 0.034, 0.008) - clover * mix(vec3(0.062, 0.038, 0.004), vec3(0.03, 0.045, 0.05), vSky.b);
  colour += (brush.g - 0.5) * vec3(0.06, 0.046, 0.016) + vWeather.y * vec3(0.035, 0.035, 0.02);
  float blade = edge(brush.r - 0.38, 0.6) * uNearness * (1.0 - vSky.b * vSky.b);
  return colour + blade * (mottle.g - 0.52 > 0.0 ? vec3(-0.17, -0.12, -0.04) : vec3(0.12, 0.11, 0.04));
}

// Noise drawn out along the current and carried by it. It is reset while unseen, before it has been sheared too far.
float streaksAt(vec2 current, float phase) {
  vec2 place = vPlace - current * (fract(phase) - 0.5) * 3.2 + floor(phase) * vec2(7.3, 3.1);
  float sum = 0.0;
  for (float along = -0.36; along < 0.4; along += 0.24) sum += texture2D(uMottle, onMap(place + current * along, 6.5)).g;
  return sum * 0.3 - 0.6;
}

vec3 runningColour(vec3 still, vec2 current, float white, float shore) {
  float phase = uSeconds * 0.75;
  float blend = abs(fract(phase) * 2.0 - 1.0);
  float streaks = mix(streaksAt(current, phase), streaksAt(current, phase + 0.5), blend) / length(vec2(blend, 1.0 - blend));
  vec3 colour = mix(vec3(0.42, 0.82, 0.8), vec3(0.2, 0.65, 0.8), smoothstep(0.1, 1.0, shore - streaks * 2.0));
  colour = mix(colour, vec3(0.72, 0.92, 0.96), max(white * 0.4, smoothstep(0.04, 0.07, streaks) * 0.4 * uNearness));
  float foam = smoothstep(0.0, 0.04, streaks - 0.19 + white * 0.18 + 0.19 * smoothstep(0.3, 0.0, shore));
  colour = mix(colour, vec3(0.97, 1.0, 1.0), foam * 0.9);
  return mix(still, colour, smoothstep(0.05, 0.3, max(length(current), white)));
}

vec3 waterColour(float shore, float depth, vec4 mottle) {
  vec2 drift = uSeconds * vec2(0.011, 0.004);
  float swell = texture2D(uMottle, onMap(vPlace, 37.0) + drift).g;
  float ripple = texture2D(uBrushwork, onPicture(vPicture, 400.0) + vec2(drift.x, swell * 0.008)).b;

  float deep = 0.04 + depth * 0.78 + min(shore, 4.0) * 0.065 + (swell - 0.5) * 0.07;
  vec3 colour = mix(vec3(0.66, 0.88, 0.76), vec3(0.3, 0.79, 0.79), smoothstep(0.0, 0.2, deep));
  colour = mix(colour, vec3(0.17, 0.6, 0.78), smoothstep(0.17, 0.55, deep));
  colour = mix(colour, vec3(0.14, 0.45, 0.7), smoothstep(0.5, 1.15, deep));

  // Where two noises cross, they draw the net of light on a shallow bed.
  float net = 1.0 - smoothstep(0.0, 0.035 + 0.02 * uPixel, abs(swell * 0.8 + mottle.b * 0.2 - mottle.g));
  colour += net * smoothstep(0.7, 0.1, deep) * 0.085 * uNearness;
  colour += edge(swell + mottle.g + ripple * 0.15 - 1.1, 0.03) * vec3(0.018, 0.032, 0.028);
  // Each dash swells and dwindles as the noise drifts through it.
  float glint = edge(ripple - 1.12 + swell * 1.15, 0.5) * min(1.0, ripple * 5.0);
  colour = mix(colour, vec3(0.85, 0.96, 1.0), glint * smoothstep(0.8, 2.0, shore) * 0.55 * uNearness);

  float wave = abs(fract(shore * 0.8 + uSeconds * 0.16 + mottle.r * 1.5) - 0.5);
  float crest = edge(0.14 * swell - 0.025 - wave, 0.08) * smoothstep(1.9, 0.3, shore) * uNearness;
  float foam = edge(0.04 + 0.34 * swell - shore, 0.1);
  return mix(colour, vec3(0.97, 1.0, 0.98), max(foam * 0.92, crest * 0.6));
}

// Ice grows out from the shore, and breaks into floes at its edge. A current keeps it off.
vec3 frozenColour(vec3 water, float shore, float current, vec4 mottle, vec4 brush) {
  float frozen = vLush.a * 1.5 - 0.12 - 0.85 * smoothstep(0.0, 3.6, shore) - current * 2.0;
  frozen += (mottle.a - 0.5) * 0.6 * min(1.0, vLush.a * 3.0);
  vec3 ice = mix(vec3(0.72, 0.87, 0.94), SNOW, smoothstep(0.0, 0.75, frozen + (mottle.a - 0.5) * 0.5) * smoothstep(-0.5, 2.5, shore));
  ice += (brush.g - 0.5) * 0.025 + smoothstep(0.06, 0.02, frozen) * 0.14 + brush.b * 0.06 * uNearness;
  vec3 cold = mix(water, vec3(0.2, 0.45, 0.64), 0.5 * min(1.0, vLush.a * 2.0));
  return mix(cold, ice, edge(frozen, 0.03));
}

// Char and ash inside a singed rim, with embers behind the flames. It heals in patches, by way of bare earth.
vec3 burntColour(vec3 colour, vec4 mottle, vec4 brush) {
  vec2 burn = mapTexel(uBurns, vMap + (mottle.gb - 0.5) * 1.6 / uMapTiles).rg;
  float charred = burn.r + ((mottle.g - 0.5) * 0.6 + (brush.g - 0.5) * 0.35) * min(burn.r * 3.0, 1.0);
  colour = mix(colour, vec3(0.56, 0.45, 0.27), 0.75 * smoothstep(0.05, 0.45, charred));
  float ash = smoothstep(0.5, 0.75, mottle.b * 0.5 + brush.g * 0.5);
  vec3 soot = vec3(0.19, 0.165, 0.165) + ash * 0.1 + (brush.g - 0.5) * 0.05 - edge(brush.r - 0.38, 0.6) * 0.06 * uNearness;
  colour = mix(colour, soot, 0.45 * edge(charred - 0.42, 0.04) + 0.5 * smoothstep(0.42, 0.9, charred));
  float embers = smoothstep(0.0, 0.3, burn.g * 0.62 + (brush.g + mottle.b) * 0.6 - 0.95) * min(burn.g * 4.0, 1.0);
  return mix(colour, mix(vec3(0.72, 0.17, 0.08), vec3(1.0, 0.5, 0.14), embers * embers), embers * 0.85);
}

void main() {
  vec4 turf = mapTexel(uTurf, vMap);
  vec4 materials = mapTexel(uMaterials, vMap);
  vec4 changes = mapTexel(uChanges, vMap);
  vec2 current = (changes.rg - 128.0 / 255.0) * 2.0;
  vec4 mottle = texture2D(uMottle, onMap(vPlace, 53.0));
  vec4 brush = texture2D(uBrushwork, onPicture(vPicture, 400.0));

  // Light is laid on in loose bands, as with a brush.
  float band = (turf.a + (brush.g - 0.5) * 0.035 + (mottle.b - 0.5) * 0.03) * 9.0;
  float light = mix(turf.a, (floor(band) + smoothstep(0.42, 0.58, fract(band))) / 9.0, 0.45 * uNearness);
  // Blue shade would turn parched ground to mud.
  float cloud = vWeather.x * (1.0 - 0.8 * vSky.b);
  float grazed = smoothstep(0.2, 0.85, changes.a + (brush.g - 0.5) * 0.3 * changes.a);
  float nearWater = smoothstep(0.03, 0.3, materials.r + (mottle.g - 0.5) * min(materials.r * 3.0, 0.3));
  vec3 colour = turfColour(mix(inSeason(turf.rgb, nearWater), vec3(0.8, 0.72, 0.44), grazed * 0.9), mottle, brush);

  if (materials.b > 0.2) {
    float ragged = (mottle.g - 0.5) * 0.26 + (mottle.a - 0.5) * 0.22 + (brush.g - 0.5) * 0.04;
    float stony = max(materials.b + ragged - 0.5, materials.a - ragged - 0.42);
    float rock = edge(stony, 0.012);
    float snow = edge(materials.a - ragged - 0.5, 0.012) * rock;
    vec3 stone = mix(vec3(0.54, 0.54, 0.53), vec3(0.65, 0.64, 0.58), mottle.r) * (0.9 + 0.2 * mottle.a) + (brush.g - 0.5) * 0.04;
    // Beds of rock follow the contours.
    float bed = fract(vHeight * 0.55 + mottle.a * 0.7 + mottle.g * 0.8);
    stone *= 1.0 + uNearness * (bed * 0.13 - 0.04 - 0.1 * smoothstep(0.12, 0.04, bed));
    colour *= 1.0 - 0.12 * smoothstep(-0.06, 0.0, stony);
    colour = mix(mix(colour, stone, rock), vec3(0.9, 0.92, 0.96), snow);
    float facet = 0.5 + (turf.a - 0.5) * (0.75 - 0.25 * snow) + (mottle.a - 0.5) * (0.4 - 0.2 * snow);
    light = mix(light, facet, rock);
  }

  // Smoothing shrinks a pond a little, and the constant gives it back.
  float shore = (materials.r - 0.5) * 8.0 + 0.15 + (mottle.g - 0.5) * 0.42;
  if (shore > -2.6) {
    float beach = shore + 0.1 + mottle.r * 1.7 + (brush.g - 0.5) * 0.3 + brush.r * -0.4;
    // A river has only a thin margin of sand.
    beach = mix(beach, shore + mottle.r * 0.7, smoothstep(0.0, 0.12, length(current)));
    vec3 sand = vec3(0.93, 0.84, 0.61) + (brush.a - 0.5) * 0.05 + (brush.g - 0.5) * 0.03;
    sand = mix(sand, vec3(0.79, 0.7, 0.5), smoothstep(-0.5, -0.1, shore));
    colour *= 1.0 - 0.1 * smoothstep(-0.35, 0.0, beach);
    float isSand = edge(beach, 0.1);
    colour = mix(colour, sand, isSand);
    // Blue shade would turn sand grey.
    light = mix(light, 0.5, isSand * 0.7);
    cloud *= 1.0 - isSand * 0.6;
  }
  if (uHasBurns > 0.0) colour = burntColour(colour, mottle, brush);
  if (vDry.a > 0.01) {
    // It lies longest in hollows and shade, and the wind sweeps the crags.
    float drifts = (mottle.r - 0.5) * 0.7 + (mottle.g - 0.5) * 0.5 + (mottle.b - 0.5) * 0.14 + (brush.g - 0.5) * 0.1;
    float stony = smoothstep(0.4, 0.7, materials.b);
    float crag = stony * (1.0 - mottle.a) * smoothstep(0.12, 0.3, abs(turf.a - 0.5));
    float lying = vDry.a * 1.16 - 0.58 + drifts + (0.5 - turf.a) * 0.35 - crag * 0.9 - brush.r * 0.2 * uNearness;
    lying = min(lying, vDry.a * 6.0 - 0.4);
    float snowy = edge(lying, 0.015);
    colour = mix(colour, SNOW, 0.3 * smoothstep(-0.25, 0.0, lying));
    float hollow = edge(0.42 - mottle.r + (brush.g - 0.5) * 0.1, 0.03);
    vec3 snow = SNOW + (brush.g - 0.5 - hollow) * vec3(0.035, 0.022, 0.006);
    colour = mix(colour, snow - smoothstep(0.05, 0.0, lying) * vec3(0.1, 0.06, 0.01), snowy);
    light = mix(light, 0.47 + (turf.a - 0.5) * (turf.a > 0.5 ? 0.25 : 0.6) + (mottle.a - 0.5) * 0.25 * stony, snowy);
    cloud *= 1.0 - snowy * 0.55;
  }
  colour = lit(colour, light);

  shore += 0.06 * sin(uSeconds * 1.0 + mottle.r * 9.0);
  // The margin keeps texture look-ups defined for every pixel that shows any water.
  if (shore > -0.2 - 0.3 * uPixel) {
    vec3 water = waterColour(shore, materials.g, mottle);
    if (length(current) + changes.b > 0.01) water = runningColour(water, current, changes.b, shore);
    if (vLush.a > 0.01) water = frozenColour(water, shore, length(current), mottle, brush);
    colour = mix(colour, water, edge(shore, 0.1));
  }

#ifdef PLANET
  // The north pole is a horizon, and pales into the sky.
  float haze = max(0.0, 1.0 - vPlace.y / 5.0);
  colour = mix(colour, vec3(0.8, 0.89, 0.9), 0.7 * haze * haze);
#endif
  // Rain drains the colour.
  colour = mix(colour, dot(colour, vec3(0.3, 0.5, 0.2)) * vec3(0.78, 0.88, 0.96), vSky.g * 0.24);
  gl_FragColor = vec4(colour * (1.0 - cloud * vec3(0.14, 0.065, 0.05)) * lightAt(vClip), 1.0);
}
