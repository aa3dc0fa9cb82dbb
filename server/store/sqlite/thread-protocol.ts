/** What passes between the server and the store's thread. */
import type { StoreCalls, StoreTrouble } from "../store.ts";

export interface StoreOptions {
  /** An absolute path. */
  folder: string;
  maxBytes: number;
}

export type CallName = keyof StoreCalls;

export interface StoreRequest {
  name: CallName | "close";
  input: unknown[];
}

export interface Failure {
  trouble: StoreTrouble;
  message: string;
  /** In SQLite's words, for the operator's log. */
  detail: string;
}

/** The first says how opening went. After that there is one for each call, in the order of the calls. */
export type StoreAnswer = { output: unknown } | { failure: Failure } | { refusal: string };
