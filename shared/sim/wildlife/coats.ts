/** Camouflage. The nearer a coat is to the shade of the ground, the closer an eye must come to pick it out. */
import { SCORCH_HOURS } from "../../content/fire.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import { lerp } from "../core/maths.ts";
import { plotAt } from "../flora/plots.ts";
import { STAND_STEPS } from "../flora/stands.ts";
import { Stand, STAND_WIDTH } from "../flora/state.ts";
import type { World } from "../world.ts";

/** On the scale of a coat. */
const SHADE = { dry: 0.55, damp: 0.3, burnt: 0.05, snow: 1 };
/** Snow that holds this depth of water hides the ground. */
const WHITE_SNOW = 0.02;
/** How boldly a perfect match stands out, and black on snow. It catches the eye as the square of this. */
const BOLDNESS = { least: 0.62, most: 2 };
/** Leaves are a roof where their cover, times their height in tiles, comes to this. */
const ROOF = 1.5;

export function shadeOf({ land }: World, tile: number): number {
  const earth = lerp(SHADE.dry, SHADE.damp, land.soil[tile] / SOIL_CAPACITY);
  const ground = lerp(earth, SHADE.burnt, land.scorch[tile] / SCORCH_HOURS);
  return lerp(ground, SHADE.snow, Math.min(1, land.snow[tile] / WHITE_SNOW));
}

/** The share of the usual distance from which it is seen. */
export function visibilityOf(world: World, animal: number): number {
  const { x, y, coat } = world.animals;
  const contrast = Math.abs(coat[animal] - shadeOf(world, world.topology.tileAt(x[animal], y[animal])));
  const boldness = lerp(BOLDNESS.least, BOLDNESS.most, contrast);
  return boldness * boldness;
}

export function isUnderLeaves({ animals, flora, rules }: World, animal: number): boolean {
  if (rules.flora === "fixed") return false;
  const plot = plotAt(flora, animals.x[animal], animals.y[animal]);
  return flora.stands[plot * STAND_WIDTH + Stand.coverHeight] >= ROOF * STAND_STEPS;
}
