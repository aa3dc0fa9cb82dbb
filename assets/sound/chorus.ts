/** Loops of the small life that is only heard: songbirds, crickets and frogs. */
import { seededRandom } from "../random.ts";
import { layer, outdoors, round, through, tone, type Layer } from "./synth.ts";

export function birds(seconds: number, side: number): Float32Array {
  // When, which song, how loud, and where from left (0) to right (1).
  const calls: [number, Float32Array, number, number][] = [
    [0.8, warble(1), 1, 0.25],
    [3.6, whistle(1), 0.7, 0.8],
    [5.4, whistle(0.97), 0.55, 0.8],
    [8.3, trill(), 0.5, 0.6],
    [10.9, warble(1.09), 0.6, 0.15],
    [13.2, dove(), 0.6, 0.7],
    [16.6, warble(0.92), 0.8, 0.85],
    [19.1, trill(), 0.35, 0.2],
    [21.7, whistle(1.12), 0.5, 0.35],
    [24.2, warble(1.18), 0.4, 0.55],
    [26.5, whistle(0.89), 0.6, 0.1],
  ];
  const heard = calls.map(([start, song, gain, pan]): Layer => {
    return [start, outdoors(song, 0.6, 0.45, 20 + side), gain * Math.sqrt(side === 0 ? 1 - pan : pan)];
  });
  return round(seconds, ...heard);
}

export function crickets(seconds: number): Float32Array {
  const random = seededRandom(80);
  // Its pitch, its chirps to a loop, and how loud it is.
  const singers = [
    [3900, 9, 1],
    [4300, 11, 0.55],
    [3500, 7, 0.4],
  ];
  const chirps = singers.flatMap(([hertz, count, gain]) => {
    const chirp = outdoors(pulsed(0.13, 4, [hertz, hertz * 0.985], [1]), 0.25, 0.5, count);
    return Array.from({ length: count }, (_, turn): Layer => [
      ((turn + random(0.1, 0.3)) * seconds) / count,
      chirp,
      gain,
    ]);
  });
  return round(seconds, ...chirps);
}

export function frogs(seconds: number): Float32Array {
  const random = seededRandom(81);
  const croaks = Array.from({ length: 13 }, (_, croak): Layer => {
    const hertz = [250, 330, 430][croak % 3] * random(0.96, 1.04);
    const throat = [0.5, 0.8, 1, 0.4, 0.15];
    const ribbit = layer(
      [0, pulsed(0.15, 6, [hertz, hertz * 1.1], throat)],
      [0.19, pulsed(0.09, 4, [hertz * 1.15, hertz * 1.3], throat), 0.8],
    );
    return [((croak + random(0.2, 0.9)) * seconds) / 13.6, outdoors(ribbit, 0.4, 0.4, croak + 1), random(0.4, 1)];
  });
  return round(seconds, ...croaks);
}

function pulsed(seconds: number, pulses: number, pitches: number[], harmonics: number[]): Float32Array {
  const loudness = (progress: number): number =>
    Math.sin(Math.PI * progress * pulses) ** 2 * Math.sin(Math.PI * progress);
  return tone({ seconds, hertz: through(...pitches), loudness }, harmonics);
}

function note(seconds: number, ...pitches: number[]): Float32Array {
  return tone({ seconds, hertz: through(...pitches), loudness: through(0, 1, 0.7, 0) }, [1, 0.04]);
}

function warble(key: number): Float32Array {
  const sing = (seconds: number, ...pitches: number[]): Float32Array =>
    note(seconds, ...pitches.map((hertz) => hertz * key));
  return layer(
    [0, sing(0.13, 2200, 2900, 2600), 0.7],
    [0.19, sing(0.1, 3100, 2400)],
    [0.33, sing(0.1, 3100, 2400)],
    [0.5, sing(0.22, 2000, 2700, 2300, 2900), 0.8],
    [0.8, sing(0.16, 3300, 3500, 2700), 0.6],
  );
}

function whistle(key: number): Float32Array {
  return layer([0, note(0.3, 3150 * key, 3250 * key, 3150 * key)], [0.38, note(0.36, 2700 * key, 2620 * key), 0.85]);
}

function trill(): Float32Array {
  const chirps = Array.from({ length: 11 }, (_, chirp): Layer => {
    return [chirp * 0.072, note(0.05, 4000 - chirp * 50, 3000 - chirp * 40), Math.sin((Math.PI * (chirp + 1)) / 12)];
  });
  return layer(...chirps);
}

function dove(): Float32Array {
  return layer([0, note(0.55, 470, 620, 560)], [0.8, note(0.4, 520, 495), 0.7], [1.35, note(0.4, 515, 490), 0.6]);
}
