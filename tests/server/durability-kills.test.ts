/** `kill -9` at seeded moments. WILDMERE_KILL_SEEDS=50 runs that many seeds in place of one. */
import { existsSync } from "node:fs";
import { setTimeout as after } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_CHECKPOINTS } from "../../server/store/thinning.ts";
import { eventually, until } from "../support/server-harness.ts";
import type { Launched } from "../support/server.ts";
import { end, launchWithLimits, ready, SMALL_VALLEY, textOfFiles } from "./durability/server-process.ts";
import { Witness } from "./durability/witness.ts";
import { bytesIn, databaseOf, runSql } from "./store/raw-database.ts";
import { MB, tempFolder } from "./store/samples.ts";

const SEEDS = Array.from({ length: Number(process.env.WILDMERE_KILL_SEEDS ?? 1) }, (_, index) => index + 1);
/** With no gap a checkpoint is nearly always under way, and with a long one there is much to replay. */
const CHECKPOINT_GAPS_MS = [0, 3_600_000];
/** It starts several servers, one after another. */
const PATIENT = { timeout: 600_000 };

function seededRandom(seed: number): () => number {
  const draws = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed, numRuns: 20_000 });
  let drawn = 0;
  return () => draws[drawn++ % draws.length] / 2 ** 30;
}

test.for(SEEDS)("kills lose no acknowledged act and few ticks, from seed %i", PATIENT, async (seed, { annotate }) => {
  const folder = tempFolder();
  const random = seededRandom(seed);
  const launches: Launched[] = [];
  function start(checkpointEveryMs = 0): Launched {
    launches.push(launchWithLimits(folder, { checkpointEveryMs }));
    return launches[launches.length - 1];
  }
  async function killSoon(server: Launched, withinMs: number): Promise<void> {
    await after(random() * withinMs);
    expect((await end(server)).code).toBeNull();
  }

  const unborn = start();
  await until(() => existsSync(databaseOf(folder)));
  await killSoon(unborn, 20);

  let server = await ready(start(CHECKPOINT_GAPS_MS[0]));
  const [one, other] = seed % 2 ? (["http", "socket"] as const) : (["socket", "http"] as const);
  const slow = new Witness(await server.api.create(SMALL_VALLEY), { speed: 1, by: one }, seededRandom(seed + 1e6));
  const fast = new Witness(await server.api.create(SMALL_VALLEY), { speed: "fastest", by: other }, seededRandom(-seed));
  const witnesses = [slow, fast];
  const lostTicks: number[][] = [];

  for (const round of CHECKPOINT_GAPS_MS.keys()) {
    const goals = witnesses.map(({ acknowledged }) => acknowledged.size + 1 + random() * 12);
    const goalTick = fast.seenTick + 50 + random() * 400;
    const playing = Promise.all(witnesses.map((witness) => witness.play(server.api)));
    await eventually(() => {
      witnesses.forEach(({ acknowledged }, at) => expect(acknowledged.size).toBeGreaterThan(goals[at]));
      expect(fast.seenTick).toBeGreaterThan(goalTick);
    });
    await killSoon(server, 100);
    await playing;

    if (seed % 2 === 0) {
      // Once more, while the worlds are being recovered.
      const waking = await ready(start());
      for (const { world } of witnesses) waking.api.download(world.id).catch(() => undefined);
      await killSoon(waking, 600);
    }
    server = await ready(start(CHECKPOINT_GAPS_MS[round + 1]));
    lostTicks.push(await Promise.all(witnesses.map((witness) => witness.check(server.api, folder))));
  }
  const acts = slow.acknowledged.size + fast.acknowledged.size;
  await annotate(JSON.stringify({ acts, lostTicks }));

  // The last server checkpoints at every tick.
  const checkpoints = (): unknown[] =>
    runSql(folder, `SELECT MAX(serial), COUNT(*) FROM checkpoints WHERE world_id = '${slow.world.id}'`)[0];
  const { room } = await server.api.joinRaw(slow.world.id);
  do {
    const goalTick = room.state.tick + 4;
    await until(() => room.state.tick > goalTick);
  } while (Number(checkpoints()[0]) < MAX_CHECKPOINTS + 4);
  await end(server);
  const everything = textOfFiles(folder) + launches.map(({ output }) => output.stderr).join();
  expect(witnesses.filter(({ world }) => everything.includes(world.hostKey))).toEqual([]);
  expect(launches.map(({ output }) => output.stderr).join()).not.toMatch(/"level":"(warn|error)"/);
  expect(bytesIn(folder)).toBeLessThan(8 * MB);
  expect(checkpoints()[1]).toBe(MAX_CHECKPOINTS);
  expect(runSql(folder, "PRAGMA integrity_check")).toEqual([["ok"]]);
});
