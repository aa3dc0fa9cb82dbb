/** The rows of a world, other than its checkpoints. */
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import type { LogEntry, MemberRecord, WorldRecord } from "../records.ts";
import type { StoredWorld, WorldWrite } from "../store.ts";
import { parseJson, type Sql } from "./sql.ts";
import { isDamage } from "./trouble.ts";

const SELECT_JSON = "SELECT CAST(json AS BLOB) FROM";
const LATEST_FIRST = "ORDER BY used_at_ms DESC, worlds.id";

/** Leaves out the checkpoint and its logbook. */
export function writeWorld(sql: Sql, write: WorldWrite): void {
  const { record, chronicle, thumbnail } = write;
  const { id } = record.facts;
  sql.run(
    `INSERT INTO worlds VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET visibility = excluded.visibility,
     address_hash = excluded.address_hash, used_at_ms = excluded.used_at_ms, json = excluded.json`,
    id,
    record.settings.visibility,
    record.addressHash,
    Math.round(record.usedAtMs),
    JSON.stringify(record),
  );
  for (const entry of write.log) {
    const upsert = "INSERT INTO log VALUES (?, ?, ?) ON CONFLICT (world_id, serial) DO UPDATE SET json = excluded.json";
    sql.run(upsert, id, entry.serial, JSON.stringify(entry));
  }
  for (const member of write.members) {
    const upsert = `INSERT INTO members VALUES (?, ?, ?, ?)
      ON CONFLICT (world_id, id) DO UPDATE SET key_hash = excluded.key_hash, json = excluded.json`;
    sql.run(upsert, id, member.id, member.keyHash, JSON.stringify(member));
  }
  for (const dropped of write.droppedMemberIds)
    sql.run("DELETE FROM members WHERE world_id = ? AND id = ?", id, dropped);
  for (const entry of chronicle.written) {
    const upsert =
      "INSERT INTO chronicle VALUES (?, ?, ?) ON CONFLICT (world_id, id) DO UPDATE SET json = excluded.json";
    sql.run(upsert, id, entry.id, JSON.stringify(entry));
  }
  for (const dropped of chronicle.droppedIds)
    sql.run("DELETE FROM chronicle WHERE world_id = ? AND id = ?", id, dropped);
  if (thumbnail) {
    const upsert = "INSERT INTO thumbnails VALUES (?, ?) ON CONFLICT (world_id) DO UPDATE SET image = excluded.image";
    sql.run(upsert, id, thumbnail);
  }
}

/** Leaves the checkpoints' bodies and the logbook disowned. */
export function deleteWorld(sql: Sql, id: string): void {
  sql.run("DELETE FROM worlds WHERE id = ?", id);
  for (const table of ["members", "chronicle", "log", "checkpoints", "thumbnails"]) {
    sql.run(`DELETE FROM ${table} WHERE world_id = ?`, id);
  }
}

export function readWorld(sql: Sql, id: string): StoredWorld | null {
  const [record] = readJson<WorldRecord>(sql, "worlds WHERE id = ?", id);
  if (!record) return null;
  return {
    record,
    members: readList<MemberRecord>(sql, "members WHERE world_id = ? ORDER BY id", id),
    chronicle: readList<ChronicleEntry>(sql, "chronicle WHERE world_id = ? ORDER BY id", id),
  };
}

/** Empty if its record is missing or unreadable. */
export function listWorld(sql: Sql, id: string): WorldRecord[] {
  return readList(sql, "worlds WHERE id = ?", id);
}

export function readLog(sql: Sql, worldId: string, afterSerial: number): LogEntry[] {
  return readList(sql, "log WHERE world_id = ? AND serial > ? ORDER BY serial", worldId, afterSerial);
}

export function listWorlds(sql: Sql, which: "all" | "public"): WorldRecord[] {
  const filter = which === "public" ? "WHERE visibility = 'public'" : "";
  return readList(sql, `worlds ${filter} ${LATEST_FIRST}`);
}

export function listWorldsOfMember(sql: Sql, keyHash: string): { record: WorldRecord; member: MemberRecord }[] {
  const rows = sql.rows<{ record: ArrayBuffer; member: ArrayBuffer }>(
    `SELECT CAST(worlds.json AS BLOB) AS record, CAST(members.json AS BLOB) AS member
     FROM members JOIN worlds ON worlds.id = members.world_id WHERE key_hash = ? ${LATEST_FIRST}`,
    keyHash,
  );
  return readable(rows, (row) => ({
    record: parseJson<WorldRecord>(row.record),
    member: parseJson<MemberRecord>(row.member),
  }));
}

export function readJson<Parsed>(sql: Sql, source: string, ...values: (string | number)[]): Parsed[] {
  return sql.column<ArrayBuffer>(`${SELECT_JSON} ${source}`, ...values).map(parseJson<Parsed>);
}

function readList<Parsed>(sql: Sql, source: string, ...values: (string | number)[]): Parsed[] {
  return readable(sql.column<ArrayBuffer>(`${SELECT_JSON} ${source}`, ...values), parseJson<Parsed>);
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
