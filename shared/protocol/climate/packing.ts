/** The climate on its way to a browser: the map as compressed bytes, and the rest as a little JSON. */
import { deflateSync, inflateSync } from "fflate";
import { CLIMATE_FIELD_NAMES, createClimateMap, type ClimateMap } from "./climate-map.ts";
import type { ClimateFacts, WeatherSpell } from "./world-climate.ts";

/** A world without a climate has no facts, but may have spells. */
export interface WeatherNews {
  facts: ClimateFacts | null;
  spells: readonly WeatherSpell[];
}

const HEAD_BYTES = 3;

function arraysOf(map: ClimateMap): (Int8Array | Uint8Array | Int16Array | Uint16Array)[] {
  return [map.heights, ...CLIMATE_FIELD_NAMES.map((name) => map.fields[name])];
}

/** What the block to the west, and both a month ago, suggest. The small errors of this guess compress well. */
function guess(values: ArrayLike<number>, at: number, blocks: number): number {
  if (at === 0) return 0;
  return values[at - 1] + (at > blocks ? values[at - blocks] - values[at - blocks - 1] : 0);
}

export function packClimateMap(map: ClimateMap): Uint8Array {
  const arrays = arraysOf(map);
  const bytes = new Uint8Array(arrays.reduce((sum, { byteLength }) => sum + byteLength, HEAD_BYTES));
  bytes.set([map.width, map.height, Number(map.isPlanet)]);
  let start = HEAD_BYTES;
  for (const values of arrays) {
    for (let at = 0; at < values.length; at++) {
      // Offset, so that a small error of either sign leaves the high byte at 0.
      const error = values[at] - guess(values, at, map.heights.length) + 0x80;
      bytes[start + at] = error;
      if (values.BYTES_PER_ELEMENT === 2) bytes[start + values.length + at] = error >> 8;
    }
    start += values.byteLength;
  }
  return deflateSync(bytes, { level: 2 });
}

export function readClimateMap(packed: Uint8Array): ClimateMap {
  const bytes = inflateSync(packed);
  const map = createClimateMap(bytes[0], bytes[1], bytes[2] === 1);
  let start = HEAD_BYTES;
  for (const values of arraysOf(map)) {
    for (let at = 0; at < values.length; at++) {
      const high = values.BYTES_PER_ELEMENT === 2 ? bytes[start + values.length + at] << 8 : 0;
      values[at] = guess(values, at, map.heights.length) + high + bytes[start + at] - 0x80;
    }
    start += values.byteLength;
  }
  return map;
}
