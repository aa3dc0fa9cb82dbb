/** `npm run build`, `npm test`, `dev`, `bench` and `validate`. Each first installs what is missing. */
import { join } from "node:path";
import { ensureBuilt, PAGE, SERVER } from "./build.mjs";
import { ensureInstalled } from "./install.mjs";
import { stopWhenOrphaned } from "./orphan.mjs";
import { fail, handOver, JOINING, ROOT, toolScript } from "./project.mjs";

/** The engine runs in threads, whose imports the watcher does not see by itself. */
const WATCH = ["watch", "--clear-screen=false", "--include", "shared/sim/**/*", "--include", "server/host/**/*"];

const [task, ...args] = process.argv.slice(2);
stopWhenOrphaned();
await ensureInstalled({ tools: true });

if (task === "build") {
  await ensureBuilt([SERVER, PAGE]);
} else if (task === "test") {
  await ensureBuilt([SERVER, PAGE]);
  handOver([toolScript("vitest"), "run", ...args], { NODE_ENV: "test" });
} else if (task === "dev") {
  const watch = process.env.WILDMERE_RELOAD === "off" ? [] : WATCH;
  handOver([toolScript("tsx"), ...watch, "server/cli/dev.ts", ...args], { NODE_ENV: "development" });
} else if (task === "bench") {
  await ensureBuilt([SERVER]);
  // Joined into one file as a world's thread is, since that is what lets V8 fold the engine's constants.
  const { build } = await import("rolldown");
  const file = join(ROOT, "dist/bench.js");
  await build({ ...JOINING, input: join(ROOT, "tests/bench/main.ts"), output: { file, format: "esm" } });
  handOver([file, ...args], {});
} else if (task === "validate") {
  await ensureBuilt([SERVER]);
  handOver(["dist/server/cli/validate.js", ...args], {});
} else {
  fail(`There is no task "${task}". Use build, test, dev, bench or validate.`);
}
