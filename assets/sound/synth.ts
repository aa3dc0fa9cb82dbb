/** A small synthesiser: tones and filtered noise, layered into mono samples. Times are in seconds. */
import { seededRandom } from "../random.ts";

export const SAMPLE_RATE = 44_100;

/** A value over the life of a voice, from 0 (its start) to 1 (its end). */
export type Curve = (progress: number) => number;

export interface Voice {
  seconds: number;
  hertz: Curve;
  loudness: Curve;
}

export type Layer = readonly [start: number, samples: Float32Array, gain?: number];

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Eases through evenly spaced values. */
export function through(...values: number[]): Curve {
  return (progress: number): number => {
    const position = progress * (values.length - 1);
    const index = Math.floor(position);
    const eased = (1 - Math.cos(Math.PI * (position - index))) / 2;
    return values[index] + ((values.at(index + 1) ?? values[index]) - values[index]) * eased;
  };
}

/** Rises over a share of the voice, then dies away to exactly nothing. */
export function struck(attack: number, damping = 4): Curve {
  const rise = through(0, 1);
  return (progress: number): number =>
    rise(Math.min(1, progress / attack)) * Math.exp(-damping * progress) * (1 - progress ** 4);
}

/** A pitched voice, with the strengths of its harmonics from the first up. */
export function tone({ seconds, hertz, loudness }: Voice, harmonics: readonly number[] = [1]): Float32Array {
  const samples = new Float32Array(toSamples(seconds));
  let phase = 0;
  for (let index = 0; index < samples.length; index++) {
    const progress = index / samples.length;
    phase += (2 * Math.PI * hertz(progress)) / SAMPLE_RATE;
    let wave = 0;
    for (let order = 0; order < harmonics.length; order++) wave += harmonics[order] * Math.sin(phase * (order + 1));
    samples[index] = wave * loudness(progress);
  }
  return samples;
}

/** Noise round a pitch, through two band-pass filters so that no hiss is left. More focus is a narrower band. */
export function noise({ seconds, hertz, loudness }: Voice, focus: number, seed: number): Float32Array {
  const random = seededRandom(seed);
  const samples = new Float32Array(toSamples(seconds));
  const filters = [0, 1].map(() => ({ low: 0, band: 0 }));
  for (let index = 0; index < samples.length; index++) {
    const progress = index / samples.length;
    const step = 2 * Math.sin((Math.PI * hertz(progress)) / SAMPLE_RATE);
    let wave = random(-1, 1);
    for (const filter of filters) {
      filter.low += step * filter.band;
      filter.band += step * (wave - filter.low - filter.band / focus);
      wave = filter.band / focus;
    }
    samples[index] = wave * loudness(progress);
  }
  return withPeak(samples, 1);
}

export function layer(...layers: Layer[]): Float32Array {
  const mixed = new Float32Array(Math.max(...layers.map(([start, samples]) => toSamples(start) + samples.length)));
  for (const [start, samples, gain = 1] of layers) {
    const offset = toSamples(start);
    for (let index = 0; index < samples.length; index++) mixed[offset + index] += samples[index] * gain;
  }
  return mixed;
}

/** Adds the soft, scattered echoes of the open air. */
export function outdoors(dry: Float32Array, tailSeconds: number, wetness: number, seed = 1): Float32Array {
  const random = seededRandom(seed);
  const echoes = Array.from({ length: 48 }, (): Layer => {
    const lateness = random(0.04, 1);
    return [lateness * tailSeconds, dry, wetness * 0.3 * Math.exp(-4.5 * lateness) * Math.sign(random(-1, 1))];
  });
  return layer([0, dry], ...echoes);
}

export function withPeak(samples: Float32Array, peak: number): Float32Array {
  const gain = peak / samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => sample * gain);
}

/** Cuts to a length. What ran past it fades out over the start, at constant power, so that it repeats with no seam. */
export function looped(samples: Float32Array, seconds: number): Float32Array {
  const length = toSamples(seconds);
  const overlap = samples.length - length;
  const loop = samples.slice(0, length);
  for (let index = 0; index < overlap; index++) {
    const angle = ((index / overlap) * Math.PI) / 2;
    loop[index] = samples[index] * Math.sin(angle) + samples[length + index] * Math.cos(angle);
  }
  return loop;
}

const OVERLAP_SECONDS = 1;

/** Noise for a loop of this length, with the overlap that `looped` needs. Its curves take radians round the loop. */
export function wash(seconds: number, hertz: Curve, loudness: Curve, focus: number, seed: number): Float32Array {
  const turns = (2 * Math.PI * (seconds + OVERLAP_SECONDS)) / seconds;
  const voice: Voice = {
    seconds: seconds + OVERLAP_SECONDS,
    hertz: (progress) => hertz(progress * turns),
    loudness: (progress) => loudness(progress * turns),
  };
  return noise(voice, focus, seed);
}

/** Lays sounds round a loop of this length: what runs past its end comes in at its start. */
export function round(seconds: number, ...layers: Layer[]): Float32Array {
  const loop = new Float32Array(toSamples(seconds));
  const mixed = layer(...layers);
  for (let index = 0; index < mixed.length; index++) loop[index % loop.length] += mixed[index];
  return loop;
}
