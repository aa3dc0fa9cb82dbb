/** A copy of the drawn ground. Without a graphics card, pasting it back costs far less than shading it again. */
import type Phaser from "phaser";
import { IN_FRONT } from "../sprites/draw-list.ts";
import { packEffect, packTint, type QuadBatch } from "../sprites/quad-batch.ts";
import { Dye } from "../sprites/stamps.ts";
import type { GlTexture } from "./grid-mesh.ts";

export class GroundSnapshot {
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #texture: GlTexture;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    const { CLAMP_TO_EDGE: clamp, NEAREST, RGB } = renderer.gl;
    this.#renderer = renderer;
    this.#texture = renderer.createTexture2D(0, NEAREST, NEAREST, clamp, clamp, RGB, undefined, 1, 1);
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
    const [effect, tint] = [packEffect(IN_FRONT, Dye.none, false), packTint(0xffffff, 1)];
    for (let piece = 0; piece < pieces * pieces; piece++) {
      batch.open(this.#texture);
      for (let corner = 0; corner < 4; corner++) {
        const across = ((piece % pieces) + (corner >> 1)) / pieces;
        const down = (Math.floor(piece / pieces) + 1 - (corner & 1)) / pieces;
        batch.vertex(across * width, down * height, across, 1 - down, 0, effect, tint);
      }
    }
  }
}
