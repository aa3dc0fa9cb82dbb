import { beforeAll, describe, expect, test } from "vitest";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { ChronicleNote } from "../../../../shared/protocol/chronicle.ts";
import { formatCount } from "../../../../shared/protocol/words.ts";
import type { Ledger } from "../../../../shared/sim/animals/ledger.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { recordHistory } from "../../../../shared/sim/view/census.ts";
import { bareWorld, livelyWorld } from "../../../support/worlds.ts";

const { applyAct, createChronicler, observeTick } = sim;

const numbersIn = (text: string) => (text.match(/\d[\d,]*/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
const textsOf = (notes: ChronicleNote[], kind: string) =>
  notes.filter((note) => note.kind === kind).map(({ text }) => text);

function watch(world: sim.World, chronicler: sim.Chronicler, ticks: number) {
  return Array.from({ length: ticks }).flatMap(() => {
    sim.step(world);
    return observeTick(chronicler, world, sim.takeEvents(world));
  });
}

function setNumber(world: sim.World, target: SpeciesKey, wanted: number) {
  const change = wanted - sim.countLife(world)[target];
  if (change === 0) return;
  applyAct(world, { power: change > 0 ? "add" : "remove", target, x: 32, y: 32, radius: 64, count: Math.abs(change) });
}

/** A day for each number, in which nothing happens but that a player brings the rabbits to it. */
function script(world: sim.World, chronicler: sim.Chronicler, numbers: number[]) {
  return numbers.flatMap((number) => {
    setNumber(world, "rabbit", number);
    world.tick += TICKS_PER_DAY;
    recordHistory(world);
    return observeTick(chronicler, world, []);
  });
}

const steady = (days: number, number: number): number[] => Array(days).fill(number);

describe("in a world left to itself", () => {
  const DAYS = 110;
  const world = livelyWorld(1, { immigration: "on" });
  const ledgers: Ledger[][] = [structuredClone(world.ledger)];
  const notes: ChronicleNote[] = [];
  const notesThroughJson: ChronicleNote[] = [];
  const countOn = (day: number, { species }: ChronicleNote) => world.history[day].species[species!].count;
  const ledgerOn = (day: number, { species }: ChronicleNote) => ledgers[day][species === "rabbit" ? 0 : 1];
  const dayOf = ({ tick }: ChronicleNote) => tick / TICKS_PER_DAY;
  function matching(pattern: RegExp) {
    const found = notes.filter(({ text }) => pattern.test(text));
    expect(found.length, String(pattern)).toBeGreaterThan(0);
    return found;
  }

  beforeAll(() => {
    const chronicler = createChronicler(world);
    let stored = JSON.stringify(chronicler);
    while (world.tick < DAYS * TICKS_PER_DAY) {
      sim.step(world);
      const events = sim.takeEvents(world);
      notes.push(...observeTick(chronicler, world, events));
      if (events.length === 0 && world.tick % TICKS_PER_DAY !== 0) continue;
      if (world.tick % TICKS_PER_DAY === 0) ledgers.push(structuredClone(world.ledger));
      const restored = JSON.parse(stored);
      notesThroughJson.push(...observeTick(restored, world, events));
      stored = JSON.stringify(restored);
    }
  });

  test("booms and crashes give the census's numbers", () => {
    for (const note of matching(/from [\d,]+ to [\d,]+ in/)) {
      const [from, to, days] = numbersIn(note.text);
      expect([from, to], note.text).toEqual([countOn(dayOf(note) - days, note), countOn(dayOf(note), note)]);
      expect(note.kind).toBe(to > from ? "boom" : "crash");
    }
  });

  test("a crash names the cause that the ledger does", () => {
    const causes = { "were eaten": "eaten", starved: "hunger", "died of thirst": "thirst" } as const;
    for (const note of matching(/days?\. Most /)) {
      const [before, after] = [numbersIn(note.text)[2], 0].map((ago) => ledgerOn(dayOf(note) - ago, note).died);
      const cause = causes[/Most (.*)\./.exec(note.text)![1] as keyof typeof causes];
      const all = (died: Ledger["died"]) => Object.values(died).reduce((sum, count) => sum + count);
      expect(after[cause] - before[cause], note.text).toBeGreaterThan((all(after) - all(before)) / 2);
    }
  });

  test("a trait shift is the change in the census's mean", () => {
    for (const note of matching(/^\D*\d+% (faster|slower|larger|smaller)/)) {
      const [percent, since] = numbersIn(note.text);
      const trait = /faster|slower/.test(note.text) ? "speed" : "size";
      const [before, after] = [since, dayOf(note)].map((day) => world.history[day].species[note.species!][trait]!);
      expect(Math.round(Math.abs(after / before - 1) * 100)).toBe(percent);
      expect(/faster|larger/.test(note.text)).toBe(after > before);
    }
  });

  test("it is never quiet for over 11 days, and writes less than every other day", () => {
    const days = [0, ...notes.map(dayOf), DAYS];
    expect(Math.max(...days.slice(1).map((day, index) => day - days[index]))).toBeLessThanOrEqual(11);
    expect(notes.length).toBeLessThan(DAYS / 2);
  });

  test("a trip through JSON every day changes nothing that it says", () => {
    expect(notesThroughJson).toEqual(notes);
  });
});

test("watching leaves the world's hash as it was", () => {
  const [watched, unwatched] = [livelyWorld(2), livelyWorld(2)];
  watch(watched, createChronicler(watched), 2 * TICKS_PER_DAY);
  while (unwatched.tick < watched.tick) sim.step(unwatched);
  expect(sim.hashWorld(watched)).toBe(sim.hashWorld(unwatched));
});

test("what players did is said to be their doing", () => {
  const world = bareWorld({ "start.rabbit": 100, "start.plants": 1, breeding: "clonal" });
  const notes = script(world, createChronicler(world), [100, 1210, ...steady(6, 1210), 340, 4]);
  expect(notes.map(({ text }) => text)).toEqual([
    "Rabbits have boomed from 100 to 1,210 in 1 day. Players added 1,110.",
    "Rabbits have crashed from 1,210 to 340 in 1 day. All that were lost were removed by players.",
    "Rabbits may die out. Only 4 are left, of 1,210 on day 8. All that were lost were removed by players.",
  ]);
});

test("players are named when they hastened a crash that had another cause", () => {
  const world = bareWorld({ "start.rabbit": 100 });
  const chronicler = createChronicler(world);
  setNumber(world, "rabbit", 80);
  world.animals.health.fill(0, 0, 50);
  expect(textsOf(watch(world, chronicler, TICKS_PER_DAY), "crash")).toEqual([
    "Rabbits have crashed from 100 to 30 in 1 day. Most were eaten. Players removed 20.",
  ]);
});

test("a record is that day's number, and no day that it claims to beat matched it", () => {
  const world = bareWorld({ "start.rabbit": 100 });
  const numbers = Array.from({ length: 400 }, (_, day) =>
    Math.round(100 + 30 * Math.sin(day / 4) + 25 * Math.sin(day / 37)),
  );
  const records = textsOf(script(world, createChronicler(world), numbers), "record");
  const countOn = (day: number) => world.history[day].species.rabbit.count;
  for (const text of records) {
    const [count, day, days = day + 1] = numbersIn(text.split(" Players")[0]);
    const sign = text.includes("peaked") ? 1 : -1;
    const beaten = Array.from({ length: days - 1 }, (_, ago) => countOn(day - ago - 1));
    expect(countOn(day), text).toBe(count);
    expect(beaten.filter((other) => other * sign >= count * sign)).toEqual([]);
  }
  expect(records.join()).toMatch(/on record.*in \d+ days/);
});

test("a year that only beats the last few is no news", () => {
  const world = bareWorld({ "start.rabbit": 100 });
  const years = [150, 130, 131, 132, 133, 140].flatMap((peak, year) => [...steady(year === 0 ? 40 : 17, 100), peak]);
  expect(textsOf(script(world, createChronicler(world), [...years, 100]), "record")).toEqual([]);
});

test("a record is told once, after its peak", () => {
  const world = bareWorld({ "start.rabbit": 100 });
  const chronicler = createChronicler(world);
  expect(textsOf(script(world, chronicler, [...steady(50, 100), 102, 104, 105, 101]), "record")).toEqual([]);
  expect(textsOf(script(world, chronicler, [90, 90, 90]), "record")).toEqual([
    "Rabbits peaked at 105 on day 53, the most on record.",
  ]);
});

test("a chronicler made for an old world respects its past records", () => {
  const old = bareWorld({ "start.rabbit": 100 });
  script(old, createChronicler(old), [300, 20, ...steady(100, 100)]);
  const world = sim.loadWorld(sim.saveWorld(old));
  expect(textsOf(script(world, createChronicler(world), [150, 60, 301, 200]), "record")).toEqual([
    "Rabbits peaked at 150 on day 103, the most in 102 days. Players had added 50.",
    "Rabbits sank to 60 on day 104, the fewest in 102 days. Players had removed 90.",
    "Rabbits peaked at 301 on day 105, the most on record. Players had added 241.",
  ]);
});

test.each([
  ["on", ["Rabbits are 20% faster than on day 0."]],
  ["neutral", []],
] as const)("with genetics %s, a trait that has shifted for three days gives %j", (genetics, expected) => {
  const world = bareWorld({ "start.rabbit": 40, genetics });
  const chronicler = createChronicler(world);
  const notes = [1, 2, 3, 4].flatMap(() => {
    world.tick += TICKS_PER_DAY;
    recordHistory(world);
    world.history.at(-1)!.species.rabbit.speed! *= 1.2;
    return observeTick(chronicler, world, []);
  });
  expect(textsOf(notes, "trait")).toEqual(expected);
});

test("a trait that goes on shifting is also measured from where it began, and any gene is told of", () => {
  const world = bareWorld({ "start.rabbit": 40, genetics: "on" });
  const chronicler = createChronicler(world);
  const notes = [0.5, 0.5, 0.5, 0.6, 0.6, 0.6, 0.3, 0.3, 0.3].flatMap((coat) => {
    world.tick += TICKS_PER_DAY;
    recordHistory(world);
    world.history.at(-1)!.species.rabbit.coat = coat;
    return observeTick(chronicler, world, []).filter(({ kind }) => kind === "trait");
  });
  expect(notes.map(({ text, gene, sinceDay }) => [text, gene, sinceDay])).toEqual([
    ["Rabbits are 25% paler than on day 0.", "coat", 0],
    ["Rabbits are 20% paler than on day 3, and 50% paler than on day 0.", "coat", 0],
    ["Rabbits are 50% darker than on day 6.", "coat", 6],
  ]);
});

describe("the warning before a species is lost", () => {
  const FED = { "start.rabbit": 100, "start.plants": 1, breeding: "clonal" } as const;

  test("comes once, and is lifted only after a lasting rise", () => {
    const world = bareWorld(FED);
    const notes = script(world, createChronicler(world), [80, 60, 9, 8, 7, 30, 9, 30, 30, 30]);
    const told = notes.filter(({ kind }) => kind === "warning" || kind === "recovery");
    expect(told.map(({ tick, sinceDay, text }) => [tick / TICKS_PER_DAY, sinceDay, text])).toEqual([
      [3, 0, "Rabbits may die out. Only 9 are left, of 100 on day 0. All that were lost were removed by players."],
      [10, 5, "Rabbits are out of danger: there are 30, up from 7 on day 5. Players added 44."],
    ]);
  });

  test("is not given for a few that are holding their own", () => {
    const world = bareWorld({ ...FED, "start.rabbit": 8 });
    expect(textsOf(script(world, createChronicler(world), [8, 7, 8, 7, 6, 8]), "warning")).toEqual([]);
  });

  test("traces hunters' hunger to the fall of their prey", () => {
    const world = bareWorld({ ...FED, "start.wolf": 30 });
    const chronicler = createChronicler(world);
    script(world, chronicler, [100, 60]);
    setNumber(world, "wolf", 6);
    Object.assign(world.ledger[1], { removed: 0 }).died.hunger += 24;
    expect(textsOf(script(world, chronicler, [55]), "warning")).toEqual([
      "Wolves may die out. Only 6 are left, of 30 on day 2. All that were lost starved. Their prey have fallen from 100 to 55.",
    ]);
  });

  test("tells of what no luck can mend, however many there are", () => {
    const warningsIn = (world: sim.World) => textsOf(script(world, createChronicler(world), [100]), "warning");
    const males = bareWorld({ ...FED, breeding: "sexual" });
    const chronicler = createChronicler(males);
    males.animals.female.fill(0);
    expect(textsOf(script(males, chronicler, [100]), "warning")).toEqual([
      "Rabbits may die out. All are male, so none can be born.",
    ]);
    expect(warningsIn(bareWorld({ "start.rabbit": 100 }))).toEqual([
      "Rabbits may die out. There is nothing for them to eat.",
    ]);
  });
});

test("a lull gets an account from the ledger, then one of the living", () => {
  const world = bareWorld({ "start.rabbit": 100, "start.plants": 1 });
  const chronicler = createChronicler(world);
  world.ledger[0].born += 1200;
  world.ledger[0].died.hunger += 1190;
  world.animals.generation[0] = 7;
  expect(textsOf(script(world, chronicler, steady(20, 100)), "census")).toEqual([
    "In the last 10 days 1,200 rabbits were born and 1,190 starved.",
    "Rabbits number 100. Their longest family line runs to 7 generations.",
  ]);
});

test.each([
  [{ immigration: "off" }, "Immigration is off, so only a player can bring them back."],
  [{ immigration: "on", "start.plants": 1 }, "Newcomers are due in 10 days."],
  [{ immigration: "on" }, "Newcomers are due in 10 days, but only if there is food for them."],
] as const)("an extinction under %j says: %s", (rules, outlook) => {
  const world = bareWorld({ "start.rabbit": 3, ...rules });
  const chronicler = createChronicler(world);
  setNumber(world, "rabbit", 0);
  const text = `Rabbits have died out. The last one was removed by a player. ${outlook}`;
  expect(watch(world, chronicler, 5)).toEqual([{ tick: 5, kind: "extinction", weight: 3, species: "rabbit", text }]);
});

test("a return and a second extinction between two midnights are both told", () => {
  const world = bareWorld({ "start.rabbit": 3, "start.plants": 5, immigration: "on" });
  const chronicler = createChronicler(world);
  setNumber(world, "rabbit", 0);
  const [, arrival] = watch(world, chronicler, 10 * TICKS_PER_DAY + 5);
  expect(arrival).toMatchObject({ kind: "immigration", weight: 3, species: "rabbit" });
  expect(numbersIn(arrival.text)).toEqual([sim.countLife(world).rabbit]);
  expect(Math.hypot(arrival.place!.x - world.animals.x[0], arrival.place!.y - world.animals.y[0])).toBeLessThan(5.1);
  setNumber(world, "rabbit", 0);
  expect(watch(world, chronicler, 5).map(({ kind }) => kind)).toEqual(["extinction"]);
});

test("numbers are grouped in thousands", () => {
  expect([0, 999, 1000, 1234567].map(formatCount)).toEqual(["0", "999", "1,000", "1,234,567"]);
});
