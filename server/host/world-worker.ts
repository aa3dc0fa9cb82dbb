/** A world's thread: answers requests about its simulation. Any throw but a refusal ends the thread. */
import { parentPort } from "node:worker_threads";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { paintThumbnail, pictureTerrain, treeOfLife, writePayload } from "../../shared/sim/index.ts";
import { answerQuestion } from "./questions.ts";
import { Simulation } from "./simulation.ts";
import type { CallInput, CallName, CallOutput, Snapshot, ThreadAnswer, ThreadRequest } from "./thread-protocol.ts";

let simulation: Simulation;

const calls: { [Name in CallName]: (input: CallInput<Name>) => CallOutput<Name> } = {
  create: (origin) => (simulation = Simulation.create(origin)).description,
  load: (stored) => (simulation = Simulation.load(stored)).status,
  describe: () => simulation.description,
  deed: ({ deed, playerName }) => simulation.logbook.blame(playerName, () => simulation.apply(deed)),
  advance: (request) => simulation.advance(request),
  snapshot: () => simulation.snapshot(),
  payload: () => writePayload(simulation.world),
  log: (name) => simulation.logbook.read(name),
  terrain: () => pictureTerrain(simulation.world),
  tree: () => JSON.stringify(treeOfLife(simulation.world)),
  ask: (question) => JSON.stringify(answerQuestion(simulation, question)),
  paint: () => paintThumbnail(simulation.world),
};

function answer<Name extends CallName>({ name, input }: ThreadRequest<Name>): ThreadAnswer {
  try {
    return { output: calls[name](input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/** A snapshot's megabytes are made for it alone, so they change hands, where a message would copy them twice. */
function buffersOf({ payload, logbook }: Snapshot): ArrayBuffer[] {
  return [payload.buffer, logbook.buffer] as ArrayBuffer[];
}

parentPort?.on("message", (request: ThreadRequest) => {
  const reply = answer(request);
  const isSnapshot = request.name === "snapshot" && "output" in reply;
  parentPort?.postMessage(reply, isSnapshot ? buffersOf(reply.output as Snapshot) : []);
});
