/** What is seen and heard of each thing that an animal does. */
import type { AnimalSound } from "../../../assets/catalogue.ts";
import type { Happening } from "../things/happenings.ts";
import { BURSTS, type Burst } from "./particles.ts";

export interface Reaction {
  sound?: AnimalSound;
  /** Further out than this it is neither seen nor heard. */
  leastZoom: number;
  burst?: Burst;
  count?: number;
}

export const REACTIONS: Record<Happening, Reaction> = {
  added: { leastZoom: 0, burst: BURSTS.dust, count: 4 },
  removed: { leastZoom: 0, burst: BURSTS.dust, count: 4 },
  born: { sound: "birth", leastZoom: 0.5, burst: BURSTS.sparkle, count: 1 },
  bit: { sound: "bite", leastZoom: 0.4, burst: BURSTS.fur, count: 5 },
  died: { sound: "death", leastZoom: 0.5 },
  dived: { sound: "dive", leastZoom: 0.5 },
  howled: { sound: "howl", leastZoom: 0 },
  alarmed: { sound: "alarm", leastZoom: 0.5 },
  mated: { sound: "mating", leastZoom: 0.6, burst: BURSTS.hearts, count: 2 },
  conceived: { sound: "pregnant", leastZoom: 0.8 },
  fled: { sound: "flee", leastZoom: 0.8 },
  drank: { sound: "drink", leastZoom: 0.8, burst: BURSTS.sips, count: 3 },
  grazed: { sound: "graze", leastZoom: 0.8, burst: BURSTS.nibbles, count: 3 },
  feasted: { sound: "feast", leastZoom: 0.8, burst: BURSTS.fur, count: 2 },
  hid: { sound: "scuffle", leastZoom: 0.8, burst: BURSTS.grit, count: 4 },
  emerged: { leastZoom: 0.8, burst: BURSTS.grit, count: 2 },
};
