/** Phaser's quad batcher, given shaders that test against the ground's depth. Corners are in device pixels. */
import Phaser from "phaser";
import type { GlTexture, Uniforms } from "../ground/grid-mesh.ts";
import daylight from "../shaders/daylight.glsl?raw";
import fragmentSource from "../shaders/sprite.frag?raw";
import vertexSource from "../shaders/sprite.vert?raw";

const DEPTH_STEPS_PER_TILE = 16;
const DEPTH_OFFSET_TILES = 64;
/** Position (2), texture point (2), leaves (Phaser's texture unit), second tint and tint. */
const WORDS_PER_VERTEX = 7;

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
  /** One of `Dye`. */
  dye = 0;
  leaves = 0;
}

export class QuadBatch {
  readonly #node: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  readonly #floats: Float32Array;
  readonly #words: Int32Array;
  readonly #options = { multiTexturing: false, smoothPixelArt: false };
  #context: Phaser.Renderer.WebGL.DrawingContext;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.#context = renderer.baseDrawingContext;
    this.#node = new Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad(renderer.renderNodes, {
      name: "WorldSprites",
      shaderName: "WORLD_SPRITES",
      vertexSource: daylight + vertexSource,
      fragmentSource,
    });
    const { dataBuffer } = this.#node.vertexBufferLayout.buffer;
    this.#floats = new Float32Array(dataBuffer);
    this.#words = new Int32Array(dataBuffer);
  }

  begin(context: Phaser.Renderer.WebGL.DrawingContext, light: Uniforms): void {
    this.#context = context;
    for (const [name, value] of Object.entries(light)) this.#node.programManager.setUniform(name, value);
  }

  add(texture: GlTexture, quad: Quad): void {
    const node = this.#node;
    if (node.instanceCount >= node.instancesPerBatch - 2) node.run(this.#context);
    // An empty quad has Phaser start the run. The rest are written directly, which spares twenty boxed arguments each.
    if (node.instanceCount === 0 || node.currentBatchEntry.texture[0] !== texture) {
      node.batch(this.#context, texture, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, this.#options);
    }
    this.#write(quad, node.instanceCount++ * node.floatsPerInstance);
    node.currentBatchEntry.count++;
  }

  /** Phaser's order is bottom left, top left, bottom right, top right. */
  #write(
    { corners, u, v, uSpan, vSpan, topTint, bottomTint, alpha, depth, glows, dye, leaves }: Quad,
    start: number,
  ): void {
    const floats = this.#floats;
    const words = this.#words;
    const alphaBits = (alpha * 255) << 24;
    const effect = (glows ? 1 << 24 : 0) | (dye << 16) | ((depth + DEPTH_OFFSET_TILES) * DEPTH_STEPS_PER_TILE);
    for (let vertex = 0, at = start; vertex < 4; vertex++, at += WORDS_PER_VERTEX) {
      const corner = vertex ^ 1;
      const isBottom = corner & 1;
      floats[at] = corners[corner * 2];
      floats[at + 1] = corners[corner * 2 + 1];
      floats[at + 2] = u + (corner >> 1) * uSpan;
      floats[at + 3] = v + isBottom * vSpan;
      floats[at + 4] = leaves;
      words[at + 5] = effect;
      words[at + 6] = alphaBits | (isBottom ? bottomTint : topTint);
    }
  }
}
