/** How a world is described over HTTP. */
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { WorldListing, WorldSummary } from "../../shared/protocol/http.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Services } from "../services.ts";
import type { WorldRecord } from "../store/records.ts";

const NOBODY = { players: 0, spectators: 0 };

export function listingOf({ facts, settings, tick, counts, paused }: WorldRecord, audience = NOBODY): WorldListing {
  const day = Math.floor(tick / TICKS_PER_DAY);
  return { id: facts.id, name: settings.name, preset: facts.preset, day, ...audience, counts, paused };
}

/** Each as it now is if this process has it open, and otherwise as it was last stored. */
export async function freshen(
  stored: WorldRecord[],
  { registry, cluster }: Services,
): Promise<{ record: WorldRecord; audience?: HostedWorld["audience"] }[]> {
  const audiences = await cluster?.directory.audiencesOf(stored.map(({ facts }) => facts.id));
  return stored.map(
    (record) => registry.peek(record.facts.id) ?? { record, audience: audiences?.get(record.facts.id) },
  );
}

/** Oldest first. */
export async function listPublicWorlds(services: Services): Promise<WorldListing[]> {
  const { registry, cluster } = services;
  const worlds = cluster
    ? await freshen(
        (await registry.store.listPublicWorlds()).filter((record) => registry.keepsRunning(record)),
        services,
      )
    : registry.worlds.filter(({ runsUnattended }) => runsUnattended);
  return worlds
    .sort(
      ({ record: one }, { record: other }) =>
        one.createdAtMs - other.createdAtMs || one.facts.id.localeCompare(other.facts.id),
    )
    .map(({ record, audience }) => listingOf(record, audience));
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
