// Phaser's quad layout, with the second tint carrying depth and dye, and the tint mode saying whether night applies.
uniform mat4 uProjectionMatrix;

attribute vec2 inPosition;
attribute vec2 inTexCoord;
// What `leafColour` packs.
attribute float inTexDatum;
attribute vec4 inTintEffect;
attribute vec4 inTint;

varying vec2 vTexCoord;
varying vec4 vTint;
varying vec4 vDye;
varying vec4 vLeaves;
varying float vToned;

void main() {
  float depthSteps = inTintEffect.g * 65280.0 + inTintEffect.r * 255.0;
  vec2 clip = (uProjectionMatrix * vec4(inPosition, 1.0, 1.0)).xy;
  vec3 light = inTintEffect.a > 0.0 ? vec3(1.0) : lightAt(clip);
  vLeaves = mod(floor(inTexDatum / vec4(4096.0, 64.0, 1.0, 262144.0)), 64.0) / 63.0;
  vTexCoord = inTexCoord;
  float dyed = step(0.5, inTintEffect.b);
  vToned = step(0.1, inTintEffect.b) - dyed;
  vDye = vec4(inTint.bgr - vec3(0.0, dyed, 0.0), dyed);
  vTint = vec4(mix(inTint.bgr, vec3(1.0), dyed + vToned) * light * inTint.a, inTint.a);
  gl_Position = vec4(clip, 1.0 - depthSteps / 32768.0, 1.0);
}
