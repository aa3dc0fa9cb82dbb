/** The atlas on the graphics card. */
import type Phaser from "phaser";
import { SHADOW_COLOUR } from "../../../assets/catalogue.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import type { Art } from "./art.ts";

/** WebGL 1 makes mipmaps only for sides that are powers of two, and far sprites sparkle without them. */
export function createAtlasTexture(
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  image: HTMLImageElement,
  { shadow }: Art,
): GlTexture {
  const { CLAMP_TO_EDGE: clamp, LINEAR, LINEAR_MIPMAP_NEAREST: mipmapped, RGBA } = renderer.gl;
  const canvas = document.createElement("canvas");
  const width = (canvas.width = 2 ** Math.ceil(Math.log2(image.naturalWidth)));
  const height = (canvas.height = 2 ** Math.ceil(Math.log2(image.naturalHeight)));
  // Kept in main memory, so that it survives a reset of the graphics card and can be sent again.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas is available for the atlas.");
  context.drawImage(image, 0, 0);
  // The atlas's round shadow is black, which no tint can change.
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = SHADOW_COLOUR;
  context.fillRect(shadow.atlasX, shadow.atlasY, shadow.atlasWidth, shadow.atlasHeight);
  return renderer.createTexture2D(0, mipmapped, LINEAR, clamp, clamp, RGBA, canvas, width, height, true, false, false);
}
