/** `wildmere run` and `wildmere presets`, through the built command. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { summarise, type RunReport } from "../../server/cli/run-report.ts";
import { PRESETS } from "../../shared/content/presets.ts";
import { RULES } from "../../shared/content/rules.ts";
import { hashWorld, loadWorld, saveWorld } from "../../shared/sim/index.ts";
import { expectBalanced, readLogs, total } from "../support/logs.ts";
import { launch, type Outcome } from "../support/server.ts";
import { bareWorld, livelyWorld, run as runTicks } from "../support/worlds.ts";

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

test("the same seed gives the same hash, and 10 days, a save and 10 more equal 20 unbroken", async () => {
  const save = join(folder, "ten.wildmere");
  const rules = ["world.side=64", "start.rabbit=40", "start.wolf=4", "start.plants=40"];
  const tiny = [...SMALL, ...rules.flatMap((rule) => ["--set", rule])];
  const [unbroken, first, sameSeed, otherSeed] = await Promise.all([
    run(...tiny, "--days", "20"),
    run(...tiny, "--days", "10", "--save", save),
    run(...tiny, "--days", "10", "--seed", "1"),
    run(...tiny, "--days", "10", "--seed", "2"),
  ]);
  expect(sameSeed.hash).toBe(first.hash);
  expect(otherSeed.hash).not.toBe(first.hash);

  const second = await run("--load", save, "--days", "10", "--save", save);
  expect(second).toMatchObject({ preset: "meadow-small", seed: 1, day: 20, hash: unbroken.hash });
  expect([...first.census, ...second.census.slice(1)]).toEqual(unbroken.census);
  expect(unbroken.census.map(({ day }) => day)).toEqual([...Array(21).keys()]);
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
  const [fromFile, fromName] = await Promise.all([run("--preset", file, "--days", "0"), run(...SMALL, "--days", "0")]);
  expect(fromFile.hash).toBe(fromName.hash);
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
  [["run", "--preset", "tests/shared/sim/save/released/format-1.wildmere", "--days", "1"], /is a save.*--load/],
  [["run", ...SMALL, "--dyas", "1"], /unknown option '--dyas'/],
  [["run", ...SMALL], /--days N/],
  [["run", "--days", "1"], /--preset NAME/],
  [["run", ...SMALL, "--days", "1.5"], /--days must be a whole number/],
  [["run", ...SMALL, "--days", "1", "--set", "start.rabbit"], /RULE=VALUE/],
  [["run", ...SMALL, "--days", "1", "--set", "genetics=maybe"], /must be one of on, off, neutral/],
  [["run", ...SMALL, "--days", "999999", "--save", join(folder, "missing", "save")], /Cannot write .*no such file/],
  [["run", ...SMALL, "--days", "999999", "--save", folder], /Cannot write .*not a file/],
  [["run", ...SMALL, "--days", "999999", "--out", usedFolder], /deaths.csv" is there already.*another folder/],
  [["run", ...SMALL, "--days", "999999", "--out", notASave], /Cannot write .*not a folder/],
  [["run", "--load", aPreset, "--days", "1"], /is a preset, not a save/],
  [["run", "--preset", "missing.json", "--days", "1"], /Cannot read "missing.json"/],
  [["run", "--preset", notASave, "--days", "1"], /not valid JSON/],
  [["run", "--load", notASave, "--days", "1"], /Cannot use .*not-a-save/],
  [["run", "--load", notASave, "--days", "1", "--seed", "2"], /--load cannot be used with --seed/],
])("%j exits with 2 and one line", async ([args, message], { expect }) => {
  const { code, stdout, stderr } = await wildmere(...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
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
