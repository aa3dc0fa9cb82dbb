/** Plays one run, from its start or from where it was left. */
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { createWorld, hashWorld, loadWorld, markDay, step, takeEvents, type World } from "../../../shared/sim/index.ts";
import type { RunRecord } from "./record.ts";
import type { RunSpec } from "./spec.ts";

const LARGE_SIDE_TILES = 512;

/** Stops after each day. `record` grows as it goes, and loses nothing that it had. */
export function* playDays(
  spec: RunSpec,
  record: RunRecord,
  save?: Uint8Array,
): Generator<{ day: number; world: World }> {
  const world = restore(spec, record, save) ?? createWorld(spec);
  // Hashing reads the whole world, so only the round days that a shorter sweep is likely to ask for get one.
  const hashEveryDays = world.rules["world.side"] > LARGE_SIDE_TILES ? 100 : 10;
  record.marks[0] ??= markDay(world);
  for (let day = world.tick / TICKS_PER_DAY + 1; day <= spec.days; day++) {
    for (let tick = 0; tick < TICKS_PER_DAY; tick++) step(world);
    takeEvents(world);
    record.marks[day] ??= markDay(world);
    if (day % hashEveryDays === 0) record.hashes[day] ??= hashWorld(world);
    yield { day, world };
  }
}

/** Only a save that the record vouches for, and that is short of the last day. */
function restore({ days }: RunSpec, { hashes }: RunRecord, save: Uint8Array | undefined): World | undefined {
  if (!save) return undefined;
  try {
    const world = loadWorld(save);
    const day = world.tick / TICKS_PER_DAY;
    return day < days && hashes[day] === hashWorld(world) ? world : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
