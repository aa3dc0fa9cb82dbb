/** What hangs in the air by an animal: the dust of a chase, and a sleeper's snores. Neither keeps any state. */
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag } from "../../../shared/protocol/layouts/animals.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import type { Track } from "./animal-tracks.ts";
import type { Figure } from "./figure.ts";

const LEAST_ZOOM = 0.6;
const DUST = { puffs: 3, lifeMs: 380, tint: 0xfff6e0 };
const SNORE_MS = 2400;

/** A remainder of fractions is a slow call, and this is not. */
function fractionOf(value: number): number {
  return value - Math.floor(value);
}

/** The faster its genes, the longer the trail. */
export function drawDust(
  frame: Frame,
  { view }: Track,
  { x, y, scale, clockMs }: Figure,
  depth: number,
  alpha: number,
): void {
  const isRacing = (view.state === State.flee || view.state === State.hunt) && view.flags & AnimalFlag.running;
  if (!isRacing || frame.calm || frame.camera.zoom < LEAST_ZOOM) return;
  const { projection } = frame.terrain;
  const aheadX = projection.across(view.headingX, view.headingY) * HALF_TILE_WIDTH_PX;
  const aheadY = projection.depth(view.headingX, view.headingY) * HALF_TILE_HEIGHT_PX;
  const sprite = frame.art.badge("fx/puff");
  for (let puff = 0; puff < DUST.puffs; puff++) {
    const age = fractionOf(clockMs / DUST.lifeMs + puff / DUST.puffs);
    const behind = (0.45 + age * view.speed) * scale;
    const size = (0.3 + 0.4 * age) * scale;
    frame.list.flat
      .add(sprite, x - aheadX * behind, y - aheadY * behind - 2 - age * 4, depth, size, alpha * (1 - age) * 0.8)
      .tinted(DUST.tint);
  }
}

export function drawSnores(
  { list, art, calm, camera }: Frame,
  { x, y, scale, clockMs, facesLeft }: Figure,
  depth: number,
  alpha: number,
): void {
  if (calm || camera.zoom < LEAST_ZOOM) return;
  for (const lead of [0, 0.5]) {
    const age = (clockMs / SNORE_MS + lead) % 1;
    const right = (facesLeft ? -1 : 1) * (10 + age * 9) * scale;
    const shown = alpha * Math.sin(age * Math.PI);
    list.standing.add(art.badge("fx/snore"), x + right, y - (18 + age * 16) * scale, depth, 0.7 + age * 0.6, shown);
  }
}
