/** The land and the sea: sunlight taken in, heat lost to space, snow and soil water. */
import { LAPSE_RATE } from "../../protocol/climate/climate-map.ts";
import { smoothstep } from "../core/maths.ts";
import { LATENT_HEAT, LAYERS, STEP, STEPS_PER_MONTH, TUNED } from "./constants.ts";
import { dailyRange, DEEPEST_SNOW, potentialEvaporation, seaIceOf, SOIL_DEPTH, waterGround } from "./physics.ts";
import type { Weather } from "./state.ts";
import type { Daylight } from "./sunlight.ts";
import { transport } from "./transport.ts";

/** Of a clear sky under a high sun. */
const SEA_ALBEDO = 0.1;
const LAND_ALBEDO = 0.12;
const BRIGHTEST = 0.68;
/** W/m²/°C through sea ice. */
const ICE_EXCHANGE = 1;
export const FREEZING = -1.8;
/** As the sea's temperature would be, had it cooled instead of freezing. */
const THICKEST_ICE = -6;
const HOT = 35;

/** Sunlight taken in, less heat lost to space, in W/m². */
function netRadiation({ mean, steepness }: Daylight, albedo: number, cloud: number, celsius: number): number {
  const reflected = albedo + TUNED.cloudAlbedo * cloud + TUNED.lowSunAlbedo * (0.8 - steepness);
  const lost = TUNED.heatLoss - TUNED.cloudBlanket * cloud + LAYERS[0].radiates * TUNED.heatLossPerDegree * celsius;
  const excess = Math.max(0, celsius - HOT);
  return mean * (1 - Math.min(BRIGHTEST, reflected)) - lost - 0.15 * excess * excess;
}

/** How much more a surface loses for each degree more. */
export function radiativeDamping(celsius: number): number {
  return LAYERS[0].radiates * TUNED.heatLossPerDegree + 0.3 * Math.max(0, celsius - HOT);
}

/** W/m²/°C. Ice keeps the sea's warmth from colder air, but melts under warmer air and chills it. */
export function seaExchange(sea: number, air: number): number {
  return air > Math.max(FREEZING, sea)
    ? TUNED.seaExchange
    : TUNED.seaExchange + (ICE_EXCHANGE - TUNED.seaExchange) * seaIceOf(sea);
}

export function stepLand(weather: Weather, daylight: Daylight[]): void {
  const { grid, land, height, snow, soil, cloud, precipitation, landEvaporation, landHeating, runoff, month } = weather;
  const air = weather.air[0];
  for (let block = 0; block < grid.blocks; block++) {
    const light = daylight[Math.floor(block / grid.width)];
    // Air just over sunlit ground is warmer than its layer as a whole, the more so if the ground is dry.
    const dryness = 1.5 - soil[block] / SOIL_DEPTH;
    const sunned = TUNED.groundWarming * land[block] * light.mean * dryness * (1 - snow[block] / DEEPEST_SNOW);
    const celsius = air[block] - LAPSE_RATE * height[block] + sunned;
    const fallen = precipitation[block] * STEP;
    const demand = potentialEvaporation(celsius, light.mean, cloud[block]) * STEP;
    const water = waterGround(snow, soil, block, celsius, fallen, demand, STEP);
    const { snowfall, melt, cover, wetness } = water;
    landEvaporation[block] = water.evaporated / STEP;
    runoff[block] = water.runoff / STEP;

    const bare =
      LAND_ALBEDO + TUNED.desertAlbedo * (1 - wetness) + TUNED.snowAlbedo * cover * (1 + snow[block] / DEEPEST_SNOW);
    const radiating = air[block] - TUNED.plateauShielding * LAPSE_RATE * height[block];
    landHeating[block] = netRadiation(light, bare, cloud[block], radiating);

    const range = dailyRange(light.swing, land[block], cloud[block], wetness);
    month.day[block] += (celsius + range / 2) / STEPS_PER_MONTH;
    month.night[block] += (celsius - range / 2) / STEPS_PER_MONTH;
    month.precipitation[block] += fallen;
    month.snowfall[block] += snowfall;
    month.melt[block] += melt;
    month.potentialEvaporation[block] += demand;
    month.snowCover[block] += cover / STEPS_PER_MONTH;
    month.soilWetness[block] += wetness / STEPS_PER_MONTH;
  }
}

/** Centuries of snow, which no short run would gather, lie where the year's mean is far below freezing. */
export function layIceSheets({ grid, air, height, snow }: Weather): void {
  for (let block = 0; block < grid.blocks; block++) {
    snow[block] = DEEPEST_SNOW * (1 - smoothstep(-24, -12, air[0][block] - LAPSE_RATE * height[block]));
  }
}

/** `depth` is the share of its true heat capacity that the sea has, which is small while a world first settles. */
export function stepSea(weather: Weather, daylight: Daylight[], depth: number): void {
  const { grid, land, sea, cloud, month } = weather;
  const { flowEast, flowSouth, mixEast, mixSouth, inertia, gain } = grid.work;
  const air = weather.air[0];
  const mixing = TUNED.seaMixing * TUNED.seaCapacity;
  flowEast.fill(0);
  flowSouth.fill(0);
  for (let block = 0; block < grid.blocks; block++) {
    const ice = seaIceOf(sea[block]);
    const exchange = seaExchange(sea[block], air[block]);
    // A trace of sea everywhere gives a lake too small for the blocks its temperature.
    const share = 1.001 - land[block];
    const light = daylight[Math.floor(block / grid.width)];
    const cooling = TUNED.latentShare * LATENT_HEAT * weather.seaEvaporation[block];
    const radiation = netRadiation(light, SEA_ALBEDO + TUNED.iceAlbedo * ice, cloud[block], air[block]);
    weather.iceHeating[block] = ice * radiation;
    gain[block] = share * ((1 - ice) * radiation + exchange * (air[block] - Math.max(FREEZING, sea[block]))) - cooling;
    inertia[block] = share * ((depth * TUNED.seaCapacity) / STEP + TUNED.seaExchange) + 0.3 * Math.abs(cooling);
    const south = block + grid.width < grid.blocks ? block + grid.width : block;
    const open = mixing * (1 - 0.9 * ice);
    mixEast[block] = mixing * (1 - Math.max(land[block], land[grid.eastOf[block]]));
    mixSouth[block] = open * (1 - Math.max(land[block], land[south]));
    month.seaIce[block] += ice / STEPS_PER_MONTH;
  }
  transport(grid, sea, "level");
  for (let block = 0; block < grid.blocks; block++)
    sea[block] = Math.max(THICKEST_ICE, sea[block] + grid.work.change[block]);
}
