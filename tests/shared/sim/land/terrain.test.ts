import { expect, test } from "vitest";
import { SERVED_WORLD_LIMITS } from "../../../../shared/content/limits.ts";
import { Cover } from "../../../../shared/content/states.ts";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import { countLife, createWorld, type World } from "../../../../shared/sim/index.ts";
import { largestRegion } from "../../../../shared/sim/land/survey.ts";
import { countsWith } from "../../../support/counts.ts";
import { LIFELESS, presetWorld } from "../../../support/worlds.ts";

/** The surface heights of each separate body of water. */
function lakes({ land, topology }: World) {
  const unseen = new Set([...land.water.keys()].filter((tile) => land.water[tile] > 0));
  const found: number[][] = [];
  for (const start of unseen) {
    const tiles = [start];
    unseen.delete(start);
    for (const tile of tiles) {
      for (const step of [1, -1, topology.width, -topology.width])
        if (unseen.delete(tile + step)) tiles.push(tile + step);
    }
    if (tiles.length > 20) found.push(tiles.map((tile) => land.elevation[tile] + land.water[tile]));
  }
  return found;
}

test.each([
  { preset: "meadow-small", side: 150, lakeCount: 2, trees: 104, counts: { rabbit: 100, wolf: 25, plants: 200 } },
  { preset: "meadow", side: 300, lakeCount: 16, trees: 0, counts: { rabbit: 230, wolf: 75, plants: 400 } },
  { preset: "meadow-large", side: 500, lakeCount: 11, trees: 935, counts: { rabbit: 700, wolf: 200, plants: 800 } },
  { preset: "blank", side: 128, lakeCount: 0, trees: 0, counts: { rabbit: 0, wolf: 0, plants: 0 } },
])("$preset has its size, level lakes, trees and founders", ({ preset, side, lakeCount, trees, counts }) => {
  for (const seed of [1, 2, 3]) {
    const world = presetWorld(preset, seed);
    expect(world.size).toEqual({ width: side, height: side });
    expect(countLife(world)).toEqual(countsWith(counts));
    expect(world.land.cover.filter((cover) => cover === Cover.broadleaf || cover === Cover.conifer)).toHaveLength(
      trees,
    );
    expect(lakes(world)).toHaveLength(lakeCount);
    for (const surface of lakes(world)) expect(Math.max(...surface) - Math.min(...surface)).toBeLessThan(0.05);
  }
});

test("lakes keep their density when the side changes", () => {
  expect(lakes(presetWorld("meadow", 1, { ...LIFELESS, "world.side": 600 }))).toHaveLength(64);
});

test("the valley opens on dry ground beside a lake, and neither boulders nor woods wall anything off", () => {
  for (const seed of [1, 2, 3]) {
    const rules = { ...LIFELESS, climate: "off", "world.trees": seed === 1 ? 0 : 260 } as const;
    const { land, topology } = presetWorld("valley", seed, rules);
    const mainland = largestRegion(land);
    expect([land.water[topology.tileAt(150, 150)], land.water[topology.tileAt(132, 144)] > 0]).toEqual([0, true]);
    const cutOff = land.open.filter((open, tile) => open === 1 && land.region[tile] !== mainland);
    expect(cutOff.length).toBeLessThan(10);
  }
});

test("a world past the limits is refused, with the rule to lower", () => {
  const create = (rules: object) => () =>
    createWorld({ preset: findPreset("meadow"), seed: 1, rules, limits: SERVED_WORLD_LIMITS });
  expect(create({ "world.side": 2000 })).toThrow(/at most 1024 tiles a side.*world\.side/);
  expect(create({ "start.rabbit": 30_000 })).toThrow(/at most 30000 animals, not 30075.*start\.rabbit/);
  expect(create({ "start.plants": 30_001 })).toThrow(/start\.plants/);
});
