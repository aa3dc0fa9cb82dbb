import { mean, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { Gene } from "../../../../shared/content/flora/genes.ts";
import { Limit, Phase, PLANT_PHASE_KEYS } from "../../../../shared/content/flora/status.ts";
import { SOIL_CAPACITY } from "../../../../shared/content/water.ts";
import { readGene } from "../../../../shared/protocol/flora/genome.ts";
import { NO_REF, rowWithId } from "../../../../shared/sim/core/table.ts";
import { Body } from "../../../../shared/sim/flora/body.ts";
import { grazeLeaves } from "../../../../shared/sim/flora/forage.ts";
import { DROUGHT_DAMAGE, leastWaterOf, wilt } from "../../../../shared/sim/flora/harm.ts";
import { plotAt } from "../../../../shared/sim/flora/plots.ts";
import { scatterSeed } from "../../../../shared/sim/flora/seeding.ts";
import { Site } from "../../../../shared/sim/flora/site.ts";
import { tendSeed } from "../../../../shared/sim/flora/sprouting.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { removePlant } from "../../../../shared/sim/plants/growth.ts";
import { inspectFlora } from "../../../../shared/sim/view/inspect-flora.ts";
import {
  fillWith,
  garden,
  genomeWith,
  livingRows,
  plant,
  runDays,
  seasonalGarden,
  type GeneChanges,
} from "../../../support/flora.ts";

const TREE = { stature: 0.7, woodiness: 0.7, girth: 0.6, crownBase: 0.5 };

function scatter(world: sim.World, x: number, y: number, count: number, changes: GeneChanges = {}, windEast = 0) {
  const row = rowWithId(world.plants, plant(world, x, y, changes));
  const site = Object.assign(new Site(), { windEast, windSouth: 0 });
  for (let seed = 0; seed < count; seed++) scatterSeed(world, row, -1, new Body().read(world.plants, row), site);
  removePlant(world, row);
  return [...world.seeds.x.subarray(0, world.seeds.count)];
}

describe("a seed", () => {
  test("that sprouts in dry ground may dry out, while a choosier one waits", () => {
    const [eagerInDry, eagerInMoist, choosyInDry] = [
      [0, 0.04],
      [0, 0.25],
      [0.5, 0.04],
    ].map(([sproutMoisture, moisture]) => {
      const world = seasonalGarden(5);
      const sown = scatter(world, 16, 16, 300, { sproutMoisture, seedWings: 1, seedCoat: 0.1 }).length;
      world.land.soil.fill(moisture * SOIL_CAPACITY);
      const site = new Site().startTick(world);
      for (let seed = sown - 1; seed >= 0; seed--) tendSeed(world, seed, site);
      return { rooted: world.plants.count, lost: sown - world.seeds.count - world.plants.count };
    });
    expect(eagerInDry.lost).toBeGreaterThan(2 * eagerInDry.rooted);
    expect(eagerInDry.rooted).toBeGreaterThan(0);
    expect(eagerInMoist.lost).toBe(0);
    expect(eagerInMoist.rooted).toBeGreaterThan(2 * eagerInDry.rooted);
    expect(choosyInDry).toEqual({ rooted: 0, lost: 0 });
  });

  test("rides the wind, the further for its wings", () => {
    const drift = (seedWings: number, wind: number) =>
      mean(scatter(garden({ "world.side": 128 }), 64, 64, 300, { seedWings }, wind))! - 64;
    expect(Math.abs(drift(0.5, 0))).toBeLessThan(1.5);
    expect(drift(0.5, -6)).toBeLessThan(-2);
    expect(drift(1, 6)).toBeGreaterThan(drift(0.2, 6) + 1);
  });

  test("crosses a planet's seam", () => {
    const world = garden({ "world.shape": "planet", "world.side": 64 });
    expect(scatter(world, 63.5, 16, 40, {}, 6).filter((x) => x < 16).length).toBeGreaterThan(5);
  });

  test("waits for moisture, and dies if none comes", () => {
    const [watered, dry] = [garden(), garden()];
    for (const world of [watered, dry]) {
      scatter(world, 16, 16, 40, { sproutMoisture: 0.9, seedCoat: 0.2 });
      runDays(world, 5);
      expect(world.plants.count).toBe(0);
    }
    watered.land.soil.fill(SOIL_CAPACITY);
    runDays(watered, 2);
    runDays(dry, 60);
    expect(watered.plants.count).toBeGreaterThan(3);
    expect([dry.plants.count, dry.seeds.count]).toEqual([0, 0]);
  });

  test("roots, grows a stem, leaves and blossom, seeds more than once, and dies", () => {
    const world = garden();
    scatter(world, 16, 16, 1, { seedWings: 0 });
    while (world.plants.count === 0 && world.seeds.count > 0) runDays(world, 1);
    const id = world.plants.id[0];
    const phases = new Set<string>();
    let crops = 0;
    for (let row = 0; row >= 0; row = rowWithId(world.plants, id)) {
      phases.add(PLANT_PHASE_KEYS[world.plants.phase[row]]);
      crops = world.plants.crops[row];
      runDays(world, 1);
    }
    expect([...phases]).toEqual(["rooting", "shooting", "leafy", "flowering", "dead"]);
    expect(crops).toBeGreaterThan(1);
  });
});

test("damage is in proportion to the shortfall of water", () => {
  const damage = [0, 0.25, 0.5, 1].map((shortfall) => {
    const world = garden();
    plant(world, 16, 16);
    const body = new Body().read(world.plants, 0);
    wilt(world.plants, 0, body, leastWaterOf(body) * (1 - shortfall), 1);
    return (1 - world.plants.health[0]) / DROUGHT_DAMAGE;
  });
  expect(damage).toEqual([0, 0.25, 0.5, 1].map((share) => expect.closeTo(share, 5)));
});

describe("neighbours", () => {
  function amongst(neighbours: GeneChanges | null) {
    const world = garden({ "water.rain": 0.025, "water.evaporation": 0.04 });
    plant(world, 16.5, 16.5);
    for (const [x, y] of neighbours
      ? [
          [17, 17],
          [15, 17],
          [19, 17],
          [17, 15],
          [17, 19],
        ]
      : [])
      plant(world, x, y, neighbours!);
    runDays(world, 2);
    const firstWords = inspectFlora(world, 0).flora.limitWords;
    runDays(world, 12);
    return { firstWords, status: inspectFlora(world, 0).flora.status };
  }

  test("trees shade a herb, which then makes less seed, and says why", () => {
    const [alone, shaded] = [amongst(null), amongst(TREE)];
    expect(alone.status.shade).toBeLessThan(15);
    expect(shaded.status.shade).toBeGreaterThan(60);
    expect(shaded.status.seedsMade).toBeLessThan(alone.status.seedsMade / 2);
    expect(shaded.firstWords).toMatch(/neighbours take \d+% of its light/);
  });

  test("rivals' roots take its water and nutrients", () => {
    const met = (isCrowded: boolean) => {
      const world = garden();
      const thirsty = { thirst: 1, nutrientNeed: 1, rootMass: 0.2 };
      plant(world, 16.5, 16.5, thirsty);
      for (let rival = 0; isCrowded && rival < 4; rival++) plant(world, 17, 17, { stature: 0, rootMass: 1 });
      runDays(world, 3);
      return world.plants;
    };
    expect(met(true).waterMet[0]).toBeLessThan(met(false).waterMet[0]);
    expect(met(true).nutrientsMet[0]).toBeLessThan(met(false).nutrientsMet[0]);
  });

  test.each([
    ["similar plants cross", {}, true],
    [
      "distant plants fertilise themselves",
      {
        stemColour: 1,
        lean: 1,
        leafHue: 1,
        autumnHue: 1,
        blossomHue: 0,
        blossomPaleness: 1,
        blossomShape: 1,
        fruit: 1,
        mulch: 1,
      },
      false,
    ],
  ])("%s", (_, changes, isCrossed) => {
    const world = garden();
    const kinds = [genomeWith({ lean: 0, stemColour: 0 }), genomeWith({ ...changes, lean: 1, stemColour: 1 })];
    fillWith(world, kinds);
    runDays(world, 20);
    const { seeds } = world;
    const mixed = [...Array(seeds.count).keys()].filter(
      (row) => readGene(seeds.genome, row, Gene.lean) !== readGene(seeds.genome, row, Gene.stemColour),
    );
    expect(seeds.count).toBeGreaterThan(50);
    expect(mixed.length > 0).toBe(isCrossed);
  });
});

describe("the soil", () => {
  const nutrients = (world: sim.World) => world.plots.nutrients[plotAt(world.flora, 16, 16)];

  test("is fed by a dead plant", () => {
    const world = garden();
    plant(world, 16, 16, TREE);
    world.plants.health[0] = 0;
    runDays(world, 1);
    expect(world.plants.phase[0]).toBe(Phase.dead);
    expect(nutrients(world)).toBeGreaterThan(nutrients(garden()) + 0.1);
  });

  test("is fed by dead animals", () => {
    const world = garden();
    const before = sum(world.plots.nutrients);
    sim.applyAct(world, { power: "add", target: "rabbit", x: 16, y: 16, radius: 4, count: 20 });
    runDays(world, 15);
    expect(sim.countLife(world).rabbit).toBe(0);
    expect(sum(world.plots.nutrients)).toBeGreaterThan(before + 0.5);
  });

  test("greens again from its seeds when every plant has gone", () => {
    const world = garden();
    fillWith(world, [genomeWith()]);
    while (world.plants.count > 0) removePlant(world, 0);
    runDays(world, 10);
    expect(livingRows(world).length).toBeGreaterThan(0.7 * world.plots.count);
  });
});

describe("a grazer", () => {
  function meal(changes: GeneChanges) {
    const world = garden();
    plant(world, 16, 16, { ...changes, fruit: 0 });
    return { food: grazeLeaves(world, 0, 1000, 0), leaves: world.plants.leaves[0] };
  }

  test("cannot reach a high crown", () => {
    expect(meal(TREE)).toEqual({ food: 0, leaves: 100 });
  });

  test.each(["thorns", "poison"])("takes less from a plant with %s", (gene) => {
    const [bare, armed] = [meal({ [gene]: 0 }), meal({ [gene]: 1 })];
    expect(armed.food).toBeLessThan(bare.food / 2);
    expect(armed.leaves).toBeGreaterThan(bare.leaves);
  });

  test.each([0, 1])("carries seed off from plants with fruit of %d", (fruit) => {
    const world = garden();
    sim.applyAct(world, { power: "add", target: "water", x: 16, y: 16, radius: 2 });
    fillWith(world, [genomeWith({ fruit })]);
    sim.applyAct(world, { power: "add", target: "rabbit", x: 16, y: 16, radius: 8, count: 10 });
    let carried = 0;
    for (let tick = 0; tick < 600; tick++) {
      sim.step(world);
      carried += world.seeds.carrier.subarray(0, world.seeds.count).filter((ref) => ref !== NO_REF).length;
    }
    expect(carried > 0).toBe(fruit > 0);
  });
});

test("plants sleep through the winter, and wake in spring", () => {
  const world = seasonalGarden(50);
  fillWith(world, [genomeWith()]);
  const asleep = () => {
    const rows = livingRows(world);
    const { phase, limit } = world.plants;
    return rows.filter((row) => phase[row] === Phase.dormant && limit[row] === Limit.cold).length / rows.length;
  };
  runDays(world, 17);
  expect(asleep()).toBe(1);
  runDays(world, 9);
  expect(asleep()).toBe(0);
});

test.each([1, 2, 3])("a world saved in the middle of a round, seed %d, goes on as the live one does", (seed) => {
  const world = garden({ "flora.mutations": 4, "start.plants": 200 }, seed);
  sim.applyAct(world, { power: "add", target: "water", x: 16, y: 16, radius: 2 });
  sim.applyAct(world, { power: "add", target: "rabbit", x: 16, y: 16, radius: 8, count: 10 });
  for (let tick = 0; tick < 1200 + 37 * seed; tick++) sim.step(world);
  const loaded = sim.loadWorld(sim.saveWorld(world));
  expect(loaded.flora.stands).toEqual(world.flora.stands);
  for (const each of [world, loaded]) runDays(each, 10);
  expect(sim.hashWorld(loaded)).toBe(sim.hashWorld(world));
});
