/** The sound recipes, measured as samples. */
import { describe, expect, it } from "vitest";
import { layOutEffects } from "../../assets/build/sounds.ts";
import { LOOP_NAMES, SOUND_NAMES } from "../../assets/catalogue.ts";
import { renderEffect } from "../../assets/sound/effects.ts";
import { renderLoop } from "../../assets/sound/loops.ts";
import { toSamples } from "../../assets/sound/synth.ts";

function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function rms(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

function steps(samples: Float32Array): Float32Array {
  return samples.subarray(1).map((sample, index) => sample - samples[index]);
}

describe.each(SOUND_NAMES)("the sound %s", (name) => {
  const samples = renderEffect(name);

  it("is audible and leaves headroom for others", () => {
    expect(rms(samples)).toBeGreaterThan(0.02);
    expect(peak(samples)).toBeLessThan(0.4);
  });

  it("has no click at its start, middle or end", () => {
    expect(peak(samples.subarray(0, 4))).toBeLessThan(0.002);
    expect(peak(samples.subarray(-4))).toBeLessThan(0.002);
    expect(peak(steps(samples))).toBeLessThan(peak(samples) * 0.4);
  });

  it("is the same in every build", () => {
    expect(Buffer.from(renderEffect(name).buffer).equals(Buffer.from(samples.buffer))).toBe(true);
  });
});

it("puts each sound inside its span of the sprite, with silence between spans", () => {
  const { samples, spans } = layOutEffects();
  for (const name of SOUND_NAMES) {
    const [startMs, durationMs] = spans[name];
    const span = samples.subarray(toSamples(startMs / 1000), toSamples((startMs + durationMs) / 1000));
    expect(peak(span), name).toBe(peak(renderEffect(name)));
    span.fill(0);
  }
  expect(peak(samples)).toBe(0);
});

it.each(LOOP_NAMES)("keeps the loop of %s quiet, and joins its end to its start", (name) => {
  for (const loop of renderLoop(name)) {
    expect(peak(loop)).toBeLessThan(0.12);
    expect(rms(loop)).toBeGreaterThan(0.003);
    const [before, after] = [loop.subarray(-100), loop.subarray(0, 100)];
    // Across the seam it moves no further in one sample than it does just beside it.
    const beside = Math.max(peak(steps(before)), peak(steps(after)));
    expect(Math.abs(after[0] - before[99])).toBeLessThanOrEqual(beside);
    // Waves and chirps come and go, so the seam's change of level is set against the rest of the loop's.
    const window = toSamples(0.25);
    const levels = Float32Array.from({ length: loop.length / window }, (_, at) =>
      rms(loop.subarray(at * window, (at + 1) * window)),
    );
    expect(Math.abs(levels[0] - levels[levels.length - 1])).toBeLessThan(peak(steps(levels)));
  }
});
