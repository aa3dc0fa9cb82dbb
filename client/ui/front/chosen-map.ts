/** The heightmap chosen in the new-world form, as the server has read it. */
import { signal } from "@preact/signals";
import { SERVED_MAP_LIMITS } from "../../../shared/content/limits.ts";
import {
  HEIGHT_STEPS,
  type Heightmap,
  type MapEncoding,
  type MapFacts,
  type MapPreview,
} from "../../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import type { MapUpload } from "../../net/api.ts";
import { previewMap } from "../../net/index.ts";
import { messageOf } from "../common/words.ts";
import { draft, withoutMapRules } from "./world-draft.ts";

const MEGABYTE = 1024 * 1024;

export type MapReading =
  | { state: "reading" }
  | { state: "refused"; reason: string }
  | { state: "read"; upload: MapUpload; facts: MapFacts; sample: Heightmap };

export const chosenMap = signal<({ file: File; encoding: MapEncoding } & MapReading) | null>(null);

/** Only the latest choice counts, in whatever order the answers come. */
export function chooseMap(file: File, encoding: MapEncoding = "auto"): void {
  const waiting = { file, encoding, state: "reading" } as const;
  chosenMap.value = waiting;
  draft.value = withoutMapRules(draft.value);
  void read(file, encoding)
    .catch((error: unknown): MapReading => ({ state: "refused", reason: messageOf(error) }))
    .then((reading) => {
      if (chosenMap.value === waiting) chosenMap.value = { file, encoding, ...reading };
    });
}

export function forgetMap(): void {
  chosenMap.value = null;
  draft.value = withoutMapRules(draft.value);
}

/** What to make the world from. A map that is not ready is refused, and never quietly left out. */
export function mapToSend(): MapUpload | undefined {
  const map = chosenMap.value;
  if (map === null || map.state === "read") return map?.upload;
  throw new Refusal(
    map.state === "reading"
      ? "The map is still being read. Wait for its preview."
      : "The map cannot be used. Choose another, or remove it.",
  );
}

export function isMapFile({ name, type }: File): boolean {
  return type.startsWith("image/") || /\.(r16|raw|tiff?)$/i.test(name);
}

async function read(file: File, encoding: MapEncoding): Promise<MapReading> {
  if (file.size > SERVED_MAP_LIMITS.maxBytes) {
    throw new Refusal(`The file is larger than ${SERVED_MAP_LIMITS.maxBytes / MEGABYTE} MB. Scale it down or crop it.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("It is a folder, or a file that cannot be read. Choose it again.");
  });
  const upload = { bytes, name: file.name, encoding };
  const { sample, ...facts } = await previewMap(upload);
  return { state: "read", upload, facts, sample: unpack(sample) };
}

function unpack({ width, height, heights }: MapPreview["sample"]): Heightmap {
  const bytes = atob(heights);
  const heightAt = (at: number): number =>
    (bytes.charCodeAt(2 * at) | (bytes.charCodeAt(2 * at + 1) << 8)) / HEIGHT_STEPS;
  return { width, height, heights: new Float32Array(width * height).map((_, at) => heightAt(at)) };
}
