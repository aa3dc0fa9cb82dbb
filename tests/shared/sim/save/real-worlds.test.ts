/** Checkpoints go through the same checks as uploads, so no check may refuse a world that play can lead to. */
import { expect, test } from "vitest";
import { PRESETS } from "../../../../shared/content/presets.ts";
import {
  LIVE_RULE_KEYS,
  RULES,
  type ChoiceRule,
  type NumberRule,
  type RuleKey,
} from "../../../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { applyAct, changeRules, loadWorld, writePayload, type World } from "../../../../shared/sim/index.ts";
import { MAX_HISTORY_ENTRIES, recordHistory } from "../../../../shared/sim/view/census.ts";
import { actAtRandom, exportText, FUZZ_SCALE, FUZZ_SEED, pick, reseal, unlessRefused } from "../../../support/saves.ts";
import { livelyWorld, presetWorld, run } from "../../../support/worlds.ts";

const TIMEOUT = { timeout: 120_000 * FUZZ_SCALE };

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
  for (let saved = 0; saved < saves; saved++) {
    run(world, random.below(maxTicksApart));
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
  for (let trial = 0; trial < 2 * FUZZ_SCALE; trial++) {
    const random = new Random(trial, `rules ${FUZZ_SEED}`);
    const rules = {
      ...randomRules(keys, random),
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
