/** Loops of air, rain and fire. */
import { seededRandom } from "../random.ts";
import { layer, noise, struck, through, tone, wash, type Layer } from "./synth.ts";

function steady(seconds: number, hertz: number, focus: number, seed: number): Float32Array {
  return wash(
    seconds,
    () => hertz,
    () => 1,
    focus,
    seed,
  );
}

export function breeze(seconds: number, side: number): Float32Array {
  const gust = (turn: number): number => 0.6 + 0.22 * Math.sin(turn + side * 0.5) + 0.13 * Math.sin(3 * turn + 1);
  const blow = (hertz: number, focus: number, seed: number): Float32Array =>
    wash(seconds, (turn) => hertz * (0.6 + gust(turn) * 0.7), gust, focus, seed + side);
  return layer([0, blow(380, 0.8, 30)], [0, blow(1900, 1, 40), 0.18]);
}

function flutter(turn: number): number {
  const gust = 0.6 + 0.28 * Math.sin(2 * turn) + 0.12 * Math.sin(5 * turn + 2);
  return gust * (1 + 0.2 * Math.sin(83 * turn) * Math.sin(47 * turn) + 0.1 * Math.sin(191 * turn));
}

export function leaves(seconds: number): Float32Array {
  return layer([0, wash(seconds, () => 3000, flutter, 1.2, 45)], [0, wash(seconds, () => 1200, flutter, 1, 46), 0.5]);
}

export function rain(seconds: number): Float32Array {
  const random = seededRandom(50);
  const drops = Array.from({ length: 230 }, (): Layer => {
    const hertz = random(900, 2600);
    const drop = tone({ seconds: 0.022, hertz: through(hertz, hertz * 1.4), loudness: struck(0.1) });
    return [random(0, seconds + 0.9), drop, random(0.3, 1) ** 3 * 0.6];
  });
  return layer([0, steady(seconds, 2800, 0.9, 51), 0.7], [0, steady(seconds, 700, 0.9, 52), 0.4], ...drops);
}

export function fire(seconds: number): Float32Array {
  const random = seededRandom(55);
  const cracks = Array.from({ length: 310 }, (_, crack): Layer => {
    const voice = { seconds: random(0.006, 0.03), hertz: through(random(900, 3800)), loudness: struck(0.05, 5) };
    return [random(0, seconds + 0.9), noise(voice, 1.4, 100 + crack), random(0.35, 1) ** 3];
  });
  return layer([0, steady(seconds, 170, 0.8, 56), 0.55], [0, steady(seconds, 1300, 0.8, 57), 0.1], ...cracks);
}

function squall(turn: number): number {
  return 0.7 + 0.2 * Math.sin(turn) + 0.1 * Math.sin(3 * turn + 1);
}

export function gale(seconds: number): Float32Array {
  const blow = (hertz: number, focus: number, seed: number): Float32Array =>
    wash(seconds, (turn) => hertz * (0.4 + squall(turn)), squall, focus, seed);
  return layer([0, blow(280, 1, 53)], [0, blow(620, 5, 54), 0.45]);
}
