/** A number that changes whenever a draw list would look different, so that an unchanged frame can be skipped. */
import type { DrawList } from "./draw-list.ts";
import { FIELDS_PER_STAMP } from "./stamps.ts";

/** Finer than anything that shows at the closest zoom. */
const STEPS_PER_UNIT = 128;

export function fingerprintOf(list: DrawList): number {
  let print = 0;
  const stir = (value: number): void => {
    print = Math.imul(print ^ (print >>> 15) ^ (value * STEPS_PER_UNIT), 0x85ebca6b) + 1;
  };
  for (const { sprites, values, count } of list.pools) {
    for (let index = 0; index < count; index++) stir(sprites[index].atlasX * 4096 + sprites[index].atlasY);
    for (let at = 0; at < count * FIELDS_PER_STAMP; at++) stir(values[at]);
  }
  for (const { points, colour, dashed } of [...list.groundOutlines, ...list.topOutlines]) {
    stir(dashed ? -colour : colour);
    for (const { x, y } of points) {
      stir(x);
      stir(y);
    }
  }
  return print;
}
