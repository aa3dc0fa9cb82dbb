/** The sound recipes, measured as samples. */
import { describe, expect, it } from "vitest";
import { layOutEffects } from "../../assets/build/sounds.ts";
import { SOUND_NAMES, WEATHER_SOUNDS } from "../../assets/catalogue.ts";
import { AMBIENCE_SECONDS, renderAmbience } from "../../assets/sound/ambience.ts";
import { renderEffect } from "../../assets/sound/effects.ts";
import { toSamples } from "../../assets/sound/synth.ts";
import { renderWeather } from "../../assets/sound/weather.ts";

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

it("keeps the ambience quiet, and joins its end to its start", () => {
  for (const channel of renderAmbience()) {
    expect(channel.length).toBe(toSamples(AMBIENCE_SECONDS));
    expect(peak(channel)).toBeLessThan(0.1);
    expect(rms(channel)).toBeGreaterThan(0.004);
    const [start, end] = [channel.subarray(0, toSamples(0.25)), channel.subarray(-toSamples(0.25))];
    expect(Math.abs(start[0] - end[end.length - 1])).toBeLessThan(3 * rms(steps(end)));
    expect(Math.abs(Math.log(rms(start) / rms(end)))).toBeLessThan(0.3);
  }
});

it.each(WEATHER_SOUNDS)("keeps the %s quiet, and joins its end to its start", (name) => {
  const loop = renderWeather(name);
  expect(peak(loop)).toBeLessThan(0.12);
  expect(rms(loop)).toBeGreaterThan(0.008);
  const [start, end] = [loop.subarray(0, toSamples(0.25)), loop.subarray(-toSamples(0.25))];
  expect(Math.abs(start[0] - end[end.length - 1])).toBeLessThan(3 * rms(steps(end)));
  expect(Math.abs(Math.log(rms(start) / rms(end)))).toBeLessThan(0.3);
});
