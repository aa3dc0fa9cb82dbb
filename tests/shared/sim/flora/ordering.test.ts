import { expect, test } from "vitest";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { rowOf, type AnyTable } from "../../../../shared/sim/core/table.ts";
import { orderFlora } from "../../../../shared/sim/flora/ordering.ts";
import { garden, plant, runDays } from "../../../support/flora.ts";

/** Everything that each reference leads to. */
function contentsOf(table: AnyTable) {
  const refs = [...table.ref.subarray(0, table.count)].toSorted((one, other) => one - other);
  return refs.map((ref) => {
    const row = rowOf(table, ref);
    return table.columns.map(({ values, width }) => values.subarray(row * width, (row + 1) * width).join()).join();
  });
}

test("a large world's plants and seeds are put in order of place, and every reference finds what it did", () => {
  const world = garden({ "world.side": 200, "flora.spacing": 1, "flora.mutations": 4 });
  for (let at = 0; at < 100; at++) plant(world, (at * 37) % 200, (at * 91) % 200, { stature: 0.1 + at / 500 });
  runDays(world, 11);
  for (const table of [world.plants, world.seeds]) {
    expect(table.count).toBeGreaterThan(20);
    const [before, idsBefore] = [contentsOf(table), table.id.slice()];
    world.tick += TICKS_PER_DAY;
    orderFlora(world);
    expect(table.id).not.toEqual(idsBefore);
    expect(contentsOf(table)).toEqual(before);
    const places = [...table.y.subarray(0, table.count)].map((y, row) => [Math.floor(y), Math.floor(table.x[row])]);
    const runs = places.filter(([y], row) => y !== places[row - 1]?.[0]);
    expect(runs).toHaveLength(new Set(places.map(([y]) => y)).size);
    expect(places.filter(([y, x], row) => y === places[row - 1]?.[0] && x < places[row - 1][1])).toEqual([]);
  }
});
