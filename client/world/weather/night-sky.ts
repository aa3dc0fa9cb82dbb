/** Dusk and the stars, behind the world. */
import type Phaser from "phaser";
import type { Camera } from "../camera/camera.ts";
import { GridMesh, type Uniforms } from "../ground/grid-mesh.ts";
import daylight from "../shaders/daylight.glsl?raw";
import fragment from "../shaders/night-sky.frag?raw";
import vertex from "../shaders/night-sky.vert?raw";

export class NightSky {
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  /** Made at the first dusk, which a calm view never sees. */
  #mesh: GridMesh | undefined;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.#renderer = renderer;
  }

  /** After the ground, whose depth spares all the pixels that it covers. */
  draw(context: Phaser.Renderer.WebGL.DrawingContext, { widthPx, heightPx }: Camera, light: Uniforms): void {
    this.#renderer.renderNodes.finishBatch();
    this.#mesh ??= new GridMesh(this.#renderer, 1, 1, vertex, daylight + fragment);
    this.#mesh.draw(context, [], { ...light, uHalfScreen: [widthPx / 2, heightPx / 2] });
  }
}
