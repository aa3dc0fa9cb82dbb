/** A grid of quads with its shader, built from Phaser's wrappers so that it comes back after a lost context. */
import type Phaser from "phaser";

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
export type Uniforms = Record<string, number | number[]>;

export class GridMesh {
  readonly #renderer: Renderer;
  readonly #program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  readonly #vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
  readonly #indexCount: number;

  constructor(renderer: Renderer, columns: number, rows: number, vertexSource: string, fragmentSource: string) {
    const { gl } = renderer;
    const vertices: number[] = [];
    const indexes: number[] = [];
    // Nearest first, so that the depth test spares the shading of whatever is hidden.
    for (let row = rows; row >= 0; row--) {
      for (let column = columns; column >= 0; column--) {
        const here = vertices.length / 2;
        const behind = here + columns + 1;
        vertices.push(column, row);
        if (row > 0 && column > 0) indexes.push(here, here + 1, behind + 1, here, behind + 1, behind);
      }
    }
    // A new index buffer would otherwise attach itself to whichever vertex array is bound.
    renderer.glWrapper.updateVAO({ vao: null } as never);
    const indexBuffer = renderer.createIndexBuffer(new Uint16Array(indexes).buffer, gl.STATIC_DRAW);
    const buffer = renderer.createVertexBuffer(new Float32Array(vertices).buffer, gl.STATIC_DRAW);
    const layout = { stride: 8, layout: [{ name: "inGrid", size: 2, type: gl.FLOAT, normalized: false, offset: 0 }] };
    this.#renderer = renderer;
    this.#indexCount = indexes.length;
    this.#program = renderer.createProgram(vertexSource, fragmentSource);
    // Phaser's declaration asks for bare layouts, but it reads each one's buffer too.
    this.#vao = renderer.createVAO(this.#program, indexBuffer, [{ buffer, layout } as never]);
  }

  set(uniforms: Uniforms): void {
    for (const [name, value] of Object.entries(uniforms)) this.#program.setUniform(name, value);
  }

  draw(context: Phaser.Renderer.WebGL.DrawingContext, textures: GlTexture[], uniforms: Uniforms): void {
    const renderer = this.#renderer;
    this.set(uniforms);
    renderer.drawElements(context, textures, this.#program, this.#vao, this.#indexCount, 0, renderer.gl.TRIANGLES);
  }
}
