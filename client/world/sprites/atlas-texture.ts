/** The atlas on the graphics card: at half its size at first, and whole once the screen can show the difference. */
import type Phaser from "phaser";
import atlas from "virtual:atlas";
import { SHADOW_COLOUR } from "../../../assets/catalogue.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import type { Art } from "./art.ts";
import { loadImage } from "./load-image.ts";

export class AtlasTexture {
  /** Of the whole sheet, in whose pixels the frames are given. */
  readonly width: number;
  readonly height: number;
  texture: GlTexture;

  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #art: Art;
  #hasAskedForWhole = false;
  #arrived: HTMLImageElement | null = null;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, halfImage: HTMLImageElement, art: Art) {
    this.#renderer = renderer;
    this.#art = art;
    this.width = 2 * halfImage.naturalWidth;
    this.height = 2 * halfImage.naturalHeight;
    this.texture = this.#upload(halfImage);
  }

  /** `scale` is device pixels to each pixel at zoom 1. Call it between batches; true if the texture has changed. */
  sharpenFor(scale: number): boolean {
    if (scale > atlas.density / 2 && !this.#hasAskedForWhole) {
      this.#hasAskedForWhole = true;
      // If it never comes, the world is only a little softer.
      loadImage(atlas.imageUrl).then(
        (image) => (this.#arrived = image),
        () => undefined,
      );
    }
    if (!this.#arrived) return false;
    const half = this.texture;
    this.texture = this.#upload(this.#arrived);
    this.#arrived = null;
    this.#renderer.deleteTexture(half);
    return true;
  }

  #upload(image: HTMLImageElement): GlTexture {
    const renderer = this.#renderer;
    const { CLAMP_TO_EDGE: clamp, LINEAR, LINEAR_MIPMAP_NEAREST: mipmap, RGBA } = renderer.gl;
    const canvas = document.createElement("canvas");
    const width = (canvas.width = image.naturalWidth);
    const height = (canvas.height = image.naturalHeight);
    // Kept in main memory, so that it survives a reset of the graphics card and can be sent again.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("No 2D canvas is available for the atlas.");
    context.drawImage(image, 0, 0);
    // The atlas's round shadow is black, which no tint can change.
    const { shadow } = this.#art;
    context.scale(width / this.width, height / this.height);
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = SHADOW_COLOUR;
    context.fillRect(shadow.atlasX, shadow.atlasY, shadow.atlasWidth, shadow.atlasHeight);
    return renderer.createTexture2D(0, mipmap, LINEAR, clamp, clamp, RGBA, canvas, width, height, true, false, false);
  }
}
