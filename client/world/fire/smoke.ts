/** Smoke and sparks, which rise from flames and go with the wind. */
import type { Frame } from "../frame.ts";
import { mix, mixColours, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

/** A flame that is drawn. Its point is in the picture, and `own` is a number from 0 to 1 that it keeps. */
export interface Hearth extends Point {
  depth: number;
  size: number;
  own: number;
}

interface Wisp extends Point {
  ageMs: number;
  growth: number;
  own: number;
}

/** Each flame gives off so many a second, up to `most` in the air at once. */
const PUFFS = { perSecond: 0.45, most: 220, lifeMs: 4200 };
const SPARKS = { perSecond: 0.5, most: 160, lifeMs: 1500 };
const [SOOT, ASH, EMBER] = [0x584c4a, 0xd8d4d2, 0xffc24d];
/** In a calm picture, this share of the flames has a puff that stands still. */
const STILL_SHARE = 0.14;

export class Smoke {
  #puffs: Wisp[] = [];
  #sparks: Wisp[] = [];

  get isClear(): boolean {
    return this.#puffs.length + this.#sparks.length === 0;
  }

  /** The wind is to the right and towards the viewer. */
  draw(frame: Frame, hearths: readonly Hearth[], growth: number, wind: Point): void {
    this.#puffs = renew(frame, this.#puffs, PUFFS, hearths, growth);
    this.#sparks = renew(frame, this.#sparks, SPARKS, growth < 2 ? hearths : [], growth);
    for (const puff of this.#puffs) drawPuff(frame, puff, wind);
    for (const spark of this.#sparks) drawSpark(frame, spark, wind);
    if (!frame.calm) return;
    for (const { x, y, own } of hearths) {
      const age = ((own * 29) % 1) / STILL_SHARE;
      if (age < 1) drawPuff(frame, { x, y, own, growth, ageMs: age * PUFFS.lifeMs }, wind);
    }
  }
}

function renew(frame: Frame, wisps: Wisp[], kind: typeof PUFFS, hearths: readonly Hearth[], growth: number): Wisp[] {
  if (frame.calm) return [];
  const living = wisps.filter((wisp) => (wisp.ageMs += frame.elapsedMs) < kind.lifeMs);
  const perMs = Math.min((hearths.length * kind.perSecond) / 1000, kind.most / kind.lifeMs);
  for (let born = Math.random(); born < perMs * frame.elapsedMs; born++) {
    const { x, y } = hearths[Math.floor(Math.random() * hearths.length)];
    living.push({ x, y, growth, ageMs: Math.random() * frame.elapsedMs, own: Math.random() });
  }
  return living;
}

function drawPuff({ art, list }: Frame, { x, y, ageMs, growth, own }: Wisp, wind: Point): void {
  const age = ageMs / PUFFS.lifeMs;
  const blownPx = growth * 46 * age * (0.4 + 0.6 * age);
  const risePx = growth * (30 + mix(90, 150, own) * age * (1.5 - 0.5 * age));
  const scale = growth * mix(1.3, mix(4, 6, (own * 17) % 1), age);
  const alpha = 0.42 * smoothstep(0, 0.16, age) * smoothstep(1, 0.25, age);
  list.aloft.add(
    art.badge("fx/smoke"),
    x + wind.x * blownPx,
    y + 0.3 * wind.y * blownPx - risePx,
    IN_FRONT,
    scale,
    alpha,
  );
  list.aloft.tinted(mixColours(SOOT, ASH, smoothstep(0, 0.7, age))).turned(own * 6 + age);
}

function drawSpark({ art, list }: Frame, { x, y, ageMs, growth, own }: Wisp, wind: Point): void {
  const age = ageMs / SPARKS.lifeMs;
  const across = growth * (wind.x * 16 * age + 6 * Math.sin(own * 40 + age * 6));
  const risePx = growth * (12 + mix(35, 85, own) * age);
  const alpha = smoothstep(0, 0.15, age) * smoothstep(1, 0.5, age);
  list.floating.add(art.badge("fx/sparkle"), x + across, y - risePx, IN_FRONT, growth * mix(0.5, 0.25, age), alpha);
  list.floating.tinted(EMBER);
}
