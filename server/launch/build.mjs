/** Builds the server and the page into dist/, each only when its sources differ from those it was last built from. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./install.mjs";
import { withLock } from "./lock.mjs";
import { readJson, ROOT, runStep, toolScript } from "./project.mjs";

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string[]} sources
 * @property {string[]} outputs The first also holds the record of what was built.
 * @property {() => string[]} command Arguments for Node.
 */

const RECORD = ".built.json";
const COMMON_SOURCES = ["shared", "package-lock.json", "tsconfig.base.json"];

/** @type {Target} */
export const SERVER = {
  name: "server",
  sources: ["server", ...COMMON_SOURCES],
  outputs: ["dist/server", "dist/shared"],
  command: () => ["server/launch/compile-server.mjs"],
};

/** @type {Target} */
export const PAGE = {
  name: "page",
  sources: ["client", "assets", "vite.config.ts", "server/launch/lean-phaser.mjs", ...COMMON_SOURCES],
  outputs: ["dist/client"],
  command: () => [toolScript("vite"), "build", "--logLevel", "warn"],
};

/**
 * @param {Target[]} targets
 * @returns {Promise<void>}
 */
export async function ensureBuilt(targets) {
  if (targets.every(isFresh)) return;
  await ensureInstalled({ tools: true });
  await withLock(() => targets.filter((target) => !isFresh(target)).forEach(build));
}

/**
 * @param {Target} target
 * @returns {void}
 */
function build({ name, sources, outputs, command }) {
  // Taken first, so that a file edited during the build makes the next launch build again.
  const hash = hashSources(sources);
  const record = join(ROOT, outputs[0], RECORD);
  rmSync(record, { force: true });
  runStep(`Building the ${name}`, process.execPath, command(), { env: { ...process.env, NODE_ENV: "production" } });
  writeFileSync(record, JSON.stringify({ hash }));
}

/**
 * @param {Target} target
 * @returns {boolean}
 */
function isFresh({ sources, outputs }) {
  const isThere = outputs.every((output) => existsSync(join(ROOT, output)));
  return isThere && readJson(`${outputs[0]}/${RECORD}`)?.hash === hashSources(sources);
}

/**
 * By content, since copying or switching branches changes the times of files without changing the files.
 * @param {string[]} sources
 * @returns {string}
 */
function hashSources(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(listFiles)) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort().flatMap((name) => listFiles(`${path}/${name}`));
}
