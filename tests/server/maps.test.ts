/** Heightmaps through the built command and over HTTP. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { planExperiment } from "../../server/lab/experiment.ts";
import { keyOf } from "../../server/lab/runs/spec.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createWorld, hashWorld, pictureTerrain } from "../../shared/sim/index.ts";
import { readMap } from "../../server/maps/read-map.ts";
import { SERVED_MAP_LIMITS } from "../../shared/content/limits.ts";
import { changed, hills, mapOf, pngOf, rawOf } from "../support/maps.ts";
import { refusalOf, TestServer } from "../support/server-harness.ts";
import { launch, tempFolder } from "../support/server.ts";

const { folder, remove } = tempFolder();
afterAll(remove);

const LAND = hills(75, 41);
const RULES = { "world.side": 48, "world.seaLevel": 0.3 };
const WORLD = createWorld({ preset: findPreset("blank"), seed: 1, rules: RULES, heightmap: mapOf(LAND) });

function file(name: string, bytes: Uint8Array): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test("terrain --json prints the file at its own resolution, and a bad file exits with 2", async () => {
  const path = file("land.RAW", rawOf({ width: 2, height: 2, values: [1000, 1001, 1004, 1002] }, false));
  const [good, flat] = await Promise.all([
    launch(["terrain", path, "--json", "--encoding", "raw-be"]).finished,
    launch(["terrain", file("flat.png", pngOf(changed(LAND, () => 9)))]).finished,
  ]);
  expect(JSON.parse(good.stdout)).toEqual({ width: 2, height: 2, heights: [0, 0.25, 1, 0.5] });
  expect(flat).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(/flat\.png.*The map is flat.*\n$/) });
});

test("run --heightmap makes the world, and export --terrain writes its land whole", async () => {
  const [save, terrain] = [join(folder, "land.wildmere"), join(folder, "terrain.png")];
  const settings = Object.entries(RULES).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const map = ["--heightmap", file("land.png", pngOf(LAND))];
  const ran = await launch(["run", "--preset", "blank", ...map, ...settings, "--days", "0", "--save", save, "--json"])
    .finished;
  expect(JSON.parse(ran.stdout).hash).toBe(hashWorld(WORLD));
  expect(await launch(["export", save, "--terrain", terrain]).finished).toEqual({ code: 0, stdout: "", stderr: "" });
  const exported = await readMap({ bytes: readFileSync(terrain), name: "", encoding: "auto" }, SERVED_MAP_LIMITS);
  expect(exported).toMatchObject({
    ...mapOf({ ...WORLD.size, values: [...pictureTerrain(WORLD).greys] }),
    highest: 65_535,
  });
});

test("a sweep's runs are those of run, and are kept apart from those on another map", () => {
  const specOn = (grid: typeof LAND) => {
    const map = { file: "land.png", heightmap: mapOf(grid) };
    const fixed = { ...RULES, "world.walkLevel": WORLD.rules["world.walkLevel"] };
    return planExperiment({ preset: findPreset("blank"), seeds: [1], days: 1, fixed, varied: [], map })[0].specs[0];
  };
  expect(hashWorld(createWorld(specOn(LAND)))).toBe(hashWorld(WORLD));
  expect(keyOf(specOn(LAND))).toBe(keyOf(specOn(changed(LAND, (value) => 3 * value))));
  expect(keyOf(specOn(LAND))).not.toBe(keyOf(specOn(changed(LAND, (value) => -value))));
});

test("an uploaded map makes the same world as the command, and its terrain can be downloaded", async () => {
  const server = await TestServer.forThisTest();
  const query = new URLSearchParams({ preset: "blank", seed: "1", name: "Isle", rules: JSON.stringify(RULES) });
  const made = await server.ask(undefined, "POST", `api/maps/worlds?${query.toString()}`, pngOf(LAND));
  expect(made.status).toBe(201);
  const { id } = (await made.json()) as CreatedWorld;
  expect(await server.summary(id)).toMatchObject({ width: 48, height: 26 });
  expect(hashWorld(await server.download(id))).toBe(hashWorld(WORLD));

  const answer = await server.get(`api/worlds/${id}/terrain.png`);
  expect([answer.headers.get("Content-Type"), answer.headers.get("Content-Disposition")]).toEqual([
    "image/png",
    expect.stringContaining("Isle-terrain.png"),
  ]);
  const bytes = new Uint8Array(await answer.arrayBuffer());
  const heightmap = await readMap({ bytes, name: "", encoding: "auto" }, SERVED_MAP_LIMITS);
  expect(hashWorld(createWorld({ preset: findPreset("blank"), seed: 1, rules: RULES, heightmap }))).toBe(
    hashWorld(WORLD),
  );
});

test("bad requests, slow readers and too many previews are refused", async () => {
  const server = await TestServer.forThisTest({ limits: { previewBurst: 2, previewsPerSecond: 0, mapReadMs: 1 } });
  const send = (path: string) => refusalOf(server.ask(undefined, "POST", `api/maps/${path}`, pngOf(LAND)));
  expect(await send("worlds?preset=blank&rules={")).toMatch(/^400.*must be JSON/);
  expect(await send("worlds?preset=blank&sea=1")).toMatch(/^400.*takes no "sea"/);
  expect(await send('worlds?preset=blank&rules={"world.side":4096}')).toMatch(/^400.*at most 1024/);
  expect(await send("previews?encoding=mapbox")).toMatch(/^400.*terrain-rgb/);
  expect(await send("previews")).toMatch(/^400.*took more than/);
  expect(await send("previews")).toMatch(/^429.*map previews/);
});
