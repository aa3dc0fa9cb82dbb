/** Brings a stored world back: loads its newest sound checkpoint, and replays the log and the ticks that came after. */
import { Refusal } from "../../shared/protocol/refusal.ts";
import { countOf } from "../../shared/protocol/words.ts";
import { isFromNewerVersion, RULES_VERSION } from "../../shared/sim/index.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { entryAfter, holdsEntry, lineOf, stretchOfCheckpoint, type Stretch } from "../store/branches.ts";
import type { CheckpointHeader, WorldRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { expandLogbook } from "./encoding.ts";
import { Replay } from "./replay.ts";
import type { WorldStatus } from "./thread-protocol.ts";
import type { WorldThread } from "./world-thread.ts";

export interface Recovery {
  status: WorldStatus;
  /** Null when what came after the checkpoint could not be played again as it was, so a new one is needed. */
  followsFrom: CheckpointHeader | null;
  isExact: boolean;
  /** For the chronicle. */
  mishaps: string[];
}

export async function recover(thread: WorldThread, store: Store, record: WorldRecord): Promise<Recovery> {
  const { id } = record.facts;
  const line = lineOf(record);
  const { checkpoint, status: loaded, damaged, hasLogbook } = await loadNewestSound(thread, store, id, line);
  const entries = (await store.readLog(id, checkpoint.logSerial)).filter(({ serial }) => holdsEntry(line, serial));
  const serials = [checkpoint.logSerial, ...entries.map(({ serial }) => serial)];
  const isLogWhole = serials.every((serial, index) => entryAfter(line, serial) === (serials[index + 1] ?? null));
  const isSameEngine = [checkpoint, ...entries].every(({ rulesVersion }) => rulesVersion === RULES_VERSION);

  const replay = new Replay(thread, loaded, { mayTick: isLogWhole && isSameEngine });
  let isExact = isLogWhole;
  // When the ticks between them cannot be run again, the acts are still applied, to the world as it stands.
  for (const entry of entries) {
    if (!(await replay.runUntil(entry.tick))) isExact = false;
    if ((await replay.apply(entry)) === null) isExact = false;
  }
  if (!(await replay.runUntil(record.tick))) isExact = false;
  const { status } = replay;

  for (const serial of damaged) await setAside(store, id, serial);
  const mishaps = damaged.length > 0 ? [DAMAGED + (isExact ? " Nothing was lost." : "")] : [];
  if (!isExact) mishaps.push(describeLoss(isSameEngine, record.tick - status.tick));
  if (!hasLogbook) mishaps.push(LOGBOOK_LOST);
  const isSound = isExact && isSameEngine && damaged.length === 0 && hasLogbook;
  return { status, followsFrom: isSound ? checkpoint : null, isExact, mishaps };
}

const DAMAGED = "A damaged checkpoint was set aside, and the world was rebuilt from an earlier one.";
const LOGBOOK_LOST = "This world's CSV logs could not be read, and have begun again. The world itself is unharmed.";

function describeLoss(isSameEngine: boolean, lostTicks: number): string {
  const cause = isSameEngine ? "Its record was not whole" : "The server's engine changed before it could be saved";
  const effect = lostTicks > 0 ? `went back ${countOf(lostTicks, "tick")}` : "could not be replayed exactly";
  return `This world ${effect}. ${cause}; the acts that were on record were applied again.`;
}

/** Nothing is set aside until an earlier one has loaded, so a world that cannot be opened is left as it was. */
async function loadNewestSound(
  thread: WorldThread,
  store: Store,
  id: string,
  line: Stretch[],
): Promise<{ checkpoint: CheckpointHeader; status: WorldStatus; damaged: number[]; hasLogbook: boolean }> {
  const damaged: number[] = [];
  const compressed = await store.readLogbook(id);
  const logbook = compressed && (await expandLogbook(compressed));
  for (const { serial } of (await store.listCheckpoints(id)).filter((each) => stretchOfCheckpoint(line, each))) {
    const checkpoint = await store.readCheckpoint(id, serial);
    if (checkpoint && (checkpoint.rulesVersion > RULES_VERSION || isFromNewerVersion(checkpoint.save))) {
      throw new StatusRefusal(Status.gone, "This world was saved by a newer Wildmere. Upgrade the server to open it.");
    }
    const status = await (checkpoint &&
      thread.call("load", { save: checkpoint.save, annex: checkpoint.annex, logbook }).catch((error: unknown) => {
        if (error instanceof Refusal) return null;
        throw error;
      }));
    if (checkpoint && status) return { checkpoint, status, damaged, hasLogbook: logbook !== null };
    damaged.push(serial);
  }
  log.error({ world: id, damaged }, "No checkpoint of a world is sound");
  throw new StatusRefusal(
    Status.gone,
    "This world cannot be opened: every checkpoint of it is damaged. Upload a download of it, or ask the operator for a backup.",
  );
}

async function setAside(store: Store, id: string, serial: number): Promise<void> {
  log.warn({ world: id, serial }, "A damaged checkpoint is set aside");
  metrics.damagedCheckpoints.inc();
  // On a full disk it stays where it is, and is passed over again next time.
  await store.setCheckpointAside(id, serial).catch(() => undefined);
}
