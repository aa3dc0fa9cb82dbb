/** Compiles the server, and joins the files of what is started often: Node takes about a millisecond to load each. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "rolldown";
import { JOINING, ROOT, toolScript } from "./project.mjs";

const DIST = join(ROOT, "dist");
/** The command leaves other packages where they are, as some have native code or read their own files. */
const OTHER_PACKAGES =
  /^(?!(zod|commander|jsonc-parser|csv-stringify|@noble\/hashes|d3-\w+|internmap)(\/|$))[@a-z][^\\]*$/;

const startedMs = fileClockMs();
const tsc = [toolScript("typescript", "tsc"), "--project", "server/tsconfig.build.json"];
if (spawnSync(process.execPath, tsc, { cwd: ROOT, stdio: "inherit" }).status !== 0) process.exit(1);

for (const entry of ["host/world-worker.js", "lab/runs/worker.js"]) {
  const file = join(DIST, "server", entry);
  await build({ ...JOINING, input: file, output: { file, format: "esm", sourcemap: true } });
}
await joinCommand(join(DIST, "server/cli"));
for (const folder of ["server", "shared"]) removeOlder(join(DIST, folder), startedMs);

/**
 * Each subcommand keeps a file of its own, which is loaded only when it runs.
 * @param {string} dir
 * @returns {Promise<void>}
 */
async function joinCommand(dir) {
  await build({
    ...JOINING,
    input: join(dir, "main.js"),
    external: OTHER_PACKAGES,
    plugins: [keepOwnUrls(dir)],
    output: { dir, format: "esm", sourcemap: true, chunkFileNames: "[name].joined.js" },
  });
}

/**
 * A module that is moved to `dir` still finds its neighbours, such as a thread's file, from where it was.
 * @param {string} dir
 * @returns {import("rolldown").Plugin}
 */
function keepOwnUrls(dir) {
  return {
    name: "keep-own-urls",
    transform: {
      filter: { code: "import.meta.url" },
      handler(code, file) {
        const path = JSON.stringify(relative(dir, file).replaceAll("\\", "/"));
        return { code: code.replaceAll("import.meta.url", `new URL(${path}, import.meta.url).href`), map: null };
      },
    },
  };
}

/**
 * The disk's own time, which may be coarser than this machine's, or differ from it.
 * @returns {number}
 */
function fileClockMs() {
  const marker = join(DIST, "server/.started");
  mkdirSync(dirname(marker), { recursive: true });
  writeFileSync(marker, "now");
  const { mtimeMs } = statSync(marker);
  rmSync(marker);
  return mtimeMs;
}

/**
 * Removes what only an earlier build wrote. Emptying the folder first would pull it from under a running server.
 * @param {string} folder
 * @param {number} timeMs
 * @returns {void}
 */
function removeOlder(folder, timeMs) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const stats = statSync(join(folder, name));
    if (stats.isFile() && stats.mtimeMs < timeMs) rmSync(join(folder, name));
  }
}
