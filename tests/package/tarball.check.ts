/** What `npm pack` makes works when it is installed: every command, thread and process finds its files. */
import { deepStrictEqual } from "node:assert";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from "vitest";
import { readJson } from "../../server/launch/project.mjs";
import { button, countOf, PATIENTLY, waitForWorld } from "../e2e/game-page.ts";
import { describeInBrowser, launchBrowser, openPage } from "../support/browser.ts";
import { hills, pngOf } from "../support/maps.ts";
import { launch, linkOf, tempFolder, type Launched } from "../support/server.ts";
import { changeTimes, installTarball, outputOf, start } from "./installed.ts";

const SMALL_RUN = ["--preset", "meadow", "--days", "1"];
const MAP = pngOf(hills(48, 24));
const { folder, remove } = tempFolder();
const packageFolder = join(folder, "node_modules/wildmere");
let installed: Record<string, number>;

const wildmere = (...args: string[]): Launched => start(folder, join(folder, "node_modules/.bin/wildmere"), args);
const read = (name: string): string => readFileSync(join(folder, name), "utf8");

beforeAll(async () => {
  await installTarball(folder);
  installed = changeTimes(packageFolder);
});
afterEach(() => deepStrictEqual(changeTimes(packageFolder), installed, "Something wrote into the package."));
afterAll(remove);

it("holds no source or test, and brings no tool with it", () => {
  const files = Object.keys(installed).filter((path) => !path.startsWith("node_modules"));
  expect(files).toContain("dist/client/index.html");
  expect(files.filter((path) => /^(tests|assets|client|shared)|\.(tsx?|map)$/.test(path))).toEqual([]);
  const { packages } = readJson("package-lock.json");
  const tools = Object.keys(packages).filter((path) => packages[path].dev);
  expect(tools).toContain("node_modules/vite");
  expect(tools.filter((path) => existsSync(join(folder, path)))).toEqual([]);
});

it("runs through npx, to the same world as the checkout, and exports its save", async () => {
  const run = ["run", ...SMALL_RUN, "--json"];
  const { hash } = JSON.parse(await outputOf(start(folder, "npx", ["--no", "wildmere", ...run, "--save", "a.save"])));
  expect(hash).toMatch(/^[\da-f]{16,}$/);
  expect(JSON.parse(await outputOf(launch(run)))).toMatchObject({ hash });
  expect(JSON.parse(await outputOf(wildmere("export", "a.save")))).toHaveProperty("format");
});

it("sweeps", async () => {
  await outputOf(wildmere("sweep", ...SMALL_RUN, "--seeds", "1..2", "--out", "sweep"));
  expect(read("sweep/runs.csv").trim().split("\n")).toHaveLength(3);
});

it("simulates the climate of a heightmap", async () => {
  writeFileSync(join(folder, "map.png"), MAP);
  const flags = ["--heightmap", "map.png", "--elevation-range=-500,65035", "--blocks", "12", "--out", "climate.csv"];
  await outputOf(wildmere("climate", ...flags));
  expect(read("climate.csv").trim().split("\n")).toHaveLength(1 + 48 * 24);
});

describeInBrowser("the installed game", () => {
  it("goes from the front page into a living valley, and reads an uploaded map", async () => {
    const server = wildmere("--port", "0", "--data", "data", "--no-public-worlds");
    onTestFinished(async () => {
      server.child.kill("SIGTERM");
      await server.finished;
    });
    const url = await linkOf(server);
    const upload = await fetch(`${url}/api/maps/previews`, { method: "POST", body: MAP });
    expect(upload.ok, await upload.text()).toBe(true);

    await using browser = await launchBrowser();
    const { page, errors } = await openPage(browser, { viewport: { width: 900, height: 560 } });
    await page.goto(url);
    await button(page, "Play").click();
    await waitForWorld(page);
    await expect.poll(() => countOf(page, "rabbits"), PATIENTLY).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });
});
