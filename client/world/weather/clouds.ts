/** Clouds. Each rises near a home of its own, drifts downwind and melts away, as large and dark as the weather there. */
import { TICKS_PER_SECOND } from "../../../shared/content/time.ts";
import { DRIFT_TILES_PER_TICK } from "../../../shared/protocol/climate/storms.ts";
import { RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import type { Terrain } from "../ground/terrain.ts";
import { hash, mix, rampColour, smoothstep } from "../maths.ts";
import { variantOf } from "../sprites/art.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

const LEAST_SPACING_TILES = 13;
const MOST_CLOUDS = 900;
const LIFE_MS = 14_000;
const ALTITUDE_TILES = 9;
const PX_PER_TILE = 22.6;
const FAIR_TO_FOUL = [0xffffff, 0xffffff, 0xe2e7f0, 0xb8c4d8, 0x8898b6];
const TILES_PER_MS = (DRIFT_TILES_PER_TICK * TICKS_PER_SECOND) / 1000;

interface Cloud extends Point {
  home: Point;
  /** From 0 to 1. */
  age: number;
  random: number;
}

export class Clouds {
  readonly #clouds: Cloud[] = [];
  readonly #spacing: number;

  constructor({ width, height }: Terrain) {
    this.#spacing = Math.max(LEAST_SPACING_TILES, Math.sqrt((width * height) / MOST_CLOUDS));
    const [columns, rows] = [Math.ceil(width / this.#spacing), Math.ceil(height / this.#spacing)];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const x = ((column + hash(column, row, 40)) * width) / columns;
        const y = ((row + hash(column, row, 41)) * height) / rows;
        this.#clouds.push({ x, y, home: { x, y }, age: hash(column, row, 42), random: hash(column, row, 43) });
      }
    }
  }

  draw(frame: Frame): void {
    const { weather, terrain } = frame;
    if (!weather.hasClimate) return;
    const { cloud: cover, rain, windEast, windSouth } = weather.grid.shown;
    const stepMs = frame.calm || frame.paused ? 0 : frame.elapsedMs;
    for (const cloud of this.#clouds) {
      const cell = weather.grid.cellAt(cloud.x, cloud.y);
      cloud.x += windEast[cell] * stepMs * TILES_PER_MS;
      cloud.y += windSouth[cell] * stepMs * TILES_PER_MS;
      cloud.age += stepMs / LIFE_MS;
      if (cloud.age >= 1) Object.assign(cloud, cloud.home, { age: 0 });
      const formed = smoothstep(0, 0.2, cover[cell] - 0.08 - cloud.random * 0.62);
      const strength = formed * smoothstep(0.5, 0.3, Math.abs(cloud.age - 0.5)) * inlandShare(terrain, cloud);
      if (strength < 0.01) continue;
      const widthTiles = this.#spacing * mix(0.8, 1.6, cover[cell]) * mix(0.55, 1, strength);
      const gloom = 0.5 * cover[cell] + 0.5 * rain[cell];
      drawCloud(frame, cloud, widthTiles, gloom, Math.min(1, strength * 2), (cloud.random * 97) % 1);
    }
  }
}

/** Clouds melt away as they leave the map. */
function inlandShare({ width, height, projection }: Terrain, { x, y }: Point): number {
  return smoothstep(-6, 4, Math.min(y, height - y, projection.isPlanet ? Infinity : Math.min(x, width - x)));
}

function drawCloud(
  frame: Frame,
  { x, y }: Point,
  widthTiles: number,
  gloom: number,
  alpha: number,
  look: number,
): void {
  const { camera, terrain, art, list } = frame;
  const { projection } = terrain;
  const widthPx = widthTiles * PX_PER_TILE;
  const column = projection.pictureX(x, y);
  // Level, so that a cloud does not bob over the hills.
  const row = projection.pictureY(x, y, terrain.highest / 2) - ALTITUDE_TILES * RISE_PER_TILE_PX;
  if (!camera.shows(column, row, widthPx)) return;

  // As the camera closes in they part, from the middle of the screen outwards, and shrink as they go.
  const across = (projection.shortestPx(column - camera.x) * camera.zoom) / camera.widthPx;
  const outward = Math.min(1, 2 * Math.hypot(across, ((row - camera.y) * camera.zoom) / camera.heightPx));
  const partingZoom = mix(0.17, 0.42, outward * outward) * mix(0.8, 1.3, look);
  const kept = smoothstep(partingZoom * 1.35, partingZoom, camera.zoom);
  if (kept > 0) {
    const sprite = variantOf(art.scenery.cloud, look);
    const scale = (widthPx * mix(0.7, 1, kept)) / sprite.width;
    list.aloft.add(sprite, column, row, IN_FRONT, scale, alpha * kept * 0.93).tinted(rampColour(FAIR_TO_FOUL, gloom));
  }
  const farness = smoothstep(0.5, 0.25, camera.zoom);
  // Closer, the ground's own shader has the shadows.
  if (farness === 0) return;
  const groundRow = projection.pictureY(x, y, terrain.heightAt(x, y));
  const shade = alpha * farness * inlandShare(terrain, { x: x + widthTiles / 2, y: y + widthTiles / 2 });
  list.addShadow(art.shadow, column + widthPx * 0.15, groundRow, IN_FRONT, widthPx, shade * 0.45);
}
