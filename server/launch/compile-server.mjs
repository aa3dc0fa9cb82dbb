/** Compiles the server, and joins a world's thread and a sweep's into one file each: they are started often. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "rolldown";
import { ROOT, toolScript } from "./project.mjs";

const tsc = [toolScript("typescript", "tsc"), "--project", "server/tsconfig.build.json"];
if (spawnSync(process.execPath, tsc, { cwd: ROOT, stdio: "inherit" }).status !== 0) process.exit(1);

// jsonc-parser's main entry requires its parts in a way that no bundler can follow.
const resolve = { mainFields: ["module", "main"] };
for (const entry of ["host/world-worker.js", "lab/runs/worker.js"]) {
  const file = join(ROOT, "dist/server", entry);
  await build({ input: file, platform: "node", resolve, output: { file, format: "esm", sourcemap: true } });
}
