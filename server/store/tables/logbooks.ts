/** A world's logbook. It is written with each checkpoint, under its serial, and only the newest and the futures' are kept. */
import { createHash } from "node:crypto";
import { futuresOf } from "../branches.ts";
import { listCheckpoints } from "./checkpoints.ts";
import { bytesOf, type Cell, column, nullIfDamaged, type Sql } from "./sql.ts";
import { listWorld } from "./worlds.ts";

const NEWEST = "(SELECT COALESCE(MAX(serial), -1) FROM checkpoints WHERE world_id = ?)";

function digestOf(worldId: string, logbook: Uint8Array): string {
  return createHash("sha256").update(worldId).update(logbook).digest("hex");
}

export async function writeLogbook(sql: Sql, worldId: string, serial: number, logbook: Uint8Array): Promise<void> {
  await deleteLogbook(sql, worldId, serial);
  await sql.run("INSERT INTO logbooks VALUES (?, ?, ?, ?)", worldId, serial, digestOf(worldId, logbook), logbook);
}

export async function readLogbook(sql: Sql, worldId: string, serial?: number): Promise<Uint8Array | null> {
  try {
    const [row] = await sql.rows<{ digest: Cell; body: Cell }>(
      `SELECT CAST(digest AS BLOB) AS digest, CAST(body AS BLOB) AS body FROM logbooks
       WHERE world_id = ? AND serial = ${serial === undefined ? NEWEST : "?"}`,
      worldId,
      serial ?? worldId,
    );
    if (!row) return null;
    const logbook = bytesOf(row.body);
    return Buffer.from(bytesOf(row.digest)).toString() === digestOf(worldId, logbook) ? logbook : null;
  } catch (error) {
    return nullIfDamaged(error);
  }
}

/** The serials of those that a newer checkpoint, or the world's deletion, has left behind. */
export async function listOldLogbooks(sql: Sql, worldId: string): Promise<number[]> {
  const query = `SELECT CAST(serial AS BIGINT) FROM logbooks WHERE world_id = ? AND serial <> ${NEWEST}`;
  const old = await column<number>(sql, query, worldId, worldId);
  if (old.length === 0) return old;
  const ends = (await listWorld(sql, worldId)).flatMap((record) =>
    futuresOf(record).map(({ end }) => end.checkpointSerial),
  );
  const kept = (await listCheckpoints(sql, worldId)).filter(({ serial }) => ends.includes(serial));
  return old.filter((serial) => !kept.some((checkpoint) => checkpoint.serial === serial));
}

export async function deleteLogbook(sql: Sql, worldId: string, serial: number): Promise<void> {
  await sql.run("DELETE FROM logbooks WHERE world_id = ? AND serial = ?", worldId, serial);
}
