/** Plays legs of a trial, off the page's thread. It is the only part of the client that has the engine. */
import "../no-eval.ts";
import { RULES_VERSION } from "../../shared/sim/save/header.ts";
import { playLeg } from "../../shared/sim/trial.ts";
import type { WorkerAnswer, WorkerRequest } from "./players.ts";

function answer(message: WorkerAnswer): void {
  self.postMessage(message, {});
}

self.addEventListener("message", ({ data: { leg, rulesVersion } }: MessageEvent<WorkerRequest>) => {
  try {
    if (rulesVersion !== RULES_VERSION) throw new Error("The server has been upgraded. Reload the page.");
    answer({ result: playLeg(leg, () => answer({ day: true })) });
  } catch (error) {
    answer({ failure: error instanceof Error ? error.message : String(error) });
  }
});
