/** A copy of the drawn ground. Without a graphics card, pasting it back costs far less than shading it again. */
import type Phaser from "phaser";
import { IN_FRONT } from "../sprites/draw-list.ts";
import { Quad, type QuadBatch } from "../sprites/quad-batch.ts";
import type { GlTexture } from "./grid-mesh.ts";

export class GroundSnapshot {
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #texture: GlTexture;
  readonly #quad = new Quad();

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    const { CLAMP_TO_EDGE: clamp, NEAREST, RGB } = renderer.gl;
    this.#renderer = renderer;
    this.#texture = renderer.createTexture2D(0, NEAREST, NEAREST, clamp, clamp, RGB, undefined, 1, 1);
    const unchanged = { topTint: 0xffffff, bottomTint: 0xffffff, alpha: 1, glows: false };
    Object.assign(this.#quad, unchanged, { depth: IN_FRONT });
  }

  take(): void {
    const { gl, glTextureUnits, renderNodes, width, height } = this.#renderer;
    renderNodes.finishBatch();
    glTextureUnits.bind(this.#texture, 0);
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, 0, 0, width, height, 0);
  }

  /** Only the colours: sprites never write depth, so a preserved drawing buffer still holds the ground's. */
  paste(batch: QuadBatch, isLitEvenly: boolean): void {
    // Light is worked out at corners, so a planet's night needs many.
    const pieces = isLitEvenly ? 1 : 40;
    const { width, height } = this.#renderer;
    const quad = Object.assign(this.#quad, { uSpan: 1 / pieces, vSpan: -1 / pieces });
    for (let piece = 0; piece < pieces * pieces; piece++) {
      const [column, row] = [piece % pieces, Math.floor(piece / pieces)];
      const [left, right] = [(column * width) / pieces, ((column + 1) * width) / pieces];
      const [top, bottom] = [(row * height) / pieces, ((row + 1) * height) / pieces];
      quad.corners.set([left, top, left, bottom, right, top, right, bottom]);
      quad.u = column / pieces;
      quad.v = 1 - row / pieces;
      batch.add(this.#texture, quad);
    }
  }
}
