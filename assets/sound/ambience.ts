/** A stereo loop of breeze, leaves and a few birds, whose end runs into its start. */
import { layer, looped, noise, outdoors, through, tone, type Layer } from "./synth.ts";

export const AMBIENCE_SECONDS = 32;
const OVERLAP_SECONDS = 1;

export type Stereo = [left: Float32Array, right: Float32Array];

export function renderAmbience(): Stereo {
  // When, which song, how loud, and where from left (0) to right (1).
  const calls: [number, Float32Array, number, number][] = [
    [2.2, warble(1), 0.05, 0.25],
    [8.1, whistle(1), 0.035, 0.8],
    [10, whistle(0.97), 0.028, 0.8],
    [16.4, trill(), 0.025, 0.6],
    [21.3, warble(1.09), 0.03, 0.15],
    [26.6, dove(), 0.03, 0.7],
  ];
  const channel = (side: 0 | 1): Float32Array => {
    const birds = calls.map(([start, song, gain, pan]): Layer => [
      start,
      outdoors(song, 0.6, 0.45, 20 + side),
      gain * Math.sqrt(side === 0 ? 1 - pan : pan),
    ]);
    return layer([0, wind(380, 0.8, 30 + side), 0.055], [0, wind(1900, 1, 40 + side), 0.012], ...birds);
  };
  return [channel(0), channel(1)];
}

function wind(hertz: number, focus: number, seed: number): Float32Array {
  const seconds = AMBIENCE_SECONDS + OVERLAP_SECONDS;
  const gust = (progress: number): number => {
    const turn = (2 * Math.PI * progress * seconds) / AMBIENCE_SECONDS;
    return (
      0.6 + 0.22 * Math.sin(3 * turn + (seed % 2) * 0.5) + 0.13 * Math.sin(5 * turn + 1) + 0.05 * Math.sin(11 * turn)
    );
  };
  const samples = noise(
    { seconds, hertz: (progress) => hertz * (0.6 + gust(progress) * 0.7), loudness: gust },
    focus,
    seed,
  );
  return looped(samples, AMBIENCE_SECONDS);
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
