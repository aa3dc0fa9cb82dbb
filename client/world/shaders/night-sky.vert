// The whole screen, behind everything.
attribute vec2 inGrid;

varying vec2 vClip;

void main() {
  vClip = inGrid * 2.0 - 1.0;
  gl_Position = vec4(vClip, 0.9999, 1.0);
}
