/** The overview's life, drawn as tiny creatures and plants wherever a chunk's own data is not to hand. */
import { RIGHTWARD } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import type { Overview } from "../../net/world-link.ts";
import type { Projection } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, hash, mix, smoothstep } from "../maths.ts";
import { variantOf, type Sprite } from "../sprites/art.ts";
import type { Stamps } from "../sprites/stamps.ts";
import { coatOf, farScale, isDyed, POSE_FRAME_MS } from "./animal-look.ts";
import { matchDots } from "./dot-matching.ts";
import { PatchPace } from "./patch-pace.ts";

const USUAL_OVERVIEW_MS = 800;
const TYPICAL_SPEED = 1.15;

/** Its x and y are where it is shown. */
interface Mover extends Dot {
  from: Dot;
  to: Dot;
  fromAlpha: number;
  toAlpha: number;
  facesLeft: boolean;
}

export class DotLayer {
  readonly #pace = new PatchPace(USUAL_OVERVIEW_MS);
  #dots: readonly Dot[] = [];
  #movers: Mover[] = [];
  #startMs = 0;

  /** A dot has no genes, so it wears its kind's mean coat, by kind; null where coats are not inherited. */
  draw(frame: Frame, overview: Overview, coats: readonly (number | null)[]): void {
    const { art, camera, nowMs } = frame;
    if (frame.chunks.every((chunk) => frame.detail[chunk] === 1)) {
      this.#dots = this.#movers = [];
      return;
    }
    if (overview.animals !== this.#dots) this.#retarget(overview.animals, nowMs, camera.projection);

    const scale = farScale(camera.zoom);
    for (const plant of overview.plants) {
      const sprite = variantOf(art.scenery.plantMature, hash(plant.x, plant.y, 32));
      place(frame, plant, sprite, Math.sqrt(scale) * 0.9, 1);
    }
    const share = clamp((nowMs - this.#startMs) / this.#pace.glideMs, 0, 1);
    const colours = coats.map((coat, kind) => coatOf({ kind, speed: TYPICAL_SPEED, coat }));
    // Grazers are so many that, at full size, they would bury the land and their hunters.
    const crowdScale = mix(0.62, 0.95, smoothstep(0.12, 0.36, camera.zoom));
    const step = Math.floor(nowMs / POSE_FRAME_MS.walk);
    for (const mover of this.#movers) {
      const { from, to, kind } = mover;
      mover.x = mix(from.x, to.x, share);
      mover.y = mix(from.y, to.y, share);
      const isMoving = share < 1 && Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 0.5;
      const altitude = SPECIES[kind].flight?.cruiseTiles ?? 0;
      const flapping = altitude > 0 ? art.wings[kind]?.flap[RIGHTWARD] : undefined;
      const loop = flapping ?? art.animals[kind][isMoving ? "walk" : "rest"][0][1];
      const alpha = mix(mover.fromAlpha, mover.toAlpha, Math.min(1, share * 2));
      const stamp = place(
        frame,
        mover,
        loop[isMoving ? step % loop.length : 0],
        scale * (SPECIES[kind].eatsPlants ? crowdScale : 0.95),
        alpha,
        altitude,
      );
      stamp?.tinted(colours[kind]).dyedIf(isDyed(kind)).mirroredIf(mover.facesLeft);
    }
  }

  #retarget(dots: readonly Dot[], nowMs: number, projection: Projection): void {
    const living = this.#movers.filter((mover) => mover.toAlpha > 0);
    const matches = matchDots(living, dots, projection);
    const matched = new Set(matches);
    const arrivingAlpha = living.length === 0 ? 1 : 0;
    const movers = dots.map((to, index): Mover => {
      const match = matches[index];
      const from = match ? { ...match, x: to.x + projection.shortest(match.x - to.x) } : to;
      const rightward = projection.across(to.x - from.x, to.y - from.y);
      const facesLeft = Math.abs(rightward) > 0.3 ? rightward < 0 : (match?.facesLeft ?? index % 2 === 0);
      return { ...startingAt(from), to, fromAlpha: match ? 1 : arrivingAlpha, toAlpha: 1, facesLeft };
    });
    for (const mover of living) {
      if (matched.has(mover)) continue;
      movers.push({ ...startingAt(mover), to: mover.to, fromAlpha: 1, toAlpha: 0, facesLeft: mover.facesLeft });
    }
    this.#dots = dots;
    this.#movers = movers;
    this.#startMs = nowMs;
    this.#pace.notePatch(nowMs);
  }
}

function startingAt({ x, y, kind }: Dot): Dot & { from: Dot } {
  return { x, y, kind, from: { x, y, kind } };
}

function place(frame: Frame, { x, y }: Dot, sprite: Sprite, scale: number, alpha: number, altitude = 0): Stamps | null {
  const { projection } = frame.terrain;
  const shown = alpha * (1 - frame.detail[chunkAt(frame.terrain, projection.wrap(x), y)]);
  if (shown === 0) return null;
  const columnPx = projection.pictureX(x, y);
  const rowPx = projection.pictureY(x, y, frame.terrain.heightAt(x, y) + altitude);
  if (!frame.camera.shows(columnPx, rowPx, 40 * scale)) return null;
  return frame.list.standing.add(sprite, columnPx, rowPx, projection.depth(x, y) + altitude, scale, shown);
}
