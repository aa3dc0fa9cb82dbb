/** The lakes of new land: spread out, irregular, and each level, with banks that ease into the hills. */
import type { Rules } from "../../content/rules.ts";
import { length, lerp, smoothstep, type Point } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import { LEAST_SURPLUS, type Country } from "./country.ts";
import { markEdited, type Land } from "./land.ts";
import { layeredNoise } from "./noise.ts";
import { depthAt } from "./ponds.ts";
import { forTilesAround } from "./topology.ts";

const SITES_TRIED = 12;
const WET_SITES_TRIED = 100;
const BANK_TILES = 16;
const SHORE_WOBBLE = 0.42;
/** Lakes at different levels need room for a bank between them, more than they need to be low. */
const CROWDING_PENALTY = 4;

interface Lake extends Point {
  radius: number;
  level: number;
}

/** Given a country, they lie only inland and where it has water to spare. */
export function addLakes(land: Land, rules: Rules, random: Random, country: Country | null = null): void {
  const { topology, elevation, water } = land;
  const lakes = siteLakes(land, rules, random, country);
  const seed = random.below(1 << 30);
  const nearestShore = new Float32Array(elevation.length).fill(BANK_TILES);
  const weights = new Float32Array(elevation.length);
  const weightedLevels = new Float32Array(elevation.length);
  for (const lake of lakes) {
    const scale = 1 / (1.05 * lake.radius);
    forTilesAround(topology, lake, lake.radius * (1 + SHORE_WOBBLE) + BANK_TILES, (tile, x, y) => {
      const wobble = SHORE_WOBBLE * layeredNoise(seed, x * scale, y * scale, 3);
      const outside = length(x - lake.x, y - lake.y) - lake.radius * (1 + wobble);
      if (outside >= BANK_TILES) return;
      // Where banks overlap, the nearer lake's level wins smoothly.
      const pull = (BANK_TILES - Math.max(0, outside)) / (Math.max(0, outside) + 0.1);
      weights[tile] += pull * pull;
      weightedLevels[tile] += pull * pull * lake.level;
      nearestShore[tile] = Math.min(nearestShore[tile], outside);
    });
  }
  for (let tile = 0; tile < elevation.length; tile++) {
    if (weights[tile] === 0) continue;
    const outside = nearestShore[tile];
    if (outside <= 0) water[tile] = Math.fround(depthAt(-outside));
    const level = weightedLevels[tile] / weights[tile];
    elevation[tile] = lerp(level, elevation[tile], smoothstep(0, BANK_TILES, outside)) - water[tile];
    markEdited(land, tile);
  }
}

/** Each lake takes the best of a few random sites: far from the other lakes, and low. */
function siteLakes(land: Land, rules: Rules, random: Random, country: Country | null): Lake[] {
  const { topology, elevation } = land;
  const { width, height } = topology;
  const exactCount = (rules["world.lakes"] * width * height) / 10_000;
  // A world that asks for lakes gets one, however small it is.
  const count = exactCount > 0 ? Math.max(1, Math.round(exactCount)) : 0;
  const shortSide = Math.min(width, height);
  const meanRadius = Math.min(rules["world.lakeRadius"], shortSide / 6);
  const spacing = Math.sqrt((width * height) / count);
  const isValley = rules["world.landform"] === "valley";
  const lakeAt = (x: number, y: number, radius: number): Lake => {
    return { x, y, radius, level: Math.max(0, elevation[topology.tileAt(x, y)] - 0.8) };
  };

  // The view opens on the middle of the map: in a valley, that is a meadow with a lake just behind it.
  const meadow = { x: width / 2, y: height / 2, radius: 0 };
  const lakes =
    isValley && count > 0 ? [lakeAt(meadow.x - 1.7 * meanRadius, meadow.y - 0.6 * meanRadius, meanRadius)] : [];
  for (let sited = lakes.length; sited < count; sited++) {
    const radius = meanRadius * (isValley ? random.between(0.4, 1.5) : random.between(0.7, 1.27));
    const margin = Math.min(radius * (1 + SHORE_WOBBLE) + 3, shortSide / 3);
    const sites = Array.from({ length: country ? WET_SITES_TRIED : SITES_TRIED }, () => {
      const site = lakeAt(random.between(margin, width - margin), random.between(margin, height - margin), radius);
      let room = spacing * 0.6;
      for (const other of isValley ? [meadow, ...lakes] : lakes) {
        if (Math.abs(other.x - site.x) > spacing * 2) continue;
        room = Math.min(room, length(other.x - site.x, other.y - site.y) - other.radius - radius);
      }
      const crowding = CROWDING_PENALTY * Math.max(0, BANK_TILES - room);
      return { site, merit: room - crowding - site.level * (isValley ? 4 : 1) };
    }).filter(({ site, merit }) => !country || (merit > 0 && isFed(land, country, site)));
    if (sites.length > 0) lakes.push(sites.reduce((best, each) => (each.merit > best.merit ? each : best)).site);
  }
  return lakes;
}

function isFed({ topology, elevation, rockLine }: Land, country: Country, lake: Lake): boolean {
  const middle = topology.tileAt(lake.x, lake.y);
  if (elevation[middle] < 0 || elevation[middle] > rockLine || country.surplusAt(middle) < LEAST_SURPLUS) return false;
  let isInland = true;
  forTilesAround(topology, lake, lake.radius * (1 + SHORE_WOBBLE) + 2, (tile) => (isInland &&= elevation[tile] > 0));
  return isInland;
}
