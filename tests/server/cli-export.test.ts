/** `wildmere export`, through the built command. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { hashWorld, saveWorld } from "../../shared/sim/index.ts";
import { launch } from "../support/server.ts";
import { presetWorld, run } from "../support/worlds.ts";

const folder = mkdtempSync(join(tmpdir(), "wildmere-"));
afterAll(() => rmSync(folder, { recursive: true }));

const world = presetWorld("meadow-small");
run(world, 50);
const save = join(folder, "small.wildmere");
writeFileSync(save, saveWorld(world));

test("what it prints loads to the same hash, also as PowerShell would store it", async () => {
  const { code, stdout, stderr } = await launch(["export", save]).finished;
  expect([code, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout).animals).toHaveLength(world.animals.count);
  const exported = join(folder, "small.json");
  writeFileSync(exported, `\uFEFF${stdout.replaceAll("\n", "\r\n")}`, "utf16le");
  const loaded = await launch(["run", "--load", exported, "--days", "0", "--json"]).finished;
  expect(JSON.parse(loaded.stdout).hash).toBe(hashWorld(world));
});

test("a reader that stops early is no fault", async () => {
  const { child, finished } = launch(["export", save]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await finished).toMatchObject({ code: 0, stderr: "" });
});
