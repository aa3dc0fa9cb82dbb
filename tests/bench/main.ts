/** `npm run bench [NAME…]`. It exits with 1 if a goal is missed. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { animals, memory, yardstick } from "./engine/engine.ts";
import { serveWorkload, WORKLOAD_FLAG } from "./engine/runner.ts";
import type { WorkloadName } from "./engine/workloads.ts";
import { plants } from "./plants.ts";
import { audience } from "./served/audience.ts";
import { fastest } from "./served/fastest.ts";
import { gaps } from "./served/gaps.ts";
import { oldAge } from "./served/old-age.ts";
import { crowdTraffic, traffic } from "./served/traffic.ts";

/** In a process of its own, as what drives Chromium or PostgreSQL cannot be joined into one file. */
const apart = (name: string) => (): boolean =>
  spawnSync(process.execPath, ["--import", "tsx", `tests/bench/${name}.ts`], { stdio: "inherit" }).status === 0;

const BENCHES: Record<string, () => boolean | Promise<boolean>> = {
  animals,
  yardstick,
  memory,
  plants,
  "first-load": apart("first-load"),
  "frame-time": apart("frame-time"),
  traffic,
  "crowd-traffic": crowdTraffic,
  audience,
  gaps,
  fastest,
  "old-age": oldAge,
  failover: apart("failover"),
  sizing: apart("sizing"),
};

async function runBenches(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
  if (unknown) throw new Error(`There is no bench "${unknown}". Use ${Object.keys(BENCHES).join(" or ")}.`);
  console.log(`${cpus()[0]?.model ?? "Unknown processor"}, Node ${process.version}`);
  for (const name of names) if (!(await BENCHES[name]())) process.exitCode = 1;
}

const args = process.argv.slice(2);
if (args[0] === WORKLOAD_FLAG) serveWorkload(args[1] as WorkloadName);
else await runBenches(args.length > 0 ? args : Object.keys(BENCHES));
