/** Phaser's quad batcher, given shaders that test against the ground's depth. Corners are in device pixels. */
import Phaser from "phaser";
import type { GlTexture } from "../ground/grid-mesh.ts";
import fragmentSource from "../shaders/sprite.frag?raw";
import vertexSource from "../shaders/sprite.vert?raw";

const DEPTH_STEPS_PER_TILE = 16;
const DEPTH_OFFSET_TILES = 64;

/** A quad to add. Callers keep one and change it, as there are thousands in a frame. */
export class Quad {
  /** x and y of the top left, bottom left, top right and bottom right. */
  readonly corners = new Float32Array(8);
  u = 0;
  v = 0;
  uSpan = 0;
  vSpan = 0;
  topTint = 0;
  bottomTint = 0;
  alpha = 0;
  depth = 0;
  glows = false;
}

export class QuadBatch {
  readonly #node: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  readonly #options = { multiTexturing: false, smoothPixelArt: false };
  #context: Phaser.Renderer.WebGL.DrawingContext;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.#context = renderer.baseDrawingContext;
    this.#node = new Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad(renderer.renderNodes, {
      name: "WorldSprites",
      shaderName: "WORLD_SPRITES",
      vertexSource,
      fragmentSource,
    });
  }

  begin(context: Phaser.Renderer.WebGL.DrawingContext, daylight: readonly number[]): void {
    this.#context = context;
    this.#node.programManager.setUniform("uDaylight", daylight);
  }

  add(texture: GlTexture, quad: Quad): void {
    const { corners } = quad;
    const alpha = (quad.alpha * 255) << 24;
    const top = alpha | quad.topTint;
    const bottom = alpha | quad.bottomTint;
    const depth = ((quad.depth + DEPTH_OFFSET_TILES) * DEPTH_STEPS_PER_TILE) | 0;
    // prettier-ignore
    this.#node.batch(
      this.#context, texture,
      corners[0], corners[1], corners[2], corners[3], corners[4], corners[5], corners[6], corners[7],
      quad.u, quad.v, quad.uSpan, quad.vSpan,
      quad.glows ? 2 : 0, top, bottom, top, bottom,
      this.#options, depth, depth, depth, depth,
    );
  }
}
