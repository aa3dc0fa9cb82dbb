/** Draws what is not a sprite: outlines and the sky. Lines take soft edges from a texture, as multisampling is off. */
import type Phaser from "phaser";
import type { Camera } from "../camera/camera.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import { SKY_BOTTOM, SKY_TOP } from "../ground/sky.ts";
import type { Point } from "../world-view.ts";
import { IN_FRONT, type Outline } from "./draw-list.ts";
import { Quad, type QuadBatch } from "./quad-batch.ts";

/** A line's opacity from one edge to the other. */
const LINE_PROFILE = [0, 255, 255, 255, 0];
const BEHIND_THE_MAP = -60;
const RIM_COLOUR = 0x16292b;

export class ShapeRenderer {
  readonly #batch: QuadBatch;
  readonly #line: GlTexture;
  readonly #quad = new Quad();

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, batch: QuadBatch) {
    const { CLAMP_TO_EDGE: clamp, LINEAR, RGBA } = renderer.gl;
    const pixels = new Uint8Array(LINE_PROFILE.flatMap((alpha) => [alpha, alpha, alpha, alpha]));
    this.#batch = batch;
    this.#line = renderer.createTexture2D(0, LINEAR, LINEAR, clamp, clamp, RGBA, pixels, 1, LINE_PROFILE.length, false);
  }

  /** Drawn after the ground and behind it, so that only the pixels that show are filled. */
  drawSky({ widthPx, heightPx, pixelRatio }: Camera): void {
    const right = widthPx * pixelRatio;
    const bottom = heightPx * pixelRatio;
    const look = { v: 0.5, vSpan: 0, topTint: SKY_TOP, bottomTint: SKY_BOTTOM, alpha: 1, depth: BEHIND_THE_MAP };
    Object.assign(this.#quad, look, { glows: false }).corners.set([0, 0, 0, bottom, right, 0, right, bottom]);
    this.#batch.add(this.#line, this.#quad);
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
    this.#quad.depth = IN_FRONT;
    this.#quad.glows = true;
    if (fillAlpha > 0) this.#fill(ring, colour, fillAlpha);
    // A dark rim keeps a pale line readable on sand and snow.
    this.#stroke(ring, (widthPx + 2.5) * pixelRatio, RIM_COLOUR, alpha * 0.25, dashed);
    this.#stroke(ring, widthPx * pixelRatio, colour, alpha, dashed);
  }

  #fill(ring: readonly Point[], colour: number, alpha: number): void {
    const quad = Object.assign(this.#quad, { v: 0.5, vSpan: 0, topTint: colour, bottomTint: colour, alpha });
    const x = ring.reduce((sum, point) => sum + point.x, 0) / ring.length;
    const y = ring.reduce((sum, point) => sum + point.y, 0) / ring.length;
    ring.forEach((from, index) => {
      const to = ring[(index + 1) % ring.length];
      quad.corners.set([x, y, from.x, from.y, x, y, to.x, to.y]);
      this.#batch.add(this.#line, quad);
    });
  }

  #stroke(ring: readonly Point[], widthPx: number, colour: number, alpha: number, dashed: boolean): void {
    const quad = Object.assign(this.#quad, { v: 0, vSpan: 1, topTint: colour, bottomTint: colour, alpha });
    const halfQuadPx = (widthPx / 2) * (LINE_PROFILE.length / (LINE_PROFILE.length - 2));
    // Neighbouring pieces share their corners, so a see-through line has no gaps or dark joints.
    const sides = ring.map(({ x, y }, index) => {
      const before = ring[(index + ring.length - 1) % ring.length];
      const after = ring[(index + 1) % ring.length];
      const scale = halfQuadPx / (Math.hypot(after.x - before.x, after.y - before.y) || 1);
      const outX = (after.y - before.y) * scale;
      const outY = (before.x - after.x) * scale;
      return [x + outX, y + outY, x - outX, y - outY];
    });
    for (let index = 0; index < ring.length; index++) {
      if (dashed && index % 4 >= 2) continue;
      quad.corners.set(sides[index]);
      quad.corners.set(sides[(index + 1) % ring.length], 4);
      this.#batch.add(this.#line, quad);
    }
  }
}
