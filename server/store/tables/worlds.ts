/** The rows of a world, other than its checkpoints. */
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import type { LogEntry, MemberRecord, WorldRecord } from "../records.ts";
import type { StoredWorld, WorldWrite } from "../store.ts";
import { bytesOf, type Cell, column, isDamage, parseJson, type Sql } from "./sql.ts";

const SELECT_JSON = "SELECT CAST(json AS BLOB) FROM";
const LATEST_FIRST = "ORDER BY used_at_ms DESC, worlds.id";

/** Leaves out the checkpoint and its logbook. */
export async function writeWorld(sql: Sql, write: WorldWrite): Promise<void> {
  const { record, chronicle, thumbnail } = write;
  const { id } = record.facts;
  await sql.run(
    `INSERT INTO worlds VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET visibility = excluded.visibility,
     address_hash = excluded.address_hash, used_at_ms = excluded.used_at_ms, json = excluded.json`,
    id,
    record.settings.visibility,
    record.addressHash,
    Math.round(record.usedAtMs),
    JSON.stringify(record),
  );
  await sql.insert(
    "INSERT INTO log VALUES ? ON CONFLICT (world_id, serial) DO UPDATE SET json = excluded.json",
    write.log.map((entry) => [id, entry.serial, JSON.stringify(entry)]),
  );
  await sql.insert(
    "INSERT INTO members VALUES ? ON CONFLICT (world_id, id) DO UPDATE SET key_hash = excluded.key_hash, json = excluded.json",
    write.members.map((member) => [id, member.id, member.keyHash, JSON.stringify(member)]),
  );
  for (const dropped of write.droppedMemberIds)
    await sql.run("DELETE FROM members WHERE world_id = ? AND id = ?", id, dropped);
  await sql.insert(
    "INSERT INTO chronicle VALUES ? ON CONFLICT (world_id, id) DO UPDATE SET json = excluded.json",
    chronicle.written.map((entry) => [id, entry.id, JSON.stringify(entry)]),
  );
  for (const dropped of chronicle.droppedIds)
    await sql.run("DELETE FROM chronicle WHERE world_id = ? AND id = ?", id, dropped);
  if (thumbnail) {
    const upsert = "INSERT INTO thumbnails VALUES (?, ?) ON CONFLICT (world_id) DO UPDATE SET image = excluded.image";
    await sql.run(upsert, id, thumbnail);
  }
}

/** Leaves the checkpoints' bodies and the logbook disowned. */
export async function deleteWorld(sql: Sql, id: string): Promise<void> {
  await sql.run("DELETE FROM worlds WHERE id = ?", id);
  for (const table of ["members", "chronicle", "log", "checkpoints", "thumbnails"]) {
    await sql.run(`DELETE FROM ${table} WHERE world_id = ?`, id);
  }
}

export async function readWorld(sql: Sql, id: string): Promise<StoredWorld | null> {
  const [record] = await readJson<WorldRecord>(sql, "worlds WHERE id = ?", id);
  if (!record) return null;
  return {
    record,
    members: await readList<MemberRecord>(sql, "members WHERE world_id = ? ORDER BY id", id),
    chronicle: await readList<ChronicleEntry>(sql, "chronicle WHERE world_id = ? ORDER BY id", id),
  };
}

/** Empty if its record is missing or unreadable. */
export async function listWorld(sql: Sql, id: string): Promise<WorldRecord[]> {
  return readList(sql, "worlds WHERE id = ?", id);
}

export async function readLog(sql: Sql, worldId: string, afterSerial: number): Promise<LogEntry[]> {
  return readList(sql, "log WHERE world_id = ? AND serial > ? ORDER BY serial", worldId, afterSerial);
}

export async function listWorlds(sql: Sql, which: "all" | "public"): Promise<WorldRecord[]> {
  const filter = which === "public" ? "WHERE visibility = 'public'" : "";
  return readList(sql, `worlds ${filter} ${LATEST_FIRST}`);
}

export async function listWorldsOfMember(
  sql: Sql,
  keyHash: string,
): Promise<{ record: WorldRecord; member: MemberRecord }[]> {
  const rows = await sql.rows<{ record: Cell; member: Cell }>(
    `SELECT CAST(worlds.json AS BLOB) AS record, CAST(members.json AS BLOB) AS member
     FROM members JOIN worlds ON worlds.id = members.world_id WHERE key_hash = ? ${LATEST_FIRST}`,
    keyHash,
  );
  return readable(rows, (row) => ({
    record: parseJson<WorldRecord>(row.record),
    member: parseJson<MemberRecord>(row.member),
  }));
}

export async function readThumbnail(sql: Sql, worldId: string): Promise<Uint8Array | null> {
  const [image] = await column<Cell>(sql, "SELECT CAST(image AS BLOB) FROM thumbnails WHERE world_id = ?", worldId);
  return image ? bytesOf(image) : null;
}

export async function readJson<Parsed>(sql: Sql, source: string, ...values: (string | number)[]): Promise<Parsed[]> {
  return (await column<Cell>(sql, `${SELECT_JSON} ${source}`, ...values)).map(parseJson<Parsed>);
}

async function readList<Parsed>(sql: Sql, source: string, ...values: (string | number)[]): Promise<Parsed[]> {
  return readable(await column<Cell>(sql, `${SELECT_JSON} ${source}`, ...values), parseJson<Parsed>);
}

/** One damaged row must not cost a whole list, or a whole world. Recovery notices a gap in the log. */
function readable<Row, Parsed>(rows: Row[], parse: (row: Row) => Parsed): Parsed[] {
  return rows.flatMap((row) => {
    try {
      return [parse(row)];
    } catch (error) {
      if (isDamage(error)) return [];
      throw error;
    }
  });
}
