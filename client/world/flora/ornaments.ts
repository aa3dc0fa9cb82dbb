/** What every form of plant may carry: blossom, fruit and thorns. */
import type { PlantLook } from "../../../shared/protocol/flora/look.ts";
import { mix } from "../maths.ts";
import type { Art } from "../sprites/art.ts";
import { Role, type Build } from "./build.ts";

export interface Plan {
  kit: Art["plants"];
  look: PlantLook;
  build: Build;
  /** A number from 0 up to 1 that is the plant's own, and differs with the salt. */
  vary: (salt: number) => number;
}

/** Further off than this, berries, thorns and the like are specks. */
export const FINE_ZOOM = 0.62;
export const MIDDLE_ZOOM = 0.4;

/** Which of the four steps of a two-bit gene. */
export function stepOf(gene: number): number {
  return Math.round(gene * 3);
}

export function flowerVariant({ blossomShape, blossomSize }: PlantLook): number {
  return stepOf(blossomShape) * 2 + (stepOf(blossomSize) >> 1);
}

/** Each drawing of flowers serves two sizes. */
export function flowerScale({ blossomSize }: PlantLook): number {
  return stepOf(blossomSize) % 2 === 0 ? 0.9 : 1.08;
}

/** Scatters blossom and fruit over an oval. */
export function adorn({ kit, look, build, vary }: Plan, y: number, width: number, height: number): void {
  const side = vary(29) < 0.5 ? -1 : 1;
  const size = flowerScale(look);
  build.fit(Role.blossom, kit.blossom[flowerVariant(look)], 0, y, side * width * size, height * size);
  build.seenFrom(MIDDLE_ZOOM);
  if (look.fruit < 0.5) return;
  build.fit(Role.fruit, kit.berries[stepOf(look.fruit) - 2], 0, y + height * 0.08, side * width, height * 0.9);
  build.seenFrom(FINE_ZOOM);
}

/** Canes that reach about this far from a point. The founder's few thorns do not show. */
export function arm({ kit, look, build }: Plan, y: number, reachX: number, reachY: number): void {
  if (look.thorns < 0.5) return;
  const size = mix(0.7, 1.15, look.thorns) / -kit.thorns[0].top;
  build.add(Role.thorn, kit.thorns[0], 0, y, reachX * size, reachY * size).seenFrom(FINE_ZOOM);
}
