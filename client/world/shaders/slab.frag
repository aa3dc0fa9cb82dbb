// Earth in section: a lip of turf, topsoil, then beds of clay and stone.
uniform sampler2D uTurf;
uniform sampler2D uMaterials;
uniform sampler2D uMottle;
uniform vec2 uAlong;
uniform float uBaseHeight;

varying vec2 vMap;
// Tiles along the side, height, and the height of the surface above.
varying vec3 vCut;

void main() {
  vec4 mottle = texture2D(uMottle, onMap(vCut.xy, vec2(150.0, 70.0)));
  vec4 materials = mapTexel(uMaterials, vMap);
  float below = vCut.z - vCut.y;
  float share = below / (vCut.z - uBaseHeight);

  float bed = fract((vCut.y - vCut.z * 0.45) * 0.14 + mottle.r * 0.4);
  vec3 colour = mix(vec3(0.66, 0.47, 0.31), vec3(0.57, 0.39, 0.27), smoothstep(0.4, 0.44, bed));
  colour = mix(colour, vec3(0.73, 0.56, 0.38), smoothstep(0.8, 0.83, bed));
  colour = mix(colour, vec3(0.45, 0.39, 0.38), smoothstep(0.72, 0.74, share + (mottle.g - 0.5) * 0.2));
  colour = mix(vec3(0.42, 0.29, 0.2), colour, smoothstep(2.0, 2.3, below + mottle.g * -1.6));
  float rock = smoothstep(0.4, 0.6, materials.b);
  colour = mix(colour, vec3(0.53, 0.51, 0.53), smoothstep(0.15, 0.0, below - (materials.b - 0.5) * (18.0 + 14.0 * mottle.g)));
  colour *= 0.9 + mottle.a * 0.2;

  vec3 lip = mix(inSeason(mapTexel(uTurf, vMap).rgb, 0.0) * 0.8, vec3(0.5, 0.49, 0.52), rock);
  lip = mix(lip, SNOW, smoothstep(0.4, 0.6, vDry.a));
  colour = mix(lip, colour, smoothstep(0.0, 0.1, below - 0.2 - mottle.b));
  float water = step(0.5, materials.r) * smoothstep(0.1, 0.0, below - 0.5 - materials.g * 2.4);
  colour = mix(colour, mix(vec3(0.2, 0.6, 0.76), vec3(0.8, 0.9, 0.96), smoothstep(0.55, 0.75, vLush.a)), water);

  vec3 light = mix(vec3(0.6, 0.63, 0.76), vec3(1.0, 0.98, 0.95), uAlong.x);
  gl_FragColor = vec4(colour * light * (1.0 - 0.25 * share) * lightAt(vClip), 1.0);
}
