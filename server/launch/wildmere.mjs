#!/usr/bin/env node
/** The `wildmere` bin, and `npm start`. In a checkout it first installs and builds whatever is missing or stale. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stopWhenOrphaned } from "./orphan.mjs";
import { fail, ROOT } from "./project.mjs";

const COMMAND = join(ROOT, "dist/server/cli/main.js");
/** The package holds the build and no sources. */
const isCheckout = existsSync(join(ROOT, "server/cli/main.ts"));

stopWhenOrphaned();
if (isCheckout) await updateCheckout(process.argv.slice(2));
else if (!existsSync(COMMAND)) {
  fail("Wildmere was installed without its build. Run `npm pack` in a checkout, and install the file that it makes.");
}
await import(pathToFileURL(COMMAND).href);

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function updateCheckout(args) {
  const { ensureBuilt, PAGE, SERVER } = await import("./build.mjs");
  const { ensureInstalled } = await import("./install.mjs");
  const [command = "serve"] = args;
  const onlyAsks = args.some((arg) => ["-h", "--help", "-V", "--version"].includes(arg));
  const serves = (command === "serve" || command.startsWith("-")) && !onlyAsks;
  await ensureBuilt(serves ? [SERVER, PAGE] : [SERVER]);
  await ensureInstalled({ tools: false });
}
