/** Listens to what is in view, and eases the loops of ambience towards it. */
import { LOOP_NAMES } from "../../../assets/catalogue.ts";
import { Cover } from "../../../shared/content/states.ts";
import { sunAt } from "../../../shared/protocol/climate/calendar.ts";
import { setLoop } from "../../audio/sounds.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { Frame } from "../frame.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import { easeShare, mix } from "../maths.ts";
import { mixFor, type Mix } from "./ambience-mix.ts";
import { darknessAt, darknessUnder } from "./daylight.ts";

const BETWEEN_LOOKS_MS = 300;
const COLUMNS = 14;
const ROWS = 10;
/** A day is twelve seconds, so anything quicker would pump. */
const EASE_MS = 1100;
/** About one tile in this many of a wood has a scenery tree. */
const TILES_PER_TREE = 5;
const DAWN_TICKS = 20;
/** Where there is no climate. */
const MILD = { leaf: 1, snow: 0 };

type Terrains = Record<"lake" | "river" | "sea" | "woods" | "crags", number>;
type Name = keyof Mix;
const NAMES = LOOP_NAMES.filter((name): name is Name => name !== "fire");
const SOURCES: Partial<Record<Name, keyof Terrains>> = {
  lapping: "lake",
  frogs: "lake",
  brook: "river",
  surf: "sea",
  leaves: "woods",
};

export class Soundscape {
  readonly #link: Pick<WorldLink, "clock" | "climate">;
  readonly #paint: GroundPaint;
  readonly #loops = NAMES.map((name) => ({ name, volume: 0, pan: 0, goalVolume: 0, goalPan: 0 }));
  #lookedMs = -Infinity;

  constructor(link: Pick<WorldLink, "clock" | "climate">, paint: GroundPaint, signal: AbortSignal) {
    this.#link = link;
    this.#paint = paint;
    signal.addEventListener("abort", () => {
      for (const name of LOOP_NAMES) setLoop(name, 0);
    });
  }

  update(frame: Frame): void {
    if (frame.nowMs - this.#lookedMs >= BETWEEN_LOOKS_MS) this.#look(frame);
    const share = easeShare(frame.elapsedMs, EASE_MS);
    for (const loop of this.#loops) {
      loop.volume = mix(loop.volume, loop.goalVolume, share);
      loop.pan = mix(loop.pan, loop.goalPan, share);
      setLoop(loop.name, loop.volume, loop.pan);
    }
  }

  #look(frame: Frame): void {
    const { weather, camera, paused, nowMs } = frame;
    this.#lookedMs = nowMs;
    const { shares, sides } = this.#survey(frame);
    const { x, y } = camera.centre;
    const { shown } = weather.grid;
    const cell = weather.grid.cellAt(x, y);
    const { rain, cloud, windEast, windSouth } = weather.inView;
    const darkness = this.#darknessAt(x, y, 0);
    const goals = mixFor({
      ...shares,
      ...(weather.hasClimate && weather.isShown ? { leaf: shown.leaf[cell], snow: shown.snow[cell] } : MILD),
      rain: paused ? 0 : rain,
      windMetresPerSecond: paused ? 0 : Math.hypot(windEast, windSouth) * (1 + cloud),
      darkness,
      dawn: Math.max(0, this.#darknessAt(x, y, DAWN_TICKS) - darkness),
      zoom: camera.zoom,
    });
    for (const loop of this.#loops) {
      const source = SOURCES[loop.name];
      loop.goalVolume = goals[loop.name];
      if (source && shares[source] > 0) loop.goalPan = (0.8 * sides[source]) / shares[source];
    }
  }

  /** Night is heard only at 1x, as it is seen; but also in calm mode, which does not show it. */
  #darknessAt(x: number, y: number, ticksAgo: number): number {
    const { tick, speed, paused } = this.#link.clock.peek();
    const climate = this.#link.climate.peek();
    if (paused || speed !== 1) return 0;
    const then = Math.max(0, tick - ticksAgo);
    return climate ? darknessUnder(sunAt(climate, x, y, then).up) : darknessAt(then);
  }

  /** The share of the screen that each takes up, and that share weighted by side, from -1 at the left to 1. */
  #survey({ camera, terrain }: Frame): { shares: Terrains; sides: Terrains } {
    const shares = { lake: 0, river: 0, sea: 0, woods: 0, crags: 0 };
    const sides = { ...shares };
    const { growth } = this.#paint;
    for (let sample = 0; sample < COLUMNS * ROWS; sample++) {
      const across = ((sample % COLUMNS) + 0.5) / COLUMNS;
      const down = (Math.floor(sample / COLUMNS) + 0.5) / ROWS;
      const place = camera.groundAt({ x: across * camera.widthPx, y: down * camera.heightPx });
      if (!terrain.contains(place)) continue;
      const tile = terrain.tileAt(Math.floor(place.x), Math.floor(place.y));
      const count = (what: keyof Terrains, amount = 1): void => {
        shares[what] += amount / (COLUMNS * ROWS);
        sides[what] += (amount * (2 * across - 1)) / (COLUMNS * ROWS);
      };
      const cover = terrain.cover[tile];
      if (terrain.currentX[tile] !== 0 || terrain.currentY[tile] !== 0) count("river");
      else if (terrain.waterDepth[tile] > 0) count(terrain.isSea(tile) ? "sea" : "lake");
      else if (this.#paint.rockAt(tile) > 0.5) count("crags");
      else if (cover === Cover.broadleaf || cover === Cover.conifer) count("woods", TILES_PER_TREE);
      else count("woods", growth.at(growth.shade, place.x, place.y));
    }
    shares.woods = Math.min(1, shares.woods);
    return { shares, sides };
  }
}
