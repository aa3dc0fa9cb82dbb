/** Spreads a species' animals over the map: how thick on the ground they are, and their mean of a gene in each place. */
import type { Whereabouts } from "../../../shared/protocol/annals.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { OVERLAYS, shareAlong, type LifeField, type LifeKey, type Scale } from "../../world/overlay-scales.ts";

const MOST_CELLS_ACROSS = 150;
const LEAST_CELL_TILES = 2;
/** Each animal counts in a bell this wide, out to three times as far. */
const BELL_CELLS = 2.5;
const DENSITY_TILES = 1000;
/** Where the bells add up to less than this share of one's peak, nobody is near enough to speak for the place. */
const LEAST_WEIGHT = 0.25;
/** In per cent: the scale of a trait takes the first that lets its ends hold nearly every animal. */
const TRAIT_STEPS = [1, 2, 3, 5, 10, 20];

export interface LifeSurvey extends LifeField {
  scale: Scale;
}

export function surveyLife(
  key: LifeKey,
  { count, x, y, values }: Whereabouts,
  size: WorldSize,
  wraps: boolean,
): LifeSurvey {
  const cellTiles = Math.max(LEAST_CELL_TILES, Math.max(size.width, size.height) / MOST_CELLS_ACROSS);
  const [columns, rows] = [Math.ceil(size.width / cellTiles), Math.ceil(size.height / cellTiles)];
  const [cellWidth, cellHeight] = [size.width / columns, size.height / rows];
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const percents = values.map((value) => (mean > 0 ? 100 * (value / mean - 1) : 0));
  const [weights, sums] = [new Float32Array(columns * rows), new Float32Array(columns * rows)];
  const reach = Math.ceil(3 * BELL_CELLS);
  const bell = (cells: number): number => Math.exp(-(cells * cells) / (2 * BELL_CELLS * BELL_CELLS));
  for (let animal = 0; animal < x.length; animal++) {
    const [across, down] = [x[animal] / cellWidth - 0.5, y[animal] / cellHeight - 0.5];
    const first = Math.round(across) - reach;
    const sideways = Array.from({ length: 2 * reach + 1 }, (_, step) => bell(first + step - across));
    for (let row = Math.max(0, Math.round(down) - reach); row <= Math.min(rows - 1, Math.round(down) + reach); row++) {
      const upright = bell(row - down);
      for (let step = 0; step < sideways.length; step++) {
        const column = wraps ? (first + step + columns * reach) % columns : first + step;
        if (column < 0 || column >= columns) continue;
        weights[row * columns + column] += upright * sideways[step];
        sums[row * columns + column] += upright * sideways[step] * (percents[animal] ?? 0);
      }
    }
  }

  const read = (plane: Float32Array, tileX: number, tileY: number): number => {
    const [across, down] = [tileX / cellWidth - 0.5, tileY / cellHeight - 0.5];
    let sum = 0;
    for (let corner = 0; corner < 4; corner++) {
      const [column, row] = [Math.floor(across) + (corner & 1), Math.floor(down) + (corner >> 1)];
      const onMap = wraps ? (column + columns) % columns : Math.max(0, Math.min(columns - 1, column));
      const share = (1 - Math.abs(column - across)) * (1 - Math.abs(row - down));
      sum += share * plane[Math.max(0, Math.min(rows - 1, row)) * columns + onMap];
    }
    return sum;
  };
  if (key === "density") {
    const bellTiles = 2 * Math.PI * BELL_CELLS * BELL_CELLS * cellWidth * cellHeight;
    const each = ((count / Math.max(1, x.length)) * DENSITY_TILES) / bellTiles;
    const scale = OVERLAYS.density;
    return { key, scale, shareAt: (...place) => shareAlong(scale, each * read(weights, ...place)), doubtAt: () => 0 };
  }
  const scale = traitScale(percents);
  return {
    key,
    scale,
    shareAt: (...place) => shareAlong(scale, read(sums, ...place) / (read(weights, ...place) || 1)),
    doubtAt: (...place) => Math.max(0, 1 - read(weights, ...place) / (2 * LEAST_WEIGHT)),
  };
}

function traitScale(percents: readonly number[]): Scale {
  const { stops } = OVERLAYS.traits;
  const deviation = Math.sqrt(percents.reduce((sum, percent) => sum + percent * percent, 0) / (percents.length || 1));
  const step = TRAIT_STEPS.find((each) => each * 3 >= 1.5 * deviation) ?? TRAIT_STEPS[TRAIT_STEPS.length - 1];
  return { ...OVERLAYS.traits, stops: stops.map(({ value, colour }) => ({ value: value * step, colour })) };
}
