/** The checkout, and running its tools. The launcher uses nothing but Node, as it runs before anything is installed. */
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/** Rolldown's settings. jsonc-parser's main entry requires its parts in a way that no bundler can follow. */
export const JOINING = { platform: /** @type {const} */ ("node"), resolve: { mainFields: ["module", "main"] } };

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  process.stderr.write(`error: ${message}\n`);
  process.exit(1);
}

/**
 * @param {string} path From the root of the checkout.
 * @returns {any} Null when the file is missing or is not JSON.
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
  } catch {
    return null;
  }
}

/**
 * The script behind a package's command. Running it with Node avoids the .cmd shims that need a shell on Windows.
 * @param {string} packageName
 * @param {string} command
 * @returns {string}
 */
export function toolScript(packageName, command = packageName) {
  const { bin } = readJson(`node_modules/${packageName}/package.json`);
  return join(ROOT, "node_modules", packageName, typeof bin === "string" ? bin : bin[command]);
}

/**
 * Runs a step of installing or building. Its output goes to stderr, as stdout is for a command's results.
 * @param {string} description
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {void}
 */
export function runStep(description, command, args, options = {}) {
  process.stderr.write(`${description}…\n`);
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) fail(`${description} failed${error ? `: ${error.message}` : "; the cause is above"}.`);
}

/**
 * Runs Node with these arguments in this process's place: signals go to it, and its exit code is ours.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {void}
 */
export function handOver(args, env) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
