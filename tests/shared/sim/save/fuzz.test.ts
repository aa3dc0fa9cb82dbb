/**
 * The reader from both sides. Whatever is done to a file, it is refused with one plain line or gives a world that
 * works; and since checkpoints meet the same checks, no world that play can lead to is refused.
 */
import { describe, expect, test } from "vitest";
import { SERVED_WORLD_LIMITS } from "../../../../shared/content/limits.ts";
import { PRESETS } from "../../../../shared/content/presets.ts";
import {
  LIVE_RULE_KEYS,
  RULES,
  type ChoiceRule,
  type NumberRule,
  type RuleKey,
} from "../../../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { applyAct, changeRules, loadWorld, saveWorld, writePayload, type World } from "../../../../shared/sim/index.ts";
import { rangesUnder } from "../../../../shared/sim/save/ranges.ts";
import { savedColumns } from "../../../../shared/sim/save/saved-columns.ts";
import { MAX_HISTORY_ENTRIES, recordHistory } from "../../../../shared/sim/view/census.ts";
import * as saves from "../../../support/saves.ts";
import { use } from "../../../support/water.ts";
import { livelyWorld, presetWorld, run } from "../../../support/worlds.ts";

const { actAtRandom, exportText, FUZZ_SCALE, FUZZ_SEED, pick, reseal, unlessRefused, withEdit, withHeader } = saves;
const TIMEOUT = { timeout: 120_000 * FUZZ_SCALE };

const SMALL = { "world.side": 32, "start.rabbit": 8, "start.wolf": 3, "start.plants": 8, immigration: "on" } as const;
const EVOLVING = { flora: "evolving", "flora.start": "founder", "flora.spacing": 4 } as const;
const originals = (["on", "off"] as const).map((collisions, index) => {
  // The first has a climate, a river that it feeds, a spell, and a refresh under way. The second's plants evolve.
  const rules = index === 0 ? ({ climate: "on", "world.rivers": 1 } as const) : EVOLVING;
  const world = livelyWorld(2 * FUZZ_SEED + index, { ...SMALL, ...rules, collisions });
  run(world, 100 + 70 * index);
  if (index === 0) {
    for (const [power, target] of [
      ["raise", "land"],
      ["add", "rain"],
    ] as const)
      use(world, power, target, 9, 9);
  }
  run(world, 30);
  return { world, file: saveWorld(world), text: exportText(world) };
});
type Original = (typeof originals)[number];

const NUMBERS = [0, -0, 1, -1, 2, 5, 31, 32, 255, 256, 0.5, 5e-324, 1e-30, 1023, 1024, 4096, 1e6, 2 ** 22, 2 ** 22 + 1];
const HUGE = [2 ** 31 - 1, -(2 ** 31), 2 ** 32 - 1, 2 ** 32, 2 ** 53, 1e39, 1e308, -1e308, Infinity, NaN];
const STRANGERS = [null, true, "", "wolf", "dead", "on", "__proto__", "\u0007", "7", [], {}, [[]], { length: 1e9 }];

function mutateBytes(original: Uint8Array, random: Random, alphabet?: Uint8Array) {
  let bytes = Buffer.from(original);
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    // Envelopes and headers are short, and come first.
    const at = random.below(random.chance(0.3) ? Math.min(bytes.length, 64) : bytes.length);
    const byte = alphabet && random.chance(0.8) ? pick(random, [...alphabet]) : random.below(256);
    const from = random.below(bytes.length);
    const kind = random.below(12);
    if (kind === 0) bytes = bytes.subarray(0, at);
    else if (kind === 1) bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + random.below(9))]);
    else if (kind === 2) bytes = Buffer.concat([bytes.subarray(0, at), Buffer.of(byte), bytes.subarray(at)]);
    else if (kind === 3) bytes.copy(bytes, at, from, from + random.below(40));
    else bytes[at] = byte;
  }
  return bytes;
}

/** Walks down from the top, so that a small field is hit as often as a long list. */
function mutateTree(root: any, random: Random) {
  let parent = root;
  let key = pick(random, Object.keys(parent));
  while (typeof parent[key] === "object" && Object.keys(parent[key] ?? {}).length > 0 && random.chance(0.93)) {
    parent = parent[key];
    key = pick(random, Object.keys(parent));
  }
  const kind = random.below(10);
  if (kind === 0 && Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (kind === 0) delete parent[key];
  else if (kind === 1) parent[key] = pick(random, STRANGERS);
  else if (kind === 2) parent[key] = pick(random, HUGE);
  else if (kind <= 4) parent[key] = structuredClone(pick(random, Object.values(parent)));
  else if (kind <= 6 && typeof parent[key] === "number") parent[key] += pick(random, [-1, 1]);
  else parent[key] = pick(random, NUMBERS);
}

/** Many values that each pass alone, so that it is their mixture that the engine has to survive. */
function scrambleWithinRanges(world: World, random: Random) {
  const ranges = rangesUnder(world);
  // These must agree with other values, so changing them would get nearly every case refused.
  const bound = ["id", "ref", "x", "y", "childDaysLeft", "plantsKnown", "plantMemoryHours"];
  const columns = savedColumns(world).filter(
    ({ part, field, length }) => part !== "land" && !bound.includes(field) && length > 0,
  );
  for (let edits = 1 + random.below(120); edits > 0; edits--) {
    const { part, field, spec, values } = pick(random, columns);
    // A counter at its very limit would pass it by counting.
    const [min, max] = spec.keys
      ? [0, spec.keys.length - 1]
      : [ranges[part][field][0], Math.min(ranges[part][field][1], 1e8)];
    const link = pick(random, [...pick(random, [world.animals, world.plants]).ref.subarray(0, 16)]);
    const choices = [min, max, random.between(min, max), pick(random, [...values])];
    values[random.below(values.length)] = spec.unit.includes("reference") ? link : pick(random, choices);
  }
}

function setOneValue(world: World, random: Random) {
  const { values, spec } = pick(
    random,
    savedColumns(world).filter(({ length }) => length > 0),
  );
  const value = spec.keys ? random.below(spec.keys.length) : pick(random, random.chance(0.3) ? HUGE : NUMBERS);
  values[random.below(values.length)] = value;
}

function changed({ file }: Original, random: Random, change: (world: World, random: Random) => void) {
  const world = loadWorld(file);
  change(world, random);
  return world;
}

const JSON_MARKS = Buffer.from('{}[]",:\\-.e0123456789 \n');

/** Each with its count of cases, and whether some of them should load. */
const MUTATIONS: [string, number, boolean, (original: Original, random: Random) => Uint8Array][] = [
  ["a save's bytes", 60, false, ({ file }, random) => mutateBytes(file, random)],
  ["a payload's bytes, resealed", 10, true, ({ world }, random) => reseal(mutateBytes(writePayload(world), random))],
  [
    "a header's fields, resealed",
    30,
    true,
    ({ world }, random) => withHeader(world, (header) => mutateTree(header, random)),
  ],
  ["one value of a save", 8, true, (original, random) => reseal(writePayload(changed(original, random, setOneValue)))],
  [
    "many values of a save",
    12,
    true,
    (original, random) => reseal(writePayload(changed(original, random, scrambleWithinRanges))),
  ],
  ["an export's bytes", 50, true, ({ text }, random) => mutateBytes(Buffer.from(text), random, JSON_MARKS)],
  [
    "an export's bytes in UTF-16",
    5,
    false,
    ({ text }, random) => mutateBytes(Buffer.from(`\uFEFF${text}`, "utf16le"), random),
  ],
  ["an export's fields", 25, true, ({ text }, random) => withEdit(text, (json) => mutateTree(json, random))],
  [
    "one value of an export",
    12,
    true,
    (original, random) => Buffer.from(exportText(changed(original, random, setOneValue))),
  ],
];

test.each(MUTATIONS)("changing %s", TIMEOUT, (name, cases, someLoad, mutate) => {
  let loaded = 0;
  for (let trial = 0; trial < cases * FUZZ_SCALE; trial++) {
    const random = new Random(trial, `${name} ${FUZZ_SEED}`);
    const file = mutate(pick(random, originals), random);
    let world: World | undefined;
    try {
      world = loadWorld(file, SERVED_WORLD_LIMITS);
      saves.expectUsable(world, random);
      loaded++;
    } catch (error) {
      const isPlainRefusal = !world && error instanceof Refusal && /^\P{Cc}{20,400}$/u.test(error.message);
      if (!isPlainRefusal) throw new Error(`Case ${trial} of seed ${FUZZ_SEED} failed.`, { cause: error });
    }
  }
  if (FUZZ_SCALE > 1) console.log(`${name}: ${loaded} of ${cases * FUZZ_SCALE} loaded`);
  expect(loaded).toBeGreaterThanOrEqual(someLoad ? 1 : 0);
  expect(loaded).toBeLessThan(cases * FUZZ_SCALE);
});

describe("a world that play led to", () => {
  function randomRules(keys: readonly RuleKey[], random: Random) {
    const valueOf = (rule: NumberRule | ChoiceRule) => {
      if (rule.type === "choice") return pick(random, rule.choices);
      const value = pick(random, [rule.min, rule.max, rule.default, random.between(rule.min, rule.max)]);
      return rule.type === "integer" ? Math.floor(value) : value;
    };
    return Object.fromEntries(keys.map((key) => [key, valueOf(RULES[key])]));
  }

  function expectToLoad(world: World, form: "save" | "export") {
    const payload = writePayload(world);
    const loaded = loadWorld(form === "save" ? reseal(payload) : Buffer.from(exportText(world)));
    expect(Buffer.compare(writePayload(loaded), payload)).toBe(0);
  }

  function playAndSave(world: World, saves: number, maxTicksApart: number, random: Random) {
    // Under some rules animals multiply without end, and a heap that pushes each other aside takes minutes a day.
    const mostAnimals = world.animals.count + world.land.open.length / 2;
    for (let saved = 0; saved < saves && world.animals.count <= mostAnimals; saved++) {
      for (let left = random.below(maxTicksApart); left > 0 && world.animals.count <= mostAnimals; left--)
        run(world, 1);
      for (let acts = random.below(4); acts > 0; acts--) actAtRandom(world, random);
      if (random.chance(0.3)) changeRules(world, randomRules([pick(random, LIVE_RULE_KEYS)], random));
      run(world, random.below(3));
      expectToLoad(world, saved % 8 === 3 ? "export" : "save");
    }
  }

  test.each(PRESETS.map(({ name }) => name))("%s loads at any tick of random play", TIMEOUT, (name) => {
    // The whole map is for a long run; a part of it keeps the suite quick.
    const part = { "world.side": 64, "start.rabbit": 30, "start.wolf": 6, "start.plants": 30 };
    const world = presetWorld(name, FUZZ_SEED, FUZZ_SCALE > 1 ? {} : part);
    playAndSave(world, 4 * FUZZ_SCALE, 40, new Random(FUZZ_SEED, name));
    expect(world.tick).toBeGreaterThan(0);
  });

  test("so do small worlds, over generations, under any rules", TIMEOUT, () => {
    const keys = (Object.keys(RULES) as RuleKey[]).filter(
      (key) => RULES[key].type === "choice" || !key.startsWith("start."),
    );
    let born = 0;
    // Under some rules nothing is born.
    for (let trial = 0; trial < 2 * FUZZ_SCALE || (born === 0 && trial < 20); trial++) {
      const random = new Random(trial, `rules ${FUZZ_SEED}`);
      const rules = {
        ...randomRules(keys, random),
        "world.seaLevel": pick(random, [0, random.between(0, 0.5)]),
        "world.walkLevel": pick(random, [1, random.between(0.6, 1)]),
        "world.side": 32 + random.below(17),
        "start.rabbit": 16,
        "start.plants": 10,
      };
      // Lakes can leave no room to start.
      const world = unlessRefused(() => livelyWorld(random.below(1e9), rules));
      if (world) playAndSave(world, FUZZ_SCALE > 1 ? 32 : 6, 200, random);
      born += world?.ledger[0].born ?? 0;
    }
    expect(born).toBeGreaterThan(0);
  });

  test("so does a very old world: its history thinned, its ids used up, and its references come round again", () => {
    const world = livelyWorld(1, { "world.side": 32, "start.rabbit": 10 });
    run(world, 60);
    for (let day = 0; day < 1.5 * MAX_HISTORY_ENTRIES; day++) {
      world.tick += 1000 * TICKS_PER_DAY;
      recordHistory(world);
    }
    world.animals.nextId = world.plants.nextId = 2 ** 32 - 100;
    const [x, y] = [world.plants.x[0], world.plants.y[0]];
    for (let round = 0; round < 255; round++) {
      for (const target of ["plant", "rabbit"] as const) {
        if (round > 0) applyAct(world, { power: "add", target, x, y, radius: 3, count: 3 });
        applyAct(world, { power: "remove", target, x, y, radius: 45 });
      }
    }
    run(world, TICKS_PER_DAY);
    expect(world.animals.nextId).toBeGreaterThan(2 ** 32);
    expectToLoad(world, "save");
    expectToLoad(world, "export");
  });
});
