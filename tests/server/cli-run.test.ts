/** `wildmere run` and `wildmere presets`, through the built command, and most refusals in this process. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { run as runHere, type RunFlags } from "../../server/cli/run.ts";
import { summarise, type RunReport } from "../../server/cli/run-report.ts";
import { PRESETS } from "../../shared/content/presets.ts";
import { RULES } from "../../shared/content/rules.ts";
import { hashWorld, loadWorld, saveWorld } from "../../shared/sim/index.ts";
import { expectBalanced, readLogs, total } from "../support/logs.ts";
import { launch, type Outcome } from "../support/server.ts";
import { bareWorld, livelyWorld, presetWorld, run as runTicks } from "../support/worlds.ts";

const folder = mkdtempSync(join(tmpdir(), "wildmere-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALL = ["--preset", "meadow-small"];

function wildmere(...args: string[]): Promise<Outcome> {
  return launch(args).finished;
}

async function run(...args: string[]): Promise<RunReport> {
  const { code, stdout, stderr } = await wildmere("run", "--json", ...args);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout) as RunReport;
}

test("3 days, a save and 3 more equal 6 unbroken, and the engine gives the same hash for that seed alone", async () => {
  const save = join(folder, "three.wildmere");
  const rules = { "world.side": 64, "start.rabbit": 40, "start.wolf": 4, "start.plants": 40, "start.settled": "on" };
  const tiny = [...SMALL, "--seed", "2", ...Object.entries(rules).flatMap((rule) => ["--set", rule.join("=")])];
  const [unbroken, first] = await Promise.all([
    run(...tiny, "--days", "6"),
    run(...tiny, "--days", "3", "--save", save),
  ]);
  const isSame = [1, 2].map((seed) => {
    const world = presetWorld("meadow-small", seed, rules);
    runTicks(world, 360);
    return hashWorld(world) === first.hash;
  });
  expect(isSame).toEqual([false, true]);

  const second = await run("--load", save, "--days", "3", "--save", save);
  expect(second).toMatchObject({ preset: "meadow-small", seed: 2, day: 6, hash: unbroken.hash });
  expect([...first.census, ...second.census.slice(1)]).toEqual(unbroken.census);
  expect(unbroken.census.map(({ day }) => day)).toEqual([...Array(7).keys()]);
  expect(first.animalSteps + second.animalSteps).toBe(unbroken.animalSteps);
  expect(second.animalSteps).toBeGreaterThan(0);
  expect(unbroken.cpuSeconds).toBeGreaterThan(0);
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("--out writes logs that balance, also from a save made in the middle of a day", async () => {
  const [start, out] = [join(folder, "noon.wildmere"), join(folder, "new", "logs")];
  const world = livelyWorld(1);
  runTicks(world, 180);
  writeFileSync(start, saveWorld(world));
  const end = join(out, "end.wildmere");
  const { hash } = await run("--load", start, "--days", "4", "--out", out, "--save", end);

  const logs = readLogs((name) => readFileSync(join(out, `${name}.csv`), "utf8"));
  expectBalanced(logs);
  expect(logs.overview.map((row) => `${row.day} ${row.days_covered}`)).toEqual(["1 0.5", "2 1", "3 1", "4 1", "5 0.5"]);
  const eaten = world.ledger[0].died.eaten + total(logs.overview, "rabbit_died_eaten");
  expect(eaten).toBe(loadWorld(readFileSync(end)).ledger[0].died.eaten);
  runTicks(world, 480);
  expect(hash).toBe(hashWorld(world));
});

test("it plays every day whatever dies out, and reports the extinction", async () => {
  const args = ["--preset", "blank", "--set", "start.wolf=1", "--set", "start.wolf=3", "--days", "40"];
  const [{ day, census, events }, { stdout }] = await Promise.all([run(...args), wildmere("run", ...args)]);
  expect([day, census[0].species.wolf.count, census[40].species.wolf.count]).toEqual([40, 3, 0]);
  expect(events).toMatchObject([{ type: "extinction", species: "wolf" }]);
  expect(stdout).toContain(`Day ${events[0].day}: wolves died out.`);
});

test("a printed preset runs as the preset does, also in UTF-16", async () => {
  const file = join(folder, "preset.json");
  writeFileSync(file, `\uFEFF${(await wildmere("presets", "meadow-small")).stdout}`, "utf16le");
  expect((await run("--preset", file, "--days", "0")).hash).toBe(hashWorld(presetWorld("meadow-small", 1)));
});

test("presets are listed, and the help lists the rules", async () => {
  const [list, help] = await Promise.all([wildmere("presets"), wildmere("run", "--help")]);
  for (const { name } of PRESETS) expect(list.stdout).toContain(name);
  for (const rule of Object.keys(RULES)) expect(help.stdout).toContain(rule);
  expect(help.code).toBe(0);
});

const notASave = join(folder, "not-a-save");
writeFileSync(notASave, "Dear diary");
const aPreset = join(folder, "a-preset");
writeFileSync(aPreset, '{ "rules": {} }');
const usedFolder = join(folder, "used");
mkdirSync(usedFolder);
writeFileSync(join(usedFolder, "deaths.csv"), "Mine");

test.concurrent.for<[string[], RegExp]>([
  [["rnu"], /unknown command 'rnu'.*Did you mean run/],
  [["presets", "moon"], /no preset "moon"/],
  [["run", "meadow", "--days", "1"], /did not expect "meadow".*--preset meadow/],
  [["run", ...SMALL, "--dyas", "1"], /unknown option '--dyas'/],
  [["run", ...SMALL], /--days N/],
])("%j exits with 2 and one line", async ([args, message], { expect }) => {
  const { code, stdout, stderr } = await wildmere(...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
});

test.for<[RunFlags, RegExp]>([
  [{ preset: "tests/shared/sim/save/released/format-1.wildmere" }, /is a save.*--load/],
  [{ preset: undefined }, /--preset NAME/],
  [{ days: "1.5" }, /--days must be a whole number/],
  [{ set: ["start.rabbit"] }, /RULE=VALUE/],
  [{ set: ["genetics=maybe"] }, /must be one of on, off, neutral/],
  [{ save: join(folder, "missing", "save") }, /Cannot write .*no such file/],
  [{ save: folder }, /Cannot write .*not a file/],
  [{ out: usedFolder }, /deaths.csv" is there already.*another folder/],
  [{ out: notASave }, /Cannot write .*not a folder/],
  [{ preset: "missing.json" }, /Cannot read "missing.json"/],
  [{ preset: notASave }, /not valid JSON/],
  [{ preset: undefined, load: aPreset }, /is a preset, not a save/],
  [{ preset: undefined, load: notASave }, /Cannot use .*not-a-save/],
  [{ preset: undefined, load: notASave, seed: "2" }, /--load cannot be used with --seed/],
])("%j is refused in one line, before any day is played", async ([flags, message]) => {
  const write = vi.spyOn(process.stdout, "write");
  const refusal = await runHere({ preset: "blank", days: "1", ...flags }).catch((error: unknown) => error);
  expect(refusal).toMatchObject({ name: "Refusal", message: expect.stringMatching(message) });
  expect(refusal.message).not.toContain("\n");
  expect(write).not.toHaveBeenCalled();
});

test("a closed pipe is no error", async () => {
  const { child, finished } = launch(["run", "--preset", "blank", "--days", "1", "--json"]);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: "" });
});

test("a run loads neither Colyseus nor Express", async () => {
  const hook = new URL("fixtures/forbid-server-imports.mjs", import.meta.url).href;
  const outcomeOf = (...args: string[]): Promise<Outcome> => launch(args, ["--import", hook]).finished;
  expect((await outcomeOf("run", "--preset", "blank", "--days", "0")).code).toBe(0);
  expect((await outcomeOf("serve", "--port", "0")).stderr).toContain("Forbidden import");
});

test("the summary counts the species of plants, where they evolve", () => {
  const { history } = bareWorld({ flora: "evolving", "flora.start": "founder", "start.plants": 60 });
  const report = { preset: "blank", seed: 1, day: 0, hash: "", animalSteps: 0, cpuSeconds: 0, events: [] };
  expect(summarise({ ...report, census: history }, [], true)).toMatch(/^plant species +1 +1 +1 +1$/m);
  expect(summarise({ ...report, census: history }, [], false)).not.toContain("species");
});
