import { describe, expect, test } from "vitest";
import { PRESETS } from "../../../shared/content/presets.ts";
import { formatPresetFile, parsePresetFile } from "../../../shared/protocol/preset-file.ts";
import { completeRules, findPreset, parseRules, parseSeed } from "../../../shared/protocol/rules.ts";

test("rules read the same however they are written", () => {
  const rules = { "start.rabbit": 50, genetics: "off", "wolf.mateCallTiles": 60 };
  expect(parseRules({ " START.Rabbit ": " 50 ", Genetics: "OFF", "wolf.matecalltiles": "6e1" })).toEqual(rules);
  expect(parseRules({ start: { rabbit: 50 }, genetics: false, wolf: { mateCallTiles: 60 } })).toEqual(rules);
});

test("true and false mean on and off, as text too", () => {
  expect(parseRules({ genetics: "False", collisions: true })).toEqual({ genetics: "off", collisions: "on" });
});

test.each([
  [{ "start.rabit": 1 }, /no rule "start.rabit". The nearest is start.rabbit/],
  [{ "start.wolf": -1 }, /start.wolf must be a whole number from 0 to 500000, not -1/],
  [{ "start.wolf": 1.5 }, /whole number/],
  [{ "start.wolf": "" }, /whole number/],
  [{ "start.wolf": "1,000" }, /not "1,000"/],
  [{ "start.wolf": "1.000" }, /not "1.000"/],
  [{ "start.wolf": null }, /not null/],
  [{ genetics: "maybe" }, /one of on, off, neutral/],
  [{ "start.wolf": 1, "Start.Wolf": 2 }, /given twice/],
  [{ "start.wolf": 2.6 }, /not 2.6. The nearest is 3\.$/],
  [{ "start.wolf": "1.500" }, /not "1.500"\.$/],
  [{ "start.wolf": "many" }, /not "many"\.$/],
  [{ "world.side": "1e9" }, /The nearest is 4096\.$/],
  [{ "genetics.step": -0.1 }, /The nearest is 0\.$/],
  [{ genetics: "Nuetral" }, /The nearest is neutral\.$/],
  [{ genetics: "of" }, /The nearest is off\.$/],
  [{ genetics: "no" }, /The nearest is off\.$/],
  [{ collisions: 0 }, /The nearest is off\.$/],
  [{ Rabbits: 1 }, /The nearest is start.rabbit\.$/],
  [{ side: 1 }, /The nearest is world.side\.$/],
  [{ constructor: 1 }, /no rule "constructor"/],
  [[], /must be an object/],
])("%j is refused", (rules, reason) => {
  expect(() => parseRules(rules)).toThrow(reason);
});

test.each([-1, 1.5, 2 ** 32, "", "abc", null, true])("the seed %j is refused", (seed) => {
  expect(() => parseSeed(seed)).toThrow(/whole number from 0 to 4294967295/);
});

test("a value too deep to write out is still refused with a reason", () => {
  const deep = JSON.parse("[".repeat(50_000) + "]".repeat(50_000));
  expect(() => parseSeed(deep)).toThrow(/The seed must be .*, not /);
});

test("an unknown preset is refused with the list", () => {
  expect(() => findPreset("jungle")).toThrow(/no preset "jungle". Choose from valley, meadow-small/);
  expect(() => findPreset("Medow")).toThrow(/The nearest is meadow\.$/);
});

describe("preset files", () => {
  test.each(PRESETS)("$name prints and reads back", (preset) => {
    expect(parsePresetFile(formatPresetFile(preset))).toEqual({ ...preset, rules: completeRules(preset.rules) });
  });

  test("a byte-order mark, CRLF, comments and trailing commas change nothing", () => {
    const file = '\uFEFF// Mine\r\n{\r\n "Rules": { "start.wolf": 3, /* few */ },\r\n}\r\n';
    expect(parsePresetFile(file)).toMatchObject({ name: "custom", rules: { "start.wolf": 3 } });
  });

  test.each([
    ['{\n"rules": {\n"start.wolf" 3 } }', /not valid JSON: colon expected on line 3/],
    ["", /not valid JSON/],
    ["{}", /"rules" must be an object of rule values, but is missing/],
    ['{ "start.wolf": 3 }', /no field "start.wolf"/],
    ['{ "rules": {\n"start.wolf": 3,\n"start.wolf": 4 } }', /"start.wolf" twice.*line 3/],
    ["[".repeat(60_000), /nested too deeply/],
  ])("bad file %# is refused", (file, reason) => {
    expect(() => parsePresetFile(file)).toThrow(reason);
  });
});
