// A tinted sprite. The bias picks a sharper mipmap, which keeps outlines crisp.
precision highp float;

uniform sampler2D uMainSampler[1];

varying vec2 vTexCoord;
varying vec4 vTint;
// What turns pure green into the coat's colour, and whether to do so.
varying vec4 vDye;

void main() {
  vec4 texel = texture2D(uMainSampler[0], vTexCoord, -0.4);
  texel.rgb += vDye.rgb * vDye.a * max(0.0, texel.g - max(texel.r, texel.b));
  gl_FragColor = texel * vTint;
}
