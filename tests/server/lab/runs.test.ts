/** Which runs a folder reuses, and that a reused, lengthened or resumed run is the one that an unbroken world gives. */
import { copyFileSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { playRuns, type RunSpec } from "../../../server/lab/play-runs.ts";
import type { FinishOptions } from "../../../server/lab/runs/finish.ts";
import { countJobs } from "../../../server/lab/runs/jobs.ts";
import { playDays } from "../../../server/lab/runs/play.ts";
import { Shelf } from "../../../server/lab/runs/shelf.ts";
import { keyOf } from "../../../server/lab/runs/spec.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { createWorld, hashWorld, markDay, saveWorld, step } from "../../../shared/sim/index.ts";
import { tempFolder } from "../../support/server.ts";
import { FAULTY_WORKER, TINY } from "./samples.ts";

let temp: ReturnType<typeof tempFolder>;
beforeEach(() => void (temp = tempFolder()));
afterEach(() => {
  vi.restoreAllMocks();
  temp.remove();
});

const spec = (seed: number, days: number): RunSpec => ({ preset: TINY, seed, days });
const fileOf = (run: RunSpec, ending: string) => join(temp.folder, "kept-runs", keyOf(run) + ending);

function unbroken(run: RunSpec) {
  const world = createWorld(run);
  const marks = [markDay(world)];
  while (marks.length <= run.days) {
    for (let tick = 0; tick < TICKS_PER_DAY; tick++) step(world);
    marks.push(markDay(world));
  }
  return { hash: hashWorld(world), marks };
}

/** Checks every run against an unbroken one, and returns how many were reused. */
async function expectRight(specs: RunSpec[], options: FinishOptions = {}): Promise<number> {
  let reused = NaN;
  const runs = await playRuns(specs, temp.folder, {
    jobs: 1,
    ...options,
    onProgress: (news) => (reused = news.reused),
  });
  expect(runs.map(({ hash, marks }) => ({ hash, marks }))).toEqual(specs.map(unbroken));
  return reused;
}

test("more seeds, more days and fewer days reuse what they can, on any number of threads", async () => {
  expect(await expectRight([spec(1, 3), spec(2, 3), spec(2, 3)], { jobs: 2 })).toBe(0);
  expect(await expectRight([spec(1, 11), spec(2, 3), spec(3, 1), spec(1, 2)])).toBe(1);
  expect(await expectRight([spec(1, 2), spec(1, 3), spec(1, 10), spec(1, 11)])).toBe(4);
});

test("a run goes on from its save, if its record vouches for that", () => {
  const record = { marks: [], hashes: {} };
  const [{ world }] = [...playDays(spec(1, 10), record)];
  const daysFrom = (save: Uint8Array) => [...playDays(spec(1, 12), structuredClone(record), save)].length;
  expect(daysFrom(saveWorld(world))).toBe(2);
  expect(daysFrom(saveWorld(createWorld(spec(2, 1))))).toBe(12);
  expect(daysFrom(saveWorld(world).subarray(0, 100))).toBe(12);
});

test("a run's key follows its seed, rules and preset name, and not its days or title", () => {
  const base = spec(1, 5);
  const same = [
    spec(1, 6),
    { ...base, rules: { genetics: "on" as const } },
    { ...base, preset: { ...TINY, title: "New" } },
  ];
  expect(same.map(keyOf)).toEqual(same.map(() => keyOf(base)));
  const others = [
    spec(2, 5),
    { ...base, rules: { "start.wolf": 3 } },
    { ...base, preset: { ...TINY, name: "other" } },
    { ...base, preset: { ...TINY, rules: { ...TINY.rules, "start.rabbit": 7 } } },
  ];
  expect(others.map(keyOf)).not.toContain(keyOf(base));
});

test("a damaged record, and one copied from another run, are played again", async () => {
  const specs = [spec(1, 2), spec(2, 2), spec(3, 2)];
  await expectRight(specs);
  truncateSync(fileOf(specs[0], ".json.gz"), 100);
  copyFileSync(fileOf(specs[2], ".json.gz"), fileOf(specs[1], ".json.gz"));
  expect(await expectRight(specs)).toBe(1);
});

test("a thread that throws or dies loses no other run, and its own goes on from its checkpoint", async () => {
  const specs = [spec(13, 4), spec(14, 4), spec(15, 4)];
  const options = { jobs: 1, workerEntry: FAULTY_WORKER, checkpointEveryMs: 0 };
  await expect(playRuns(specs, temp.folder, options)).rejects.toThrow(/seed 13: .*unlucky\n.*seed 14: .*stopped/);
  expect(await expectRight([spec(14, 2), ...specs])).toBe(2);
});

test("a run that cannot be stored stops the sweep, which keeps the earlier ones and frees the folder", async () => {
  const specs = [spec(1, 2), spec(2, 2), spec(3, 2)];
  const fillDisk = () =>
    vi.spyOn(Shelf.prototype, "keep").mockImplementation(() => {
      throw new Error("The disk is full");
    });
  const playing = playRuns(specs, temp.folder, { jobs: 1, onProgress: ({ finished }) => finished === 1 && fillDisk() });
  await expect(playing).rejects.toThrow("The disk is full");
  vi.restoreAllMocks();
  expect(await expectRight(specs)).toBe(1);
});

test("a bad run is refused before any starts, and a folder takes one sweep at a time", async () => {
  const crowded = { ...spec(2, 1), rules: { "start.rabbit": 400_000, "start.wolf": 400_000 } };
  await expect(playRuns([spec(1, 1), crowded], temp.folder)).rejects.toThrow("at most 500000 animals");
  expect(readdirSync(temp.folder)).toEqual([]);

  const shelf = new Shelf(temp.folder);
  await expect(playRuns([spec(1, 1)], temp.folder)).rejects.toThrow("Another sweep is running");
  shelf.close();
});

test("large worlds get fewer threads, and always one", () => {
  const many = (rules: RunSpec["rules"]) => Array.from({ length: 20 }, (_, seed) => ({ ...spec(seed, 100), rules }));
  const huge = many({ "world.side": 4096, "start.rabbit": 200_000 });
  expect([countJobs(many({}), 8, 8e9), countJobs(huge, 8, 8e9), countJobs(huge, 8, 1e9)]).toEqual([8, 2, 1]);
});
