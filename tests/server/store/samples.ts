/** Records to store, and folders to store them in. */
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openStore } from "../../../server/store/open.ts";
import type { Checkpoint, LogEntry, MemberRecord, WorldRecord } from "../../../server/store/records.ts";
import type { Store, WorldWrite } from "../../../server/store/store.ts";

export const MB = 1024 * 1024;
export const AWKWARD_TEXT = `'); DROP TABLE worlds; -- "\0" \\ 🐇 \ud83d \udc07 \uFEFF\n`;

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wildmere-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openForTest(folder: string, maxBytes = 1024 * MB): Promise<Store> {
  const store = await openStore(folder, { maxBytes });
  onTestFinished(() => store.close());
  return store;
}

/** The store does not look inside rules or counts. */
export function record(id: string, changes: Partial<WorldRecord> = {}): WorldRecord {
  return {
    facts: { id, preset: "valley", seed: 1, width: 64, height: 64 },
    settings: { name: id, visibility: "private", locked: false, timeControl: "players", rulesControl: "host" },
    rules: {} as WorldRecord["rules"],
    hostKeyHash: "host-hash",
    addressHash: null,
    createdAtMs: 1_800_000_000_000,
    usedAtMs: 1_800_000_000_000,
    paused: false,
    speed: 1,
    tick: 0,
    counts: {} as WorldRecord["counts"],
    lastLogSerial: 0,
    lastCheckpointSerial: 0,
    ...changes,
  };
}

export function write(id: string, changes: Partial<WorldWrite> = {}): WorldWrite {
  return {
    record: record(id),
    log: [],
    members: [],
    droppedMemberIds: [],
    chronicle: { written: [], droppedIds: [] },
    checkpoint: null,
    logbook: null,
    thumbnail: null,
    ...changes,
  };
}

export function member(id: string, changes: Partial<MemberRecord> = {}): MemberRecord {
  const fixed = { isSteppedIn: false, isListed: true, budget: { points: 1.5, atMs: 2 }, seenAtMs: 3 };
  return { id, keyHash: `hash-of-${id}`, name: id, standing: "player", ...fixed, ...changes };
}

export function entry(serial: number, name = "Ada"): LogEntry {
  return { serial, tick: serial * 2, rulesVersion: 1, memberId: "m", name, deed: { type: "rules", rules: {} } };
}

/** Its bytes depend on its serial, and do not repeat. */
export function checkpoint(serial: number, bytes = 200, changes: Partial<Checkpoint> = {}): Checkpoint {
  const save = new Uint8Array(createHash("shake128", { outputLength: bytes }).update(String(serial)).digest());
  return { serial, tick: serial * 100, logSerial: 0, rulesVersion: 1, save, annex: `{"n":${serial}}`, ...changes };
}

export async function serialsOf(store: Store, worldId: string): Promise<number[]> {
  return (await store.listCheckpoints(worldId)).map(({ serial }) => serial);
}
