/** The colours that the globe is wrapped in: a small copy of the map with its vegetation, and the season's snow and ice. */
import { seasonalAt, type Seasonal } from "../../../shared/protocol/climate/weather.ts";
import type { WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";
import type { Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import type { Terrain } from "../ground/terrain.ts";
import { mixColours, smoothstep } from "../maths.ts";
import type { Weather } from "../weather/weather.ts";
import { colourFromAbove } from "./minimap-terrain.ts";
import { overgrown } from "./minimap-vegetation.ts";

export const SKIN = { width: 384, height: 192 };
/** It is renewed a few rows at a time, and so all over in three to six seconds. */
const MS_PER_ROW = 16;
const MAX_ROWS_AT_ONCE = 8;
/** The season costs more to work out than the rest, so this many columns share it. */
const SEASON_COLUMNS = 3;
const SEA = 0x246eb0;
const SNOW = 0xf4f7fc;
const ICE = 0xd3e9f5;

export class GlobeSkin {
  /** Row by row from the north. */
  readonly colours = new Int32Array(SKIN.width * SKIN.height).fill(SEA);
  readonly #paint: GroundPaint;
  readonly #terrain: Terrain;
  readonly #weather: Weather;
  #nextRow = 0;
  #isBlank = true;

  constructor(paint: GroundPaint, terrain: Terrain, weather: Weather) {
    this.#weather = weather;
    this.#paint = paint;
    this.#terrain = terrain;
  }

  renew(elapsedMs: number, climate: WorldClimate | null, tick: number, vegetation: Vegetation | null): void {
    if (this.#isBlank && this.#paint.revisions.includes(0)) return;
    const rows = this.#isBlank ? SKIN.height : Math.min(MAX_ROWS_AT_ONCE, elapsedMs / MS_PER_ROW);
    this.#isBlank = false;
    for (let done = 0; done < rows; done++) {
      this.#paintRow(this.#nextRow, climate, tick, vegetation);
      this.#nextRow = (this.#nextRow + 1) % SKIN.height;
    }
  }

  #paintRow(row: number, climate: WorldClimate | null, tick: number, vegetation: Vegetation | null): void {
    const terrain = this.#terrain;
    const y = ((row + 0.5) / SKIN.height) * terrain.height;
    let season: Seasonal | null = null;
    for (let column = 0; column < SKIN.width; column++) {
      const x = ((column + 0.5) / SKIN.width) * terrain.width;
      const tile = terrain.tileAt(Math.floor(x), Math.floor(y));
      if (climate && column % SEASON_COLUMNS === 0) season = seasonalAt(climate, x, y, terrain.surface[tile], tick);
      const ground = colourFromAbove(this.#paint, tile, this.#weather.turfAt(x, y));
      const colour = this.#paint.shoreAt(tile) > 0 ? ground : overgrown(ground, vegetation, x, y);
      this.colours[row * SKIN.width + column] =
        climate && season ? this.#wintry(colour, tile, season, climate.seaHeight) : colour;
    }
  }

  #wintry(colour: number, tile: number, { snowCover, seaIce, lakeIce }: Seasonal, seaHeight: number): number {
    if (this.#paint.shoreAt(tile) <= 0) return mixColours(colour, SNOW, 0.9 * smoothstep(0.25, 0.65, snowCover));
    const ice = this.#terrain.surface[tile] > seaHeight + 0.1 ? lakeIce : seaIce;
    return mixColours(colour, ICE, 0.9 * smoothstep(0.3, 0.6, ice));
  }
}
