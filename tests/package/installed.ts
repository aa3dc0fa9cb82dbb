/** Packs the checkout, and installs the tarball in an empty folder outside it. */
import { spawn } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, ROOT } from "../../server/launch/project.mjs";
import { follow, type Launched } from "../support/server.ts";

/** Without what `npm run` adds, which would lead npm back to the checkout and its tools. */
const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_(ENV|PATH)$)/.test(name)),
  ),
  npm_config_local_prefix: undefined,
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.startsWith(ROOT))
    .join(":"),
};

export function start(folder: string, program: string, args: string[]): Launched {
  return follow(spawn(program, args, { cwd: folder, env: USER_ENV }));
}

/** What it printed. Throws if it failed. */
export async function outputOf({ finished }: Launched): Promise<string> {
  const { code, stdout, stderr } = await finished;
  if (code !== 0) throw new Error(`It exited with ${code}:\n${stderr}`);
  return stdout;
}

export async function installTarball(folder: string): Promise<void> {
  await outputOf(start(ROOT, "npm", ["pack", "--pack-destination", folder]));
  const [tarball] = readdirSync(folder);
  // The checkout's versions, which npm has cached, so that no new release can change the outcome.
  // npm drops from a lock file whatever the tarball does not ask for.
  const lock = readJson("package-lock.json");
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify({ ...lock, packages: { ...lock.packages, "": {} } }));
  await outputOf(start(folder, "npm", ["install", `./${tarball}`, "--prefer-offline", "--no-audit", "--no-fund"]));
}

/** When each file and folder under `folder` last changed, by its path from there. */
export function changeTimes(folder: string): Record<string, number> {
  const names = [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  return Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).ctimeMs]));
}
