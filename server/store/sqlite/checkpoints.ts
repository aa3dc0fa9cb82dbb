/** Checkpoints' rows. The header is kept apart from the body, so that a body on corrupt pages can still be disowned. */
import { createHash } from "node:crypto";
import type { History } from "../branches.ts";
import type { Checkpoint, CheckpointHeader } from "../records.ts";
import { MAX_SET_ASIDE_CHECKPOINTS, type SizedCheckpoint, strandedLog, thin } from "../thinning.ts";
import { parseJson, type Sql } from "./sql.ts";
import { isDamage } from "./trouble.ts";

const HEADER = `CAST(serial AS BIGINT) AS serial, CAST(tick AS BIGINT) AS tick,
  CAST(log_serial AS BIGINT) AS "logSerial", CAST(rules_version AS BIGINT) AS "rulesVersion"`;
const SOUND = "FROM checkpoints WHERE world_id = ? AND is_set_aside = 0";
const ONE = "WHERE world_id = ? AND serial = ?";

function digestOf(worldId: string, { serial, tick, logSerial, rulesVersion, annex, save }: Checkpoint): string {
  const header = JSON.stringify([worldId, serial, tick, logSerial, rulesVersion, annex]);
  return createHash("sha256").update(header).update(save).digest("hex");
}

function hasDigest(sql: Sql, worldId: string, serial: number, digest: string): boolean {
  return sql.rows(`SELECT 1 FROM checkpoints ${ONE} AND digest = ?`, worldId, serial, digest).length > 0;
}

export function listCheckpoints(sql: Sql, worldId: string): CheckpointHeader[] {
  return sql.rows(`SELECT ${HEADER} ${SOUND} ORDER BY serial DESC`, worldId);
}

export function readCheckpoint(sql: Sql, worldId: string, serial: number): Checkpoint | null {
  try {
    const [header] = sql.rows<CheckpointHeader>(`SELECT ${HEADER} ${SOUND} AND serial = ?`, worldId, serial);
    const [body] = sql.rows<{ annex: ArrayBuffer; save: ArrayBuffer }>(
      `SELECT CAST(annex_json AS BLOB) AS annex, CAST(save AS BLOB) AS save FROM checkpoint_bodies ${ONE}`,
      worldId,
      serial,
    );
    if (!header || !body) return null;
    const checkpoint = { ...header, annex: parseJson<string>(body.annex), save: new Uint8Array(body.save) };
    return hasDigest(sql, worldId, serial, digestOf(worldId, checkpoint)) ? checkpoint : null;
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  }
}

/** Also thins. `sweep` runs before the body is written, so that the new body can use the room of the old. */
export function writeCheckpoint(
  sql: Sql,
  worldId: string,
  checkpoint: Checkpoint,
  { budgetBytes, history, sweep }: { budgetBytes: number; history: History; sweep: () => void },
): void {
  const { serial, tick, logSerial, rulesVersion, annex, save } = checkpoint;
  const digest = digestOf(worldId, checkpoint);
  if (hasDigest(sql, worldId, serial, digest)) return;
  for (const table of ["checkpoints", "checkpoint_bodies"]) sql.run(`DELETE FROM ${table} ${ONE}`, worldId, serial);
  const header = [worldId, serial, tick, logSerial, rulesVersion, save.length + annex.length, digest];
  sql.run("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?, 0)", ...header);

  const sound = sql.rows<SizedCheckpoint>(`SELECT ${HEADER}, CAST(bytes AS BIGINT) AS bytes ${SOUND}`, worldId);
  const { droppedSerials, logDroppedThrough } = thin(sound, budgetBytes, history);
  for (const dropped of droppedSerials) sql.run(`DELETE FROM checkpoints ${ONE}`, worldId, dropped);
  sql.run("DELETE FROM log WHERE world_id = ? AND serial <= ?", worldId, logDroppedThrough);
  for (const { afterSerial, lastSerial } of strandedLog(history))
    sql.run("DELETE FROM log WHERE world_id = ? AND serial > ? AND serial <= ?", worldId, afterSerial, lastSerial);
  sweep();
  if (droppedSerials.includes(serial)) return;
  sql.run("INSERT INTO checkpoint_bodies VALUES (?, ?, ?, ?)", worldId, serial, JSON.stringify(annex), save);
}

export function setCheckpointAside(sql: Sql, worldId: string, serial: number): void {
  sql.run(`UPDATE checkpoints SET is_set_aside = 1 ${ONE}`, worldId, serial);
  const aside = sql.column<number>(
    "SELECT CAST(serial AS BIGINT) FROM checkpoints WHERE world_id = ? AND is_set_aside = 1 ORDER BY serial DESC",
    worldId,
  );
  for (const old of aside.slice(MAX_SET_ASIDE_CHECKPOINTS)) sql.run(`DELETE FROM checkpoints ${ONE}`, worldId, old);
}

/** The serials of bodies that have lost their header. */
export function listDisownedBodies(sql: Sql, worldId: string): number[] {
  return sql.column(
    `SELECT CAST(serial AS BIGINT) FROM checkpoint_bodies
     WHERE world_id = ? AND serial NOT IN (SELECT serial FROM checkpoints WHERE world_id = ?)`,
    worldId,
    worldId,
  );
}

export function deleteBody(sql: Sql, worldId: string, serial: number): void {
  sql.run(`DELETE FROM checkpoint_bodies ${ONE}`, worldId, serial);
}
