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
    const wholeImage = { v: 1, uSpan: 1, vSpan: -1 };
    const unchanged = { topTint: 0xffffff, bottomTint: 0xffffff, alpha: 1, glows: false };
    Object.assign(this.#quad, wholeImage, unchanged, { depth: IN_FRONT });
  }

  take(): void {
    const { gl, glTextureUnits, renderNodes, width, height } = this.#renderer;
    renderNodes.finishBatch();
    glTextureUnits.bind(this.#texture, 0);
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, 0, 0, width, height, 0);
    this.#quad.corners.set([0, 0, 0, height, width, 0, width, height]);
  }

  /** Only the colours: sprites never write depth, so a preserved drawing buffer still holds the ground's. */
  paste(batch: QuadBatch): void {
    batch.add(this.#texture, this.#quad);
  }
}
