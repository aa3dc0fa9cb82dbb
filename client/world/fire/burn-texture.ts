/** Scorch and embers on the graphics card. A world that has never burnt needs no room there. */
import type Phaser from "phaser";
import { CHUNK_TILES, type WorldSize } from "../../../shared/protocol/chunks.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import type { BurnMap } from "./burn-map.ts";

export class BurnTexture {
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #size: WorldSize;
  #texture: GlTexture | undefined;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, size: WorldSize) {
    this.#renderer = renderer;
    this.#size = size;
  }

  /** Sends the rows that have changed. */
  upload({ pixels, staleRows }: BurnMap): GlTexture | undefined {
    if (staleRows.size === 0) return this.#texture;
    const { gl, glTextureUnits, glWrapper } = this.#renderer;
    const { CLAMP_TO_EDGE: clamp, LINEAR, RGBA } = gl;
    const { width, height } = this.#size;
    // prettier-ignore
    this.#texture ??= this.#renderer.createTexture2D(0, LINEAR, LINEAR, clamp, clamp, RGBA, pixels, width, height, false, false, false);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
    glTextureUnits.bind(this.#texture, 0);
    for (const top of staleRows) {
      const rows = Math.min(CHUNK_TILES, height - top);
      const part = pixels.subarray(top * width * 4, (top + rows) * width * 4);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, width, rows, RGBA, gl.UNSIGNED_BYTE, part);
    }
    staleRows.clear();
    return this.#texture;
  }
}
