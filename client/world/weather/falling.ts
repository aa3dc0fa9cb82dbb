/** Rain and snow. Drops are tried at random over the screen, and kept as often as it is raining there. */
import { depthAt, HALF_TILE_WIDTH_PX, project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, hash, mix, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

const MOST_DROPS = 1400;
/** For each million pixels of the screen. */
const TRIES_PER_MS = 2.4;
const RAIN = { fallMs: 420, fallPx: 190, tint: 0xe2f0ff };
const SNOW = { fallMs: 2600, fallPx: 150, kept: 0.2 };
const SPLASH_MS = 380;
/** A calm picture shows the drops of this long, standing still. */
const STILL_MS = 200;

/** Its point is where it lands, in the picture. */
interface Drop extends Point {
  depth: number;
  ageMs: number;
  isSnow: boolean;
  isOnWater: boolean;
  /** Pixels to the right for each that it falls. */
  slant: number;
  random: number;
}

export class Falling {
  #drops: Drop[] = [];
  #stillView = "";

  draw(frame: Frame): void {
    const { camera, weather, elapsedMs } = frame;
    if (!weather.isShown) return;
    if (frame.calm) {
      const view = [camera.x, camera.y, camera.zoom * 100, weather.groundRevision].map(Math.round).join();
      if (view !== this.#stillView) this.#scatterStill(frame);
      this.#stillView = view;
    } else {
      this.#stillView = "";
      for (const drop of this.#drops) drop.ageMs += elapsedMs;
      this.#drops = this.#drops.filter(({ ageMs, isSnow }) => ageMs < (isSnow ? SNOW.fallMs : RAIN.fallMs + SPLASH_MS));
      this.#scatter(frame, elapsedMs, Math.random);
    }
    // Drops keep much the same size on the screen, however far off the ground is.
    const scale = clamp(Math.sqrt(camera.zoom), 0.3, 1.3) / camera.zoom;
    for (const drop of this.#drops) (drop.isSnow ? drawFlake : drawRaindrop)(frame, drop, scale);
  }

  /** The same points of the screen each time, so that only the weather changes what is seen. */
  #scatterStill(frame: Frame): void {
    let turn = 0;
    this.#drops = [];
    this.#scatter(frame, STILL_MS, () => hash(turn++, 0, 45));
    for (const drop of this.#drops) drop.ageMs = (drop.isSnow ? SNOW.fallMs : RAIN.fallMs) * mix(0.4, 0.9, drop.random);
  }

  #scatter({ camera, terrain, weather }: Frame, spanMs: number, random: () => number): void {
    const { projection } = terrain;
    const { rain, flakes, windEast, windSouth } = weather.grid.shown;
    const level = terrain.heightAt(camera.centre.x, camera.centre.y);
    const tries = (spanMs * TRIES_PER_MS * camera.widthPx * camera.heightPx) / 1e6;
    for (let tried = random(); tried < tries && this.#drops.length < MOST_DROPS; tried++) {
      const point = camera.pictureAt({ x: random() * camera.widthPx, y: random() * 1.2 * camera.heightPx });
      const [chance, kind, own] = [random(), random(), random()];
      const place = projection.placeAt(point.x / HALF_TILE_WIDTH_PX, depthAt(point.y, level));
      const [x, y] = [projection.wrap(place.x), place.y];
      const cell = weather.grid.cellAt(x, y);
      const isSnow = kind < flakes[cell];
      if (chance >= rain[cell] * (isSnow ? SNOW.kept : 1) || !terrain.contains({ x, y })) continue;
      this.#drops.push({
        ...project(terrain, x, y),
        depth: projection.depth(x, y),
        ageMs: own * spanMs,
        isSnow,
        isOnWater: terrain.waterDepth[terrain.tileAt(Math.floor(x), Math.floor(y))] > 0,
        slant: 0.35 * Math.tanh(projection.across(windEast[cell], windSouth[cell]) / 3) + 0.05,
        random: (own * 61) % 1,
      });
    }
  }
}

function drawRaindrop({ art, list, camera }: Frame, drop: Drop, scale: number): void {
  const { x, y, depth, ageMs, slant, random, isOnWater } = drop;
  if (ageMs < RAIN.fallMs) {
    const heightPx = (1 - ageMs / RAIN.fallMs) * RAIN.fallPx * scale;
    const alpha = smoothstep(0, 120, ageMs) * mix(0.6, 0.95, random);
    list.aloft
      .add(
        art.badge("fx/streak"),
        x - slant * heightPx,
        y - heightPx - 10 * scale,
        IN_FRONT,
        scale * mix(0.75, 1.15, random),
        alpha,
      )
      .tinted(RAIN.tint)
      .turned(Math.atan2(1, slant));
  } else if (camera.zoom > 0.4) {
    const age = (ageMs - RAIN.fallMs) / SPLASH_MS;
    const size = isOnWater ? mix(0.15, 0.8, age) : mix(0.08, 0.28, age);
    list.flat.add(art.badge("fx/ring"), x, y, depth, size, (1 - age * age) * (isOnWater ? 0.9 : 0.55));
  }
}

function drawFlake({ art, list }: Frame, { x, y, ageMs, slant, random }: Drop, scale: number): void {
  const age = ageMs / SNOW.fallMs;
  const heightPx = (1 - age) * SNOW.fallPx * scale;
  const flutter = Math.sin(age * 7 + random * 40) * 7 * scale;
  const alpha = smoothstep(0.5, 0.35, Math.abs(age - 0.5));
  const size = scale * mix(0.4, 0.95, random);
  list.aloft.add(art.badge("fx/flake"), x - 2 * slant * heightPx + flutter, y - heightPx, IN_FRONT, size, alpha);
}
