/** A stream of random numbers (the sfc32 generator) whose whole state is four words, so that a save can hold it. */
import { length, scramble, type Point } from "./maths.ts";

const WORD = 0x1_0000_0000;
const WARM_UP_DRAWS = 12;

export class Random {
  readonly state = new Int32Array(4);

  /** Streams with the same seed and different names are unrelated. */
  constructor(seed: number, name: string) {
    let salt = 0;
    for (let at = 0; at < name.length; at++) salt = scramble(salt + name.charCodeAt(at));
    this.state.set([scramble(seed), salt, scramble(seed ^ salt), 1]);
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.fraction();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / WORD;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Mean 0 and standard deviation 1. A sum of twelve draws needs no logarithm, and stops at six deviations. */
  normal(): number {
    let sum = -6;
    for (let draw = 0; draw < 12; draw++) sum += this.fraction();
    return sum;
  }

  /** A unit vector, equally likely to point any way. */
  direction(): Point {
    for (;;) {
      const x = this.between(-1, 1);
      const y = this.between(-1, 1);
      const distance = length(x, y);
      if (distance > 0.01 && distance <= 1) return { x: x / distance, y: y / distance };
    }
  }
}
