/** Two species that the engine has never heard of, given as records and nothing else. */
import { beforeAll, expect, test, vi } from "vitest";
import { FOX } from "../../shared/content/species/fox.ts";
import { HAWK } from "../../shared/content/species/hawk.ts";
import { RABBIT } from "../../shared/content/species/rabbit.ts";
import { ROSTER } from "../../shared/content/species/roster.ts";
import { STATE_KEYS } from "../../shared/content/states.ts";
import { Logbook, saveWorld, takeCensus } from "../../shared/sim/index.ts";
import { livelyWorld, run } from "../support/worlds.ts";

const GROUSE = {
  ...RABBIT,
  key: "grouse",
  name: "grouse",
  plural: "grouse",
  names: "Ling",
  look: { ...HAWK.look, colour: "#d98f8f" },
  flight: { cruiseTiles: 1 },
  maxLitter: 6,
};
const LYNX = { ...FOX, key: "lynx", name: "lynx", plural: "lynxes", prey: ["grouse"], runFactor: 5, reach: 2 };

let sim: any;
let worlds: any;

beforeAll(async () => {
  vi.resetModules();
  vi.doMock("../../shared/content/species/roster.ts", () => ({ ROSTER: [...ROSTER, GROUSE, LYNX] }));
  sim = await import("../../shared/sim/index.ts");
  worlds = await import("../support/worlds.ts");
});

test("they get rules and powers, feed, drink, breed, evolve, hunt, and are counted, named, logged and saved", () => {
  const world = worlds.livelyWorld(1, { "start.rabbit": 0, "start.wolf": 0, "start.grouse": 50 });
  const logbook = new sim.Logbook(world);
  expect(sim.applyAct(world, { power: "add", target: "lynx", x: 32, y: 32, radius: 20, count: 4 }).changed).toBe(4);
  const [grouse, lynx] = [ROSTER.length, ROSTER.length + 1];
  const doings = new Set<string>();
  for (let tick = 0; tick < 9 * 120; tick++) {
    sim.step(world);
    logbook.observeTick();
    if (tick % 5 !== 0) continue;
    const { kind, state, count } = world.animals;
    for (let row = 0; row < count; row++) doings.add(`${kind[row]} ${STATE_KEYS[state[row]]}`);
  }
  for (const doing of ["eat", "drink", "flee", "pursueMate"]) expect(doings).toContain(`${grouse} ${doing}`);
  for (const doing of ["hunt", "eat", "drink"]) expect(doings).toContain(`${lynx} ${doing}`);
  expect(world.ledger[grouse].born).toBeGreaterThan(10);
  expect(world.ledger[grouse].died.eaten).toBeGreaterThan(0);
  expect(sim.takeCensus(world).species.grouse.speed).not.toBe(world.history[0].species.grouse.speed);

  const id = world.animals.id[world.animals.kind.indexOf(grouse)];
  expect(sim.inspect(world, { type: "animal", id })).toMatchObject({ species: "grouse", name: "Ling" });
  expect(logbook.read("overview").rows[0][sim.OVERVIEW_COLUMNS.indexOf("grouse_count")]).toBe(50);
  expect(sim.hashWorld(sim.loadWorld(sim.saveWorld(world)))).toBe(sim.hashWorld(world));
});

test("a world and its logs from before they existed open whole, and go on as they would have", () => {
  const before = livelyWorld(2);
  const logbook = new Logbook(before);
  for (let tick = 0; tick < 130; tick++) {
    run(before, 1);
    logbook.observeTick();
  }
  const after = sim.loadWorld(saveWorld(before));
  const rowsAfter = new sim.Logbook(after, logbook.pack()).read("overview").rows;
  const rowsBefore = (logbook.read("overview") as any).rows;
  expect(rowsAfter.map((row: unknown[]) => row.slice(0, rowsBefore[0].length))).toEqual(rowsBefore);
  expect(rowsAfter[0][sim.OVERVIEW_COLUMNS.indexOf("lynx_born")]).toBe(0);

  run(before, 100);
  worlds.run(after, 100);
  expect(sim.takeCensus(after)).toMatchObject(takeCensus(before));
  expect(sim.takeCensus(after).species.lynx).toMatchObject({ count: 0, speed: null });
});
