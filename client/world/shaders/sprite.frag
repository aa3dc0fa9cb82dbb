// A tinted sprite. The bias picks a sharper mipmap, which keeps outlines crisp.
precision highp float;

uniform sampler2D uMainSampler[1];

varying vec2 vTexCoord;
varying vec4 vTint;
// What turns pure green into the coat's colour, and whether to do so.
varying vec4 vDye;
// The colour that green leaves turn, and how far.
varying vec4 vLeaves;
// 1 for a grey plant part, whose colour is then in vDye and whose accent is in vLeaves.
varying float vToned;

// flora/tones.ts does the same for portraits.
vec3 toned(float tone) {
  vec3 deep = vDye.rgb * vec3(0.42, 0.44, 0.3) + vec3(0.0, 0.03, 0.12);
  vec3 glint = 1.0 - (1.0 - vDye.rgb) * vec3(0.38, 0.28, 0.72);
  vec3 colour = mix(vDye.rgb, tone < 0.5 ? deep : glint, abs(tone * 2.0 - 1.0));
  vec3 accent = vLeaves.rgb * mix(vec3(0.62, 0.72, 0.86), vec3(1.0), smoothstep(0.3, 0.7, tone));
  return mix(colour, accent, clamp((tone - 1.0 + vLeaves.a) * 10.0, 0.0, 1.0));
}

void main() {
  vec4 texel = texture2D(uMainSampler[0], vTexCoord, -0.4);
  texel.rgb += vDye.rgb * vDye.a * max(0.0, texel.g - max(texel.r, texel.b));
  if (vToned > 0.5) {
    texel.rgb = toned(texel.g / max(texel.a, 0.01)) * texel.a;
  } else if (vLeaves.a > 0.0) {
    float tone = dot(texel.rg, vec2(0.55, 1.25)) / max(texel.a, 0.01);
    // Shade is redder than light, as it is in real autumn leaves.
    vec3 turned = min(vLeaves.rgb * vec3(0.25 + 0.7 * tone, 0.04 + 0.86 * tone, 0.3 + 0.65 * tone), 1.0) * texel.a;
    texel.rgb = mix(texel.rgb, turned, vLeaves.a * smoothstep(0.0, 0.03 * texel.a + 0.001, texel.g - max(texel.r, texel.b)));
  }
  gl_FragColor = texel * vTint;
}
