/** Spectators in a process of their own, so that their decoding does not delay the clients that are being timed. */
import { fork } from "node:child_process";
import { once } from "node:events";

export interface Seat {
  root: string;
  chunks: number[];
}

/** With `panEveryMs`, one after another takes some other seat's view. The first stays where it is. */
export type Order = { type: "join"; id: string; seats: Seat[]; panEveryMs?: number } | { type: "leave" };

/** Resolves once the order has been carried out. */
export type Command = (order: Order) => Promise<unknown>;

export async function withSpectators<Result>(work: (command: Command) => Promise<Result>): Promise<Result> {
  const child = fork("tests/bench/served/spectators-process.ts", { execArgv: ["--import", "tsx"] });
  const exited = once(child, "exit");
  const ended = exited.then(() => Promise.reject(new Error("The spectators' process ended.")));
  const answer = (): Promise<unknown> => Promise.race([once(child, "message"), ended]);
  try {
    await answer();
    return await work((order) => {
      child.send(order);
      return answer();
    });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
  }
}
