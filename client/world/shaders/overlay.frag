// A measure in colour on the shaded ground. Contours and patterns say the same as the colours do.
uniform sampler2D uTurf;
uniform sampler2D uMaterials;
// Red is the share along the scale, or a class in sixteenths. Green is how little is known there.
uniform sampler2D uMeasure;
// A row of 16 colours. Alpha is a class's pattern.
uniform sampler2D uPalette;
uniform vec2 uMeasureCells;
// How many steps the scale has, or 0 for classes; and whether water is coloured too.
uniform vec2 uScale;
uniform float uPixel;
// In a pixel of the picture.
uniform float uCellsPerPixel;

varying vec2 vMap;
varying vec2 vPicture;

const vec3 INK = vec3(0.09, 0.16, 0.17);
const vec3 UNKNOWN = vec3(0.56, 0.6, 0.58);

float measureAt(vec2 cell) {
  return texture2D(uMeasure, (cell + 1.0) / (uMeasureCells + 2.0)).r;
}

float stripe(float along) {
  return 1.0 - smoothstep(0.04, 0.13, abs(fract(along) - 0.5));
}

// In the order of PATTERNS in overlay-scales.ts.
float patternAt(float pattern, vec2 point) {
  if (pattern < 0.5) return 0.0;
  if (pattern < 1.5) return 1.0 - smoothstep(0.12, 0.22, length(fract(point) - 0.5));
  if (pattern < 2.5) return stripe((point.x + point.y) * 0.75);
  if (pattern < 3.5) return stripe((point.x - point.y) * 0.75);
  if (pattern < 4.5) return stripe(point.y);
  if (pattern < 5.5) return stripe(point.x);
  return max(stripe((point.x + point.y) * 0.75), stripe((point.x - point.y) * 0.75));
}

vec3 inked(vec3 colour, float strength) {
  return mix(colour, dot(colour, vec3(0.3, 0.6, 0.1)) > 0.45 ? INK : vec3(1.0), strength);
}

// Of the four cells around, the class with the most weight wins, which rounds the borders.
vec3 classColour(vec2 cell) {
  vec2 corner = floor(cell - 0.5) + 0.5;
  vec2 past = cell - corner;
  vec4 classes = floor(16.0 * vec4(
    measureAt(corner), measureAt(corner + vec2(1.0, 0.0)), measureAt(corner + vec2(0.0, 1.0)), measureAt(corner + 1.0)));
  vec4 weights = vec4(1.0 - past.x, past.x, 1.0 - past.x, past.x) * vec4(1.0 - past.y, 1.0 - past.y, past.y, past.y);
  vec2 best = vec2(0.0);
  for (int each = 0; each < 4; each++) {
    float weight = dot(weights, vec4(equal(classes, vec4(classes[each]))));
    if (weight > best.y) best = vec2(classes[each], weight);
  }
  vec4 look = texture2D(uPalette, vec2((best.x + 0.5) / 16.0, 0.5));
  return inked(look.rgb, 0.3 * patternAt(look.a * 255.0, vPicture / uPixel / 9.0));
}

vec3 scaleColour(vec2 cell) {
  float steps = measureAt(cell) * uScale.x;
  vec3 colour = texture2D(uPalette, vec2((steps + 0.5) / 16.0, 0.5)).rgb;
  vec2 slope = vec2(measureAt(cell + vec2(0.5, 0.0)), measureAt(cell + vec2(0.0, 0.5))) * uScale.x - steps;
  float stepsPerPixel = length(slope) * 2.0 * uCellsPerPixel * uPixel;
  float pixelsAway = abs(fract(steps + 0.5) - 0.5) / max(stepsPerPixel, 0.00001);
  float isWithin = step(0.5, steps) * step(steps, uScale.x - 0.5) * smoothstep(0.0, 0.00002, stepsPerPixel);
  return inked(colour, 0.32 * isWithin * (1.0 - smoothstep(0.4, 1.3, pixelsAway)) * (1.0 - smoothstep(0.1, 0.3, stepsPerPixel)));
}

void main() {
  vec2 cell = vMap * uMeasureCells;
  vec3 colour = uScale.x > 0.0 ? scaleColour(cell) : classColour(cell);
  float doubt = texture2D(uMeasure, (cell + 1.0) / (uMeasureCells + 2.0)).g;
  colour = mix(colour, inked(UNKNOWN, 0.14 * patternAt(2.0, vPicture / uPixel / 9.0)), smoothstep(0.4, 0.6, doubt));
  float shore = (mapTexel(uMaterials, vMap).r - 0.5) * 8.0 + 0.15;
  float pixelsOut = shore / (0.08 * uPixel);
  float water = clamp(0.5 + pixelsOut, 0.0, 1.0);
  colour *= 1.0 + (mapTexel(uTurf, vMap).a - 0.5) * 0.2 * (1.0 - water);
  colour = mix(colour, vec3(0.66, 0.74, 0.79), water * (1.0 - uScale.y));
  gl_FragColor = vec4(mix(colour, INK, 0.85 * (1.0 - smoothstep(0.4, 1.4, abs(pixelsOut)))), 1.0);
}
