/** The server's handle on one world's thread. However the thread fails, the server hears of it once, as a fault. */
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { ServerLimits } from "../limits.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { CallInput, CallName, CallOutput, ThreadAnswer, ThreadRequest } from "./thread-protocol.ts";

/** The .ts beside this file when run from source, and the .js when built. */
export const WORLD_WORKER = new URL(`./world-worker${extname(import.meta.url)}`, import.meta.url);

/** The watchdog counts checks rather than time, so that a laptop waking from sleep does not look like a hang. */
const CHECKS_BEFORE_HANG = 10;

export interface HostSettings {
  limits: ServerLimits;
  /** The module that each world's thread runs, or what supplies the threads. */
  workerEntry: URL | (() => Worker);
  /** Every thread that this server has running. */
  threads: Set<WorldThread>;
}

/** Its message completes the sentence "This world has stopped because …". */
export class ThreadFault extends Error {
  override readonly name = "ThreadFault";
}

export class WorldThread {
  onFault: ((fault: ThreadFault) => void) | null = null;

  readonly #worker: Worker;
  readonly #limits: ServerLimits;
  readonly #threads: Set<WorldThread>;
  #waiting: { resolve(output: unknown): void; reject(error: Error): void } | null = null;
  #stopped = false;

  constructor({ limits, workerEntry, threads }: HostSettings) {
    if (threads.size >= limits.awakeWorlds) {
      throw new StatusRefusal(
        Status.tooMany,
        "Too many worlds are awake on this server just now. Try again in a moment.",
      );
    }
    this.#limits = limits;
    this.#threads = threads;
    this.#worker = workerEntry instanceof URL ? startWorker(workerEntry, limits) : workerEntry();
    threads.add(this);
    this.#worker.on("message", (answer: ThreadAnswer) => {
      if ("refusal" in answer) this.#waiting?.reject(new Refusal(answer.refusal));
      else this.#waiting?.resolve(answer.output);
    });
    this.#worker.on("error", (cause: NodeJS.ErrnoException | undefined) => {
      const isMemory = cause?.code === "ERR_WORKER_OUT_OF_MEMORY";
      this.#fail(isMemory ? "it ran out of memory" : "its simulation hit a fault", cause);
    });
    this.#worker.on("exit", () => this.#fail("its simulation stopped unexpectedly"));
  }

  /** The caller waits for each answer before it asks again. */
  async call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>> {
    if (this.#stopped) throw new ThreadFault("its simulation was stopped");
    const allowedMs =
      name === "deed" || name === "advance" ? this.#limits.threadAnswerMs : this.#limits.threadWholeWorldMs;
    let checks = 0;
    const watchdog = setInterval(() => {
      if (++checks >= CHECKS_BEFORE_HANG) this.#fail("its simulation stopped answering");
    }, allowedMs / CHECKS_BEFORE_HANG);
    try {
      return (await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#worker.postMessage({ name, input } satisfies ThreadRequest<Name>);
      })) as CallOutput<Name>;
    } finally {
      clearInterval(watchdog);
      this.#waiting = null;
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#threads.delete(this);
    this.#waiting?.reject(new ThreadFault("its simulation was stopped"));
    void this.#worker.terminate();
  }

  #fail(reason: string, cause?: unknown): void {
    if (this.#stopped) return;
    const fault = new ThreadFault(reason, { cause });
    this.#waiting?.reject(fault);
    this.stop();
    this.onFault?.(fault);
  }
}

function startWorker(entry: URL, limits: ServerLimits): Worker {
  const isSource = entry.pathname.endsWith(".ts");
  return new Worker(isSource ? new URL("./typescript-worker.mjs", import.meta.url) : entry, {
    workerData: { entry: entry.href },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: limits.threadHeapMb },
  });
}
