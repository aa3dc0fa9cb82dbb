import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { animalName } from "../../../../shared/content/names.ts";
import { State } from "../../../../shared/content/states.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { Relative } from "../../../../shared/protocol/family.ts";
import { rowWithId } from "../../../../shared/sim/core/table.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { Pedigree } from "../../../../shared/sim/memoir/pedigree.ts";
import { thinWithAge } from "../../../../shared/sim/memoir/thinning.ts";
import { livingRows } from "../../../../shared/sim/view/census.ts";
import { Actor, bareWorld, livelyWorld, runUntil } from "../../../support/worlds.ts";

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const livingIds = (world: sim.World) =>
  world.kinds.flatMap((_, kind) => livingRows(world, kind)).map((row) => world.animals.id[row]);

function watch(world: sim.World, watcher: { observeTick(): void }, ticks: number, after = () => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    sim.step(world);
    watcher.observeTick();
    after();
  }
}

describe("in a world left to itself", () => {
  const world = livelyWorld(1, { "start.fox": 2 });
  /** Kept apart from the memoir: each animal's exact speed, that of the sire in its mother, and how it died. */
  const [speeds, sireSpeeds, losses] = [new Map<number, number>(), new Map<number, number>(), new Map()];
  world.onDeath = (animal, loss) => losses.set(world.animals.id[animal], loss);
  const memoir = new sim.Memoir(world);

  function noteGenes() {
    const { animals } = world;
    for (let row = 0; row < animals.count; row++) {
      if (speeds.has(animals.id[row])) continue;
      speeds.set(animals.id[row], animals["own.speed.value"][row]);
      sireSpeeds.set(animals.id[row], animals["sire.speed.value"][rowWithId(animals, animals.motherId[row])]);
    }
  }

  beforeAll(() => {
    noteGenes();
    watch(world, memoir, 26 * TICKS_PER_DAY, noteGenes);
  });

  test("every living animal has its true parents for five generations, and each dead one its true end", () => {
    let [deepest, dead] = [0, 0];
    for (const id of livingIds(world)) {
      const members = new Map(memoir.family(id)!.members.map((member) => [member.id, member]));
      const check = (member: Relative, depth: number) => {
        deepest = Math.max(deepest, depth);
        if (member.fate) dead++;
        expect(member.fate?.loss).toBe(losses.get(member.id));
        if (member.generation === 1 || depth === 5) return;
        expect(speeds.get(member.father)).toBe(sireSpeeds.get(member.id));
        const parents = [member.mother, member.father].map((parent) => members.get(parent)!);
        expect(parents.map(({ sex }) => sex)).toEqual(["female", "male"]);
        for (const parent of parents) check(parent, depth + 1);
      };
      check(members.get(id)!, 1);
    }
    expect([deepest, dead > 100]).toEqual([5, true]);
  });

  test("those who left no line are forgotten", () => {
    const forgotten = [...losses.keys()].filter((id) => memoir.family(id) === null);
    expect(forgotten.length).toBeGreaterThan(losses.size / 4);
  });

  test("the annals balance from each day to the next, and every kill has its hunter", () => {
    const { days, species } = memoir.annals();
    expect(days).toEqual(world.history.map(({ day }) => day));
    expect(Object.keys(species)).toEqual(["rabbit", "wolf", "fox"]);
    for (const { count, gains, losses: lost, killedBy } of Object.values(species)) {
      const totalOn = (lists: object, at: number) => sum(Object.values(lists).map((list) => list[at]));
      expect(count.slice(1)).toEqual(
        count.slice(0, -1).map((before, at) => before + totalOn(gains, at + 1) - totalOn(lost, at + 1)),
      );
      expect(days.map((_, at) => totalOn(killedBy, at))).toEqual(lost.eaten);
    }
    expect(sum(species.rabbit!.killedBy.fox!)).toBeGreaterThan(0);
  });

  test("a portrait has every living animal in the bin of its value, and the census's mean", () => {
    const { portraits, binWidths } = memoir.traits("rabbit");
    const { first, counts, mean } = portraits.at(-1)!.genes.speed!;
    const bins = livingRows(world, 0).map((row) => Math.floor(world.animals["own.speed.value"][row] / binWidths.speed));
    expect(counts).toEqual(counts.map((_, at) => bins.filter((bin) => bin === first + at).length));
    expect(sum(counts)).toBe(bins.length);
    expect(mean).toBeCloseTo(world.history.at(-1)!.species.rabbit.speed!, 3);
  });
});

test("a memoir changes no hash, and goes on through JSON as if it had never stopped", () => {
  const [world, unwatched] = [livelyWorld(2), livelyWorld(2)];
  const memoir = new sim.Memoir(world);
  watch(world, memoir, 2 * TICKS_PER_DAY + 17);
  const copy = sim.loadWorld(sim.saveWorld(world));
  const resumed = new sim.Memoir(copy, JSON.parse(JSON.stringify(memoir.pages)));
  watch(world, memoir, 4 * TICKS_PER_DAY);
  watch(copy, resumed, 4 * TICKS_PER_DAY);
  while (unwatched.tick < world.tick) sim.step(unwatched);
  expect(resumed.pages).toEqual(memoir.pages);
  expect(sim.hashWorld(world)).toBe(sim.hashWorld(unwatched));
});

test("a corpse names its killer and not a nearer bystander, and so does its card once it is gone", () => {
  const world = bareWorld();
  const rabbit = new Actor(world, "rabbit", 30, 30).pin();
  new Actor(world, "fox", 30.2, 30).rest().pin();
  const wolf = new Actor(world, "wolf", 25, 30).fill(0.2);
  const memoir = new sim.Memoir(world);
  const look = () => sim.inspectAll(world, [{ type: "animal", id: rabbit.id }], memoir.fateOf)[0];
  runUntil(world, 200, () => (memoir.observeTick(), rabbit.get("state") === State.dead));
  expect(look()).toMatchObject({ summary: `Killed by ${animalName("wolf", wolf.id, world.seed)} the wolf, just now.` });
  runUntil(world, 200, () => (memoir.observeTick(), rabbit.row < 0));
  expect(look()).toMatchObject({ type: "gone", fate: { loss: "eaten", killer: { species: "wolf", id: wolf.id } } });
});

test("a pedigree never outgrows its room, and gives up the dead before the living", () => {
  const world = livelyWorld(3);
  const pedigree = new Pedigree(world, null, 120);
  world.onDeath = (animal, loss) => pedigree.noteDeath(animal, loss, null);
  let most = 0;
  watch(world, pedigree, 15 * TICKS_PER_DAY, () => (most = Math.max(most, pedigree.kin.size)));
  expect(most).toBe(120);
  const living = new Set(livingIds(world));
  expect([...pedigree.kin.keys()].filter((id) => living.has(id)).length).toBe(Math.min(120, living.size));
});

test("thinning keeps within its room, the first day, every recent one, and no gap wide for its age", () => {
  fc.assert(
    fc.property(fc.constantFrom(32, 96), fc.integer({ min: 1, max: 3000 }), (room, days) => {
      let kept = [{ day: 0.25 }];
      for (let day = 1; day <= days; day++) kept = thinWithAge([...kept, { day }], room);
      expect(kept.length).toBeLessThanOrEqual(room);
      expect([kept[0].day, kept.at(-1)!.day]).toEqual([0.25, days]);
      for (const [at, { day }] of kept.slice(1).entries())
        expect(day - kept[at].day).toBeLessThanOrEqual(Math.max(1, ((days - kept[at].day) * 16) / room));
    }),
    { seed: 1, numRuns: 15 },
  );
});
