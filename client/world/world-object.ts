/** The one Phaser game object in the scene. It draws the ground and then the sprites, sharing a depth buffer. */
import Phaser from "phaser";
import { GroundRenderer } from "./ground/ground-renderer.ts";
import type { Picture } from "./picture.ts";
import { SpriteRenderer } from "./sprites/sprite-renderer.ts";
import type { Stage } from "./stage.ts";

export class WorldObject extends Phaser.GameObjects.GameObject {
  /** Phaser reads these two from everything on the display list. */
  readonly blendMode = Phaser.BlendModes.NORMAL;
  readonly depth = 0;

  constructor({ scene, renderer }: Stage, picture: Picture, atlasImage: HTMLImageElement) {
    super(scene, "World");
    const { frame, paint, daylight } = picture;
    const ground = new GroundRenderer(renderer, paint, frame.terrain);
    const sprites = new SpriteRenderer(renderer, atlasImage, frame.art.badge("fx/shadow"));

    const draw: Phaser.Types.GameObjects.RenderWebGLStep = (_renderer, _object, context) => {
      const { gl, glWrapper, renderNodes } = renderer;
      glWrapper.updateDepthTest({ depthTest: true });
      ground.draw(context, frame, daylight.colour);
      // Sprites are hidden by the ground but not by each other: their soft edges need blending in order.
      gl.depthMask(false);
      sprites.draw(context, frame, daylight.colour);
      renderNodes.finishBatch();
      gl.depthMask(true);
      glWrapper.updateDepthTest({ depthTest: false });
    };
    // Phaser runs only the first step, and has already put an empty one there.
    this.addRenderStep(draw, 0);
  }
}
