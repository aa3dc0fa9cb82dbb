/** `wildmere terrain`: what a heightmap holds, as a summary or as JSON. */
import { DEFAULT_PRESET_NAME } from "../../shared/content/presets.ts";
import { fitMap } from "../../shared/protocol/maps/fit.ts";
import type { Heightmap, MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { rulesOnMap, sharesOf } from "../../shared/protocol/maps/map-rules.ts";
import { completeRules, findPreset } from "../../shared/protocol/rules.ts";
import { countOf, formatCount, formatPercent } from "../../shared/protocol/words.ts";
import { writeToStdout } from "./files.ts";
import { openMap } from "./open-map.ts";
import { formatTable } from "./table.ts";

export interface TerrainFlags {
  encoding?: string;
  json?: boolean;
}

export async function terrain(path: string, { encoding, json }: TerrainFlags): Promise<void> {
  const map = await openMap(path, encoding);
  await writeToStdout(json ? jsonOf(map) : [summarise(map)]);
}

/** A row at a time, since a large map would not fit in one string. */
function* jsonOf({ width, height, heights }: Heightmap): Generator<string> {
  yield `{"width":${width},"height":${height},"heights":[`;
  for (let first = 0; first < heights.length; first += width) {
    const row = Array.from(heights.subarray(first, first + width), (value) => Math.round(value * 1e9) / 1e9);
    yield `${first > 0 ? "," : ""}${row.join(",")}`;
  }
  yield "]}\n";
}

function summarise(map: Heightmap & MapFacts): string {
  const preset = findPreset(DEFAULT_PRESET_NAME);
  const fitted = fitMap(map, completeRules(preset.rules)["world.side"]);
  const rules = rulesOnMap(fitted, preset.rules, {});
  const { water, ground, rock, peak } = sharesOf(fitted, rules);
  const short = (value: number): number => Number(value.toPrecision(7));
  return formatTable([
    ["file", `${map.format}, ${formatCount(map.width)} × ${formatCount(map.height)} pixels`],
    ["heights", `${short(map.lowest)} to ${short(map.highest)}`],
    ["no data", map.missing > 0 ? `${countOf(map.missing, "pixel")}, filled in` : "none"],
    [`as a ${preset.name}`, `${fitted.width} × ${fitted.height} tiles`],
    ["levels", `world.seaLevel=${rules["world.seaLevel"]}, world.walkLevel=${rules["world.walkLevel"]}`],
    ["land", `${formatPercent(water)} water, ${formatPercent(ground)} walkable, ${formatPercent(rock + peak)} rock`],
  ]);
}
