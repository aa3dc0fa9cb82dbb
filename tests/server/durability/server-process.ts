/** The built server in a process of its own, which can be killed. */
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { ServerLimits } from "../../../server/limits.ts";
import { TestServer } from "../../support/server-harness.ts";
import { follow, launch, type Launched, linkOf, type Outcome } from "../../support/server.ts";

const WITH_LIMITS = fileURLToPath(new URL("../fixtures/serve-with-limits.mjs", import.meta.url));

export const SMALL_VALLEY = {
  preset: "valley",
  seed: 5,
  rules: {
    "world.side": 64,
    "start.rabbit": 30,
    "start.wolf": 3,
    "start.plants": 40,
    climate: "off",
    "flora.start": "founder",
  },
};

export interface ServerProcess extends Launched {
  api: TestServer;
}

export function launchServe(folder: string, ...flags: string[]): Launched {
  return endingWithTest(launch(["serve", "--port", "0", "--data", folder, "--no-public-worlds", ...flags]));
}

export function launchWithLimits(folder: string, limits: Partial<ServerLimits>): Launched {
  return endingWithTest(follow(spawn(process.execPath, [WITH_LIMITS, folder, JSON.stringify(limits)])));
}

function endingWithTest(launched: Launched): Launched {
  onTestFinished(() => end(launched).then(() => {}));
  return launched;
}

export async function ready(launched: Launched): Promise<ServerProcess> {
  const root = new URL(`${await linkOf(launched)}/`);
  return { ...launched, api: new TestServer(root, () => end(launched, "SIGTERM").then(() => {})) };
}

export function end({ child, finished }: Launched, signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<Outcome> {
  child.kill(signal);
  return finished;
}

export function textOfFiles(folder: string): string {
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();
}
