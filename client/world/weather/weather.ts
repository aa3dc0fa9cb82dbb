/** The season and the weather as they are shown: a little behind the clock, so that they change smoothly at any speed. */
import type { Biome } from "../../../shared/protocol/climate/biome.ts";
import type { WeatherSpell } from "../../../shared/protocol/climate/world-climate.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { Camera } from "../camera/camera.ts";
import type { Terrain } from "../ground/terrain.ts";
import { easeShare, mix } from "../maths.ts";
import { EasedGrid } from "./eased-grid.ts";
import { PLANES, surveyOf, type Plane, type Site } from "./survey.ts";

const CELL_TILES = 4;
const MOST_CELLS = 8192;
/** A machine that takes longer than this over a frame has fewer in which to finish a survey. */
const SMOOTH_FRAME_MS = 40;
const BETWEEN_SURVEYS_MS = 700;
const BETWEEN_EASES_MS = 60;
const EASE_MS = 650;
const URGENT_EASE_MS = 300;
/** At high speed a year takes seconds, and winter would come as a flash. */
const HURRIED_EASE_MS = 2000;
/** For this long after a spell is cast or lifted, everything keeps up at once. */
const URGENT_MS = 1500;
/** Ground that is kept between frames is shaded again for the weather's sake no more often than this. */
const RESHADE_MS = { usual: 3000, urgent: 400 };

type Source = Pick<WorldLink, "climate" | "spells" | "clock">;
/** As in a frame. */
type Timing = Record<"nowMs" | "elapsedMs", number> & Record<"calm" | "paused" | "unhurried", boolean>;

export class Weather {
  readonly grid: EasedGrid<Plane>;
  spells: readonly WeatherSpell[] = [];
  tick = 0;
  hasClimate = false;
  /** Goes up when kept ground should be shaded again. */
  groundRevision = 0;
  /** The means over the view, from 0 to 1, and the wind there in metres a second. */
  readonly inView = { cloud: 0, rain: 0, windEast: 0, windSouth: 0 };

  readonly #terrain: Terrain;
  readonly #sites: Site[] = [];
  #surveyed: unknown[] = [];
  #surveyedMs = -Infinity;
  #urgentUntilMs = 0;
  #uneasedMs = 0;
  #sampled = { view: "", cells: [0] };
  #reshadedMs = -Infinity;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.grid = new EasedGrid(PLANES, terrain, terrain.projection.isPlanet, CELL_TILES, MOST_CELLS);
  }

  /** False until there is a climate or a spell to show. */
  get isShown(): boolean {
    return this.grid.revision > 0;
  }

  biomeOf(cell: number): Biome | undefined {
    return this.#sites[cell]?.biome;
  }

  /** The turf's usual colour here at this time of year, if there is a climate. */
  turfAt(x: number, y: number): number | undefined {
    if (!this.hasClimate) return undefined;
    const { dryRed, dryGreen, dryBlue, lushRed, lushGreen, lushBlue, thirst } = this.grid.shown;
    const cell = this.grid.cellAt(x, y);
    const byte = (dry: Float32Array, lush: Float32Array): number =>
      Math.round(255 * mix(dry[cell], lush[cell], 0.7 * (1 - thirst[cell])));
    return (byte(dryRed, lushRed) << 16) | (byte(dryGreen, lushGreen) << 8) | byte(dryBlue, lushBlue);
  }

  /** `landRevision` changes when the land does. */
  update(link: Source, { nowMs, elapsedMs, calm, paused, unhurried }: Timing, landRevision: number): void {
    const { grid } = this;
    const climate = link.climate.peek();
    const spells = link.spells.peek();
    this.tick = link.clock.peek().tick;
    this.hasClimate = climate !== null;
    if (!climate && spells.length === 0 && !this.isShown) return;

    if (spells !== this.spells && spells.length + this.spells.length > 0) this.#urgentUntilMs = nowMs + URGENT_MS;
    this.spells = spells;
    const isUrgent = nowMs < this.#urgentUntilMs;
    const facts = [climate, spells, unhurried, (climate ?? spells.length > 0) && `${this.tick} ${landRevision}`];
    const isDue = !grid.isSurveying && (isUrgent || nowMs - this.#surveyedMs >= BETWEEN_SURVEYS_MS);
    if (isDue && facts.some((fact, index) => fact !== this.#surveyed[index])) {
      this.#surveyed = facts;
      this.#surveyedMs = nowMs;
      grid.begin(surveyOf(this.#terrain, this.#sites, { climate, spells, tick: this.tick, showsStorms: unhurried }));
    }
    grid.work(this.isShown ? Math.max(isUrgent ? 3 : 0.5, (elapsedMs - SMOOTH_FRAME_MS) / 4) : Infinity);
    this.#uneasedMs += elapsedMs;
    if (this.#uneasedMs >= BETWEEN_EASES_MS) {
      const easeMs = unhurried ? (isUrgent ? URGENT_EASE_MS : EASE_MS) : HURRIED_EASE_MS;
      grid.ease(calm && paused ? 1 : easeShare(this.#uneasedMs, easeMs));
      this.#uneasedMs = 0;
    }

    const restMs = isUrgent || paused ? RESHADE_MS.urgent : RESHADE_MS.usual;
    if (this.groundRevision !== grid.revision && nowMs - this.#reshadedMs >= restMs) {
      this.groundRevision = grid.revision;
      this.#reshadedMs = nowMs;
    }
  }

  #cellsUnder(camera: Camera): number[] {
    const view = [camera.x, camera.y, camera.zoom, camera.widthPx, camera.heightPx].join();
    if (view === this.#sampled.view) return this.#sampled.cells;
    const cells = [0.25, 0.5, 0.75].flatMap((across) =>
      [0.25, 0.5, 0.75].map((down) => {
        const { x, y } = camera.groundAt({ x: across * camera.widthPx, y: down * camera.heightPx });
        return this.grid.cellAt(x, y);
      }),
    );
    this.#sampled = { view, cells };
    return cells;
  }

  /** Samples nine places on the screen. Snow falls in silence, so it does not count as rain. */
  look(camera: Camera, elapsedMs: number): void {
    if (!this.isShown) return;
    const { cloud, rain, flakes, windEast, windSouth } = this.grid.shown;
    const cells = this.#cellsUnder(camera);
    const approach = (from: number, read: (cell: number) => number): number =>
      mix(from, cells.reduce((sum, cell) => sum + read(cell), 0) / cells.length, easeShare(elapsedMs, EASE_MS));
    const { inView } = this;
    inView.cloud = approach(inView.cloud, (cell) => cloud[cell]);
    inView.rain = approach(inView.rain, (cell) => rain[cell] * (1 - flakes[cell]));
    inView.windEast = approach(inView.windEast, (cell) => windEast[cell]);
    inView.windSouth = approach(inView.windSouth, (cell) => windSouth[cell]);
  }
}
