/** Loops of water: a lake's edge, a brook and the sea. */
import { seededRandom } from "../random.ts";
import { layer, struck, through, tone, wash, type Layer } from "./synth.ts";

/** A bubble rises in pitch, and the smaller it is, the higher and shorter. */
function bubbles(seconds: number, perSecond: number, lowest: number, highest: number, seed: number): Layer[] {
  const random = seededRandom(seed);
  return Array.from({ length: Math.round((seconds + 1) * perSecond) }, (): Layer => {
    const hertz = lowest * (highest / lowest) ** random(0, 1);
    const voice = {
      seconds: 0.012 + 28 / hertz,
      hertz: through(hertz, hertz * random(1.2, 1.7)),
      loudness: struck(0.12, 3),
    };
    return [random(0, seconds + 0.85), tone(voice), random(0.35, 1) ** 3 * 0.7];
  });
}

function ripple(turn: number): number {
  return 0.2 + (0.5 + 0.5 * Math.sin(5 * turn - 1.4 + Math.sin(2 * turn))) ** 3 * (0.65 + 0.15 * Math.sin(3 * turn));
}

export function lapping(seconds: number): Float32Array {
  return layer(
    [0, wash(seconds, (turn) => 380 + 620 * ripple(turn), ripple, 1.3, 70)],
    ...bubbles(seconds, 2.2, 300, 700, 71),
  );
}

export function brook(seconds: number): Float32Array {
  const rush = wash(
    seconds,
    (turn) => 1100 + 160 * Math.sin(17 * turn),
    () => 1,
    0.9,
    72,
  );
  return layer([0, rush, 0.5], ...bubbles(seconds, 75, 420, 2200, 73));
}

/** Two waves to a loop, each rising faster than it draws back. */
function breaker(turn: number): number {
  const wave = 2 * turn - 1.2;
  return 0.22 + (0.5 + 0.5 * Math.sin(wave + 0.6 * Math.sin(wave))) ** 2 * (0.68 + 0.1 * Math.sin(turn));
}

export function surf(seconds: number): Float32Array {
  return layer(
    [0, wash(seconds, (turn) => 200 + 420 * breaker(turn), breaker, 0.8, 74)],
    [
      0,
      wash(
        seconds,
        () => 2200,
        (turn) => breaker(turn - 0.35) ** 2,
        0.8,
        75,
      ),
      0.4,
    ],
  );
}
