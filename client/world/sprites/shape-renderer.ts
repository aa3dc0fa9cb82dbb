/** Draws what is not a sprite: outlines and the sky. Lines take soft edges from a texture, as multisampling is off. */
import type Phaser from "phaser";
import type { Camera } from "../camera/camera.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import { SKY_BOTTOM, SKY_TOP } from "../ground/sky.ts";
import type { Point } from "../world-view.ts";
import { IN_FRONT, type Outline } from "./draw-list.ts";
import { packEffect, packTint, type QuadBatch } from "./quad-batch.ts";
import { Dye } from "./stamps.ts";

/** A line's opacity from one edge to the other. */
const LINE_PROFILE = [0, 255, 255, 255, 0];
const BEHIND_THE_MAP = -60;
const RIM_COLOUR = 0x16292b;
const OVER_ALL = packEffect(IN_FRONT, Dye.none, true);

export class ShapeRenderer {
  readonly #batch: QuadBatch;
  readonly #line: GlTexture;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, batch: QuadBatch) {
    const { CLAMP_TO_EDGE: clamp, LINEAR, RGBA } = renderer.gl;
    const pixels = new Uint8Array(LINE_PROFILE.flatMap((alpha) => [alpha, alpha, alpha, alpha]));
    this.#batch = batch;
    this.#line = renderer.createTexture2D(0, LINEAR, LINEAR, clamp, clamp, RGBA, pixels, 1, LINE_PROFILE.length, false);
  }

  /** Drawn after the ground and behind it, so that only the pixels that show are filled. */
  drawSky({ widthPx, heightPx, pixelRatio }: Camera): void {
    const effect = packEffect(BEHIND_THE_MAP, Dye.none, false);
    this.#batch.open(this.#line);
    for (const x of [0, widthPx * pixelRatio]) {
      this.#batch.vertex(x, heightPx * pixelRatio, 0, 0.5, 0, effect, packTint(SKY_BOTTOM, 1));
      this.#batch.vertex(x, 0, 0, 0.5, 0, effect, packTint(SKY_TOP, 1));
    }
  }

  /** On a planet, wherever it comes round on the screen. */
  drawOutline(camera: Camera, outline: Outline): void {
    const { isPlanet, lapPx } = camera.projection;
    if (!isPlanet) return this.#drawRing(camera, outline, camera.x);
    const columns = outline.points.map(({ x }) => x - camera.x);
    const halfWidthPx = camera.widthPx / 2 / camera.zoom;
    const last = Math.floor((halfWidthPx - Math.min(...columns)) / lapPx);
    for (let laps = Math.ceil((-halfWidthPx - Math.max(...columns)) / lapPx); laps <= last; laps++) {
      this.#drawRing(camera, outline, camera.x - laps * lapPx);
    }
  }

  #drawRing(camera: Camera, { points, widthPx, colour, alpha, fillAlpha, dashed }: Outline, centreX: number): void {
    const { zoom, pixelRatio } = camera;
    const ring = points.map(({ x, y }) => ({
      x: ((x - centreX) * zoom + camera.widthPx / 2) * pixelRatio,
      y: ((y - camera.y) * zoom + camera.heightPx / 2) * pixelRatio,
    }));
    if (fillAlpha > 0) this.#fill(ring, colour, fillAlpha);
    // A dark rim keeps a pale line readable on sand and snow.
    this.#stroke(ring, (widthPx + 2.5) * pixelRatio, RIM_COLOUR, alpha * 0.25, dashed);
    this.#stroke(ring, widthPx * pixelRatio, colour, alpha, dashed);
  }

  #fill(ring: readonly Point[], colour: number, alpha: number): void {
    const batch = this.#batch;
    const tint = packTint(colour, alpha);
    const x = ring.reduce((sum, point) => sum + point.x, 0) / ring.length;
    const y = ring.reduce((sum, point) => sum + point.y, 0) / ring.length;
    for (let index = 0; index < ring.length; index++) {
      batch.open(this.#line);
      for (let end = index; end <= index + 1; end++) {
        const point = ring[end % ring.length];
        batch.vertex(point.x, point.y, 0, 0.5, 0, OVER_ALL, tint);
        batch.vertex(x, y, 0, 0.5, 0, OVER_ALL, tint);
      }
    }
  }

  #stroke(ring: readonly Point[], widthPx: number, colour: number, alpha: number, dashed: boolean): void {
    const batch = this.#batch;
    const tint = packTint(colour, alpha);
    const halfQuadPx = (widthPx / 2) * (LINE_PROFILE.length / (LINE_PROFILE.length - 2));
    for (let index = 0; index < ring.length; index++) {
      if (dashed && index % 4 >= 2) continue;
      batch.open(this.#line);
      // Neighbouring pieces share their corners, so a see-through line has no gaps or dark joints.
      for (let end = index; end <= index + 1; end++) {
        const { x, y } = ring[end % ring.length];
        const before = ring[(end + ring.length - 1) % ring.length];
        const after = ring[(end + 1) % ring.length];
        const outX = after.y - before.y;
        const outY = before.x - after.x;
        const scale = halfQuadPx / (Math.sqrt(outX * outX + outY * outY) || 1);
        batch.vertex(x - outX * scale, y - outY * scale, 0, 1, 0, OVER_ALL, tint);
        batch.vertex(x + outX * scale, y + outY * scale, 0, 0, 0, OVER_ALL, tint);
      }
    }
  }
}
