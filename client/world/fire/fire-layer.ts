/** Flames, the glow round them, and their crackle. They swell and sway slowly, so that nothing flashes. */
import { fireWind } from "../../../shared/protocol/fire/wind.ts";
import { setLoop } from "../../audio/sounds.ts";
import { project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { easeShare, hash, mix, smoothstep } from "../maths.ts";
import { variantOf } from "../sprites/art.ts";
import { Smoke, type Hearth } from "./smoke.ts";

/** Further out than this, fewer and larger flames stand for a front. */
const THINNING_ZOOM = 0.55;
const MOST_FLAMES = 1600;
const GLOWING_SHARE = 0.22;
const GLOW = 0xff8a30;
const LICK_MS = 900;
/** This many flames in the middle of a close view are as loud as fire gets. */
const ROARING_FLAMES = 150;
const SOUND_EASE_MS = 400;

export class FireLayer {
  readonly #seed: number;
  readonly #isSilent: boolean;
  readonly #smoke = new Smoke();
  #volume = 0;

  constructor(seed: number, isSilent: boolean) {
    this.#seed = seed;
    this.#isSilent = isSilent;
  }

  draw(frame: Frame): void {
    const { burns, camera, terrain, weather } = frame;
    if (burns.flames.length === 0 && this.#smoke.isClear && this.#volume === 0) return;
    const growth = Math.max(1, (THINNING_ZOOM / camera.zoom) ** 0.62);
    const kept = Math.min(1.2 / growth ** 1.1, MOST_FLAMES / burns.flames.length);
    const { windEast, windSouth } = fireWind(weather.inView, this.#seed, weather.tick);
    const wind = {
      x: terrain.projection.across(windEast, windSouth),
      y: terrain.projection.depth(windEast, windSouth),
    };
    const hearths: Hearth[] = [];
    for (const { column, row, size } of burns.flames) {
      const rank = hash(column, row, 70) / Math.min(1, kept);
      if (rank >= 1) continue;
      const [x, y] = [column + mix(0.1, 0.9, hash(column, row, 71)), row + mix(0.1, 0.9, hash(column, row, 72))];
      const point = project(terrain, x, y);
      if (!camera.shows(point.x, point.y, 200 * growth)) continue;
      const own = hash(column, row, 73);
      hearths.push({ x: point.x, y: point.y, depth: terrain.projection.depth(x, y), size, own });
    }
    // A calm picture is redrawn only when it changes.
    const lean = frame.calm ? Math.round(3 * Math.tanh(wind.x / 4)) / 8 : 0.4 * Math.tanh(wind.x / 4);
    for (const hearth of hearths) drawFlame(frame, hearth, growth, lean);
    this.#smoke.draw(frame, hearths, growth, frame.calm ? { x: 8 * lean, y: 0 } : wind);
    if (!this.#isSilent) this.#crackle(frame, hearths, Math.min(1, kept));
  }

  /** Louder with more flames, nearer the middle of the screen, and closer up. */
  #crackle({ camera, elapsedMs, paused }: Frame, hearths: readonly Hearth[], kept: number): void {
    const reachPx = (0.75 * camera.widthPx) / camera.zoom;
    let heard = 0;
    for (const { x, y, size } of hearths) {
      heard +=
        (size / kept) * smoothstep(reachPx, 0, Math.hypot(camera.projection.shortestPx(x - camera.x), y - camera.y));
    }
    const nearness = paused ? 0 : mix(0.25, 1, smoothstep(0.15, 0.9, camera.zoom));
    const goal = Math.min(1, heard / ROARING_FLAMES) ** 0.35 * nearness;
    const volume = mix(this.#volume, goal, easeShare(elapsedMs, SOUND_EASE_MS));
    this.#volume = goal === 0 && volume < 0.005 ? 0 : volume;
    setLoop("fire", this.#volume);
  }
}

function drawFlame({ art, list, nowMs, calm, darkness }: Frame, hearth: Hearth, growth: number, lean: number): void {
  const { x, y, depth, size, own } = hearth;
  const phase = (calm ? 0 : nowMs * mix(0.005, 0.008, own)) + own * 900;
  const scale = growth * size * mix(0.75, 2.1, ((own * 37) % 1) ** 2);
  const sprite = variantOf(art.scenery.flame, own);
  const alpha = Math.min(1, size * 5);
  const sway = lean + 0.16 * Math.sin(phase * 0.7);
  list.standing.add(sprite, x, y, depth, scale, alpha).stretched(1 + 0.2 * Math.sin(phase));
  list.standing
    .leaning(sway)
    .mirroredIf((own * 11) % 1 < 0.5)
    .glowing();
  if ((own * 53) % 1 < GLOWING_SHARE) {
    const strength = size * mix(0.16, 0.42, darkness);
    list.flat
      .add(art.badge("fx/glow"), x, y, depth + 4, growth * mix(4, 7, darkness), strength)
      .tinted(GLOW)
      .glowing();
  }
  if (calm || growth > 1.5) return;
  // A tongue breaks off the tip, and dwindles as it rises.
  const age = (nowMs / LICK_MS + own * 71) % 1;
  const risePx = scale * mix(8, 32, age);
  list.standing
    .add(sprite, x + sway * risePx, y - risePx, depth - 0.01, scale * 0.5 * (1 - age), alpha)
    .leaning(sway)
    .glowing();
}
