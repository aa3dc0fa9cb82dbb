/** A world's logbook. It is written with each checkpoint, under its serial, and only the newest and the futures' are kept. */
import { createHash } from "node:crypto";
import { futuresOf } from "../branches.ts";
import { listCheckpoints } from "./checkpoints.ts";
import type { Sql } from "./sql.ts";
import { isDamage } from "./trouble.ts";
import { listWorld } from "./worlds.ts";

const NEWEST = "(SELECT COALESCE(MAX(serial), -1) FROM checkpoints WHERE world_id = ?)";

function digestOf(worldId: string, logbook: Uint8Array): string {
  return createHash("sha256").update(worldId).update(logbook).digest("hex");
}

export function writeLogbook(sql: Sql, worldId: string, serial: number, logbook: Uint8Array): void {
  deleteLogbook(sql, worldId, serial);
  sql.run("INSERT INTO logbooks VALUES (?, ?, ?, ?)", worldId, serial, digestOf(worldId, logbook), logbook);
}

export function readLogbook(sql: Sql, worldId: string, serial?: number): Uint8Array | null {
  try {
    const [row] = sql.rows<{ digest: ArrayBuffer; body: ArrayBuffer }>(
      `SELECT CAST(digest AS BLOB) AS digest, CAST(body AS BLOB) AS body FROM logbooks
       WHERE world_id = ? AND serial = ${serial === undefined ? NEWEST : "?"}`,
      worldId,
      serial ?? worldId,
    );
    if (!row) return null;
    const logbook = new Uint8Array(row.body);
    return Buffer.from(row.digest).toString() === digestOf(worldId, logbook) ? logbook : null;
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  }
}

/** The serials of those that a newer checkpoint, or the world's deletion, has left behind. */
export function listOldLogbooks(sql: Sql, worldId: string): number[] {
  const query = `SELECT CAST(serial AS BIGINT) FROM logbooks WHERE world_id = ? AND serial <> ${NEWEST}`;
  const old = sql.column<number>(query, worldId, worldId);
  if (old.length === 0) return old;
  const ends = listWorld(sql, worldId).flatMap((record) => futuresOf(record).map(({ end }) => end.checkpointSerial));
  const kept = listCheckpoints(sql, worldId).filter(({ serial }) => ends.includes(serial));
  return old.filter((serial) => !kept.some((checkpoint) => checkpoint.serial === serial));
}

export function deleteLogbook(sql: Sql, worldId: string, serial: number): void {
  sql.run("DELETE FROM logbooks WHERE world_id = ? AND serial = ?", worldId, serial);
}
