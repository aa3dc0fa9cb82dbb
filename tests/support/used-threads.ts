/**
 * Hands the thread of a world that has stopped to the next world. A new thread spends about half a second of processor
 * time on loading and compiling the engine, which is more than most tests then ask of it.
 */
import { EventEmitter } from "node:events";
import { Worker } from "node:worker_threads";

const MOST_SPARES = 6;

/** Stands for a worker until it is terminated. One that is then in the middle of a request really ends. */
class Loan extends EventEmitter {
  readonly #worker: Worker;
  readonly #spares: Worker[];
  #isAtRest = true;
  #isOver = false;

  constructor(worker: Worker, spares: Worker[]) {
    super();
    this.#worker = worker;
    this.#spares = spares;
    worker.ref();
    for (const event of ["message", "error", "exit"]) {
      worker.on(event, (news) => {
        this.#isAtRest = event === "message";
        this.emit(event, news);
      });
    }
  }

  postMessage(...request: Parameters<Worker["postMessage"]>): void {
    this.#isAtRest = false;
    this.#worker.postMessage(...request);
  }

  async terminate(): Promise<void> {
    if (this.#isOver) return;
    this.#isOver = true;
    if (!this.#isAtRest || this.#spares.length >= MOST_SPARES) {
      await this.#worker.terminate();
      return;
    }
    for (const event of ["message", "error", "exit"]) this.#worker.removeAllListeners(event);
    this.#worker.unref();
    this.#spares.push(this.#worker);
  }
}

/** For a server's `workerEntry`. */
export function usedThreadsOf(entry: URL): () => Loan {
  const spares: Worker[] = [];
  return () => new Loan(spares.pop() ?? new Worker(entry, { execArgv: [] }), spares);
}
