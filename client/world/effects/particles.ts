/** Short-lived puffs, droplets, leaves and rings. */
import { HALF_TILE_WIDTH_PX, project, type Place } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { mix, smoothstep, TAU } from "../maths.ts";
import type { BadgeName } from "../sprites/art.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

const MAX_PARTICLES = 500;

export interface Burst {
  badge: BadgeName;
  tint: number;
  lifeMs: number;
  /** Its width at the start and at the end. */
  sizePx: readonly [number, number];
  /** How far it travels outwards, how high it arcs on the way, and how high it ends. */
  spreadPx: number;
  arcPx: number;
  risePx: number;
}

interface Particle extends Point {
  burst: Burst;
  startMs: number;
  driftX: number;
  driftY: number;
  vigour: number;
  /** Lies on the ground, under whatever stands there. */
  flat: boolean;
}

export const BURSTS = {
  dust: { badge: "fx/puff", tint: 0xfff6e0, lifeMs: 520, sizePx: [9, 22], spreadPx: 16, arcPx: 0, risePx: 12 },
  earth: { badge: "fx/puff", tint: 0xd9c398, lifeMs: 600, sizePx: [10, 26], spreadPx: 10, arcPx: 0, risePx: 18 },
  splash: { badge: "fx/droplet", tint: 0xd4f6ff, lifeMs: 620, sizePx: [7, 4], spreadPx: 20, arcPx: 34, risePx: 0 },
  leaves: { badge: "fx/leaf", tint: 0xb6ec72, lifeMs: 760, sizePx: [9, 7], spreadPx: 18, arcPx: 24, risePx: 4 },
  sparkle: { badge: "fx/sparkle", tint: 0xfff0b0, lifeMs: 700, sizePx: [10, 4], spreadPx: 12, arcPx: 0, risePx: 22 },
  fur: { badge: "fx/puff", tint: 0xf3e4cf, lifeMs: 420, sizePx: [5, 9], spreadPx: 16, arcPx: 10, risePx: 4 },
  feathers: { badge: "fx/feather", tint: 0xe0bd90, lifeMs: 1100, sizePx: [9, 8], spreadPx: 30, arcPx: 20, risePx: 2 },
  hearts: { badge: "fx/heart", tint: 0xff6f94, lifeMs: 1000, sizePx: [5, 8], spreadPx: 14, arcPx: 0, risePx: 30 },
  nibbles: { badge: "fx/leaf", tint: 0xb6ec72, lifeMs: 560, sizePx: [5, 4], spreadPx: 12, arcPx: 10, risePx: 0 },
  sips: { badge: "fx/droplet", tint: 0xd4f6ff, lifeMs: 480, sizePx: [4, 3], spreadPx: 10, arcPx: 12, risePx: 0 },
  grit: { badge: "fx/puff", tint: 0xd2ac74, lifeMs: 420, sizePx: [5, 3], spreadPx: 13, arcPx: 14, risePx: 0 },
  fountain: { badge: "fx/droplet", tint: 0xd4f6ff, lifeMs: 820, sizePx: [8, 4], spreadPx: 14, arcPx: 58, risePx: 0 },
  seep: { badge: "fx/droplet", tint: 0xa9dcec, lifeMs: 520, sizePx: [7, 2], spreadPx: -10, arcPx: 0, risePx: -6 },
  clods: { badge: "fx/puff", tint: 0xa98458, lifeMs: 560, sizePx: [6, 4], spreadPx: 16, arcPx: 28, risePx: 0 },
  sweep: { badge: "fx/puff", tint: 0xe8d8b4, lifeMs: 520, sizePx: [8, 18], spreadPx: 30, arcPx: 0, risePx: 0 },
  shower: { badge: "fx/droplet", tint: 0xc4dcff, lifeMs: 700, sizePx: [9, 5], spreadPx: 8, arcPx: 22, risePx: 0 },
  haze: { badge: "fx/puff", tint: 0xffdc9a, lifeMs: 1100, sizePx: [10, 30], spreadPx: 6, arcPx: 0, risePx: 44 },
  sparks: { badge: "fx/sparkle", tint: 0xffb347, lifeMs: 700, sizePx: [10, 4], spreadPx: 16, arcPx: 12, risePx: 34 },
  steam: { badge: "fx/smoke", tint: 0xf2f6f8, lifeMs: 1100, sizePx: [16, 44], spreadPx: 6, arcPx: 0, risePx: 40 },
} satisfies Record<string, Burst>;

export class Particles {
  #particles: Particle[] = [];

  /** Scatters some over a disc of the map. */
  emit(frame: Frame, burst: Burst, place: Place, radiusTiles: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * TAU;
      const distance = radiusTiles * Math.sqrt(Math.random());
      const start = project(
        frame.terrain,
        place.x + Math.cos(angle) * distance,
        place.y + Math.sin(angle) * distance,
        place.altitude,
      );
      const outward = angle + Math.atan2(frame.terrain.projection.sin, frame.terrain.projection.cos);
      const drift = { driftX: Math.cos(outward), driftY: Math.sin(outward) / 2 };
      this.#add(frame, {
        ...start,
        ...drift,
        burst,
        startMs: frame.nowMs,
        vigour: mix(0.6, 1.2, Math.random()),
        flat: false,
      });
    }
  }

  /** A ring on the ground that grows, or shrinks, between two radii. */
  emitRing(frame: Frame, place: Point, fromTiles: number, toTiles: number, tint: number): void {
    const pxPerTile = 2 * Math.SQRT2 * HALF_TILE_WIDTH_PX;
    const sizePx = [fromTiles * pxPerTile, toTiles * pxPerTile] as const;
    const burst: Burst = { badge: "fx/ring", tint, lifeMs: 560, sizePx, spreadPx: 0, arcPx: 0, risePx: 0 };
    const start = project(frame.terrain, place.x, place.y);
    this.#add(frame, { ...start, driftX: 0, driftY: 0, burst, startMs: frame.nowMs, vigour: 1, flat: true });
  }

  draw({ art, list, nowMs }: Frame): void {
    if (this.#particles.length === 0) return;
    this.#particles = this.#particles.filter(({ startMs, burst }) => nowMs - startMs < burst.lifeMs);
    for (const { x, y, driftX, driftY, burst, startMs, vigour, flat } of this.#particles) {
      const age = (nowMs - startMs) / burst.lifeMs;
      const eased = age * (2 - age);
      const travelPx = burst.spreadPx * vigour * eased;
      const heightPx = (burst.arcPx * 4 * age * (1 - age) + burst.risePx * eased) * vigour;
      const sprite = art.badge(burst.badge);
      const scale = (mix(burst.sizePx[0], burst.sizePx[1], eased) * vigour) / sprite.width;
      const alpha = smoothstep(1, flat ? 0 : 0.45, age) * (flat ? 0.7 : 0.9);
      const pool = flat ? list.flat : list.floating;
      pool
        .add(sprite, x + driftX * travelPx, y + driftY * travelPx - heightPx, IN_FRONT, scale, alpha)
        .tinted(burst.tint);
    }
  }

  #add({ calm, camera }: Frame, particle: Particle): void {
    const isSeen = camera.shows(particle.x, particle.y, particle.burst.sizePx[1]);
    if (!calm && isSeen && this.#particles.length < MAX_PARTICLES) this.#particles.push(particle);
  }
}
