/** `wildmere sweep`: its flags, and the built command. */
import { readFileSync, watch, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runSweep } from "../../server/lab/sweep.ts";
import { parseSeeds, parseVariedRule, readSweepFlags, type SweepFlags } from "../../server/cli/sweep-flags.ts";
import { planExperiment } from "../../server/lab/experiment.ts";
import { launch, tempFolder } from "../support/server.ts";
import { TINY } from "./lab/samples.ts";

const { folder, remove } = tempFolder();
afterAll(remove);

const GOOD: SweepFlags = { preset: "meadow", seeds: ["1..2"], days: "5", out: "results" };
const plan = async (flags: SweepFlags) => planExperiment((await readSweepFlags({ ...GOOD, ...flags })).experiment);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1).join();

test("seeds are ranges and lists, and values are read as rules are", async () => {
  expect(parseSeeds("9, 1..3,2-4,4294967295,")).toEqual([1, 2, 3, 4, 9, 4294967295]);
  expect(parseVariedRule("Immigration=ON, false,true")).toEqual({ key: "immigration", values: ["on", "off"] });
  const combinations = await plan({
    vary: ["start.wolf=5,0", "genetics=on,off"],
    set: ["world.side=4096", "start.rabbit=200000"],
  });
  expect(combinations.map(({ values }) => values.join())).toEqual(["5,on", "5,off", "0,on", "0,off"]);
});

test.each<[SweepFlags, string]>([
  [{ out: " " }, "--out DIR"],
  [{ seeds: undefined }, "--seeds 1..20"],
  [{ seeds: [""] }, "--seeds takes"],
  [{ seeds: ["1...5"] }, "--seeds takes"],
  [{ seeds: ["5..1"] }, "Write 1..5"],
  [{ seeds: ["0..4294967295"] }, "at most 10000 runs"],
  [{ days: "0" }, "from 1 to 100000"],
  [{ jobs: "0" }, "--jobs must be"],
  [{ vary: ["start.wolf"] }, "RULE=A,B,C"],
  [{ vary: ["start.wolfs=1,2"] }, "The nearest is start.wolf"],
  [{ vary: ["world.side=64,5000"] }, "from 32 to 4096"],
  [{ vary: ["start.rabbit=500,1,000"] }, "a comma separates values"],
  [{ vary: ["start.wolf=1", "START.wolf=2"] }, "varied twice"],
  [{ vary: ["start.wolf=1,2"], set: ["start.wolf=3"] }, "both --set and --vary"],
  [{ vary: ["start.wolf=1,500000"] }, "at most 500000 animals"],
  [{ vary: [`start.wolf=${upTo(12)}`, `start.rabbit=${upTo(12)}`] }, "128 combinations"],
  [{ seeds: ["1..6000"], vary: ["genetics=on,off"] }, "10,000 runs"],
  [{ seeds: ["1..100"], days: "60000" }, "5,000,000 days"],
])("%j is refused", async (flags, message) => {
  await expect(plan(flags)).rejects.toMatchObject({ name: "Refusal", message: expect.stringContaining(message) });
});

test("killed and given again, it writes what an unbroken sweep does, with the hashes of `run`", async () => {
  const [preset, out, unbroken] = ["tiny.json", "killed", "unbroken"].map((name) => join(folder, name));
  writeFileSync(preset, JSON.stringify(TINY));
  const settings = ["--preset", preset, "--days", "3", "--set", "start.rabbit=9"];
  const args = ["sweep", ...settings, "--seeds", "1..3", "--vary", "genetics=on,off", "--out", out, "--jobs", "1"];

  mkdirSync(join(out, "kept-runs"), { recursive: true });
  const killed = launch(args);
  const watcher = watch(
    join(out, "kept-runs"),
    (_, name) => name?.endsWith(".json.gz") && killed.child.kill("SIGKILL"),
  );
  await killed.finished;
  watcher.close();

  const varied = [{ key: "genetics" as const, values: ["on", "off"] }];
  const experiment = { preset: TINY, seeds: [1, 2, 3], days: 3, fixed: { "start.rabbit": 9 }, varied };
  const [resumed, single, { results }] = await Promise.all([
    launch(args).finished,
    launch(["run", ...settings, "--seed", "3", "--set", "genetics=off", "--json"]).finished,
    runSweep(experiment, unbroken, { jobs: 2 }),
  ]);
  expect(resumed).toMatchObject({ code: 0, stderr: expect.stringMatching(/^6 runs: \d+ kept from before/) });
  expect(resumed.stdout).toMatch(/^genetics=off +3 /m);
  for (const name of ["runs.csv", "days.csv", "report.html", "sweep.json"]) {
    expect(readFileSync(join(out, name), "utf8")).toBe(readFileSync(join(unbroken, name), "utf8"));
  }
  expect(results.groups[1].runs[2].hash).toBe(JSON.parse(single.stdout).hash);
});
