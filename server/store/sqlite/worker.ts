/** The store's thread: opens the data folder, and answers calls in order. */
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import type { WorldWrite } from "../store.ts";
import { storeCalls } from "../tables/calls.ts";
import { writeWorld } from "../tables/worlds.ts";
import { type DataFolder, openDataFolder } from "./folder.ts";
import { Room } from "./room.ts";
import type { StoreAnswer, StoreOptions, StoreRequest } from "./thread-protocol.ts";
import { diagnose } from "./trouble.ts";

const MAX_BATCH = 64;

function serve(port: MessagePort, folder: DataFolder, options: StoreOptions): void {
  const { sql } = folder;
  const room = new Room(sql, options);
  const calls = storeCalls({
    sql,
    maxBytes: options.maxBytes,
    usedBytes: () => room.usedBytes(),
    change: (_worldId, work) => folder.change(() => work(sql)),
    whileFreeing: (work) => room.whileFreeing(work),
    afterCheckpoint: () => room.tidySoon(),
  });

  async function answer({ name, input }: StoreRequest): Promise<void> {
    if (name === "close") {
      room.close();
      return port.close();
    }
    try {
      const call = calls[name] as (...input: unknown[]) => Promise<unknown>;
      port.postMessage({ output: await call(...input) } satisfies StoreAnswer);
    } catch (error) {
      port.postMessage({ failure: diagnose(error, options.folder) } satisfies StoreAnswer);
    }
  }

  /** Small writes share one wait for the disk. If that fails, each is tried alone and hears of its own fate. */
  async function answerTogether(requests: StoreRequest[]): Promise<void> {
    try {
      await folder.change(async () => {
        for (const { input } of requests) await writeWorld(sql, input[0] as WorldWrite);
      });
    } catch {
      for (const request of requests) await answer(request);
      return;
    }
    requests.forEach(() => port.postMessage({ output: undefined } satisfies StoreAnswer));
  }

  let lastAnswer = Promise.resolve();
  port.on("message", (first: StoreRequest) => {
    const batch: StoreRequest[] = [];
    let next: StoreRequest | undefined = first;
    while (next && isSmallWrite(next) && batch.length < MAX_BATCH) {
      batch.push(next);
      next = receiveMessageOnPort(port)?.message as StoreRequest | undefined;
    }
    lastAnswer = lastAnswer.then(async () => {
      if (batch.length > 0) await (batch.length > 1 ? answerTogether(batch) : answer(batch[0]));
      if (next) await answer(next);
    });
  });
  port.postMessage({ output: undefined } satisfies StoreAnswer);
}

function isSmallWrite({ name, input }: StoreRequest): boolean {
  return name === "writeWorld" && (input[0] as WorldWrite).checkpoint === null;
}

if (parentPort) {
  const { options } = workerData as { options: StoreOptions };
  try {
    serve(parentPort, await openDataFolder(options.folder), options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort.postMessage({ refusal: error.message } satisfies StoreAnswer);
  }
}
