/** Compiles the server, and joins the world's thread into one file: every world that wakes has to load it. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "rolldown";
import { ROOT, toolScript } from "./project.mjs";

const tsc = [toolScript("typescript", "tsc"), "--project", "server/tsconfig.build.json"];
if (spawnSync(process.execPath, tsc, { cwd: ROOT, stdio: "inherit" }).status !== 0) process.exit(1);

const file = join(ROOT, "dist/server/host/world-worker.js");
// jsonc-parser's main entry requires its parts in a way that no bundler can follow.
const resolve = { mainFields: ["module", "main"] };
await build({ input: file, platform: "node", resolve, output: { file, format: "esm", sourcemap: true } });
