/** The built server in a process of its own, so that a bench's clients take none of its time. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { requestWorld, type NewWorld } from "../../../client/net/api.ts";
import { openWorldLink } from "../../../client/net/link.ts";
import type { WorldLink } from "../../../client/net/world-link.ts";
import type { ServerLimits } from "../../../server/limits.ts";
import { tempFolder } from "../../support/server.ts";

const LONGEST_WAIT_MS = 120_000;

interface ThreadUsage {
  cpuMs: number;
  /** Its heap and its buffers. */
  heldBytes: number;
}

export interface Usage {
  main: ThreadUsage;
  world: ThreadUsage;
  /** Of the whole process. */
  cpuMs: number;
  residentBytes: number;
  /** How many the world has been asked for. */
  checkpoints: number;
}

export interface BenchServer {
  root: URL;
  folder: string;
  /** Makes a world, and joins it as its host. */
  host(world: NewWorld): Promise<WorldLink>;
  /** While exactly one world is awake. Collecting garbage first stalls the server. */
  usage(isCollecting?: boolean): Promise<Usage>;
}

export async function withServer<Result>(
  work: (server: BenchServer) => Promise<Result>,
  limits: Partial<ServerLimits> = {},
): Promise<Result> {
  const { folder, remove } = tempFolder();
  const child = fork("tests/bench/served/gauged-server.mjs", [folder, JSON.stringify(limits)], {
    execArgv: [],
    env: { WILDMERE_LOG: "warn", ...process.env },
    stdio: [0, "ignore", 2, "ipc"],
  });
  const exited = once(child, "exit");
  const answer = async <Answer>(): Promise<Answer> =>
    (await once(child, "message", { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }))[0] as Answer;
  try {
    const root = new URL(`http://127.0.0.1:${await answer<number>()}/`);
    return await work({
      root,
      folder,
      async host(world) {
        const { id, hostKey } = await requestWorld(root, world);
        return openWorldLink(root, id, { key: hostKey });
      },
      usage(isCollecting = false) {
        child.send({ isCollecting });
        return answer<Usage>();
      },
    });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    remove();
  }
}

/** Looks after each patch, and gives up on a world that has gone quiet. */
export function patchesUntil(link: WorldLink, isDone: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(new Error("The world sent nothing for two minutes.")), LONGEST_WAIT_MS);
    const look = (): void => {
      silence.refresh();
      if (!isDone()) return;
      clearTimeout(silence);
      stop();
      resolve();
    };
    const stop = link.on("patch", look);
    look();
  });
}
