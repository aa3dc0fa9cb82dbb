/** What the players' rain and drought do to the ground, with a climate or without. */
import { DEEPEST_SNOW } from "../../content/water.ts";
import { SPELL_DEPTH_PER_DAY } from "../../content/weather.ts";
import { spellsAt, tilesFrom } from "../../protocol/climate/spells.ts";
import { SNOWS_BELOW, temperatureAt } from "../../protocol/climate/weather.ts";
import type { WeatherSpell } from "../../protocol/climate/world-climate.ts";
import { lakesOn, layLevel } from "../water/lake.ts";
import { drawFromSoil, rainOn } from "../water/soil.ts";
import type { World } from "../world.ts";
import { CELL_TILES, type Cell } from "./cells.ts";
import { climateOf, extentOf } from "./climate.ts";

export function spellsOver(world: World, { left, top, right, bottom }: Cell): readonly WeatherSpell[] {
  const { spells } = world.weather;
  if (spells.length === 0) return spells;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return spells.filter((spell) => tilesFrom(spell, extentOf(world), x, y) < spell.radius + CELL_TILES * Math.SQRT1_2);
}

/** This rain is too heavy to sink in, so what the soil cannot hold runs over the ground. */
export function castSpells(world: World, cell: Cell, spells: readonly WeatherSpell[], days: number): void {
  const { land, tick, waters } = world;
  const [climate, extent] = [climateOf(world), extentOf(world)];
  const parched = new Map<number, number>();
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) {
      const tile = y * extent.width + x;
      const { rain, drought } = spellsAt(spells, extent, x + 0.5, y + 0.5, tick);
      const depth = (rain + drought) * SPELL_DEPTH_PER_DAY * days;
      if (depth === 0 || land.sea[tile] === 1) continue;
      const isOpenWater = land.water[tile] > 0;
      if (drought > 0) {
        if (isOpenWater) parched.set(tile, depth);
        else waters.ledger.evaporated += drawFromSoil(world, tile, depth);
      } else if (
        climate &&
        !isOpenWater &&
        temperatureAt(climate, x + 0.5, y + 0.5, land.elevation[tile], tick) < SNOWS_BELOW
      ) {
        const before = land.snow[tile];
        land.snow[tile] = Math.min(DEEPEST_SNOW, before + depth);
        waters.ledger.rain += land.snow[tile] - before;
      } else rainOn(world, tile, depth);
    }
  }
  if (parched.size > 0) lowerLakes(world, parched);
}

/** The water table stays, so a lake that has not dried right out comes back. */
function lowerLakes(world: World, losses: ReadonlyMap<number, number>): void {
  for (const lake of lakesOn(world, [...losses.keys()])) {
    const wanted = lake.tiles.reduce((sum, tile) => sum + (losses.get(tile) ?? 0), 0);
    const lost = Math.min(lake.volume, wanted);
    lake.volume -= lost;
    world.waters.ledger.evaporated += lost;
    layLevel(world, lake);
  }
  world.waters.steadyHour = null;
}
