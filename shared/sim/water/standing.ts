/** An hour in the life of a lake: it takes in what has run to it, loses some to the air and the ground, and overflows. */
import { FILM_DEPTH } from "../../content/water.ts";
import { clamp } from "../core/maths.ts";
import { Footing, SURVEYED } from "../land/land.ts";
import { NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";
import { gatherLake, layLevel, lowerWaterTable, meanLevel, NEGLIGIBLE, type Lake } from "./lake.ts";
import { overflow } from "./overflow.ts";
import { floodFromSea } from "./sea.ts";
import type { Spell } from "./state.ts";
import { SWELL_DEPTH } from "./streams.ts";
import { soak } from "./tiles.ts";

/** Below the water table, a bed gives up to this depth an hour beyond what evaporates. */
const WELLING_PER_HOUR = 0.002;
/** A lake whose losses come this near to its inflow has found its size, and would otherwise creep for ever. */
const BALANCED_SHARE = 0.03;
const SWELLING_INFLOW = 0.6;
/** Animals notice a rise of this much in an hour. */
const ALARMING_RISE = 0.002;

export function moveLake(world: World, start: number, spell: Spell): void {
  const { land, waters } = world;
  const lake = gatherLake(world, start);
  const before = meanLevel(lake);
  let inflow = 0;
  let inlet = start;
  for (const tile of lake.tiles) if (land.flow[tile] > land.flow[inlet]) inlet = tile;
  for (const tile of lake.tiles) {
    inflow += land.flow[tile];
    land.flow[tile] = 0;
  }
  const fed = exchange(world, lake, inflow, spell);
  for (const tile of lake.tiles) lake.volume -= soak(world, tile, lake.volume);

  const outlet = overflow(world, lake, inlet, before, spell);
  for (const tile of lake.tiles) if ((land.footing[tile] & Footing.resting) !== 0) spell.restingTiles--;
  const level = layLevel(world, lake);
  const isResting =
    inflow === 0 && fed === lake.tiles.length && outlet === NO_TILE && Math.abs(level - before) < NEGLIGIBLE;
  const mood = isResting ? Footing.resting : level > before + ALARMING_RISE ? Footing.rising : 0;
  for (const tile of lake.tiles) {
    const depth = land.water[tile];
    const isSwollen = depth > 0 && depth < SWELL_DEPTH && inflow > SWELLING_INFLOW * spell.hours;
    land.footing[tile] = (land.footing[tile] & SURVEYED) | (depth > 0 ? mood : 0) | (isSwollen ? Footing.swollen : 0);
    if (isSwollen) spell.swollen.push(tile);
  }
  if (outlet !== NO_TILE) lowerWaterTable(land, lake);
  if (level <= waters.seaHeight + 2 * FILM_DEPTH)
    floodFromSea(
      world,
      lake.sides.map((side) => side >> 2),
    );
}

/** With the air above it and the ground below. Says how many of its tiles are below the water table. */
function exchange({ land }: World, lake: Lake, inflow: number, spell: Spell): number {
  const { hours, evaporation, seepage, budget } = spell;
  const area = lake.tiles.length;
  let fed = 0;
  let table = -Infinity;
  for (const tile of lake.tiles) {
    if (land.groundwater[tile] === 0) continue;
    fed++;
    table = Math.max(table, land.elevation[tile] + land.groundwater[tile]);
  }
  for (const tile of fed > 0 && fed < area ? lake.tiles : []) {
    // The table is level too, so ground that the lake has spread over may lie below it.
    if (land.groundwater[tile] > 0 || land.elevation[tile] > table - FILM_DEPTH / 2) continue;
    land.groundwater[tile] = table - land.elevation[tile];
    fed++;
  }
  const seeped = (area - fed) * seepage;
  const wanted = area * evaporation + seeped;
  const lacking = fed > 0 ? (table - meanLevel(lake)) * area + wanted : 0;
  const welled = clamp(lacking, 0, fed * (evaporation + WELLING_PER_HOUR * hours));
  const gained = inflow + welled;
  const margin = wanted * Math.max(BALANCED_SHARE, 1 / area);
  const isBalanced = inflow > 0 && wanted > 0 && Math.abs(gained - wanted) < margin;
  const lost = isBalanced ? gained : Math.min(wanted, lake.volume + gained);
  lake.volume += gained - lost;
  budget.groundwater += welled;
  if (lost <= 0) return fed;
  budget.seeped += (lost * seeped) / wanted;
  budget.evaporated += (lost * area * evaporation) / wanted;
  return fed;
}
