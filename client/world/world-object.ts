/** The one Phaser game object in the scene. It draws the ground and then the sprites, sharing a depth buffer. */
import Phaser from "phaser";
import { GroundRenderer } from "./ground/ground-renderer.ts";
import { GroundSnapshot } from "./ground/ground-snapshot.ts";
import type { Picture } from "./picture.ts";
import { createAtlasTexture } from "./sprites/atlas-texture.ts";
import { fingerprintOf } from "./sprites/fingerprint.ts";
import { QuadBatch } from "./sprites/quad-batch.ts";
import { ShapeRenderer } from "./sprites/shape-renderer.ts";
import { SpriteRenderer } from "./sprites/sprite-renderer.ts";
import type { Stage } from "./stage.ts";

export class WorldObject extends Phaser.GameObjects.GameObject {
  /** Phaser reads these two from everything on the display list. */
  readonly blendMode = Phaser.BlendModes.NORMAL;
  readonly depth = 0;

  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #picture: Picture;
  readonly #batch: QuadBatch;
  readonly #ground: GroundRenderer;
  readonly #shapes: ShapeRenderer;
  readonly #sprites: SpriteRenderer;
  readonly #snapshot: GroundSnapshot | null;
  /** What is on the canvas now, if it is standing still. */
  #shownGround: string | null = null;
  #shownSprites = 0;

  constructor({ scene, renderer, isSoftware }: Stage, picture: Picture, atlasImage: HTMLImageElement) {
    super(scene, "World");
    const { terrain, art } = picture.frame;
    this.#renderer = renderer;
    this.#picture = picture;
    this.#batch = new QuadBatch(renderer);
    this.#ground = new GroundRenderer(renderer, picture.paint, terrain);
    this.#shapes = new ShapeRenderer(renderer, this.#batch);
    this.#sprites = new SpriteRenderer(this.#batch, this.#shapes, createAtlasTexture(renderer, atlasImage, art));
    this.#snapshot = isSoftware ? new GroundSnapshot(renderer) : null;
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.#shownGround = null;
    });
    // Phaser runs only the first step, and has already put an empty one there.
    this.addRenderStep((_renderer, _object, context) => this.#draw(context), 0);
  }

  #draw(context: Phaser.Renderer.WebGL.DrawingContext): void {
    const { frame, daylight } = this.#picture;
    const { gl, glWrapper, renderNodes } = this.#renderer;
    const ground = frame.calm ? this.#describeGround() : null;
    const sprites = frame.calm ? fingerprintOf(frame.list) : 0;
    const isSameGround = ground !== null && ground === this.#shownGround;
    if (isSameGround && sprites === this.#shownSprites) return;
    this.#shownGround = ground;
    this.#shownSprites = sprites;

    this.#batch.begin(context, daylight.colour);
    glWrapper.updateDepthTest({ depthTest: true });
    if (isSameGround && this.#snapshot) {
      this.#snapshot.paste(this.#batch);
    } else {
      gl.depthMask(true);
      context.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      this.#ground.draw(context, frame, daylight.colour);
      // Sprites are hidden by the ground but not by each other: their soft edges need blending in order.
      gl.depthMask(false);
      this.#shapes.drawSky(frame.camera);
      if (frame.calm) this.#snapshot?.take();
    }
    this.#sprites.draw(frame);
    renderNodes.finishBatch();
    glWrapper.updateDepthTest({ depthTest: false });
  }

  /** Everything that the look of calm ground depends on. */
  #describeGround(): string {
    const { frame, paint, daylight } = this.#picture;
    const { x, y, zoom, widthPx, heightPx, pixelRatio } = frame.camera;
    const values = [x, y, zoom * 1000, widthPx, heightPx, pixelRatio, paint.revision, daylight.darkness];
    return values.map((value) => value.toFixed(2)).join();
  }
}
