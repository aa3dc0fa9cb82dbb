#!/usr/bin/env node
/** The `wildmere` bin, and `npm start`: installs and builds whatever is missing or stale, then runs the command. */
import { ensureBuilt, PAGE, SERVER } from "./build.mjs";
import { ensureInstalled } from "./install.mjs";
import { stopWhenOrphaned } from "./orphan.mjs";

const args = process.argv.slice(2);
const [command = "serve"] = args;
const onlyAsks = args.some((arg) => ["-h", "--help", "-V", "--version"].includes(arg));
const serves = (command === "serve" || command.startsWith("-")) && !onlyAsks;

stopWhenOrphaned();
await ensureBuilt(serves ? [SERVER, PAGE] : [SERVER]);
await ensureInstalled({ tools: false });
await import(new URL("../../dist/server/cli/main.js", import.meta.url).href);
