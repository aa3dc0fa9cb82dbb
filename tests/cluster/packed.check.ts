/** The real command, run from just the files that `npm pack` ships. */
import { execFileSync, spawn } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../server/launch/project.mjs";
import { ready, type ServerProcess } from "../server/durability/server-process.ts";
import { follow, tempFolder } from "../support/server.ts";
import { actThrough, endSoundly, withServices } from "./processes.ts";

const services = withServices();
/** With these, Node names every file that it loads. */
const TRACING = { NODE_DEBUG: "esm,module" };
const CLUSTER_CODE = [/cluster\.joined\.js/, /node_modules\/pg\//, /node_modules\/ioredis\//];
let folder: string;

beforeAll(() => {
  const temp = tempFolder();
  folder = temp.folder;
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    cwd: ROOT,
    stdio: "pipe",
  });
  const [{ files }] = JSON.parse(listing.toString()) as { files: { path: string }[] }[];
  for (const { path } of files) cpSync(join(ROOT, path), join(folder, path));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return temp.remove;
});

function serve(flags: string[], variables: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
  const args = ["server/launch/wildmere.mjs", "serve", "--port", "0", "--no-public-worlds", ...flags];
  const launched = follow(spawn(process.execPath, args, { cwd: folder, env: { ...process.env, ...variables } }));
  onTestFinished(() => endSoundly(launched));
  return ready(launched);
}

function clusterCodeLoadedBy({ output }: ServerProcess): RegExp[] {
  return CLUSTER_CODE.filter((path) => path.test(output.stderr));
}

test("the flags and the variables each join a process to the others", async () => {
  const { database, redis } = await services.newFlags();
  const byFlags = await serve(["--database", database, "--redis", redis], TRACING);
  const byVariables = await serve([], { WILDMERE_DATABASE: database, WILDMERE_REDIS: redis });
  await actThrough(await byFlags.api.join((await byVariables.api.create()).id));
  expect(clusterCodeLoadedBy(byFlags)).toEqual(CLUSTER_CODE);
});

test("without them nothing of PostgreSQL or Redis is loaded", async () => {
  const alone = await serve(["--data", "data"], TRACING);
  await actThrough(await alone.api.join((await alone.api.create()).id));
  expect(clusterCodeLoadedBy(alone)).toEqual([]);
});
