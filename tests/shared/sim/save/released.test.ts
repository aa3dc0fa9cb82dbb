/** What a release wrote must open in every later one. Never rewrite a file in released/: add a migration. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../../../shared/sim/core/random.ts";
import { hashWorld, loadWorld, RULES_VERSION } from "../../../../shared/sim/index.ts";
import { SAVE_FORMAT_VERSION } from "../../../../shared/sim/save/envelope.ts";
import { expectUsable, exportText } from "../../../support/saves.ts";
import { playAndHash } from "../../../support/scripted-play.ts";
import { run } from "../../../support/worlds.ts";

const FOLDER = join(import.meta.dirname, "released");

test("there is a save and an export of every format", () => {
  expect(readdirSync(FOLDER)).toHaveLength(2 * SAVE_FORMAT_VERSION);
});

const open = (name: string) => loadWorld(readFileSync(join(FOLDER, name)));

test("an export of format 1 opens as the same world as the save that it was made from", () => {
  expect(hashWorld(open("format-1.json"))).toBe(hashWorld(open("format-1.wildmere")));
});

test("a save of format 1 opens whole: it has every value that its export had", () => {
  const then = JSON.parse(readFileSync(join(FOLDER, "format-1.json"), "utf8"));
  expect(then).toMatchObject({ version: 1, preset: "valley", seed: 3, tick: 600, rules: { "world.side": 48 } });
  for (const table of ["animals", "homes", "plants", "seeds", "plots"]) expect(then[table]).not.toHaveLength(0);
  // These describe the program that wrote it.
  for (const field of ["version", "rulesVersion", "units"]) delete then[field];
  expect(JSON.parse(exportText(open("format-1.wildmere")))).toMatchObject(then);
});

test("a save of format 1 plays on, under whatever biology there is now", () => {
  const world = open("format-1.wildmere");
  run(world, 120);
  expect(world.history.map(({ day }) => day)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expectUsable(world, new Random(1, "released"));
});

test("a scripted game ends as it did: if this changes, so must RULES_VERSION or SAVE_FORMAT_VERSION", () => {
  expect([RULES_VERSION, SAVE_FORMAT_VERSION, playAndHash()]).toEqual([
    1,
    1,
    "e647a075fa00d0a4ead582e8de89b37e67917bec9d42ab20f4febe4fa6e705fc",
  ]);
});
