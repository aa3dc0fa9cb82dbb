/** A grid's planes on the graphics card: four to a layer, the layers one under another, each with a rim of one cell. */
import type Phaser from "phaser";
import type { GlTexture } from "../ground/grid-mesh.ts";
import type { EasedGrid } from "./eased-grid.ts";

export class GridTexture<Name extends string> {
  readonly texture: GlTexture;
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #grid: EasedGrid<Name>;
  readonly #channels: readonly Name[];
  readonly #pixels: Uint8Array;
  /** The cell that each pixel of a layer shows. The rim is what lets a planet blend across its seam. */
  readonly #cells: Uint32Array;
  #revision = 0;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, grid: EasedGrid<Name>, channels: readonly Name[]) {
    const { CLAMP_TO_EDGE: clamp, LINEAR, RGBA } = renderer.gl;
    const [width, rows] = [grid.columns + 2, grid.rows + 2];
    const height = rows * Math.ceil(channels.length / 4);
    this.#renderer = renderer;
    this.#grid = grid;
    this.#channels = channels;
    this.#cells = new Uint32Array(width * rows).map((_, at) =>
      grid.cellOf((at % width) - 1, Math.floor(at / width) - 1),
    );
    this.#pixels = new Uint8Array(width * height * 4);
    // prettier-ignore
    this.texture = renderer.createTexture2D(0, LINEAR, LINEAR, clamp, clamp, RGBA, this.#pixels, width, height, false, false, false);
  }

  upload(): void {
    if (this.#revision === this.#grid.revision) return;
    this.#revision = this.#grid.revision;
    const [cells, pixels] = [this.#cells, this.#pixels];
    this.#channels.forEach((name, channel) => {
      const plane = this.#grid.shown[name];
      const start = (channel >> 2) * cells.length * 4 + (channel & 3);
      for (let at = 0; at < cells.length; at++) pixels[start + at * 4] = plane[cells[at]] * 255 + 0.5;
    });
    const { gl, glTextureUnits, glWrapper } = this.#renderer;
    const { width, height } = this.texture;
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
    glTextureUnits.bind(this.texture, 0);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}
