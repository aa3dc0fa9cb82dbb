/** Deeds: everything that people do to a simulation. With the ticks at which they were done, they give a world back exactly. */
import type { Rules } from "../content/rules.ts";
import type { Act } from "./acts.ts";

export type Deed =
  | { type: "act"; act: Act }
  /** `points` is what the visitor had to spend. */
  | { type: "visitorAct"; act: Act; points: number }
  | { type: "rules"; rules: Partial<Rules> };

/** It was done after `tick` ticks had run. */
export interface TimedDeed {
  tick: number;
  deed: Deed;
}
