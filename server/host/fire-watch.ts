/** Decides when to pack a world's fires. Everybody is sent all of them, so a larger picture goes out less often. */
import { packBurns, type World } from "../../shared/sim/index.ts";

const BYTES_PER_MS = 8;
/** Flames move twice a second at the usual speed. */
const FLAMES_MS = 450;
const SCORCH_MS = 2000;
const ACT_MS = 100;

export class FireWatch {
  #packedAtMs = -Infinity;
  #packedBytes = 0;
  #packedTick = -1;
  #hadFlames = false;
  #hasActed = false;

  noteAct(): void {
    this.#hasActed = true;
  }

  /** Null when what was last sent will do. A world that has stopped is shown exactly as it stands. */
  takeTurn(world: World, isStopped: boolean, nowMs: number): Uint8Array | null {
    const { burning, scorched } = world.fire;
    const isUnchanged = world.tick === this.#packedTick && !this.#hasActed;
    if (this.#packedTick >= 0 && (isUnchanged || (scorched.length === 0 && this.#packedBytes === 0))) return null;
    const periodMs = this.#hasActed ? ACT_MS : this.#hadFlames ? FLAMES_MS : SCORCH_MS;
    if (!isStopped && nowMs - this.#packedAtMs < Math.max(periodMs, this.#packedBytes / BYTES_PER_MS)) return null;
    const bytes = packBurns(world);
    this.#packedAtMs = nowMs;
    this.#packedBytes = bytes.length;
    this.#packedTick = world.tick;
    this.#hadFlames = burning.length > 0;
    this.#hasActed = false;
    return bytes;
  }
}
