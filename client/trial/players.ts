/** The workers that play a trial's legs. */
import type { Leg, LegResult } from "../../shared/protocol/comparison.ts";

export interface WorkerRequest {
  leg: Leg;
  rulesVersion: number;
}

export type WorkerAnswer = { day: true } | { result: LegResult } | { failure: string };

export interface Player {
  /** One leg at a time. After `stop` it never settles. */
  play(request: WorkerRequest, onDay: () => void): Promise<LegResult>;
  stop(): void;
}

/** Each holds a whole world. One core is left to the page, unless there are only two. */
export function countPlayers(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(4, cores <= 2 ? cores : cores - 1);
}

export function hirePlayer(): Player {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let hear: (answer: WorkerAnswer) => void = () => undefined;
  worker.addEventListener("message", ({ data }: MessageEvent<WorkerAnswer>) => hear(data));
  worker.addEventListener("error", () =>
    hear({ failure: "The comparison stopped. Check that you are online, and try again." }),
  );
  return {
    play: (request, onDay) =>
      new Promise((resolve, reject) => {
        hear = (answer): void => {
          if ("day" in answer) onDay();
          else if ("result" in answer) resolve(answer.result);
          else reject(new Error(answer.failure));
        };
        worker.postMessage(request, {});
      }),
    stop: () => worker.terminate(),
  };
}
