/** Lets one launcher at a time install or build in a checkout. The others wait, and then find the work done. */
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, ROOT } from "./project.mjs";

const LOCK = join(ROOT, "dist", ".lock");
const POLL_MS = 200;
/** Past this, the holder's process id is more likely to have been reused than to be still at work. */
const ABANDONED_MS = 15 * 60 * 1000;
const UNSIGNED_MS = 2000;

/**
 * @param {() => void} work
 * @returns {Promise<void>}
 */
export async function withLock(work) {
  for (let polls = 0; !takeLock(); polls++) {
    if (isAbandoned()) rmSync(LOCK, { force: true });
    else if (polls === 0) process.stderr.write("Waiting for another build in this folder…\n");
    await sleep(POLL_MS);
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** @returns {boolean} */
function takeLock() {
  try {
    mkdirSync(dirname(LOCK), { recursive: true });
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    return code === "EEXIST" ? false : fail(`Wildmere has to be built, but cannot write to its folder: ${message}`);
  }
}

/** @returns {boolean} */
function isAbandoned() {
  try {
    const ageMs = Date.now() - statSync(LOCK).mtimeMs;
    const holder = Number(readFileSync(LOCK, "utf8"));
    if (!holder) return ageMs > UNSIGNED_MS;
    // Signal 0 only asks whether the process exists.
    process.kill(holder, 0);
    return holder === process.pid || ageMs > ABANDONED_MS;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}
