/** Gives a test the page's clock, so that nothing depends on the machine's speed, and a count of the effects shown. */
import { Particles } from "../../../../client/world/effects/particles.ts";

declare global {
  var effectsShown: number;
  /** From now on every turn of the page's loop seems to take this long. */
  var setFrameMs: (frameMs: number) => void;
  /** A minute goes by with no frame, as in a hidden tab. Only after `setFrameMs`. */
  var passMinuteUnseen: () => void;
}

let nowMs: number | null = null;
let stepMs = 0;

function turn(): void {
  nowMs = (nowMs ?? 0) + stepMs;
  requestAnimationFrame(turn);
}

globalThis.setFrameMs = (frameMs): void => {
  stepMs = frameMs;
  if (nowMs !== null) return;
  nowMs = performance.now();
  performance.now = (): number => nowMs ?? 0;
  turn();
};

globalThis.passMinuteUnseen = (): void => void (nowMs = (nowMs ?? 0) + 60_000);

globalThis.effectsShown = 0;
const emit = Reflect.get(Particles.prototype, "emit");
Particles.prototype.emit = function (...given): void {
  globalThis.effectsShown++;
  emit.apply(this, given);
};
