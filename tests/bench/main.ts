/** `npm run bench [NAME…]`. It exits with 1 if a goal is missed. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { animals } from "./animals.ts";
import { plants } from "./plants.ts";
import { audience } from "./served/audience.ts";
import { fastest } from "./served/fastest.ts";
import { gaps } from "./served/gaps.ts";
import { oldAge } from "./served/old-age.ts";
import { traffic } from "./served/traffic.ts";

/** In a process of its own, as what drives Chromium or PostgreSQL cannot be joined into one file. */
const apart = (name: string) => (): boolean =>
  spawnSync(process.execPath, ["--import", "tsx", `tests/bench/${name}.ts`], { stdio: "inherit" }).status === 0;

const BENCHES: Record<string, () => boolean | Promise<boolean>> = {
  animals,
  plants,
  "first-load": apart("first-load"),
  "frame-time": apart("frame-time"),
  traffic,
  audience,
  gaps,
  fastest,
  "old-age": oldAge,
  failover: apart("failover"),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) throw new Error(`There is no bench "${unknown}". Use ${Object.keys(BENCHES).join(" or ")}.`);
console.log(`${cpus()[0]?.model ?? "Unknown processor"}, Node ${process.version}`);
for (const name of names) if (!(await BENCHES[name]())) process.exitCode = 1;
