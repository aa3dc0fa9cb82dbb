/** A world's thread: holds the engine's world and answers requests. Any throw but a refusal ends the thread. */
import { parentPort } from "node:worker_threads";
import { SERVED_WORLD_LIMITS } from "../../shared/content/limits.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { applyAct, countLife, createWorld, loadWorld, saveWorld, step, type World } from "../../shared/sim/index.ts";
import { FramePacker } from "./frame-packer.ts";
import type { CallInput, CallName, CallOutput, ThreadAnswer, ThreadRequest } from "./thread-protocol.ts";

let world: World;
let packer: FramePacker;

const calls: { [Name in CallName]: (input: CallInput<Name>) => CallOutput<Name> } = {
  create(recipe) {
    world = createWorld({ ...recipe, limits: SERVED_WORLD_LIMITS });
    packer = new FramePacker(world);
    const { width, height } = world.size;
    return { tick: world.tick, counts: countLife(world), size: { width, height }, rules: world.rules };
  },

  load(save) {
    world = loadWorld(save, SERVED_WORLD_LIMITS);
    packer = new FramePacker(world);
    return null;
  },

  act(act) {
    const { changed } = applyAct(world, act);
    packer.noteAct();
    return { changed, tick: world.tick, counts: countLife(world) };
  },

  frame(request) {
    if (request.isFirst) packer = new FramePacker(world);
    const deadlineMs = performance.now() + request.budgetMs;
    let ticksRun = 0;
    while (ticksRun < request.ticks && (ticksRun === 0 || performance.now() < deadlineMs)) {
      step(world);
      ticksRun++;
    }
    return packer.pack(request, ticksRun);
  },

  save: () => saveWorld(world),
};

function answer<Name extends CallName>({ name, input }: ThreadRequest<Name>): ThreadAnswer {
  try {
    return { output: calls[name](input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", (request: ThreadRequest) => parentPort?.postMessage(answer(request)));
