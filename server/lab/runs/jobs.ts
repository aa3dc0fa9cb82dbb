/** How many runs to play at once. */
import { availableParallelism, totalmem } from "node:os";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { LAB_LIMITS } from "../limits.ts";
import { rulesOf, type RunSpec } from "./spec.ts";

/** Rounded up from the peaks of real runs, which come as a world is saved. */
const BYTES = { thread: 150e6, tile: 80, animal: 2000, plant: 600, plot: 1500, day: 4000 };

/** As many as were asked for, or one for each core, but no more than fit in their share of the memory. */
export function countJobs(specs: readonly RunSpec[], asked = availableParallelism(), memory = machineBytes()): number {
  const largest = specs.reduce((bytes, spec) => Math.max(bytes, estimateBytes(spec)), BYTES.thread);
  const fitting = Math.max(1, Math.floor((memory * LAB_LIMITS.memoryShare) / largest));
  return Math.min(asked, fitting, specs.length, LAB_LIMITS.jobs);
}

function estimateBytes(spec: RunSpec): number {
  const rules = rulesOf(spec);
  const animals = SPECIES_KEYS.reduce((sum, key) => sum + rules[`start.${key}`], 0);
  const world = rules["world.side"] ** 2 * BYTES.tile + animals * BYTES.animal + rules["start.plants"] * BYTES.plant;
  const plots = rules.flora === "evolving" ? (rules["world.side"] / rules["flora.spacing"]) ** 2 : 0;
  return BYTES.thread + world + plots * BYTES.plot + spec.days * BYTES.day;
}

/** A container may have less than its machine. */
function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
