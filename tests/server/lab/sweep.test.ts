/** A sweep's files: what they hold, and what they never do to those that were there before. */
import { parse } from "csv-parse/sync";
import { range } from "d3-array";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import type { Experiment } from "../../../server/lab/experiment.ts";
import { runSweep } from "../../../server/lab/sweep.ts";
import { outline } from "../../../server/lab/results/curves.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import { OVERVIEW_COLUMNS } from "../../../shared/sim/index.ts";
import { tempFolder } from "../../support/server.ts";
import { FAULTY_WORKER, TINY } from "./samples.ts";

let temp: ReturnType<typeof tempFolder>;
beforeEach(() => void (temp = tempFolder()));
afterEach(() => temp.remove());

const BASE: Experiment = { preset: TINY, seeds: [1], days: 2, fixed: {}, varied: [] };
const sweep = (changes: Partial<Experiment> = {}, workerEntry?: URL) =>
  runSweep({ ...BASE, ...changes }, temp.folder, { jobs: 1, workerEntry });
const read = (name: string) => readFileSync(join(temp.folder, name), "utf8");
const rowsOf = (name: string) => parse<Record<string, string>>(read(name), { bom: true, columns: true });

test("a report on grass and two hunters speaks of those, and the logs leave empty what means nothing there", async () => {
  const fixed = { "world.side": 48, "start.rabbit": 20, "start.fox": 3, "start.hawk": 3 };
  await sweep({ preset: findPreset("highlands"), fixed });
  const findings = read("report.html").split('<section id="settings"')[0];
  for (const words of ["Grass standing", "Cycles, fox–rabbit", "Cycles, hawk–rabbit", "Grass–rabbit"])
    expect(findings).toContain(words);
  expect(findings).not.toMatch(/wol[fv]|Edible plants|Plant–/);
  const [[run], days] = [rowsOf("runs.csv"), rowsOf("days.csv")];
  expect(Number(run.grass_percent_end)).toBeCloseTo(100 * Number(days[2].grass));
  expect(days[0]).toMatchObject({ rabbit_water_level: "", rabbit_energy: expect.stringMatching(/^[1-9]/) });
});

test("the tables agree with each other, and a preset's words stay text", async () => {
  const preset = { ...TINY, name: "=1+1<i id=a>", title: "</title><script>x</script>", description: '"><img src=x>' };
  await sweep({ preset, seeds: [1, 2], days: 25, varied: [{ key: "start.wolf", values: [0, 2] }] });

  const [runs, days] = [rowsOf("runs.csv"), rowsOf("days.csv")];
  expect(runs.map((run) => `${run.run} ${run.seed} ${run["start.wolf"]}`)).toEqual([
    "1 1 0",
    "2 2 0",
    "3 1 2",
    "4 2 2",
  ]);
  expect(Object.keys(days[0])).toEqual(["run", "seed", "start.wolf", ...OVERVIEW_COLUMNS]);
  for (const run of runs) {
    const own = days.filter((day) => day.run === run.run);
    expect(own.map(({ day }) => Number(day))).toEqual(range(26));
    expect(own[25].rabbit_count).toBe(run.rabbit_end);
    for (const column of ["rabbit_died_eaten", "rabbit_died_hunger", "wolf_died_hunger"]) {
      expect(own.reduce((total, day) => total + Number(day[column]), 0)).toBe(Number(run[column]));
    }
  }
  expect(runs[0]).toMatchObject({
    preset: `'${preset.name}`,
    coexistence_days: "",
    pearson_wolf_rabbit: "",
    wolf_rabbit_turns: "",
    wolf_rabbit_periodic: "",
  });

  const report = read("report.html");
  expect(report).toContain("&#60;script&#62;x");
  expect(report).toContain("There is nothing to fit: these runs have no wolves.");
  expect(report.slice(0, report.indexOf('<section id="settings"'))).not.toMatch(/fox|hawk|grass/i);
  expect(runs[0]).toMatchObject({ fox_survival_days: "", grass_percent_end: "" });
  expect(report).not.toMatch(/<script|<img|<i id|NaN|Infinity|https?:/);
});

test("the same sweep changes no file; any other, or an edit, moves the earlier files aside", async () => {
  writeFileSync(join(temp.folder, "notes.txt"), "mine");
  await sweep();
  const first = read("runs.csv");
  expect((await sweep()).placement).toEqual({});

  await sweep({ fixed: { "start.rabbit": 0, "start.wolf": 0 } });
  expect(rowsOf("runs.csv")).toMatchObject([{ rabbit_highest: "0" }]);
  expect(read("report.html")).not.toMatch(/NaN|Infinity/);
  expect(read("earlier-results/1/runs.csv")).toBe(first);

  writeFileSync(join(temp.folder, "runs.csv"), "my sums");
  rmSync(join(temp.folder, "kept-runs"), { recursive: true });
  await sweep();
  expect(["earlier-results/2/runs.csv", "runs.csv", "notes.txt"].map(read)).toEqual(["my sums", first, "mine"]);
});

test("somebody's own file of the same name is refused, and the folder is left as it was", async () => {
  writeFileSync(join(temp.folder, "report.html"), "mine");
  await expect(sweep()).rejects.toThrow("already holds report.html, which no sweep wrote");
  await expect(runSweep(BASE, join(temp.folder, "report.html"))).rejects.toThrow("is a file");
  expect([readdirSync(temp.folder), read("report.html")]).toEqual([["report.html"], "mine"]);
});

test("a run that fails is named in the table and the report, and the others are measured", async () => {
  await sweep({ seeds: [12, 13, 15] }, FAULTY_WORKER);
  expect(rowsOf("runs.csv").map(({ seed, hash, failure }) => [seed, hash.length, failure])).toEqual([
    ["12", 64, ""],
    ["13", 0, "It hit a fault: unlucky"],
    ["15", 64, ""],
  ]);
  expect(read("report.html")).toContain("leaves out 1 run that failed");
});

test("a long run is drawn with few points, and keeps its peaks", () => {
  const points = outline(
    range(100_000).map((day) => (day === 54_321 ? 900 : day % 7)),
    300,
  );
  expect(points.length).toBeLessThanOrEqual(602);
  expect(points).toContainEqual([54_321, 900]);
});
