/** The one Phaser game object in the scene. It draws the ground and then the sprites, sharing a depth buffer. */
import Phaser from "phaser";
import { FULL_LIGHT } from "./effects/daylight.ts";
import { GroundRenderer } from "./ground/ground-renderer.ts";
import { GroundSnapshot } from "./ground/ground-snapshot.ts";
import type { Picture } from "./picture.ts";
import { AtlasTexture } from "./sprites/atlas-texture.ts";
import { fingerprintOf } from "./sprites/fingerprint.ts";
import { QuadBatch } from "./sprites/quad-batch.ts";
import { ShapeRenderer } from "./sprites/shape-renderer.ts";
import { SpriteRenderer } from "./sprites/sprite-renderer.ts";
import type { Stage } from "./stage.ts";
import { NightSky } from "./weather/night-sky.ts";

export class WorldObject extends Phaser.GameObjects.GameObject {
  /** Phaser reads these two from everything on the display list. */
  readonly blendMode = Phaser.BlendModes.NORMAL;
  readonly depth = 0;
  /** While false, the canvas keeps what it has. */
  hasNewFrame = true;

  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #picture: Picture;
  readonly #batch: QuadBatch;
  readonly #ground: GroundRenderer;
  readonly #atlas: AtlasTexture;
  readonly #shapes: ShapeRenderer;
  readonly #sprites: SpriteRenderer;
  readonly #nightSky: NightSky;
  readonly #snapshot: GroundSnapshot | null;
  /** What is on the canvas now, if it is standing still. */
  #shownGround: string | null = null;
  #shownSprites: number | null = null;

  constructor({ scene, renderer, isSoftware }: Stage, picture: Picture, atlasImage: HTMLImageElement) {
    super(scene, "World");
    const { art } = picture.frame;
    this.#renderer = renderer;
    this.#picture = picture;
    this.#batch = new QuadBatch(renderer);
    this.#ground = new GroundRenderer(renderer, picture.paint, picture.frame, picture.measure);
    this.#shapes = new ShapeRenderer(renderer, this.#batch);
    this.#atlas = new AtlasTexture(renderer, atlasImage, art);
    this.#sprites = new SpriteRenderer(this.#batch, this.#shapes, this.#atlas);
    this.#nightSky = new NightSky(renderer);
    this.#snapshot = isSoftware ? new GroundSnapshot(renderer) : null;
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.#shownGround = null;
    });
    // Phaser runs only the first step, and has already put an empty one there.
    this.addRenderStep((_renderer, _object, context) => this.#draw(context), 0);
  }

  /** Fetches the whole atlas if the camera is near enough to need it, and draws from it once it has come. */
  sharpen(): void {
    const { zoom, pixelRatio } = this.#picture.frame.camera;
    if (this.#atlas.sharpenFor(zoom * pixelRatio)) this.#shownSprites = null;
  }

  #draw(context: Phaser.Renderer.WebGL.DrawingContext): void {
    if (!this.hasNewFrame) return;
    const { frame, daylight } = this.#picture;
    const { gl, glWrapper, renderNodes } = this.#renderer;
    const ground = frame.calm || this.#snapshot ? this.#describeGround() : null;
    const sprites = frame.calm && !daylight.isTinted ? fingerprintOf(frame.list) : null;
    const isSameGround = ground !== null && ground === this.#shownGround;
    if (isSameGround && sprites !== null && sprites === this.#shownSprites) return;
    this.#shownGround = ground;
    this.#shownSprites = sprites;

    // A snapshot is taken in full light and tinted as it is pasted, so that one serves all day and night.
    const groundLight = this.#snapshot ? FULL_LIGHT : daylight.uniforms;
    glWrapper.updateDepthTest({ depthTest: true });
    if (!isSameGround || !this.#snapshot) {
      this.#batch.begin(context, groundLight);
      gl.depthMask(true);
      context.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      this.#ground.draw(context, frame, groundLight);
      // Sprites are hidden by the ground but not by each other: their soft edges need blending in order.
      gl.depthMask(false);
      this.#shapes.drawSky(frame.camera);
      this.#snapshot?.take();
    }
    this.#batch.begin(context, daylight.uniforms);
    const isLitEvenly = !(daylight.hasNight && frame.terrain.projection.isPlanet);
    if (isSameGround || daylight.isTinted) this.#snapshot?.paste(this.#batch, isLitEvenly);
    if (daylight.hasNight) this.#nightSky.draw(context, frame.camera, daylight.uniforms);
    this.#sprites.draw(frame);
    renderNodes.finishBatch();
    glWrapper.updateDepthTest({ depthTest: false });
  }

  /** Everything that the look of still ground depends on, light aside. */
  #describeGround(): string {
    const { frame, paint, measure } = this.#picture;
    const { x, y, zoom, widthPx, heightPx, pixelRatio } = frame.camera;
    const values = [x, y, zoom * 1000, widthPx, heightPx, pixelRatio, paint.revision];
    const look = measure.key
      ? `${measure.key} ${measure.revision}`
      : `${frame.weather.groundRevision} ${frame.burns.groundRevision}`;
    return `${values.map((value) => value.toFixed(2)).join()} ${look}`;
  }
}
