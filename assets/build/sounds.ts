/** Builds the sound recipes into three MP3 files: a sprite of effects, the ambience, and the weather. */
import { createMp3Encoder } from "wasm-media-encoders";
import { SOUND_NAMES, WEATHER_SOUNDS, type AudioSpan, type SoundBank } from "../catalogue.ts";
import { AMBIENCE_SECONDS, renderAmbience } from "../sound/ambience.ts";
import { renderEffect } from "../sound/effects.ts";
import { layer, SAMPLE_RATE, toSamples, type Layer } from "../sound/synth.ts";
import { renderWeather, WEATHER_SECONDS } from "../sound/weather.ts";
import type { Bundle } from "./bundle.ts";

/** MP3 delays everything by about 25 ms, and decoders differ on removing that, so spans run on a little. */
const DELAY_ALLOWANCE_MS = 60;
const GAP_MS = 200;
/** The loop is continued past both its ends, so that it closes wherever the delay puts it. */
const LOOP_MARGIN_MS = 500;

export async function buildSounds(): Promise<Bundle<Pick<SoundBank, "effects" | "ambienceLoop" | "weatherLoops">>> {
  const { samples, spans } = layOutEffects();
  const effects = await encode([samples]);
  const ambience = await encode(renderAmbience().map(withLoopMargins));
  const weatherMs = WEATHER_SECONDS * 1000;
  const startMs = (turn: number): number => turn * (weatherMs + 2 * LOOP_MARGIN_MS);
  const loops = WEATHER_SOUNDS.map((name, turn): Layer => [startMs(turn) / 1000, withLoopMargins(renderWeather(name))]);
  const weather = await encode([layer(...loops)]);
  const loopSpans = WEATHER_SOUNDS.map((name, turn) => [name, [startMs(turn) + LOOP_MARGIN_MS, weatherMs]]);
  return {
    data: {
      effects: spans,
      ambienceLoop: [LOOP_MARGIN_MS, AMBIENCE_SECONDS * 1000],
      weatherLoops: Object.fromEntries(loopSpans) as SoundBank["weatherLoops"],
    },
    files: [
      { urlField: "effectsUrl", name: "effects.mp3", mimeType: "audio/mpeg", bytes: effects },
      { urlField: "ambienceUrl", name: "ambience.mp3", mimeType: "audio/mpeg", bytes: ambience },
      { urlField: "weatherUrl", name: "weather.mp3", mimeType: "audio/mpeg", bytes: weather },
    ],
  };
}

export function layOutEffects(): { samples: Float32Array; spans: SoundBank["effects"] } {
  const layers: Layer[] = [];
  const spans: Record<string, AudioSpan> = {};
  let startMs = GAP_MS;
  for (const name of SOUND_NAMES) {
    const samples = renderEffect(name);
    const durationMs = Math.ceil((samples.length / SAMPLE_RATE) * 1000) + DELAY_ALLOWANCE_MS;
    layers.push([startMs / 1000, samples]);
    spans[name] = [startMs, durationMs];
    startMs += durationMs + GAP_MS;
  }
  return { samples: layer(...layers, [startMs / 1000, new Float32Array()]), spans };
}

function withLoopMargins(loop: Float32Array): Float32Array {
  const margin = toSamples(LOOP_MARGIN_MS / 1000);
  return new Float32Array(loop.length + 2 * margin).map(
    (_, index) => loop[(index - margin + loop.length) % loop.length],
  );
}

async function encode(channels: Float32Array[]): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: channels.length === 1 ? 1 : 2, bitrate: 64 });
  // The encoder reuses the memory that it returns.
  const body = encoder.encode(channels).slice();
  return Buffer.concat([body, encoder.finalize()]);
}
