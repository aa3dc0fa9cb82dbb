/** Starts a thread from TypeScript source, in development and tests. Threads do not inherit their parent's loader. */
import { workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register();
await import(workerData.entry);
