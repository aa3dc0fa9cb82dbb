import { describe, expect, test } from "vitest";
import { STOCK_KEYS, type PowerKey, type TargetKey } from "../../../../shared/content/powers.ts";
import { PUBLIC_WORLDS } from "../../../../shared/content/public-worlds.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { PLANT_CAP, POND_CAP, VISITOR_MAX_POINTS } from "../../../../shared/content/visitors.ts";
import type { Act } from "../../../../shared/protocol/acts.ts";
import { founderGenome } from "../../../../shared/protocol/flora/genome.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { addLineage } from "../../../../shared/sim/flora/lineages.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { surveyLand } from "../../../../shared/sim/land/survey.ts";
import { grazePlant } from "../../../../shared/sim/plants/growth.ts";
import { STRATEGIES, troll, tryVisit } from "../../../support/trolls.ts";
import { Actor, bareWorld, block, livelyWorld, pond, presetWorld } from "../../../support/worlds.ts";

const { applyAct, applyVisitorAct, countLife, createCommons, hashWorld } = sim;

const act = (power: PowerKey, target: TargetKey, x = 32, y = 32, radius = 3, count?: number): Act => ({
  power,
  target,
  x,
  y,
  radius,
  ...(count && { count }),
});

/** A lake in one corner, 100 plants in another, and animals anywhere. */
function scene(rabbits = 0, wolves = 0) {
  const world = bareWorld({ "start.rabbit": rabbits, "start.wolf": wolves });
  pond(world, 8, 8, 5);
  applyAct(world, act("add", "plant", 55, 55, 6, 100));
  const commons = createCommons(world);
  return {
    world,
    commons,
    visit: (input: Act, points = VISITOR_MAX_POINTS) => applyVisitorAct(world, commons, input, points),
    wait: (days: number) => (world.tick += days * TICKS_PER_DAY),
    expectRefusal: (input: Act, message: RegExp, points = VISITOR_MAX_POINTS) => {
      const before = [hashWorld(world), JSON.stringify(commons)];
      const attempt = () => applyVisitorAct(world, commons, input, points);
      expect(attempt).toThrow(Refusal);
      expect(attempt).toThrow(message);
      expect([hashWorld(world), JSON.stringify(commons)]).toEqual(before);
    },
  };
}

const wetTiles = ({ land }: sim.World) => [...land.water.keys()].filter((tile) => land.water[tile] > 0);

describe("a visitor's own budget", () => {
  test("trims an act without a count, and shrinks a water brush", () => {
    const { visit } = scene();
    expect(visit(act("add", "plant", 32, 32, 16), 2.9)).toEqual({ changed: 2, cost: 2 });
    expect(visit(act("add", "water", 20.5, 45.5, 16), 3.5)).toEqual({ changed: 13, cost: 3.25 });
  });

  test("refuses an act with a count, or one that it cannot begin to pay for", () => {
    const { visit, expectRefusal } = scene();
    expectRefusal(act("add", "plant", 32, 32, 3, 5), /You need 5 points to add 5 plants/, 4);
    expectRefusal(act("add", "rabbit"), /You need 1 point/, 0.5);
    expectRefusal(act("add", "rabbit"), /You need 1 point/, NaN);
    expectRefusal(act("add", "plant", 32, 32, 3, 500), /at most 30 plants at a time/, 1000);
    expect(visit(act("add", "plant", 32, 32, 3, 5), 5)).toEqual({ changed: 5, cost: 5 });
  });

  test("is not charged for a bad act, or for a brush with nothing under it", () => {
    const { visit, expectRefusal } = scene();
    expectRefusal(act("add", "plant", 64, 1), /outside this world/);
    expectRefusal(act("add", "plant", 8, 8, 1), /no dry, open ground/);
    for (const target of STOCK_KEYS) expect(visit(act("remove", target))).toEqual({ changed: 0, cost: 0 });
  });
});

describe("plants", () => {
  test("only those that visitors added can be pulled up", () => {
    const { world, visit, expectRefusal } = scene();
    expectRefusal(act("remove", "plant", 55, 55), /depend on these plants/);
    visit(act("add", "plant", 55, 55, 3, 4));
    expect(visit(act("remove", "plant", 55, 55, 16)).changed).toBe(4);
    expect(Math.max(...world.plants.id.subarray(0, world.plants.count))).toBe(100);
  });

  test("a spent allowance comes back, and the oldest make room for the new", () => {
    const { world, visit, wait, expectRefusal } = scene();
    for (let planted = 0; planted < PLANT_CAP.atOnce; planted += 5) visit(act("add", "plant", 32, 32, 3, 5));
    expectRefusal(act("add", "plant"), /needs a rest. Try again in \d+ hours/);
    wait(1);
    expect(visit(act("add", "plant", 32, 32, 16)).changed).toBe(PLANT_CAP.perDay);
    expect(world.plants.count).toBe(100 + 100 * PLANT_CAP.share);
  });
});

describe("where plants evolve", () => {
  /** Green all over with one species, but for five plants of another at (48, 16). */
  function greenScene() {
    const world = bareWorld({ flora: "evolving", "flora.start": "founder", "start.plants": 800 });
    pond(world, 8, 8, 5);
    applyAct(world, act("remove", "plant", 48, 16, 4));
    applyAct(world, act("add", "plant", 48, 16, 1, 5));
    const rarity = addLineage(world, founderGenome(), null);
    world.plants.lineage.fill(rarity.id, world.plants.count - 5, world.plants.count);
    const commons = createCommons(world);
    return { world, visit: (input: Act) => applyVisitorAct(world, commons, input, VISITOR_MAX_POINTS) };
  }

  test("common plants may be pulled up and dug under, and rare ones may not", () => {
    const { world, visit } = greenScene();
    const [x, y] = [world.plants.x[world.plants.count - 1], world.plants.y[world.plants.count - 1]];
    expect(() => visit(act("remove", "plant", 48, 16))).toThrow(/rare here/);
    expect(() => visit(act("add", "water", x, y))).toThrow(/rare plant or animal is in the way/);
    expect(visit(act("remove", "plant", 20, 45, 16)).changed).toBe(VISITOR_MAX_POINTS);
    expect(visit(act("add", "water", 45.5, 45.5)).changed).toBe(29);
  });

  test("a visitor sows copies, and may pull those up again", () => {
    const { world, visit } = greenScene();
    const { id, lineage } = world.plants;
    const model = world.plants.count - 1;
    expect(visit({ ...act("add", "plant", 48, 16, 1, 3), copyOf: id[model] })).toEqual({ changed: 3, cost: 3 });
    expect(lineage[model + 3]).toBe(lineage[model]);
    expect(visit(act("remove", "plant", 48, 16)).changed).toBe(3);
    expect(() => visit({ ...act("add", "plant"), copyOf: id[model] + 1 })).toThrow(/no living plant/);
  });

  test("grazers may be added for the food that stands, and not for the number of plants", () => {
    const { world, visit } = greenScene();
    expect(visit(act("add", "rabbit", 32, 32, 3, 4)).changed).toBe(4);
    for (let plant = 0; plant < world.plants.count; plant++) grazePlant(world, plant, Infinity);
    expect(() => visit(act("add", "rabbit"))).toThrow(/food for no more rabbits/);
  });
});

test("on bare, dry land, what visitors bring is there to stay", () => {
  const world = bareWorld();
  const commons = createCommons(world);
  for (const input of [act("add", "plant"), act("add", "water", 15, 15)]) {
    expect(tryVisit(world, commons, input)?.changed).toBeGreaterThan(0);
    expect(tryVisit(world, commons, { ...input, power: "remove" })).toBeNull();
  }
});

describe("ponds", () => {
  test("a lake cannot be drained, and a visitor's pond is filled in without a scar", () => {
    const { world, visit, expectRefusal } = scene();
    block(world, 33, 32);
    const [elevation, open] = [world.land.elevation.fill(3, 64 * 16).slice(), world.land.open.slice()];
    expectRefusal(act("remove", "water", 8, 8), /depend on this water/);
    const dug = visit(act("add", "water")).changed + visit(act("add", "water", 34)).changed;
    expect(visit(act("remove", "water", 32, 32, 1)).changed).toBe(dug);
    expect(world.land.open).toEqual(open);
    expect(Math.max(...elevation.map((was, tile) => Math.abs(was - world.land.elevation[tile])))).toBeLessThan(0.002);
  });

  test("a pond that a host has enlarged is no longer the visitors'", () => {
    const { world, visit, expectRefusal } = scene();
    visit(act("add", "water"));
    pond(world, 36, 32);
    expectRefusal(act("remove", "water"), /depend on this water/);
  });

  test("they keep off plants, rare animals, lakes and the edge", () => {
    const { world, expectRefusal } = scene();
    const wolf = new Actor(world, "wolf", 32.5, 32.5);
    expectRefusal(act("add", "water", world.plants.x[0], world.plants.y[0]), /in the way/);
    expectRefusal(act("add", "water", wolf.get("x"), wolf.get("y")), /in the way/);
    expectRefusal(act("add", "water", 14.5, 8), /room to pass/);
    expectRefusal(act("add", "water", 32, 1), /room to pass/);
  });

  test("they cannot close a gap, or be drawn out into a moat", () => {
    const { world, commons, wait, expectRefusal } = scene();
    for (let y = 0; y < 64; y++) if (y !== 40) block(world, 20, y);
    expectRefusal(act("add", "water", 20.5, 40.5), /block the way/);
    for (let y = 0; y < 64; y += 0.5, wait(1)) tryVisit(world, commons, act("add", "water", 35.5, y, 0.5));
    const line = Array.from({ length: 64 }, (_, y) => (world.land.water[y * 64 + 35] > 0 ? "~" : ".")).join("");
    expect(line).toMatch(/~{5}/);
    expect(line).not.toMatch(/~{10}|~\.{1,2}~/);
  });

  test("even the smallest edits are few", () => {
    const { world, commons } = scene();
    const spots = Array.from({ length: 49 }, (_, spot) => [18 + (spot % 7) * 6, 6 + Math.floor(spot / 7) * 6]);
    const dug = spots.filter(([x, y]) => tryVisit(world, commons, act("add", "water", x + 0.5, y + 0.5, 0.5)));
    expect(dug).toHaveLength(POND_CAP.atOnce / POND_CAP.leastDrawn);
    expect(commons.ponds).toHaveLength(POND_CAP.maxPonds);
  });
});

describe("animals", () => {
  test("they are removed only from a surplus, a few at a time", () => {
    const { world, visit, expectRefusal } = scene(300, 20);
    expectRefusal(act("remove", "wolf", 32, 32, 64), /Wolves are protected/);
    expect(visit(act("remove", "rabbit", 32, 32, 64)).changed).toBe(3);
    expectRefusal(act("remove", "rabbit", 32, 32, 64), /needs a rest/);
    applyAct(world, act("add", "wolf", 32, 32, 3, 20));
    expectRefusal(act("remove", "rabbit", 32, 32, 64), /Rabbits are protected/);
  });

  test("none that was born here can be picked off", () => {
    const { world, visit, expectRefusal } = scene(300);
    world.animals.generation.fill(2, 1);
    expect(visit(act("remove", "rabbit", 32, 32, 64)).changed).toBe(1);
    expectRefusal(act("remove", "rabbit", 32, 32, 64), /were born here/);
  });

  test("they are added only where there is food, and a lost species can be brought back", () => {
    scene(400).expectRefusal(act("add", "rabbit"), /food for no more rabbits/);
    scene(50).expectRefusal(act("add", "wolf"), /food for no more wolves/);
    scene(200, 40).expectRefusal(act("add", "wolf"), /food for no more wolves/);
    expect(scene(200).visit(act("add", "wolf", 32, 32, 8)).changed).toBe(4);
  });
});

test.each(PUBLIC_WORLDS)(
  "$key: one budget pays for a first dab of plants, water, prey and a hunter",
  ({ preset, rules }) => {
    const world = presetWorld(preset, 1, rules);
    const commons = createCommons(world);
    const { x, y } = world.animals;
    let points = VISITOR_MAX_POINTS;
    for (const target of ["plant", "water", "rabbit", "wolf"] as const) {
      // A pond does not fit everywhere, so they may have to try a second spot.
      const dab = (row: number) => tryVisit(world, commons, act("add", target, x[row], y[row]), points);
      const result = dab(0) ?? dab(1) ?? dab(2);
      expect(result?.changed, target).toBeGreaterThan(0);
      points -= result!.cost;
    }
    expect(points).toBeGreaterThanOrEqual(0);
  },
);

describe("tireless trolls", () => {
  test("leave every lake, plant and path, and both species", () => {
    const world = livelyWorld(1, { "world.side": 100, "start.rabbit": 120, "start.wolf": 12, "start.plants": 90 });
    const regions = () => (surveyLand(world.land), new Set(world.land.region).size);
    const [lakes, regionsBefore] = [wetTiles(world), regions()];
    const commons = createCommons(world);
    const done = troll(world, STRATEGIES.everything, 6, commons);

    expect(Object.keys(done)).toEqual(expect.arrayContaining(["add water", "add plant", "add wolf"]));
    expect(lakes.filter((tile) => world.land.water[tile] === 0)).toEqual([]);
    expect(world.plants.id.subarray(0, world.plants.count).filter((id) => id <= 90)).toHaveLength(90);
    expect(regions()).toBe(regionsBefore);
    expect(Math.min(countLife(world).rabbit, countLife(world).wolf)).toBeGreaterThan(0);
    expect(JSON.stringify(commons).length).toBeLessThan(50_000);
  });

  test("play out the same after a save, and a trip of the commons through JSON", () => {
    const world = livelyWorld(2);
    const commons = createCommons(world);
    troll(world, STRATEGIES.everything, 2, commons);
    const [copy, copied] = [sim.loadWorld(sim.saveWorld(world)), JSON.parse(JSON.stringify(commons))];
    expect(troll(copy, STRATEGIES.everything, 2, copied)).toEqual(troll(world, STRATEGIES.everything, 2, commons));
    expect([hashWorld(copy), copied]).toEqual([hashWorld(world), commons]);
  });
});

test("visitors cannot bring in a rival hunter, and the hunters that are there share one ceiling", () => {
  const world = bareWorld({ "start.rabbit": 200, "start.wolf": 20 });
  const addFox = () => applyVisitorAct(world, createCommons(world), act("add", "fox", 32, 32, 8), 20).changed;
  expect(addFox).toThrow(/Foxes have never lived here, and could crowd out the wolves/);
  applyAct(world, act("add", "fox", 32, 32, 8, 18));
  expect(addFox()).toBe(2);
  expect(addFox).toThrow(/food for no more foxes/);
});
