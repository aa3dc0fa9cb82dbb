// Dusk, the night sky and its stars, laid over the day's backdrop.
// In CSS pixels.
uniform vec2 uHalfScreen;

varying vec2 vClip;

vec3 randomAt(vec2 cell) {
  vec3 bits = fract(cell.xyx * vec3(0.1379, 0.2713, 0.1931));
  bits += dot(bits, bits.yzx + 27.17);
  return fract(bits.xxy * bits.yzz * 3.7);
}

// At most one star to a square of this size.
float starAt(vec2 point, float squarePx, float radiusPx) {
  vec3 random = randomAt(floor(point / squarePx) + squarePx);
  vec2 away = abs(fract(point / squarePx) - 0.15 - 0.7 * random.xy) * squarePx / (radiusPx * (0.5 + 0.5 * random.z));
  float rays = max(0.0, 1.0 - max(away.x, away.y) * 0.3 - min(away.x, away.y) * 1.6);
  return max(1.0 - smoothstep(0.3, 1.1, length(away)), rays * step(2.0, radiusPx)) * smoothstep(0.2, 0.9, random.z);
}

void main() {
  float darkness = uSun.w;
  float height = vClip.y * 0.5 + 0.5;
  vec3 dusk = mix(vec3(0.98, 0.72, 0.52), vec3(0.55, 0.52, 0.72), height);
  vec3 night = mix(vec3(0.23, 0.3, 0.5), vec3(0.11, 0.16, 0.34), height);
  vec3 colour = mix(dusk, night, smoothstep(0.2, 0.95, darkness));
  vec2 point = (vClip + 1.0) * uHalfScreen;
  float stars = max(starAt(point, 31.0, 1.2) * 0.75, starAt(point, 113.0, 2.3));
  colour = mix(colour, vec3(1.0, 0.97, 0.88), stars * smoothstep(0.5, 0.9, darkness));
  gl_FragColor = vec4(colour, 1.0) * smoothstep(0.0, 0.4, darkness);
}
