/** One of a sweep's threads. A fault ends only the run that it was playing: the next run gets a new thread. */
import { Worker } from "node:worker_threads";
import { LAB_LIMITS } from "../limits.ts";
import type { Checkpoint, RunNews, RunOrder } from "./thread-protocol.ts";

const IS_SOURCE = import.meta.url.endsWith(".ts");
const SOURCE_LOADER = new URL("../../host/typescript-worker.mjs", import.meta.url);
const ENTRY = new URL(IS_SOURCE ? "./worker.ts" : "./worker.js", import.meta.url);

export interface RunListener {
  onDay(day: number): void;
  /** What this throws, `play` rejects with. */
  keep(checkpoint: Checkpoint): void;
}

export class RunThread {
  readonly #entry: URL;
  #worker: Worker | undefined;

  constructor(entry: URL = ENTRY) {
    this.#entry = entry;
  }

  /** Gives the reason if the run failed. */
  async play(order: RunOrder, listener: RunListener): Promise<string | undefined> {
    const worker = (this.#worker ??= this.#start());
    let reason = "Its thread stopped unexpectedly.";
    const { promise, resolve, reject } = deferred<string | undefined>();
    const onError = (error: unknown): void => void (reason = explain(error));
    const onExit = (): void => resolve(reason);
    const onNews = (news: RunNews): void => {
      try {
        if (news.type === "day") listener.onDay(news.day);
        else if (news.type === "refused") resolve(news.reason);
        else listener.keep(news);
        if (news.type === "finished") resolve(undefined);
      } catch (error) {
        reject(error);
      }
    };
    worker.on("message", onNews).on("error", onError).on("exit", onExit).postMessage(order);
    return promise.finally(() => worker.off("message", onNews).off("error", onError).off("exit", onExit));
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#entry.pathname.endsWith(".ts") ? SOURCE_LOADER : this.#entry, {
      workerData: { entry: this.#entry.href },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: LAB_LIMITS.threadHeapMb },
    });
    // Between runs, an error has no run to fail.
    return worker.on("error", () => {}).on("exit", () => (this.#worker = undefined));
  }
}

function explain(error: unknown): string {
  const { code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  const isMemory = code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed/i.test(message);
  return isMemory ? "It ran out of memory. Lower --jobs, or use a smaller world." : `It hit a fault: ${message}`;
}

/** Promise.withResolvers, which Node 20 lacks. */
function deferred<Value>(): {
  promise: Promise<Value>;
  resolve(this: void, value: Value): void;
  reject(this: void, error: unknown): void;
} {
  let resolve!: (value: Value) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Value>((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}
