/** Builds the sound recipes into MP3 files: a sprite of effects, and one for each loop. */
import { createMp3Encoder } from "wasm-media-encoders";
import { LOOP_NAMES, SOUND_NAMES, type AudioSpan, type SoundSpans } from "../catalogue.ts";
import { renderEffect } from "../sound/effects.ts";
import { renderLoop } from "../sound/loops.ts";
import { layer, SAMPLE_RATE, toSamples, type Layer } from "../sound/synth.ts";
import type { Bundle, BundleFile } from "./bundle.ts";

/** MP3 delays everything by about 25 ms, and decoders differ on removing that, so spans run on a little. */
const DELAY_ALLOWANCE_MS = 60;
const GAP_MS = 200;
/** The loop is continued past both its ends, so that it closes wherever the delay puts it. */
const LOOP_MARGIN_MS = 250;

export async function buildSounds(): Promise<Bundle<SoundSpans>> {
  const { samples, spans } = layOutEffects();
  const files = [await encode("effects", [samples], 64)];
  const loops: Record<string, AudioSpan> = {};
  for (const name of LOOP_NAMES) {
    const channels = renderLoop(name);
    loops[name] = [LOOP_MARGIN_MS, (channels[0].length / SAMPLE_RATE) * 1000];
    files.push(await encode(name, channels.map(withLoopMargins), channels.length === 1 ? 48 : 64));
  }
  return { data: { effects: spans, loops }, files };
}

export function layOutEffects(): { samples: Float32Array; spans: SoundSpans["effects"] } {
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

async function encode(name: string, channels: Float32Array[], bitrate: 48 | 64): Promise<BundleFile> {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: channels.length === 1 ? 1 : 2, bitrate });
  // The encoder reuses the memory that it returns.
  const body = encoder.encode(channels).slice();
  const bytes = Buffer.concat([body, encoder.finalize()]);
  return { urlField: `${name}Url`, name: `${name}.mp3`, mimeType: "audio/mpeg", bytes };
}
