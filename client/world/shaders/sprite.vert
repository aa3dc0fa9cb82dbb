// Phaser's quad layout, with the second tint carrying depth and dye, and the tint mode saying whether night applies.
precision highp float;

uniform mat4 uProjectionMatrix;
uniform vec3 uDaylight;

attribute vec2 inPosition;
attribute vec2 inTexCoord;
attribute vec4 inTintEffect;
attribute vec4 inTint;

varying vec2 vTexCoord;
varying vec4 vTint;
varying vec4 vDye;

void main() {
  float depthSteps = inTintEffect.g * 65280.0 + inTintEffect.r * 255.0;
  vec3 light = inTintEffect.a > 0.0 ? vec3(1.0) : uDaylight;
  vTexCoord = inTexCoord;
  float dyed = step(0.5, inTintEffect.b);
  vDye = vec4(inTint.bgr - vec3(0.0, 1.0, 0.0), dyed);
  vTint = vec4(mix(inTint.bgr, vec3(1.0), dyed) * light * inTint.a, inTint.a);
  gl_Position = vec4((uProjectionMatrix * vec4(inPosition, 1.0, 1.0)).xy, 1.0 - depthSteps / 32768.0, 1.0);
}
