import { describe, expect, test } from "vitest";
import { SERVED_WORLD_LIMITS } from "../../../../shared/content/limits.ts";
import { SPECIES_KEYS } from "../../../../shared/content/species.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { createWorld, hashWorld, loadWorld, saveWorld, takeCensus } from "../../../../shared/sim/index.ts";
import { expectUsable, exportText, withEdit } from "../../../support/saves.ts";
import { livelyWorld, run } from "../../../support/worlds.ts";

const world = livelyWorld(1, { "world.side": 32, "start.rabbit": 10, "start.plants": 10 });
run(world, 250);
const text = exportText(world);
const json = JSON.parse(text);
const lineOf = (part: string) => text.slice(0, text.indexOf(part)).split("\n").length;

const reordered = (order: (names: string[]) => string[]) => (_: string, value: any) =>
  value?.constructor === Object
    ? Object.fromEntries(order(Object.keys(value)).map((name) => [name, value[name]]))
    : value;
const sorted = JSON.stringify(
  json,
  reordered((names) => names.toSorted()),
  2,
);

test("a script can read it: named fields, keys for numbers, land in rows, and a record to a line", () => {
  expect(json).toMatchObject({ format: "wildmere-world", version: 1, tick: 250, rules: { "world.side": 32 } });
  const rabbits = json.animals.filter(({ kind, state }: any) => kind === "rabbit" && state !== "dead");
  expect(rabbits).toHaveLength(takeCensus(world).species.rabbit.count);
  expect(json.history).toEqual(world.history);
  expect(json.ledger.wolf).toEqual(world.ledger[1]);
  expect(Math.fround(json.land.elevation[3][20])).toBe(world.land.elevation[world.topology.tileAt(20, 3)]);
  expect(json.units.plants).toMatchObject({ x: "tiles", stage: ["seed", "growing", "mature"] });
  const records = text.split("\n").filter((line) => line.includes('{"id":'));
  expect(records.map((line) => JSON.parse(line.replace(/,$/, "")))).toEqual([...json.animals, ...json.plants]);
});

test.each([
  ["as written", Buffer.from(text)],
  ["with a byte-order mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["in UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ["on one line", Buffer.from(JSON.stringify(json))],
  ["sorted and indented", Buffer.from(sorted)],
  [
    "with its fields backwards",
    Buffer.from(
      JSON.stringify(
        json,
        reordered((names) => names.toReversed()),
        "\t",
      ),
    ),
  ],
  ["with other spellings", Buffer.from(text.replace('"tick": 250', '"\\u0074ick" : 2.5e2'))],
])("it loads to the same hash %s", (_, file) => {
  expect(hashWorld(loadWorld(file))).toBe(hashWorld(world));
});

test("it is ASCII, and keeps an awkward name and awkward numbers exactly", () => {
  const preset = { name: 'Wałd "🐺" \\ ],', title: "", description: "", rules: { "world.side": 32 } };
  const odd = createWorld({ preset, seed: 1 });
  odd.land.elevation.set([-0, 1e-45, 1 / 3, 1.2, 99.99999]);
  const oddText = exportText(odd);
  expect(oddText).toMatch(/^[ -~\n]*$/);
  expect(oddText).toContain(",0.33333334,1.2,99.99999,");
  const unescaped = oddText.replace(/"preset": .*/, `"preset": ${JSON.stringify(preset.name)},`);
  for (const file of [Buffer.from(oddText), Buffer.from(unescaped), Buffer.from(unescaped, "utf16le")])
    expect(hashWorld(loadWorld(file))).toBe(hashWorld(odd));
});

test("an edit takes effect, and records can be added and deleted", () => {
  const edited = loadWorld(
    withEdit(text, (copy) => {
      copy.rules.collisions = "on";
      const { animals } = copy.tables;
      const ref = animals.freeRefs.shift() ?? 2 ** 22 + copy.animals.length;
      copy.animals.push({ ...copy.animals[0], id: animals.nextId++, ref });
      copy.animals.splice(0, 3);
      copy.plants.pop();
    }),
  );
  expect(edited).toMatchObject({
    rules: { collisions: "on" },
    animals: { count: world.animals.count - 2 },
    plants: { count: world.plants.count - 1 },
  });
  expectUsable(edited, new Random(1, "edited"));
});

describe("a bad export is refused by its cause", () => {
  const edit = (change: (copy: any) => unknown) => withEdit(text, change);
  const retype = (from: string, to: string) => Buffer.from(text.replace(from, to));
  const firstAnimal = lineOf('{"id":');
  test.each([
    ["a report", Buffer.from('{"preset": "meadow", "census": []}'), "not a Wildmere save or export"],
    ["a list", Buffer.from("[1, 2]"), "not a Wildmere save or export"],
    ["prose in braces", Buffer.from("{\\rtf1 Dear diary"), "not a Wildmere save or export"],
    ["newer", edit((copy) => Object.assign(copy, { version: 2, climate: {} })), "newer Wildmere (format 2"],
    ["twice over", Buffer.from(text + text), "is not JSON (a comma or the end expected)"],
    ["a lost comma", retype(',"ref":', ' "ref":'), `line ${firstAnimal} is not JSON (comma expected)`],
    ["a lost quotation mark", retype('{"id":', '{"id:'), `line ${firstAnimal} is not JSON`],
    ["a field twice", retype('{"id":', '{"health":1,"id":'), `"health" is given twice, again on line ${firstAnimal}`],
    ["a fact twice", retype('"seed"', '"tick": 1, "seed"'), '"tick" is given twice'],
    ["a misspelt field", retype('"stamina":1', '"stamnia":1'), 'has an unknown field, "stamnia"'],
    ["a misspelt rule", retype('"collisions"', '"colisions"'), 'rules has an unknown field, "colisions"'],
    ["a bad rule", edit((copy) => (copy.rules.collisions = "maybe")), "collisions must be one of off, on"],
    ["no land", edit((copy) => delete copy.land), 'lacks the field "land"'],
    ["a missing field", edit((copy) => delete copy.plants[2].food), "plants[2].food must be a number, but is missing"],
    [
      "an unknown species",
      edit((copy) => (copy.animals[1].kind = "yeti")),
      `animals[1].kind must be one of ${SPECIES_KEYS.join(", ")}, not "yeti"`,
    ],
    ["a fraction", edit((copy) => (copy.animals[1].ageDays = 1.5)), "animals[1].ageDays must be a whole number"],
    ["a byte that would wrap", edit((copy) => (copy.animals[1].female = 256)), "animals[1].female must be"],
    ["a long route", edit((copy) => copy.animals[1].corners.push(1)), "animals[1].corners must be a list of 4"],
    ["a short row", edit((copy) => copy.land.water[5].pop()), "land.water[5] must be a list of 32"],
    ["a row too many", edit((copy) => copy.land.water.push([])), "land.water must be 32 rows"],
    [
      "a side that the land lacks",
      edit((copy) => (copy.rules["world.side"] = copy.size.height = 4096)),
      "land.elevation must be 4096 rows",
    ],
    ["endless nesting", retype('"history": [', `"history": ${"[".repeat(1e5)}`), "nested too deeply"],
    ["endless brackets", retype('"history": [', `"history": [${"{},".repeat(3 * 1e5)}`), "history is far too long"],
  ])("%s", (_, file, reason) => {
    expect(() => loadWorld(file)).toThrow(reason);
  });

  test("cut short anywhere", () => {
    const ends = [
      1,
      2,
      9,
      30,
      31,
      text.length - 2,
      ...Array.from({ length: 50 }, (_, at) => 40 + at * Math.floor(text.length / 51)),
    ];
    for (const end of ends) expect(() => loadWorld(Buffer.from(text.slice(0, end)))).toThrow(/export is truncated/);
    expect(() => loadWorld(Buffer.from(sorted.slice(0, 999)))).toThrow(/export is truncated/);
    expect(() => loadWorld(Buffer.from(`\uFEFF${text}`, "utf16le").subarray(0, 9999))).toThrow(/export is truncated/);
  });

  test("over a limit, in bytes, tiles or slots", () => {
    const limits = { ...SERVED_WORLD_LIMITS, maxSaveBytes: text.length - 1 };
    expect(loadWorld(saveWorld(world), limits).tick).toBe(250);
    expect(() => loadWorld(Buffer.from(text), limits)).toThrow(`too large: it has ${text.length} bytes`);
    const wide = edit((copy) => (copy.rules["world.side"] = 1025));
    expect(() => loadWorld(wide, SERVED_WORLD_LIMITS)).toThrow("too large: its world is 1025 tiles a side");
    const sparse = edit((copy) => (copy.animals[0].ref = 2 ** 23 - 1));
    expect(() => loadWorld(sparse, SERVED_WORLD_LIMITS)).toThrow("too large: it needs room for 4194304 animals");
  });
});
