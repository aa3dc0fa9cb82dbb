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
/** Few enough for their vertices to stay in the processor's cache until they are sent. */
const QUADS_PER_BATCH = 4096;

/** `dye` is one of `Dye`. */
export function packEffect(depth: number, dye: number, glows: boolean): number {
  return (glows ? 1 << 24 : 0) | (dye << 16) | ((depth + DEPTH_OFFSET_TILES) * DEPTH_STEPS_PER_TILE);
}

export function packTint(colour: number, alpha: number): number {
  return ((alpha * 255) << 24) | colour;
}

export class QuadBatch {
  readonly #node: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  readonly #floats: Float32Array;
  readonly #words: Int32Array;
  readonly #options = { multiTexturing: false, smoothPixelArt: false };
  /** Where the next vertex goes. */
  #at = 0;
  #context: Phaser.Renderer.WebGL.DrawingContext;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.#context = renderer.baseDrawingContext;
    this.#node = new Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad(renderer.renderNodes, {
      name: "WorldSprites",
      shaderName: "WORLD_SPRITES",
      vertexSource: daylight + vertexSource,
      fragmentSource,
      instancesPerBatch: QUADS_PER_BATCH,
    });
    const { dataBuffer } = this.#node.vertexBufferLayout.buffer;
    this.#floats = new Float32Array(dataBuffer);
    this.#words = new Int32Array(dataBuffer);
  }

  begin(context: Phaser.Renderer.WebGL.DrawingContext, light: Uniforms): void {
    this.#context = context;
    for (const [name, value] of Object.entries(light)) this.#node.programManager.setUniform(name, value);
  }

  /** Adds a quad. Its four vertices must follow: bottom left, top left, bottom right, top right. */
  open(texture: GlTexture): void {
    const node = this.#node;
    const { instanceCount } = node;
    if (instanceCount === 0 || instanceCount >= QUADS_PER_BATCH - 2 || node.currentBatchEntry.texture[0] !== texture)
      this.#startRun(texture);
    this.#at = node.instanceCount++ * 4 * WORDS_PER_VERTEX;
    node.currentBatchEntry.count++;
  }

  vertex(x: number, y: number, u: number, v: number, leaves: number, effect: number, tint: number): void {
    const floats = this.#floats;
    const words = this.#words;
    const at = this.#at;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    floats[at + 4] = leaves;
    words[at + 5] = effect;
    words[at + 6] = tint;
    this.#at = at + WORDS_PER_VERTEX;
  }

  /** An empty quad has Phaser start the run. The rest are written directly, which spares twenty boxed arguments each. */
  #startRun(texture: GlTexture): void {
    const node = this.#node;
    if (node.instanceCount >= QUADS_PER_BATCH - 2) node.run(this.#context);
    node.batch(this.#context, texture, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, this.#options);
  }
}
