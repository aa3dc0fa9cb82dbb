// A tinted sprite. The bias picks a sharper mipmap, which keeps outlines crisp.
precision highp float;

uniform sampler2D uMainSampler[1];

varying vec2 vTexCoord;
varying vec4 vTint;

void main() {
  gl_FragColor = texture2D(uMainSampler[0], vTexCoord, -0.4) * vTint;
}
