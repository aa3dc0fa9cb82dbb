/** `wildmere climate`: a planet's climate from its heightmap, as a table of months. */
import { existsSync, realpathSync } from "node:fs";
import { HEADLESS_MAP_LIMITS } from "../../shared/content/limits.ts";
import { MONTHS, type ClimateMap } from "../../shared/protocol/climate/climate-map.ts";
import { placeOn, yearAt } from "../../shared/protocol/climate/sample.ts";
import { asEquirectangular } from "../../shared/protocol/maps/planet-layout.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { formatCount } from "../../shared/protocol/words.ts";
import {
  advanceClimate,
  CLIMATE_LIMITS,
  climateProgress,
  EARTH_SKY,
  PLANET_BLOCKS,
  resample,
  startClimate,
  type ClimateSettings,
  type Relief,
} from "../../shared/sim/index.ts";
import { csvFile } from "../csv.ts";
import { readMetres } from "../maps/read-metres.ts";
import { checkWritable, naming, readLimited, writeAtomically } from "./files.ts";
import { showShareDone } from "./progress.ts";
import { parseWholeNumber } from "./whole-number.ts";

export interface ClimateFlags {
  heightmap?: string;
  elevationRange?: string;
  out?: string;
  tilt?: string;
  sunlight?: string;
  blocks?: string;
}

/** The table has a row for each degree, or for each pixel of a smaller map. */
const MOST_ROWS = 180;
const FARTHEST_METRES = 100_000;
const BLOCKS_A_REDRAW = 200_000;
const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/;

export async function climate(flags: ClimateFlags): Promise<void> {
  const { heightmap, out } = flags;
  if (heightmap === undefined) throw new Refusal("climate needs a planet's relief. Add --heightmap FILE.");
  const [black, white] = parseRange(flags.elevationRange);
  if (out === undefined) throw new Refusal("climate needs a file to write. Add --out FILE.csv.");
  const settings = parseSettings(flags);
  checkWritable(out);
  if (isSameFile(heightmap, out)) throw new Refusal("--out names the heightmap itself. Choose another file.");
  const relief = await openPlanet(heightmap, black, white);

  const solver = startClimate(relief, settings);
  const progress = showShareDone("climate");
  while (!advanceClimate(solver, BLOCKS_A_REDRAW)) progress.update(climateProgress(solver));
  const rows = rowsOf(solver.map, relief);
  const months = (letter: string): string[] => Array.from({ length: MONTHS }, (_, month) => `${letter}${month + 1}`);
  const text = csvFile(["lat", "lon", ...months("t"), ...months("p")], rows);
  progress.stop();
  writeAtomically(out, Buffer.from(text));
  process.stdout.write(`Wrote the climate of ${formatCount(rows.length)} cells to ${JSON.stringify(out)}.\n`);
}

function parseRange(text: string | undefined): number[] {
  const example = "as in --elevation-range=-11000,9000";
  if (text === undefined) throw new Refusal(`climate needs the metres of black and of white. Give them ${example}.`);
  const parts = text.split(",");
  if (parts.length !== 2 || !parts.every((part) => NUMBER.test(part) && Math.abs(Number(part)) <= FARTHEST_METRES)) {
    throw new Refusal(
      `--elevation-range must be two numbers within ${formatCount(FARTHEST_METRES)} metres of sea level, ${example}, not ${quote(text)}.`,
    );
  }
  const range = parts.map(Number);
  if (range[0] < range[1]) return range;
  throw new Refusal(`--elevation-range must rise from black to white, ${example}, not ${quote(text)}.`);
}

function parseSettings({ tilt, sunlight, blocks }: ClimateFlags): ClimateSettings {
  const { fewestBlocks, planetWidth, dimmest, brightest } = CLIMATE_LIMITS;
  const width =
    blocks === undefined ? PLANET_BLOCKS.width : parseWholeNumber("--blocks", blocks, planetWidth, 2 * fewestBlocks);
  if (width % 2 !== 0) throw new Refusal(`--blocks must be even, such as ${width + 1}, not ${width}.`);
  return {
    width,
    height: width / 2,
    latitude: null,
    tilt: tilt === undefined ? EARTH_SKY.tilt : parseNumber("--tilt", tilt, 0, 90),
    sunlight: sunlight === undefined ? EARTH_SKY.sunlight : parseNumber("--sunlight", sunlight, dimmest, brightest),
  };
}

function parseNumber(flag: string, text: string, low: number, high: number): number {
  if (NUMBER.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new Refusal(`${flag} must be a number from ${low} to ${high}, not ${quote(text)}.`);
}

function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}

async function openPlanet(path: string, black: number, white: number): Promise<Relief> {
  const bytes = await readLimited(path, HEADLESS_MAP_LIMITS.maxBytes, "heightmap");
  try {
    const map = await readMetres({ bytes, name: path, encoding: "auto" }, HEADLESS_MAP_LIMITS, black, white);
    const planet = asEquirectangular(map, map.metres);
    if (planet) return { width: planet.width, height: planet.height, metres: planet.values };
    throw new Refusal(
      `It has ${formatCount(map.width)} × ${formatCount(map.height)} pixels, and a planet must be twice as wide as it is high, or twice as high as it is wide. Resize it.`,
    );
  } catch (error) {
    throw naming(path, error);
  }
}

/** Each cell reads the map as a tile does, at its own height. */
function rowsOf(map: ClimateMap, relief: Relief): number[][] {
  const down = Math.min(MOST_ROWS, relief.height);
  const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps;
  return Array.from(resample(relief, 2 * down, down).heights, (metres, cell) => {
    const x = ((cell % (2 * down)) + 0.5) / (2 * down);
    const y = (Math.floor(cell / (2 * down)) + 0.5) / down;
    const { temperature, precipitation } = yearAt(map, placeOn(map, x, y), metres);
    const months = [...temperature, ...precipitation].map((value) => rounded(value, 10));
    return [rounded(90 - 180 * y, 1e4), rounded(360 * x - 180, 1e4), ...months];
  });
}
