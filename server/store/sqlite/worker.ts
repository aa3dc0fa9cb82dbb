/** The store's thread: opens the data folder, and answers calls in order. */
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import type { WorldWrite } from "../store.ts";
import { blockingCalls } from "./calls.ts";
import { type DataFolder, openDataFolder } from "./folder.ts";
import { Room } from "./room.ts";
import type { StoreAnswer, StoreOptions, StoreRequest } from "./thread-protocol.ts";
import { diagnose } from "./trouble.ts";
import { writeWorld } from "./worlds.ts";

const MAX_BATCH = 64;

function serve(port: MessagePort, folder: DataFolder, options: StoreOptions): void {
  const { sql } = folder;
  const room = new Room(sql, options);
  const calls = blockingCalls(folder, room);

  function answer({ name, input }: StoreRequest): void {
    if (name === "close") {
      room.close();
      return port.close();
    }
    try {
      const call = calls[name] as (...input: unknown[]) => unknown;
      port.postMessage({ output: call(...input) } satisfies StoreAnswer);
    } catch (error) {
      port.postMessage({ failure: diagnose(error, options.folder) } satisfies StoreAnswer);
    }
  }

  /** Small writes share one wait for the disk. If that fails, each is tried alone and hears of its own fate. */
  function answerTogether(requests: StoreRequest[]): void {
    try {
      folder.change(() => requests.forEach(({ input }) => writeWorld(sql, input[0] as WorldWrite)));
    } catch {
      return requests.forEach(answer);
    }
    requests.forEach(() => port.postMessage({ output: undefined } satisfies StoreAnswer));
  }

  port.on("message", (first: StoreRequest) => {
    const batch: StoreRequest[] = [];
    let next: StoreRequest | undefined = first;
    while (next && isSmallWrite(next) && batch.length < MAX_BATCH) {
      batch.push(next);
      next = receiveMessageOnPort(port)?.message as StoreRequest | undefined;
    }
    if (batch.length > 1) answerTogether(batch);
    else batch.forEach(answer);
    if (next) answer(next);
  });
  port.postMessage({ output: undefined } satisfies StoreAnswer);
}

function isSmallWrite({ name, input }: StoreRequest): boolean {
  return name === "writeWorld" && (input[0] as WorldWrite).checkpoint === null;
}

if (parentPort) {
  const { options } = workerData as { options: StoreOptions };
  try {
    serve(parentPort, openDataFolder(options.folder), options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort.postMessage({ refusal: error.message } satisfies StoreAnswer);
  }
}
