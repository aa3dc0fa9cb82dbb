/** The trees and boulders of new land. None touches another or the water, so they never form a wall. */
import type { Rules } from "../../content/rules.ts";
import { Cover } from "../../content/states.ts";
import type { Biome } from "../../protocol/climate/biome.ts";
import { hasBands } from "../../protocol/maps/bands.ts";
import { smoothstep } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import type { Country } from "./country.ts";
import { isOpenAt, markEdited, type Land } from "./land.ts";
import { layeredNoise, noise } from "./noise.ts";
import { onSphere, sphereNoise } from "./sphere-noise.ts";
import { centreX, centreY, STEP_X, STEP_Y } from "./topology.ts";

const WOOD_SPACING_TILES = 30;
const LONE_TREE_CHANCE = 0.02;
const TRIES_PER_TREE = 60;
const TREES_PER_BOULDER = 14;
/** Offsets to the ground that a tree covers, seen from the south-east. */
const HIDDEN_BY_A_TREE = [2, 4, 6].flatMap((behind) => [-1, 0, 1].map((aside) => [behind + aside, behind - aside]));

/** Of the trees that a forest would have. */
const TREE_SHARES: Readonly<Record<Biome, number>> = {
  rainforest: 1,
  "temperate forest": 1,
  "boreal forest": 1,
  scrubland: 0.4,
  savanna: 0.25,
  steppe: 0.08,
  tundra: 0,
  desert: 0,
  "ice cap": 0,
};
/** Under a climate, the year's mean temperature stands in for height in telling conifers from broadleaves. */
const COLD_AT_FREEZING = 19;
const COLD_PER_DEGREE = 1.1;

export function addWoods(land: Land, rules: Rules, random: Random, country: Country | null = null): void {
  const { topology, elevation, water, treeLine } = land;
  // Or an island would get the trees of its whole sea.
  const tiles = hasBands(rules) ? land.open.reduce((sum, isOpen) => sum + isOpen, 0) : elevation.length;
  const trees = Math.round((rules["world.trees"] * tiles) / 10_000);
  const seed = random.below(1 << 30);
  const isPlanet = rules["world.shape"] === "planet";
  const onPlanet = (layer: number, x: number, y: number, spacing: number): number =>
    sphereNoise(seed + layer, onSphere(topology, x, y), topology.height / Math.PI / spacing, 2);

  scatter(land, trees, random, (tile, x, y) => {
    const wooded = smoothstep(
      0.08,
      0.3,
      isPlanet
        ? onPlanet(0, x, y, WOOD_SPACING_TILES)
        : layeredNoise(seed, x / WOOD_SPACING_TILES, y / WOOD_SPACING_TILES, 2),
    );
    const thinning = smoothstep(treeLine, treeLine - 4, elevation[tile]);
    if (!random.chance(Math.max(LONE_TREE_CHANCE, wooded) * thinning)) return Cover.none;
    // A tree just in front of a shore would hide the animals that drink there.
    if (HIDDEN_BY_A_TREE.some(([left, up]) => water[topology.tileAt(x - left, y - up)] > 0)) return Cover.none;
    const share = country ? TREE_SHARES[country.biomeAt(tile)] : 1;
    if (share < 1 && !random.chance(share)) return Cover.none;
    const cold =
      (country ? COLD_AT_FREEZING - COLD_PER_DEGREE * country.temperatureAt(tile) : elevation[tile]) +
      10 * (isPlanet ? onPlanet(5, x, y, 36) : noise(seed + 5, x / 36, y / 36)) +
      random.between(-1.5, 1.5);
    return cold > 9 ? Cover.conifer : Cover.broadleaf;
  });
  const boulders = Math.floor(trees / TREES_PER_BOULDER + (rules["world.boulders"] * tiles) / 10_000);
  scatter(land, boulders, random, (tile) =>
    random.chance(0.2 + smoothstep(10, treeLine, elevation[tile])) ? Cover.boulder : Cover.none,
  );
}

function scatter(
  land: Land,
  count: number,
  random: Random,
  choose: (tile: number, x: number, y: number) => number,
): void {
  const { topology, cover, open } = land;
  for (let placed = 0, tries = 0; placed < count && tries < count * TRIES_PER_TREE; tries++) {
    const tile = random.below(open.length);
    const x = centreX(topology, tile);
    const y = centreY(topology, tile);
    if (open[tile] === 0 || !STEP_X.every((stepX, step) => isOpenAt(land, x + stepX, y + STEP_Y[step]))) continue;
    cover[tile] = choose(tile, x, y);
    markEdited(land, tile);
    if (cover[tile] !== Cover.none) placed++;
  }
}
