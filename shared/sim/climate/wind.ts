/** Pressure from temperature, and wind from pressure, spin and friction. */
import { DAY, LAYERS, RADIUS, SPIN, STEPS_PER_MONTH, TUNED } from "./constants.ts";
import { around, rowMean } from "./grid.ts";
import type { Weather } from "./state.ts";
import { applyChange, transport } from "./transport.ts";

/** Gravity over the air's absolute temperature. */
const BUOYANCY = 9.81 / 270;
/** A typical fall of temperature towards a pole, in °C/m, at which storms have a vigour of 1. */
const TYPICAL_GRADIENT = 6e-6;

/**
 * Storms grow where the surfaces of equal temperature slope steeply enough for the planet's spin (Stone's criterion).
 * They draw westerly momentum into their belt. Returns, by row, the pressure that balances it.
 */
function stirStorms({ grid, air, sea, gradient, storms, shear }: Weather): Float64Array {
  const { height, rowGap, coriolisSouth } = grid;
  const means = Float64Array.from(gradient, (_, row) => (rowMean(grid, air[0], row) + rowMean(grid, air[1], row)) / 2);
  const pressure = new Float64Array(height);
  for (let row = 0; row < height - 1; row++) {
    // The sea keeps its contrast through the summer, and so keeps the storms going.
    const [inAir, atSea] = [means[row] - means[row + 1], rowMean(grid, sea, row) - rowMean(grid, sea, row + 1)];
    const fall = inAir * atSea > inAir * inAir ? atSea : inAir;
    gradient[row] += (fall / rowGap - gradient[row]) / 2;
    const spin = coriolisSouth[row] / (2 * SPIN);
    const curvature = Math.sqrt(1 - spin * spin);
    const slope = (spin * gradient[row] * RADIUS) / (curvature * TUNED.stability);
    const share = (slope * slope) / (1 + slope * slope);
    // Coasts and hills raise some storms even where the rows are equally warm, if there is spin to organise them.
    storms[row] = (share * Math.abs(gradient[row])) / TYPICAL_GRADIENT + TUNED.spinStorms * spin * spin * spin * spin;
    shear[row] = (-BUOYANCY * gradient[row] * coriolisSouth[row]) / (coriolisSouth[row] * coriolisSouth[row] + 2e-9);
    pressure[row + 1] = pressure[row] - TUNED.stormPush * share * curvature * gradient[row] * rowGap;
  }
  return pressure;
}

/** The wind down a pressure gradient of 1, and across it. */
const downhill = (coriolis: number): number => TUNED.friction / (coriolis * coriolis + TUNED.friction * TUNED.friction);
const sideways = (coriolis: number): number => (downhill(coriolis) * coriolis) / TUNED.friction;

/** Warm or rainy air makes a low, which the air that flows in fills and the planet's curvature shifts west (after Gill). */
export function stepPressure(weather: Weather): void {
  const { grid, pressure, recentRain } = weather;
  const { width, height, rowGap, coriolis, coriolisSouth } = grid;
  const { flowEast, flowSouth, mixEast, mixSouth, inertia, gain } = grid.work;
  const air = weather.air[0];
  const stormPressure = stirStorms(weather);
  flowSouth.fill(0);
  for (let row = 0; row < height; row++) {
    const [first, end] = [row * width, (row + 1) * width];
    const north = row > 0 ? coriolisSouth[row - 1] : 2 * SPIN;
    flowEast.fill((TUNED.pressureFilling * (sideways(north) - sideways(coriolisSouth[row]))) / rowGap, first, end);
    mixEast.fill(TUNED.pressureFilling * downhill(coriolis[row]), first, end);
    mixSouth.fill(TUNED.pressureFilling * downhill(coriolisSouth[row]), first, end);
  }
  // The first pass settles broad patterns and the second fine ones.
  for (const caution of [1, 8]) {
    inertia.fill(caution);
    for (let row = 0; row < height; row++) {
      const mean = rowMean(grid, air, row);
      for (let block = row * width; block < (row + 1) * width; block++) {
        // Warmth that is only local is shallow, and lowers the pressure less.
        const warmth =
          mean +
          TUNED.localPressure * (air[block] - mean) +
          TUNED.rainHeating * Math.min(20, around(grid, recentRain, block) * DAY);
        gain[block] = TUNED.pressurePerDegree * (stormPressure[row] - warmth) - pressure[block];
      }
    }
    transport(grid, pressure, "level");
    applyChange(grid, pressure);
  }
}

const WEAK_SPIN = 5e-5;
const FASTEST = 25;
const limit = (speed: number): number => Math.max(-FASTEST, Math.min(FASTEST, speed));

export function stepWind(weather: Weather): void {
  const { grid, pressure, windEast, windSouth } = weather;
  const { width, height, rowGap, blockGap, coriolis, coriolisSouth, eastOf, westOf } = grid;
  for (let row = 0; row < height; row++) {
    const up = row > 0 ? -width : 0;
    const down = row < height - 1 ? width : 0;
    // Near a pole the blocks are slivers, and their differences say nothing of the wind.
    const gap = Math.max(blockGap[row], rowGap / 4);
    const southGap = Math.max(grid.southSide[row], rowGap / 4);
    const [eastPush, eastTurn] = [downhill(coriolis[row]) / gap, sideways(coriolis[row]) / (4 * rowGap)];
    const [southPush, southTurn] = [
      downhill(coriolisSouth[row]) / rowGap,
      sideways(coriolisSouth[row]) / (4 * southGap),
    ];
    for (let block = row * width; block < (row + 1) * width; block++) {
      const east = eastOf[block];
      const west = westOf[block];
      const southward = pressure[block + down] + pressure[east + down] - pressure[block + up] - pressure[east + up];
      const eastward = pressure[east] + pressure[east + down] - pressure[west] - pressure[west + down];
      windEast[block] = limit(eastPush * (pressure[block] - pressure[east]) + eastTurn * southward);
      windSouth[block] = down && limit(southPush * (pressure[block] - pressure[block + down]) - southTurn * eastward);
    }
  }
  findAscent(weather);
}

/** Low air must rise where more enters a block than leaves it, whether winds meet or the ground closes in. */
function findAscent({ grid, windEast, windSouth, gapEast, gapSouth, room, ascent, inflow, month }: Weather): void {
  const { width, height, rowGap, blockGap, southSide, westOf } = grid;
  for (let row = 0; row < height; row++) {
    const northSide = row > 0 ? southSide[row - 1] : 0;
    for (let block = row * width; block < (row + 1) * width; block++) {
      const west = westOf[block];
      const north = row > 0 ? block - width : block;
      const across = windEast[west] * gapEast[west] - windEast[block] * gapEast[block];
      const down = windSouth[north] * gapSouth[north] * northSide - windSouth[block] * gapSouth[block] * southSide[row];
      ascent[block] = (across + down / rowGap) / (blockGap[row] * room[block]);
      const meeting = (windSouth[north] * northSide - windSouth[block] * southSide[row]) / rowGap;
      inflow[block] = (windEast[west] - windEast[block] + meeting) / blockGap[row];
      month.windEast[block] += (windEast[west] + windEast[block]) / (2 * STEPS_PER_MONTH);
      month.windSouth[block] += (windSouth[north] + windSouth[block]) / (2 * STEPS_PER_MONTH);
    }
  }
}

/** Storms are kept for each row's south side. */
export function inRow(values: Float32Array, row: number): number {
  return (values[row] + (row > 0 ? values[row - 1] : 0)) / 2;
}

/** Fills in a layer's flow, times `scale`. Aloft, the fall of temperature towards the poles adds a westerly. */
export function layerFlow({ grid, windEast, windSouth, shear }: Weather, layer: number, scale: number): void {
  const { flowEast, flowSouth } = grid.work;
  const { lowWind, height } = LAYERS[layer];
  for (let row = 0; row < grid.height; row++) {
    const westerly = inRow(shear, row) * height;
    for (let block = row * grid.width; block < (row + 1) * grid.width; block++) {
      flowEast[block] = scale * (lowWind * windEast[block] + westerly);
      flowSouth[block] = scale * lowWind * windSouth[block];
    }
  }
}

/** Near 1 where the spin is too weak to hold up a difference in pressure, so that the air overturns; near 0 where it makes storms. */
export function weakSpin(coriolis: number): number {
  return (WEAK_SPIN * WEAK_SPIN) / (WEAK_SPIN * WEAK_SPIN + coriolis * coriolis);
}
