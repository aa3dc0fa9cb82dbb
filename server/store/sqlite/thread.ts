/** The server's handle on the store's thread. However the thread ends, every call that waits on it is rejected. */
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { StoreError } from "../store.ts";
import type { CallName, StoreAnswer, StoreOptions, StoreRequest } from "./thread-protocol.ts";

const ENTRY = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
const SOURCE_LOADER = new URL("../../host/typescript-worker.mjs", import.meta.url);

export class StoreThread {
  readonly opened: Promise<unknown>;
  hasEnded = false;
  readonly #worker: Worker;
  readonly #ended: Promise<void>;
  readonly #waiting: { resolve(output: unknown): void; reject(error: Error): void }[] = [];
  #lastWords: Error | undefined;

  constructor(options: StoreOptions) {
    this.#worker = new Worker(ENTRY.pathname.endsWith(".ts") ? SOURCE_LOADER : ENTRY, {
      workerData: { entry: ENTRY.href, options },
      execArgv: [],
    });
    this.opened = this.#nextAnswer();
    // A thread that replaces a dead one reports a failure to open through its calls.
    this.opened.catch(() => {});
    this.#worker.on("message", (answer: StoreAnswer) => this.#hear(answer));
    this.#worker.on("error", (error: Error) => (this.#lastWords = error));
    this.#ended = new Promise((resolve) => this.#worker.once("exit", () => resolve(this.#end())));
  }

  call(name: CallName, input: unknown[]): Promise<unknown> {
    this.#worker.postMessage({ name, input } satisfies StoreRequest);
    return this.#nextAnswer();
  }

  /** libsql keeps its files, and so its locks, until the thread has gone. */
  close(): Promise<void> {
    this.#worker.postMessage({ name: "close", input: [] } satisfies StoreRequest);
    return this.#ended;
  }

  #nextAnswer(): Promise<unknown> {
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #hear(answer: StoreAnswer): void {
    if ("refusal" in answer) this.#lastWords = new Refusal(answer.refusal);
    else if ("output" in answer) this.#waiting.shift()?.resolve(answer.output);
    else {
      const { trouble, message, detail } = answer.failure;
      this.#waiting.shift()?.reject(new StoreError(trouble, message, { cause: new Error(detail) }));
    }
  }

  #end(): void {
    this.hasEnded = true;
    const cause = this.#lastWords;
    const error =
      cause instanceof Refusal ? cause : new StoreError("failed", "the server's storage stopped", { cause });
    for (const call of this.#waiting.splice(0)) call.reject(error);
  }
}
