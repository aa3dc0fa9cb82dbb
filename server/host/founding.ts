/** Making a new world, from a recipe or an upload. It exists only once its first checkpoint is stored. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import type { Visibility } from "../../shared/protocol/access.ts";
import { amountOf } from "../../shared/protocol/words.ts";
import { hashKey, newId, newKey } from "../keys.ts";
import { log } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { WorldRecord } from "../store/records.ts";
import { HostedWorld, type WorldContext } from "./hosted-world.ts";
import { storageRefusal } from "./storage-trouble.ts";
import type { WorldDescription, WorldOrigin } from "./thread-protocol.ts";
import { ThreadFault, WorldThread } from "./world-thread.ts";

export interface Founding {
  origin: WorldOrigin;
  name: string;
  visibility: Visibility;
  id?: string;
  /** These two are left out for the server's own worlds. */
  addressHash?: string;
  ownerKeyHash?: string;
}

export async function foundWorld(
  founding: Founding,
  context: WorldContext,
): Promise<{ world: HostedWorld; hostKey: string }> {
  const thread = new WorldThread(context);
  const description = await thread.call("create", founding.origin).catch((error: unknown) => {
    thread.stop();
    if (!(error instanceof ThreadFault)) throw error;
    log.error({ err: error.cause ?? error }, `A world could not be made because ${error.message}`);
    throw new StatusRefusal(Status.badRequest, `That world could not be made: ${error.message}. Try a smaller one.`);
  });

  const hostKey = newKey();
  const record = firstRecord(founding, description, hashKey(hostKey));
  const world = new HostedWorld({ record, members: [], chronicle: [] }, context, thread);
  world.members.storeOwners(founding.ownerKeyHash);
  world.chronicle.note("founding", 3, describeFounding(founding.origin, description));
  try {
    await world.keeper.storeWhole();
  } catch (error) {
    const refusal = world.closeRefusal ?? storageRefusal(error, "The world was not made");
    world.journal.abandon();
    await world.close(refusal, { tell: true, checkpoint: false });
    throw refusal;
  }
  return { world, hostKey };
}

function firstRecord(founding: Founding, description: WorldDescription, hostKeyHash: string): WorldRecord {
  const { id = newId(), name, visibility, addressHash = null } = founding;
  const { preset, seed, width, height, rules, tick, counts } = description;
  const nowMs = Date.now();
  return {
    facts: { id, preset, seed, width, height },
    settings: { name, visibility, locked: false, timeControl: "players", rulesControl: "host" },
    rules,
    hostKeyHash,
    addressHash,
    createdAtMs: nowMs,
    usedAtMs: nowMs,
    paused: false,
    speed: 1,
    tick,
    counts,
    lastLogSerial: 0,
    lastCheckpointSerial: 0,
  };
}

function describeFounding(origin: WorldOrigin, { counts }: WorldDescription): string {
  const numbers = [
    ...SPECIES_KEYS.map((species) => ({ count: counts[species], target: species })),
    { count: counts.plants, target: "plant" as const },
  ];
  const life = numbers.filter(({ count }) => count > 0).map(({ count, target }) => amountOf(count, target));
  const opening = "upload" in origin ? "This world was brought here from a file" : "This world began";
  return life.length > 0
    ? `${opening}, with ${new Intl.ListFormat("en-GB").format(life)}.`
    : `${opening}, with no life in it.`;
}
