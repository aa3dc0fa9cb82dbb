/** Making a new world, from a recipe, an upload or a fork. It exists only once its first checkpoint is stored. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import type { Visibility } from "../../shared/protocol/access.ts";
import type { ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import { amountOf } from "../../shared/protocol/words.ts";
import { hashKey, newId, newKey } from "../keys.ts";
import { log } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { WorldRecord } from "../store/records.ts";
import { HostedWorld, type WorldContext } from "./hosted-world.ts";
import { storageRefusal } from "./storage-trouble.ts";
import type { WorldDescription, WorldOrigin } from "./thread-protocol.ts";
import { ThreadFault, WorldThread, type HostSettings } from "./world-thread.ts";

export interface ReadyWorld {
  thread: WorldThread;
  description: WorldDescription;
}

/** A moment of another world. */
export interface Fork extends ReadyWorld {
  chronicle: ChronicleEntry[];
  forkOf: NonNullable<WorldRecord["forkOf"]>;
}

export interface Founding {
  origin: WorldOrigin | ReadyWorld | Fork;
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
  const { origin } = founding;
  const { thread, description } = "thread" in origin ? origin : await createInThread(origin, context);
  const hostKey = newKey();
  const record = firstRecord(founding, description, hashKey(hostKey));
  const chronicle = "forkOf" in origin ? origin.chronicle : [];
  const world = new HostedWorld({ record, members: [], chronicle }, context, thread);
  world.journal.changeChronicle({ written: chronicle, droppedIds: [] });
  world.members.storeOwners(founding.ownerKeyHash);
  world.chronicle.note("founding", 3, describeFounding(origin, description));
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

export async function createInThread(origin: WorldOrigin, context: HostSettings): Promise<ReadyWorld> {
  const thread = new WorldThread(context);
  const description = await thread.call("create", origin).catch((error: unknown) => {
    thread.stop();
    if (!(error instanceof ThreadFault)) throw error;
    log.error({ err: error.cause ?? error }, `A world could not be made because ${error.message}`);
    throw new StatusRefusal(Status.badRequest, `That world could not be made: ${error.message}. Try a smaller one.`);
  });
  return { thread, description };
}

function firstRecord(founding: Founding, description: WorldDescription, hostKeyHash: string): WorldRecord {
  const { id = newId(), name, visibility, addressHash = null } = founding;
  const { preset, seed, width, height, rules, tick, counts, challenge } = description;
  const nowMs = Date.now();
  return {
    facts: { id, preset, seed, width, height, ...(challenge && { challenge }) },
    settings: { name, visibility, locked: false, timeControl: "players", rulesControl: "host" },
    rules,
    hostKeyHash,
    addressHash,
    createdAtMs: nowMs,
    usedAtMs: nowMs,
    // So that no day of a challenge is lost to reading its question.
    paused: "challenge" in founding.origin,
    speed: 1,
    tick,
    counts,
    lastLogSerial: 0,
    lastCheckpointSerial: 0,
    ...("forkOf" in founding.origin && { forkOf: founding.origin.forkOf }),
  };
}

function describeFounding(origin: Founding["origin"], { counts }: WorldDescription): string {
  const numbers = [
    ...SPECIES_KEYS.map((species) => ({ count: counts[species], target: species })),
    { count: counts.plants, target: "plant" as const },
  ];
  const life = numbers.filter(({ count }) => count > 0).map(({ count, target }) => amountOf(count, target));
  const opening = describeOpening(origin);
  return life.length > 0
    ? `${opening}, with ${new Intl.ListFormat("en-GB").format(life)}.`
    : `${opening}, with no life in it.`;
}

function describeOpening(origin: Founding["origin"]): string {
  if ("forkOf" in origin) return `This world was forked from “${origin.forkOf.name}”`;
  return "upload" in origin ? "This world was brought here from a file" : "This world began";
}
