/** Fails when a test imports a file or a name that does not exist. Vitest would give it `undefined` and say nothing. */
import { spawnSync } from "node:child_process";
import { fail, ROOT, toolScript } from "../../server/launch/project.mjs";

/** The compiler's codes for a missing module and for a missing export, and those for a fault in its own settings. */
const BAD_IMPORT = /error TS(1192|2305|2307|2459|2460|2613|2614|2724|5\d{3}|18003):/;

const args = [toolScript("typescript", "tsc"), "--project", "tests/tsconfig.imports.json", "--pretty", "false"];
const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
if (status !== 0 && !stdout?.includes("error TS")) fail(`The compiler did not run. ${stderr}`);
const faults = stdout.split("\n").filter((line) => BAD_IMPORT.test(line));
if (faults.length > 0) fail(`Tests import what does not exist:\n${faults.join("\n")}`);
