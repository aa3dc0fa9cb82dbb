import { expect, test } from "vitest";
import { wholeMap } from "../../../../shared/sim/weather/survey.ts";
import { bareWorld } from "../../../support/worlds.ts";

test("a climate map is used again only for the same land, sky and latitude, and few are kept", () => {
  const world = bareWorld({ climate: "on" });
  const { map, survey } = world.weather;
  const others = [
    [world, { ...survey, metres: survey.metres.with(0, 3000) }],
    [world, { ...survey, tilt: 0 }],
    [{ ...world, rules: { ...world.rules, "climate.latitude": -5 } }, survey],
  ];
  for (const other of others) {
    expect(wholeMap(world, structuredClone(survey))).toBe(map);
    expect(wholeMap(...other)).not.toEqual(map);
  }

  wholeMap(...others[0]);
  const solvedAgain = wholeMap(world, survey);
  expect(solvedAgain).not.toBe(map);
  expect(solvedAgain).toEqual(map);
});
