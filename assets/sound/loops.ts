/** The loops from which the client mixes the ambience. No two are the same length, so the mix takes long to repeat. */
import type { LoopName } from "../catalogue.ts";
import { birds, crickets, frogs } from "./chorus.ts";
import { looped, withPeak } from "./synth.ts";
import { brook, lapping, surf } from "./water.ts";
import { breeze, fire, gale, leaves, rain } from "./weather.ts";

interface Recipe {
  seconds: number;
  /** Of full scale. */
  peak: number;
  /** It has to run on past `seconds`, to fade over its start. Side 0 is the left, or the only one. */
  make: (seconds: number, side: number) => Float32Array;
  isStereo?: boolean;
}

const RECIPES: Record<LoopName, Recipe> = {
  breeze: { seconds: 14, peak: 0.05, make: breeze, isStereo: true },
  leaves: { seconds: 10, peak: 0.05, make: leaves },
  birds: { seconds: 29, peak: 0.07, make: birds, isStereo: true },
  crickets: { seconds: 5, peak: 0.025, make: crickets },
  frogs: { seconds: 11, peak: 0.06, make: frogs },
  lapping: { seconds: 9, peak: 0.07, make: lapping },
  brook: { seconds: 6.5, peak: 0.07, make: brook },
  surf: { seconds: 13, peak: 0.11, make: surf },
  rain: { seconds: 7, peak: 0.11, make: rain },
  wind: { seconds: 8, peak: 0.11, make: gale },
  fire: { seconds: 7.5, peak: 0.11, make: fire },
};

/** One channel, or left and right. */
export function renderLoop(name: LoopName): Float32Array[] {
  const { seconds, peak, make, isStereo } = RECIPES[name];
  return (isStereo ? [0, 1] : [0]).map((side) => withPeak(looped(make(seconds, side), seconds), peak));
}
