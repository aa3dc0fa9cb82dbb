/** Vapour in one layer of the air: it evaporates, travels, is lifted into colder air, and falls. */
import { clamp, smoothstep } from "../core/maths.ts";
import { DAY, LATENT_HEAT, LAYERS, STEP, STEPS_PER_MONTH, TUNED } from "./constants.ts";
import { around, rowMean } from "./grid.ts";
import { saturation, seaIceOf } from "./physics.ts";
import type { Weather } from "./state.ts";
import { transport } from "./transport.ts";
import { inRow, layerFlow } from "./wind.ts";

/** How fast the sea trades air with the layer above it, in m/s, and the most that the sun can pay for, in mm/s. */
const SEA_TRADE = 0.008;
const MOST_EVAPORATION = 1200 / LATENT_HEAT;
/** Low air under a colder layer overturns, so it can hold only what is between the two. */
const LID_SHARE = 0.7;
/** An ascent that doubles the showers, per second. */
const BRISK_ASCENT = 1e-6;

function setFlow(weather: Weather, layer: number): void {
  const { grid, storms, gapEast, gapSouth } = weather;
  const { flowEast, flowSouth, mixEast, mixSouth } = grid.work;
  layerFlow(weather, layer, 1);
  for (let row = 0; row < grid.height; row++) {
    const across = TUNED.calmMixing + TUNED.vapourMixing * TUNED.eddyMixing * inRow(storms, row);
    const down = TUNED.calmMixing + TUNED.vapourMixing * TUNED.eddyMixing * storms[row];
    for (let block = row * grid.width; block < (row + 1) * grid.width; block++) {
      flowEast[block] *= gapEast[block];
      flowSouth[block] *= gapSouth[block];
      mixEast[block] = across * gapEast[block];
      mixSouth[block] = down * gapSouth[block];
    }
  }
}

/** The low layer: the surface feeds it, and showers, storms and rising ground lift from it. */
export function stepLowVapour(weather: Weather): void {
  const { grid, land, sea, room, ascent, storms, air, cloud, month } = weather;
  const { landEvaporation, seaEvaporation, risingVapour, precipitation } = weather;
  const { inertia, gain, change, lifting, most, trading } = grid.work;
  const vapour = weather.vapour[0];
  const depth = LAYERS[0].vapourDepth;
  const overturning = Array.from(storms, (_, row) => rowMean(grid, weather.inflow, row));
  setFlow(weather, 0);
  for (let block = 0; block < grid.blocks; block++) {
    const held = vapour[block];
    const full = depth * saturation(air[0][block] + LID_SHARE * Math.min(0, air[1][block] - air[0][block]));
    // It follows slowly, because showers answer it so sharply that they would otherwise come and go with each step.
    weather.humidity[block] += (Math.min(1, held / full) - weather.humidity[block]) / 4;
    const humidity = weather.humidity[block];
    const rise =
      (TUNED.localAscent * around(grid, weather.inflow, block) +
        TUNED.rowAscent * overturning[Math.floor(block / grid.width)]) /
      BRISK_ASCENT;
    const favour = rise > 0 ? 1 + Math.min(3, rise) : 1 / (1 - rise + rise * rise);
    const fronts = (TUNED.stormLift / DAY) * inRow(storms, Math.floor(block / grid.width)) * humidity;
    const cubed = humidity * humidity * humidity;
    const showers = ((TUNED.showerLift * favour) / DAY) * cubed * cubed;
    // Air that sinks off high ground warms, and clears.
    const lee = Math.max(0, weather.inflow[block] - ascent[block]) / BRISK_ASCENT;
    const forced = Math.max(0, ascent[block]);
    const overSea = saturation(sea[block]);
    const trade =
      (1 - land[block]) * (1 - 0.95 * seaIceOf(sea[block])) * Math.min(SEA_TRADE, MOST_EVAPORATION / overSea);

    seaEvaporation[block] = trade * (overSea - held / depth);
    trading[block] = trade / depth;
    lifting[block] = room[block] * ((showers + fronts) / (1 + lee) + forced);
    risingVapour[block] = lifting[block] * held;
    most[block] = full;
    gain[block] = land[block] * landEvaporation[block] + seaEvaporation[block] - risingVapour[block];
    inertia[block] = room[block] / STEP + trading[block] + lifting[block];

    const overcast = clamp(0.7 * humidity * humidity + 0.04 * weather.recentRain[block] * DAY, 0, 1);
    cloud[block] += (overcast - cloud[block]) / 2;
    month.cloud[block] += cloud[block] / STEPS_PER_MONTH;
  }
  transport(grid, vapour, "amount");
  for (let block = 0; block < grid.blocks; block++) {
    seaEvaporation[block] -= trading[block] * change[block];
    const held = vapour[block] + change[block];
    risingVapour[block] = lifting[block] * held;
    const excess = Math.max(0, held - most[block]);
    vapour[block] = held - excess;
    precipitation[block] = (excess * room[block]) / STEP;
  }
}

/** A higher layer: it takes what rises from below, rains out what it cannot hold, and gives back what sinks. */
export function stepHighVapour(weather: Weather, layer: number): void {
  const { grid, room, ascent, risingVapour, precipitation, recentRain } = weather;
  const { inertia, gain, change, lifting, sinking } = grid.work;
  const [air, vapour, below] = [weather.air[layer], weather.vapour[layer], weather.vapour[layer - 1]];
  const isTop = layer === LAYERS.length - 1;
  const depth = LAYERS[layer].vapourDepth * TUNED.rainHumidity;
  setFlow(weather, layer);
  for (let block = 0; block < grid.blocks; block++) {
    lifting[block] = isTop ? 0 : room[block] * (0.05 / DAY + 0.5 * Math.max(0, ascent[block]));
    sinking[block] = room[block] * (0.05 / DAY + 0.7 * Math.max(0, -ascent[block]));
    const rate = lifting[block] + sinking[block];
    // What is lifted falls at once through moist air, and evaporates again in dry air.
    const humidity = clamp(vapour[block] / (depth * saturation(air[block])), 0, 1);
    const fallen = risingVapour[block] * smoothstep(0.25, 0.95, 0.7 * weather.humidity[block] + 0.3 * humidity);
    precipitation[block] += fallen;
    gain[block] = risingVapour[block] - fallen - rate * vapour[block];
    inertia[block] = room[block] / STEP + rate;
  }
  transport(grid, vapour, "amount");
  for (let block = 0; block < grid.blocks; block++) {
    const held = vapour[block] + change[block];
    const excess = Math.max(0, held - depth * saturation(air[block]));
    vapour[block] = held - excess;
    risingVapour[block] = lifting[block] * held;
    below[block] += (sinking[block] * held * STEP) / room[block];
    precipitation[block] += (excess * room[block]) / STEP;
    if (isTop) recentRain[block] += (precipitation[block] - recentRain[block]) / 3;
  }
}
