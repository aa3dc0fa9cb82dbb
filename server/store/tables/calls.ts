/** The store's calls, on either database. */
import type { StoreCalls, WorldWrite } from "../store.ts";
import { oldCheckpointBudget } from "../thinning.ts";
import * as checkpoints from "./checkpoints.ts";
import { deleteLogbook, listOldLogbooks, readLogbook, writeLogbook } from "./logbooks.ts";
import { column, isDamage, type Sql } from "./sql.ts";
import * as worlds from "./worlds.ts";

type Work = (sql: Sql) => Promise<void>;

export interface Backend {
  /** For reading. */
  sql: Sql;
  maxBytes: number;
  usedBytes(): number | Promise<number>;
  /** Runs `work` as one transaction, on that world's rows or, with null, on the settings. */
  change(worldId: string | null, work: Work): Promise<void>;
  /** Wraps a change that gives room back. */
  whileFreeing(work: () => Promise<void>): Promise<void>;
  afterCheckpoint?(): void;
}

export function storeCalls(backend: Backend): StoreCalls {
  const { sql: reader } = backend;
  const budgetBytes = oldCheckpointBudget(backend.maxBytes);

  /** A body on corrupt pages cannot be deleted. It is then left where it is, and the change goes ahead without it. */
  async function changeAndSweep(worldId: string, work: (sql: Sql, sweep: Work) => Promise<void>): Promise<void> {
    const sweep: Work = async (sql) => {
      for (const deletion of await listDeletions(sql, worldId)) await deletion(sql);
    };
    try {
      await backend.change(worldId, (sql) => work(sql, sweep));
    } catch (error) {
      if (!isDamage(error)) throw error;
      await backend.change(worldId, (sql) => work(sql, () => Promise.resolve()));
      // A failure from here on must not be taken for the commit's. The next sweep tries again.
      for (const deletion of await listDeletions(reader, worldId).catch(() => []))
        await backend.change(worldId, deletion).catch(() => undefined);
    }
  }

  async function writeWorld(write: WorldWrite): Promise<void> {
    const { checkpoint, logbook } = write;
    const { id } = write.record.facts;
    if (!checkpoint) return backend.change(id, (sql) => worlds.writeWorld(sql, write));
    await changeAndSweep(id, async (sql, sweep) => {
      await worlds.writeWorld(sql, write);
      await checkpoints.writeCheckpoint(sql, id, checkpoint, { budgetBytes, history: write.record, sweep });
      if (logbook) await writeLogbook(sql, id, checkpoint.serial, logbook);
    });
    backend.afterCheckpoint?.();
  }

  function free(worldId: string, work: Work): Promise<void> {
    return backend.whileFreeing(() =>
      changeAndSweep(worldId, async (sql, sweep) => {
        await work(sql);
        await sweep(sql);
      }),
    );
  }

  const readSetting = async (name: string): Promise<string | null> =>
    (await worlds.readJson<string>(reader, "settings WHERE name = ?", name))[0] ?? null;
  const putSetting = (name: string, value: string, otherwise: string): Promise<void> =>
    backend.change(null, async (sql) =>
      sql.run(`INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO ${otherwise}`, name, JSON.stringify(value)),
    );
  const countWorlds = async (filter: string, ...values: string[]): Promise<number> =>
    (await column<number>(reader, `SELECT COUNT(*) FROM worlds ${filter}`, ...values))[0];

  return {
    readSetting,
    writeSetting: (name, value) => putSetting(name, value, "UPDATE SET json = excluded.json"),
    async settleSetting(name, value) {
      const known = await readSetting(name);
      if (known !== null) return known;
      await putSetting(name, value, "NOTHING");
      return (await readSetting(name)) ?? value;
    },
    writeWorld,
    readWorld: (id) => worlds.readWorld(reader, id),
    deleteWorld: (id) => free(id, (sql) => worlds.deleteWorld(sql, id)),
    listWorlds: () => worlds.listWorlds(reader, "all"),
    listPublicWorlds: () => worlds.listWorlds(reader, "public"),
    listWorldsOfMember: (keyHash) => worlds.listWorldsOfMember(reader, keyHash),
    countWorldsFrom: (hash) => countWorlds("WHERE address_hash = ?", hash),
    usage: async () => ({ worlds: await countWorlds(""), bytes: await backend.usedBytes() }),
    listCheckpoints: (worldId) => checkpoints.listCheckpoints(reader, worldId),
    readCheckpoint: (worldId, serial) => checkpoints.readCheckpoint(reader, worldId, serial),
    setCheckpointAside: (id, serial) => free(id, (sql) => checkpoints.setCheckpointAside(sql, id, serial)),
    readLog: (worldId, afterSerial) => worlds.readLog(reader, worldId, afterSerial),
    readLogbook: (worldId, serial) => readLogbook(reader, worldId, serial),
    readThumbnail: (worldId) => worlds.readThumbnail(reader, worldId),
  };
}

/** Of the bodies and the logbooks that nothing refers to any more. */
async function listDeletions(reader: Sql, worldId: string): Promise<Work[]> {
  const bodies = await checkpoints.listDisownedBodies(reader, worldId);
  const logbooks = await listOldLogbooks(reader, worldId);
  return [
    ...bodies.map(
      (serial): Work =>
        (sql) =>
          checkpoints.deleteBody(sql, worldId, serial),
    ),
    ...logbooks.map(
      (serial): Work =>
        (sql) =>
          deleteLogbook(sql, worldId, serial),
    ),
  ];
}
