/** The ground's images on the graphics card, kept in step with the paint. */
import type Phaser from "phaser";
import { CHUNK_TILES, chunkColumns, type WorldSize } from "../../../shared/protocol/chunks.ts";
import type { GlTexture } from "./grid-mesh.ts";
import type { GroundPaint } from "./ground-paint.ts";
import { makeBrushwork, makeMottle, NOISE_SIDE_PX } from "./noise-images.ts";

/** The texture unit of each sampler, in the order of `units`. */
export const GROUND_SAMPLERS = { uHeights: 0, uTurf: 1, uMaterials: 2, uChanges: 3, uMottle: 4, uBrushwork: 5 };

/** The same for every world, and slow enough to make that it is worth keeping between them. */
let noiseImages: Uint8Array[] | undefined;

export class GroundTextures {
  readonly units: GlTexture[];
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #paint: GroundPaint;
  readonly #size: WorldSize;
  readonly #uploaded: Uint32Array;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, paint: GroundPaint, size: WorldSize) {
    const { gl } = renderer;
    const create = (pixels: Uint8Array, { width, height }: WorldSize, filter: number, wrap: number): GlTexture =>
      renderer.createTexture2D(0, filter, gl.LINEAR, wrap, wrap, gl.RGBA, pixels, width, height, false, false, false);
    const noiseSize = { width: NOISE_SIDE_PX, height: NOISE_SIDE_PX };
    noiseImages ??= [makeMottle(), makeBrushwork()];

    this.#renderer = renderer;
    this.#paint = paint;
    this.#size = size;
    this.#uploaded = paint.touches.slice();
    this.units = [
      ...this.#images.map((pixels) => create(pixels, size, gl.LINEAR, gl.CLAMP_TO_EDGE)),
      ...noiseImages.map((pixels) => create(pixels, noiseSize, gl.LINEAR_MIPMAP_NEAREST, gl.REPEAT)),
    ];
  }

  get #images(): Uint8Array[] {
    return [this.#paint.heights, this.#paint.turf, this.#paint.materials, this.#paint.changes];
  }

  /** Sends each row of chunks that has changed: whole rows lie together in memory, so nothing needs copying. */
  upload(): void {
    const { touches } = this.#paint;
    const columns = chunkColumns(this.#size);
    let sentRow = -1;
    for (let chunk = 0; chunk < touches.length; chunk++) {
      if (this.#uploaded[chunk] === touches[chunk]) continue;
      this.#uploaded[chunk] = touches[chunk];
      const row = Math.floor(chunk / columns);
      if (row !== sentRow) this.#sendRow(row);
      sentRow = row;
    }
  }

  #sendRow(chunkRow: number): void {
    const { gl, glTextureUnits, glWrapper } = this.#renderer;
    const { width, height } = this.#size;
    const top = chunkRow * CHUNK_TILES;
    const rows = Math.min(CHUNK_TILES, height - top);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
    this.#images.forEach((pixels, unit) => {
      const part = pixels.subarray(top * width * 4, (top + rows) * width * 4);
      glTextureUnits.bind(this.units[unit], unit);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, part);
    });
  }
}
