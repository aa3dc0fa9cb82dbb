/** Checkpoints' rows. The header is kept apart from the body, so that a body on corrupt pages can still be disowned. */
import { createHash } from "node:crypto";
import type { History } from "../branches.ts";
import type { Checkpoint, CheckpointHeader } from "../records.ts";
import { MAX_SET_ASIDE_CHECKPOINTS, type SizedCheckpoint, strandedLog, thin } from "../thinning.ts";
import { bytesOf, type Cell, column, isDamage, nullIfDamaged, parseJson, type Sql } from "./sql.ts";

const HEADER = `CAST(serial AS BIGINT) AS serial, CAST(tick AS BIGINT) AS tick,
  CAST(log_serial AS BIGINT) AS "logSerial", CAST(rules_version AS BIGINT) AS "rulesVersion"`;
const SOUND = "FROM checkpoints WHERE world_id = ? AND is_set_aside = 0";
const ONE = "WHERE world_id = ? AND serial = ?";

function digestOf(worldId: string, { serial, tick, logSerial, rulesVersion, annex, save }: Checkpoint): string {
  const header = JSON.stringify([worldId, serial, tick, logSerial, rulesVersion, annex]);
  return createHash("sha256").update(header).update(save).digest("hex");
}

async function hasDigest(sql: Sql, worldId: string, serial: number, digest: string): Promise<boolean> {
  return (await sql.rows(`SELECT 1 FROM checkpoints ${ONE} AND digest = ?`, worldId, serial, digest)).length > 0;
}

export async function listCheckpoints(sql: Sql, worldId: string): Promise<CheckpointHeader[]> {
  return sql.rows(`SELECT ${HEADER} ${SOUND} ORDER BY serial DESC`, worldId);
}

export async function readCheckpoint(sql: Sql, worldId: string, serial: number): Promise<Checkpoint | null> {
  try {
    const [header] = await sql.rows<CheckpointHeader>(`SELECT ${HEADER} ${SOUND} AND serial = ?`, worldId, serial);
    const [body] = await sql.rows<{ annex: Cell; save: Cell }>(
      `SELECT CAST(annex_json AS BLOB) AS annex, CAST(save AS BLOB) AS save FROM checkpoint_bodies ${ONE}`,
      worldId,
      serial,
    );
    if (!header || !body) return null;
    const checkpoint = { ...header, annex: parseJson<string>(body.annex), save: bytesOf(body.save) };
    return (await hasDigest(sql, worldId, serial, digestOf(worldId, checkpoint))) ? checkpoint : null;
  } catch (error) {
    return nullIfDamaged(error);
  }
}

/** The end of a future keeps its logbook, which counts against the budget with it. */
async function withLogbooks(sql: Sql, worldId: string, checkpoints: SizedCheckpoint[]): Promise<SizedCheckpoint[]> {
  const sizes = new Map<number, number>();
  try {
    const query = "SELECT CAST(serial AS BIGINT) AS serial, CAST(LENGTH(body) AS BIGINT) AS bytes FROM logbooks";
    const rows = await sql.rows<{ serial: number; bytes: number }>(`${query} WHERE world_id = ?`, worldId);
    for (const { serial, bytes } of rows) sizes.set(serial, bytes);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  return checkpoints.map((each) => ({ ...each, bytes: each.bytes + (sizes.get(each.serial) ?? 0) }));
}

/** Also thins. `sweep` runs before the body is written, so that the new body can use the room of the old. */
export async function writeCheckpoint(
  sql: Sql,
  worldId: string,
  checkpoint: Checkpoint,
  { budgetBytes, history, sweep }: { budgetBytes: number; history: History; sweep: (sql: Sql) => Promise<void> },
): Promise<void> {
  const { serial, tick, logSerial, rulesVersion, annex, save } = checkpoint;
  const digest = digestOf(worldId, checkpoint);
  if (await hasDigest(sql, worldId, serial, digest)) return;
  for (const table of ["checkpoints", "checkpoint_bodies"])
    await sql.run(`DELETE FROM ${table} ${ONE}`, worldId, serial);
  const header = [worldId, serial, tick, logSerial, rulesVersion, save.length + annex.length, digest];
  await sql.run("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?, 0)", ...header);

  const sound = await sql.rows<SizedCheckpoint>(`SELECT ${HEADER}, CAST(bytes AS BIGINT) AS bytes ${SOUND}`, worldId);
  const { droppedSerials, logDroppedThrough } = thin(await withLogbooks(sql, worldId, sound), budgetBytes, history);
  for (const dropped of droppedSerials) await sql.run(`DELETE FROM checkpoints ${ONE}`, worldId, dropped);
  await sql.run("DELETE FROM log WHERE world_id = ? AND serial <= ?", worldId, logDroppedThrough);
  for (const { afterSerial, lastSerial } of strandedLog(history))
    await sql.run(
      "DELETE FROM log WHERE world_id = ? AND serial > ? AND serial <= ?",
      worldId,
      afterSerial,
      lastSerial,
    );
  await sweep(sql);
  if (droppedSerials.includes(serial)) return;
  await sql.run("INSERT INTO checkpoint_bodies VALUES (?, ?, ?, ?)", worldId, serial, JSON.stringify(annex), save);
}

export async function setCheckpointAside(sql: Sql, worldId: string, serial: number): Promise<void> {
  await sql.run(`UPDATE checkpoints SET is_set_aside = 1 ${ONE}`, worldId, serial);
  const aside = await column<number>(
    sql,
    "SELECT CAST(serial AS BIGINT) FROM checkpoints WHERE world_id = ? AND is_set_aside = 1 ORDER BY serial DESC",
    worldId,
  );
  for (const old of aside.slice(MAX_SET_ASIDE_CHECKPOINTS))
    await sql.run(`DELETE FROM checkpoints ${ONE}`, worldId, old);
}

/** The serials of bodies that have lost their header. */
export async function listDisownedBodies(sql: Sql, worldId: string): Promise<number[]> {
  return column(
    sql,
    `SELECT CAST(serial AS BIGINT) FROM checkpoint_bodies
     WHERE world_id = ? AND serial NOT IN (SELECT serial FROM checkpoints WHERE world_id = ?)`,
    worldId,
    worldId,
  );
}

export async function deleteBody(sql: Sql, worldId: string, serial: number): Promise<void> {
  await sql.run(`DELETE FROM checkpoint_bodies ${ONE}`, worldId, serial);
}
