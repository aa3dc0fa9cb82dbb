/** Heat in one layer of the air: carried by the wind, mixed by storms, and passed upwards. */
import { LATENT_HEAT, LAYERS, STEP, TUNED } from "./constants.ts";
import type { Weather } from "./state.ts";
import { FREEZING, radiativeDamping, seaExchange } from "./surface.ts";
import { applyChange, transport } from "./transport.ts";
import { inRow, layerFlow, weakSpin } from "./wind.ts";

function mixingOf(layer: number, storms: number, coriolis: number): number {
  const eddies = TUNED.eddyMixing * (0.4 + 0.6 * storms);
  if (layer === 0) return eddies * TUNED.lowMixing;
  return eddies + TUNED.waveMixing * weakSpin(coriolis);
}

export function stepHeat(weather: Weather, layer: number): void {
  const { grid, land, sea, landHeating, landEvaporation, risingHeat, storms } = weather;
  const { mixEast, mixSouth, inertia, gain, change, trading: exchange } = grid.work;
  const { heatCapacity, radiates } = LAYERS[layer];
  const air = weather.air[layer];
  const above = weather.air.at(layer + 1);
  layerFlow(weather, layer, heatCapacity);
  for (let row = 0; row < grid.height; row++) {
    const [first, end] = [row * grid.width, (row + 1) * grid.width];
    mixEast.fill(heatCapacity * mixingOf(layer, inRow(storms, row), grid.coriolis[row]), first, end);
    mixSouth.fill(heatCapacity * mixingOf(layer, storms[row], grid.coriolisSouth[row]), first, end);
  }
  const damping = radiates * TUNED.heatLossPerDegree;
  for (let block = 0; block < grid.blocks; block++) {
    const tropical = weakSpin(grid.coriolis[Math.floor(block / grid.width)]);
    const overturning = TUNED.overturningExchange * tropical * tropical;
    if (layer === 0) {
      const fromSea = (1 - land[block]) * seaExchange(sea[block], air[block]);
      gain[block] =
        land[block] * landHeating[block] +
        (1 - land[block]) * weather.iceHeating[block] +
        fromSea * (Math.max(FREEZING, sea[block]) - air[block]);
      inertia[block] =
        (heatCapacity + land[block] * TUNED.landCapacity) / STEP + fromSea + radiativeDamping(air[block]);
      risingHeat[block] = TUNED.latentShare * LATENT_HEAT * (land[block] * landEvaporation[block]);
      gain[block] -= risingHeat[block];
      risingHeat[block] = TUNED.latentShare * LATENT_HEAT * weather.recentRain[block];
    } else {
      gain[block] = risingHeat[block] - damping * air[block];
      // Less would have risen had this layer already warmed. Leaving that out makes the layers overshoot in turn.
      inertia[block] = heatCapacity / STEP + damping + overturning / 2;
      risingHeat[block] = 0;
    }
    if (!above) continue;
    const excess = air[block] - above[block];
    // Air that is warmer than the lapse rate allows rises, and colder air lies still unless overturning stirs it.
    exchange[block] = overturning + (excess > 0 ? TUNED.unstableExchange : TUNED.stableExchange);
    gain[block] -= exchange[block] * excess;
    inertia[block] += exchange[block];
  }
  transport(grid, air, "level");
  for (let block = 0; above && block < grid.blocks; block++) {
    const excess = air[block] - above[block];
    risingHeat[block] += exchange[block] * (excess + change[block]);
  }
  applyChange(grid, air);
}
