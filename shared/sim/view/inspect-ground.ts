/** Answering a click on the ground, or on the water that covers it. */
import { COVER_KEYS, type CoverKey } from "../../content/states.ts";
import { HOURS_PER_DAY } from "../../content/time.ts";
import { SOIL_CAPACITY, SPRING_STEP } from "../../content/water.ts";
import type { GroundInspection } from "../../protocol/inspection.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { countOf } from "../../protocol/words.ts";
import { length } from "../core/maths.ts";
import { depthOf, Footing, isRock, NO_SIDE, wetSide } from "../land/land.ts";
import { NO_TILE } from "../land/topology.ts";
import { isHeadwater } from "../weather/headwaters.ts";
import type { World } from "../world.ts";
import { currentAt } from "./ground.ts";
import { inspectSoil } from "./inspect-flora.ts";
import { inspectWeather } from "./inspect-weather.ts";

const SNOW_SEEN = 0.005;

const COVERS: Record<Exclude<CoverKey, "none">, string> = {
  broadleaf: "A broadleaf tree. Animals go round it.",
  conifer: "A conifer. Animals go round it.",
  boulder: "A boulder. Animals go round it.",
};

export function inspectGround(world: World, x: number, y: number): GroundInspection {
  const { land, topology } = world;
  const tile = topology.tileAt(x, y);
  if (tile === NO_TILE) throw new Refusal(`(${x}, ${y}) is outside this world, so there is nothing there to inspect.`);
  const cover = COVER_KEYS[land.cover[tile]];
  const current = currentAt(world, tile);
  return {
    type: "ground",
    x,
    y,
    summary: cover === "none" ? (describeBurn(world, tile) ?? describeBareTile(world, tile)) : COVERS[cover],
    height: land.elevation[tile] + depthOf(land, tile),
    waterDepth: depthOf(land, tile),
    flowPerHour: length(current.x, current.y),
    springPerHour: land.spring[tile] * SPRING_STEP,
    soilMoisture: land.sea[tile] === 1 ? 1 : land.soil[tile] / SOIL_CAPACITY,
    ...(world.rules.flora === "evolving" && depthOf(land, tile) === 0 && { soil: inspectSoil(world, tile) }),
    cover,
    climate: inspectWeather(world, x, y),
  };
}

function describeBurn({ land }: World, tile: number): string | null {
  if (land.blaze[tile] > 0) return "On fire. Rain, water, rock and burnt ground will stop it.";
  if (land.scorch[tile] === 0 || depthOf(land, tile) > 0) return null;
  return `Scorched by fire. It cannot burn again for ${countOf(Math.ceil(land.scorch[tile] / HOURS_PER_DAY), "day")}.`;
}

function describeBareTile(world: World, tile: number): string {
  const { land, rules } = world;
  if (isHeadwater(world, tile)) return "A river's head. It rises and falls with the rain and melt round it.";
  if (land.spring[tile] > 0) return "A spring. It runs until it is removed.";
  if (depthOf(land, tile) > 0) {
    const crossing = depthOf(land, tile) <= land.wadeDepth ? "can wade here" : "cannot cross it";
    return `${describeWater(world, tile)} Animals drink at its edge, and ${crossing}.`;
  }
  if (isRock(land, tile)) return "Bare rock, too high for animals to walk on.";
  if (wetSide(land, tile) !== NO_SIDE) return "A shore, where animals come to drink.";
  if (land.snow[tile] > SNOW_SEEN) return "Snow. It slows animals down, and feeds the rivers when it melts.";
  if (land.elevation[tile] >= land.treeLine) return "Bare mountainside.";
  if (rules.grass === "on")
    return land.grass[tile] === 0 ? "Grazed bare. It will grow again." : "Grass, good to graze.";
  if (rules.flora === "evolving") return "Turf, too short to graze. Rabbits eat the plants that grow in it.";
  return "Open grass. Rabbits eat only the leafy plants with violet flowers.";
}

function describeWater({ land }: World, tile: number): string {
  if (land.sea[tile] === 1) return "The sea.";
  if (land.water[tile] === 0) return "Running water.";
  if ((land.footing[tile] & Footing.rising) !== 0) return "Rising water.";
  return land.groundwater[tile] > 0 ? "Water, kept up by groundwater." : "Water that dries up unless it is fed.";
}
