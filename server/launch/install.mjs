/** Installs the dependencies when what is in node_modules is not what the lock file says. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { withLock } from "./lock.mjs";
import { fail, readJson, ROOT, runStep } from "./project.mjs";

/** npm writes this last, so an install that was cut short has none. */
const INSTALL_RECORD = join(ROOT, "node_modules", ".package-lock.json");

/** Colyseus declares Node 22 and works on 20, so npm's engine warnings would only alarm. */
const NPM_FLAGS = ["--include=dev", "--include=optional", "--no-audit", "--no-fund", "--loglevel=error"];

/**
 * @param {{ tools: boolean }} needs Whether the build and test tools are needed, or only what the server imports.
 * @returns {Promise<void>}
 */
export async function ensureInstalled({ tools }) {
  if (isInstalled(tools)) return;
  await withLock(() => {
    if (isInstalled(tools)) return;
    // `ci` empties node_modules first, which would pull it from under anything running in this checkout.
    runNpm([...(existsSync(INSTALL_RECORD) ? ["install", "--no-save"] : ["ci"]), ...NPM_FLAGS]);
  });
}

/**
 * @param {boolean} tools
 * @returns {boolean}
 */
function isInstalled(tools) {
  const lock = readJson("package-lock.json") ?? fail("package-lock.json is missing or damaged. Restore it from git.");
  /** @type {[string, { version: string, dev?: boolean, optional?: boolean, devOptional?: boolean }][]} */
  const packages = Object.entries(lock.packages);
  const needed = packages.filter(
    ([path, { dev, devOptional, optional }]) => path !== "" && !optional && (tools || !(dev || devOptional)),
  );
  return (
    existsSync(INSTALL_RECORD) &&
    needed.every(([path, { version }]) => readJson(`${path}/package.json`)?.version === version)
  );
}

/**
 * @param {string[]} args
 * @returns {void}
 */
function runNpm(args) {
  const description = "Installing the dependencies";
  const npmScript = process.env.npm_execpath ?? "";
  if (basename(npmScript) === "npm-cli.js") runStep(description, process.execPath, [npmScript, ...args]);
  else runStep(description, `npm ${args.join(" ")}`, [], { shell: true });
}
