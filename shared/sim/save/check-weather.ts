/** Whether a loaded world's weather fits its rules, its size and its tick. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { REFRESH_TICKS, REFRESH_WAIT_TICKS, SPELL_DAYS } from "../../content/weather.ts";
import { surveySize } from "../weather/survey.ts";
import type { World } from "../world.ts";
import { Flaw, mustBe } from "./refusals.ts";

export function checkWeather(world: World): void {
  const { rules, size, tick } = world;
  const { spells, survey, surveyTick, next, headwaters } = world.weather;
  const atMost = (field: string, value: number, most: number): void => {
    if (value > most) throw mustBe(`weather.${field}`, `at most ${most}`, value);
  };
  spells.forEach(({ kind, x, y, endTick }, at) => {
    atMost(`spells[${at}].x`, x, size.width);
    atMost(`spells[${at}].y`, y, size.height);
    atMost(`spells[${at}].endTick`, endTick, tick + SPELL_DAYS[kind] * TICKS_PER_DAY);
  });
  if (rules.climate === "off") {
    if (survey || next || surveyTick !== null || headwaters.length > 0) {
      throw new Flaw("its weather has a survey or headwaters, though the rule climate is off");
    }
    return;
  }
  if (!survey) throw new Flaw("weather.survey is missing, though the rule climate is on");
  const { width, height } = surveySize(world);
  for (const [field, each] of Object.entries({ survey, "next.survey": next?.survey ?? survey })) {
    if (each.metres.length === width * height) continue;
    throw mustBe(`the length of weather.${field}.metres`, `${width * height}, as its size says`, each.metres.length);
  }
  atMost("surveyTick", surveyTick ?? 0, tick + REFRESH_WAIT_TICKS);
  headwaters.forEach(({ tile }, at) => atMost(`headwaters[${at}].tile`, tile, size.width * size.height - 1));
  if (next && (next.startTick > tick || next.endTick <= tick || next.endTick !== next.startTick + REFRESH_TICKS)) {
    throw new Flaw(`weather.next must last ${REFRESH_TICKS} ticks, from its tick or earlier until a later one`);
  }
}
