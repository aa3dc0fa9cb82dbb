/** The experiments on evolving plants. tests/bench/flora.ts runs them in full, and the tests in short form. */
import { mean } from "d3-array";
import type { Rules } from "../../shared/content/rules.ts";
import type { Biome } from "../../shared/protocol/climate/biome.ts";
import { GENOME_WORDS } from "../../shared/protocol/flora/genome.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { addRow } from "../../shared/sim/core/table.ts";
import { addSeedling } from "../../shared/sim/flora/arrivals.ts";
import { lineageFor } from "../../shared/sim/flora/lineages.ts";
import { canRootIn, removeSeed } from "../../shared/sim/flora/seeding.ts";
import { Site } from "../../shared/sim/flora/site.ts";
import { createWorld, type World } from "../../shared/sim/index.ts";
import { removePlant } from "../../shared/sim/plants/growth.ts";
import { countryOf } from "../../shared/sim/weather/country.ts";
import { garden, geneValues, livingRows, NO_ANIMALS, runDays } from "./flora.ts";

export function founderPlanet(seed: number, rules: Partial<Rules> = {}) {
  const start = { "world.side": 256, "flora.start": "founder", "start.plants": 100 } as const;
  return createWorld({ preset: findPreset("planet"), seed, rules: { ...NO_ANIMALS, ...start, ...rules } });
}

export const HOMES = { cold: ["tundra"], dry: ["desert"], wet: ["rainforest"] } satisfies Record<string, Biome[]>;
export type Home = keyof typeof HOMES;
export const HOME_KEYS = Object.keys(HOMES) as Home[];

export type Natives = Record<Home, { x: number; y: number; genome: Uint32Array }[]>;

/** An even sample of the plants that have set seed in each sort of place, or that a new world has there. */
export function findNatives(world: World, most: number) {
  const { plants, topology } = world;
  const country = countryOf(world)!;
  const parents = livingRows(world).filter((row) => plants.crops[row] > 0 || world.tick === 0);
  const entries = HOME_KEYS.map((home) => {
    const biomes: Biome[] = HOMES[home];
    const rows = parents.filter((row) =>
      biomes.includes(country.biomeAt(topology.tileAt(plants.x[row], plants.y[row]))),
    );
    const natives = rows
      .filter((_, at) => at % Math.ceil(rows.length / most) === 0)
      .map((row) => ({
        x: plants.x[row],
        y: plants.y[row],
        genome: plants.genome.slice(row * GENOME_WORDS, (row + 1) * GENOME_WORDS),
      }));
    return [home, natives];
  });
  return Object.fromEntries(entries) as Natives;
}

function clearSeeds(world: World) {
  while (world.seeds.count > 0) removeSeed(world, world.seeds.count - 1);
}

/**
 * Clears the world, and puts a seedling from one origin wherever a native stood, a twelfth of them in each month.
 * Gives the seeds that one made on average, in each sort of place. None of them is let sprout.
 */
export function transplant(world: World, natives: Natives, origin: Home, years: number) {
  const { plants, seeds, rules } = world;
  while (plants.count > 0) removePlant(world, plants.count - 1);
  clearSeeds(world);
  const sown = new Map<number, { home: Home; seeds: number }>();
  for (let day = 0; day < 12 * years * rules["climate.monthDays"]; day++) {
    const month = day / rules["climate.monthDays"];
    for (const home of HOME_KEYS) {
      natives[home].forEach(({ x, y }, at) => {
        if (at % 12 !== month || !canRootIn(world.land, world.topology.tileAt(x, y))) return;
        const { genome } = natives[origin][at % natives[origin].length];
        const seed = addRow(seeds);
        [seeds.x[seed], seeds.y[seed], seeds.lineage[seed]] = [x, y, lineageFor(world, genome).id];
        seeds.genome.set(genome, seed * GENOME_WORDS);
        addSeedling(world, seed, new Site().startTick(world).readWeather(world, x, y));
        removeSeed(world, seed);
        sown.set(plants.id[plants.count - 1], { home, seeds: 0 });
      });
    }
    runDays(world, 1);
    for (let row = plants.count - 1; row >= 0; row--) {
      const record = sown.get(plants.id[row]);
      if (record) record.seeds = plants.seedsMade[row];
      else removePlant(world, row);
    }
    clearSeeds(world);
  }
  const seedsAt = (home: Home) =>
    mean(
      [...sown.values()].filter((each) => each.home === home),
      (each) => each.seeds,
    )!;
  return Object.fromEntries(HOME_KEYS.map((home) => [home, seedsAt(home)])) as Record<Home, number>;
}

export function defenceOf(world: World) {
  return { thorns: mean(geneValues(world, "thorns"))!, poison: mean(geneValues(world, "poison"))! };
}

/** Mild grassland, too dry for plants to outgrow rabbits, with ponds all over it. Rabbits that die out come back. */
export function pasture(seed: number, side: number, isGrazed: boolean, rules: Partial<Rules> = {}) {
  const land = { "world.side": side, "world.relief": 2, "world.lakes": 8, "world.lakeRadius": 2 };
  const rabbits = { "start.rabbit": isGrazed ? side : 0, immigration: "on", "immigration.waitDays": 1 } as const;
  return garden({ ...land, ...rabbits, "start.settled": "on", "flora.mutations": 4, ...rules }, seed);
}
