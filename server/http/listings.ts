/** How a world is described over HTTP. */
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { WorldListing, WorldSummary } from "../../shared/protocol/http.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { WorldRecord } from "../store/records.ts";

const NOBODY = { players: 0, spectators: 0 };

export function listingOf({ facts, settings, tick, counts, paused }: WorldRecord, audience = NOBODY): WorldListing {
  const day = Math.floor(tick / TICKS_PER_DAY);
  return { id: facts.id, name: settings.name, preset: facts.preset, day, ...audience, counts, paused };
}

export function summaryOf({ record, audience }: HostedWorld, isForOwner: boolean = false): WorldSummary {
  const { forkOf } = record;
  return {
    ...listingOf(record, audience),
    ...record.facts,
    ...record.settings,
    tick: record.tick,
    rules: record.rules,
    ...(forkOf && {
      forkOf: { id: isForOwner || forkOf.wasPublic ? forkOf.id : null, name: forkOf.name, tick: forkOf.tick },
    }),
  };
}
