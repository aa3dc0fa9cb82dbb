/** Heat in one layer of the air: carried by the wind, mixed by storms, and passed upwards. */
import { LATENT_HEAT, LAYERS, STEP, TUNED } from "./constants.ts";
import { saturation } from "./physics.ts";
import type { Weather } from "./state.ts";
import { radiativeDamping, seaExchange } from "./surface.ts";
import { applyChange, transport } from "./transport.ts";
import { inRow, layerFlow } from "./wind.ts";

/** Where the Coriolis parameter is below about this, waves and overturning level the upper air's temperature. */
const WEAK_SPIN = 4e-5;

function mixingOf(layer: number, storms: number, coriolis: number): number {
  const eddies = TUNED.eddyMixing * (TUNED.stormBase + 0.6 * storms);
  if (layer === 0) return eddies * TUNED.lowMixing;
  return eddies + (TUNED.waveMixing * WEAK_SPIN * WEAK_SPIN) / (WEAK_SPIN * WEAK_SPIN + coriolis * coriolis);
}

export function stepHeat(weather: Weather, layer: number): void {
  const { grid, land, sea, landHeating, landEvaporation, risingHeat, storms } = weather;
  const { mixEast, mixSouth, inertia, gain, change } = grid.work;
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
    if (layer === 0) {
      const fromSea = (1 - land[block]) * seaExchange(sea[block], air[block]);
      gain[block] = land[block] * landHeating[block] + fromSea * (sea[block] - air[block]);
      inertia[block] =
        (heatCapacity + land[block] * TUNED.landCapacity) / STEP + fromSea + radiativeDamping(air[block]);
      risingHeat[block] = TUNED.evapCool * LATENT_HEAT * (land[block] * landEvaporation[block]);
      gain[block] -= risingHeat[block];
      risingHeat[block] = TUNED.evapCool * LATENT_HEAT * weather.recentRain[block];
    } else {
      gain[block] = risingHeat[block] - damping * air[block];
      inertia[block] = heatCapacity / STEP + damping;
      risingHeat[block] = 0;
    }
    if (!above) continue;
    const excess = air[block] - above[block];
    gain[block] -= exchangeAt(air[block], excess) * excess;
    inertia[block] += exchangeAt(air[block], excess);
  }
  transport(grid, air, "level");
  for (let block = 0; above && block < grid.blocks; block++) {
    const excess = air[block] - above[block];
    risingHeat[block] += exchangeAt(air[block], excess) * (excess + change[block]);
  }
  applyChange(grid, air);
}

/** W/m²/°C between layers. Air that is warmer than the lapse rate allows rises; colder air lies still. */
function exchangeAt(celsius: number, excess: number): number {
  const byVapour = TUNED.moistExchange * Math.min(2, saturation(celsius) / saturation(20));
  return byVapour + (excess > 0 ? TUNED.convection : TUNED.airExchange);
}
