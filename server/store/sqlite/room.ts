/** Keeps the database within its limit, gives freed room back to the disk, and holds some in reserve. */
import { randomBytes } from "node:crypto";
import { rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RESERVE_FILE } from "./files.ts";
import type { Connection } from "./connection.ts";
import type { StoreOptions } from "./thread-protocol.ts";
import { diagnose } from "./trouble.ts";

const MAX_IDLE_WAL_BYTES = 4 * 1024 * 1024;
const RESERVE_BYTES = 1024 * 1024;
/** With less than this free, the worlds need the room more than the reserve does. */
const ROOM_TO_SPARE_BYTES = 8 * RESERVE_BYTES;
const MOST_PAGES = 0xffff_fffe;
/** Free pages up to this share of the file are left for the next checkpoints to fill. */
const SLACK_SHARE = 1 / 4;
const PAGES_PER_STEP = 128;

export class Room {
  readonly #maxBytes: number;
  readonly #sql: Connection;
  readonly #folder: string;
  readonly #pageBytes: number;
  #nextStep: NodeJS.Immediate | undefined;

  constructor(sql: Connection, { folder, maxBytes }: StoreOptions) {
    this.#maxBytes = maxBytes;
    this.#sql = sql;
    this.#folder = folder;
    this.#pageBytes = sql.pragma("page_size");
    sql.exec(`PRAGMA journal_size_limit = ${MAX_IDLE_WAL_BYTES}`);
    this.#limit(maxBytes);
    this.tidySoon();
  }

  usedBytes(): number {
    return (this.#sql.pragma("page_count") - this.#sql.pragma("freelist_count")) * this.#pageBytes;
  }

  /** Deleting takes a little room before it gives any, so it may pass the limit and spend the reserve. */
  async whileFreeing(work: () => Promise<void>): Promise<void> {
    this.#limit(Infinity);
    try {
      await work();
    } catch (error) {
      if (diagnose(error, this.#folder).trouble !== "full") throw error;
      rmSync(join(this.#folder, RESERVE_FILE), { force: true });
      await work();
    } finally {
      this.#limit(this.#maxBytes);
    }
    this.tidySoon();
  }

  /** In small steps, between which calls are answered. */
  tidySoon(): void {
    this.#nextStep ??= setImmediate(() => {
      this.#nextStep = undefined;
      try {
        if (this.#shrink()) this.tidySoon();
        else this.#fillReserve();
      } catch {
        // Nothing depends on tidying, and the next write reports whatever is wrong with the disk.
      }
    });
  }

  close(): void {
    clearImmediate(this.#nextStep);
    try {
      this.#sql.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // What stays in the write-ahead log is as safe there, and is read at the next start.
    }
  }

  #shrink(): boolean {
    const [pages, free] = [this.#sql.pragma("page_count"), this.#sql.pragma("freelist_count")];
    const isOverLimit = pages * this.#pageBytes > this.#maxBytes;
    if (free <= (isOverLimit ? 0 : pages * SLACK_SHARE)) return false;
    this.#sql.rows(`PRAGMA incremental_vacuum(${PAGES_PER_STEP})`);
    this.#limit(this.#maxBytes);
    this.#sql.exec("PRAGMA wal_checkpoint(PASSIVE)");
    return this.#sql.pragma("page_count") < pages;
  }

  #fillReserve(): void {
    const path = join(this.#folder, RESERVE_FILE);
    if (statSync(path, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
    const { bavail, bsize } = statfsSync(this.#folder);
    if (bavail * bsize < ROOM_TO_SPARE_BYTES) return;
    // Random, so that a disk that compresses really sets the room aside.
    writeFileSync(path, randomBytes(RESERVE_BYTES));
  }

  /** SQLite never sets this below the size that the file has now. */
  #limit(bytes: number): void {
    const pages = Math.min(MOST_PAGES, Math.max(1, Math.floor(bytes / this.#pageBytes)));
    this.#sql.exec(`PRAGMA max_page_count = ${pages}`);
  }
}
