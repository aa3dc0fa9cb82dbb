/** The store's calls, as its thread makes them. */
import type { WorldWrite } from "../store.ts";
import { oldCheckpointBudget } from "../thinning.ts";
import * as checkpoints from "./checkpoints.ts";
import type { DataFolder } from "./folder.ts";
import { deleteLogbook, listOldLogbooks, readLogbook, writeLogbook } from "./logbooks.ts";
import type { Room } from "./room.ts";
import type { BlockingCalls } from "./thread-protocol.ts";
import { isDamage } from "./trouble.ts";
import * as worlds from "./worlds.ts";

export function blockingCalls(folder: DataFolder, room: Room): BlockingCalls {
  const { sql } = folder;
  const budgetBytes = oldCheckpointBudget(room.maxBytes);

  /** A body on corrupt pages cannot be deleted. It is then left where it is, and the change goes ahead without it. */
  function changeAndSweep(worldId: string, work: (sweep: () => void) => void): void {
    const deletions = (): (() => void)[] => [
      ...checkpoints
        .listDisownedBodies(sql, worldId)
        .map((serial) => (): void => checkpoints.deleteBody(sql, worldId, serial)),
      ...listOldLogbooks(sql, worldId).map((serial) => (): void => deleteLogbook(sql, worldId, serial)),
    ];
    try {
      folder.change(() => work(() => deletions().forEach((deletion) => deletion())));
    } catch (error) {
      if (!isDamage(error)) throw error;
      folder.change(() => work(() => {}));
      quietly(() => deletions().forEach(quietly));
    }
  }

  function writeWorld(write: WorldWrite): void {
    const { checkpoint, logbook } = write;
    const { id } = write.record.facts;
    if (!checkpoint) return folder.change(() => worlds.writeWorld(sql, write));
    changeAndSweep(id, (sweep) => {
      worlds.writeWorld(sql, write);
      checkpoints.writeCheckpoint(sql, id, checkpoint, { budgetBytes, history: write.record, sweep });
      if (logbook) writeLogbook(sql, id, checkpoint.serial, logbook);
    });
    room.tidySoon();
  }

  function free(worldId: string, work: () => void): void {
    room.whileFreeing(() =>
      changeAndSweep(worldId, (sweep) => {
        work();
        sweep();
      }),
    );
  }

  return {
    readSetting: (name) => worlds.readJson<string>(sql, "settings WHERE name = ?", name)[0] ?? null,
    writeSetting(name, value) {
      const upsert = "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET json = excluded.json";
      folder.change(() => sql.run(upsert, name, JSON.stringify(value)));
    },
    writeWorld,
    readWorld: (id) => worlds.readWorld(sql, id),
    deleteWorld: (id) => free(id, () => worlds.deleteWorld(sql, id)),
    listWorlds: () => worlds.listWorlds(sql, "all"),
    listPublicWorlds: () => worlds.listWorlds(sql, "public"),
    listWorldsOfMember: (keyHash) => worlds.listWorldsOfMember(sql, keyHash),
    countWorldsFrom: (hash) => sql.column<number>("SELECT COUNT(*) FROM worlds WHERE address_hash = ?", hash)[0],
    usage: () => ({ worlds: sql.column<number>("SELECT COUNT(*) FROM worlds")[0], bytes: room.usedBytes() }),
    listCheckpoints: (worldId) => checkpoints.listCheckpoints(sql, worldId),
    readCheckpoint: (worldId, serial) => checkpoints.readCheckpoint(sql, worldId, serial),
    setCheckpointAside: (worldId, serial) => free(worldId, () => checkpoints.setCheckpointAside(sql, worldId, serial)),
    readLog: (worldId, afterSerial) => worlds.readLog(sql, worldId, afterSerial),
    readLogbook: (worldId, serial) => readLogbook(sql, worldId, serial),
    readThumbnail(worldId) {
      const [image] = sql.column<ArrayBuffer>("SELECT CAST(image AS BLOB) FROM thumbnails WHERE world_id = ?", worldId);
      return image ? new Uint8Array(image) : null;
    },
  };
}

/** For work that follows a commit, whose failure must not be taken for the commit's. */
function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // The next sweep tries again.
  }
}
