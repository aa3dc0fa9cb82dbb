/** Small heightmaps, and files of them. PNG and TIFF are written by hand, so that no decoder checks its own encoder. */
import { deflateSync } from "node:zlib";
import { gzipSync } from "fflate";
import type { Heightmap } from "../../shared/protocol/maps/heightmap.ts";

export interface Grid {
  width: number;
  height: number;
  values: number[];
}

export function gridOf(width: number, height: number, at: (x: number, y: number) => number): Grid {
  const values = Array.from({ length: width * height }, (_, pixel) => at(pixel % width, Math.floor(pixel / width)));
  return { width, height, values };
}

/** Hills with no symmetry, in whole numbers from 0 to `top`. */
export function hills(width: number, height: number, top = 1000): Grid {
  const rough = gridOf(
    width,
    height,
    (x, y) => Math.sin((7 * x) / width) + Math.cos((9 * y + 2 * x) / height) + x / width,
  );
  return { width, height, values: fractionsOf(rough).map((fraction) => Math.round(fraction * top)) };
}

export function changed(grid: Grid, change: (value: number, pixel: number) => number): Grid {
  return { ...grid, values: grid.values.map(change) };
}

function fractionsOf({ values }: Grid): number[] {
  const lowest = values.reduce((one, other) => Math.min(one, other));
  const highest = values.reduce((one, other) => Math.max(one, other));
  return values.map((value) => (value - lowest) / (highest - lowest));
}

export function mapOf(grid: Grid): Heightmap {
  return { width: grid.width, height: grid.height, heights: Float32Array.from(fractionsOf(grid)) };
}

export function rawOf({ values }: Grid, isLittleEndian = true): Buffer {
  const bytes = Buffer.from(Uint16Array.from(values).buffer);
  return isLittleEndian ? bytes : bytes.swap16();
}

export interface PngLayout {
  bits?: 1 | 2 | 4 | 8 | 16;
  /** 0 grey, 2 colour, 3 palette, 4 grey and alpha, 6 colour and alpha. */
  type?: 0 | 2 | 3 | 4 | 6;
  interlaced?: boolean;
  samplesOf?: (value: number, pixel: number) => number[];
  chunks?: Record<string, Uint8Array>;
}

/** Each pass's first column and row, and its steps across and down. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"].map((pass) => Array.from(pass, Number));

export function pngOf({ width, height, values }: Grid, layout: PngLayout = {}): Buffer {
  const { bits = 16, type = 0, interlaced = false, samplesOf = (value) => [value], chunks = {} } = layout;
  const rows: number[] = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width && values.length > 0; y += down) {
      let digits = "";
      for (let pixel = y * width + left; pixel < (y + 1) * width; pixel += across) {
        for (const sample of samplesOf(values[pixel], pixel)) digits += sample.toString(2).padStart(bits, "0");
      }
      rows.push(0, ...digits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, "0"), 2)));
    }
  }
  const header = Buffer.concat([word(width), word(height), Buffer.of(bits, type, 0, 0, Number(interlaced))]);
  const parts = { IHDR: header, ...chunks, IDAT: deflateSync(Buffer.from(rows)), IEND: Buffer.of() };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...Object.entries(parts).flatMap(([name, data]) => {
      const body = Buffer.concat([Buffer.from(name), data]);
      // A gzip file ends with the checksum that PNG uses, and then its length.
      return [word(data.length), body, gzipSync(body).slice(-8, -4).toReversed()];
    }),
  ]);
}

export function word(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer).swap32();
}

export interface TiffLayout {
  type: "Uint16" | "Int16" | "Int32" | "Float32" | "Float64";
  bigEndian?: boolean;
  /** Its number, and how to pack a block. */
  compression?: [number, (block: Buffer) => Uint8Array];
  tileSide?: number;
  noData?: string;
}

export const DEFLATED: TiffLayout["compression"] = [8, (block) => deflateSync(block)];

/** A Zstandard frame of one stored block. */
export const ZSTANDARD: TiffLayout["compression"] = [
  50000,
  (block) =>
    Buffer.concat([
      Buffer.from("28b52ffd0058", "hex"),
      word(block.length * 8 + 1)
        .toReversed()
        .subarray(0, 3),
      block,
    ]),
];

/** With no tiles, each row is a strip. */
export function tiffOf({ width, height, values }: Grid, layout: TiffLayout): Buffer {
  const {
    type,
    bigEndian = false,
    compression: [method, pack] = [1, (block: Buffer) => block],
    tileSide,
    noData,
  } = layout;
  const encode = (as: TiffLayout["type"] | "Uint32", numbers: number[]): Buffer => {
    const size = Number(as.slice(-2)) / 8;
    const view = new DataView(new ArrayBuffer(size * numbers.length));
    numbers.forEach((number, at) => view[`set${as}`](size * at, number, !bigEndian));
    return Buffer.from(view.buffer);
  };
  const [across, down] = tileSide ? [tileSide, tileSide] : [width, 1];
  const blocks: Uint8Array[] = [];
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      blocks.push(pack(encode(type, gridOf(across, down, (x, y) => values[(top + y) * width + left + x] ?? 0).values)));
    }
  }
  const body: Uint8Array[] = [];
  let end = 8;
  const append = (bytes: Uint8Array): number => (body.push(bytes), (end += bytes.length) - bytes.length);
  const [offsets, lengths] = [blocks.map(append), blocks.map(({ length }) => length)];
  const tags: Record<number, number[] | string> = {
    256: [width],
    257: [height],
    258: [Number(type.slice(-2))],
    259: [method],
    262: [1],
    277: [1],
    339: ["UIF".indexOf(type[0]) + 1],
    ...(tileSide
      ? { 322: [across], 323: [down], 324: offsets, 325: lengths }
      : { 273: offsets, 278: [1], 279: lengths }),
    ...(noData && { 42113: `${noData}\0` }),
  };
  const entries = Object.entries(tags).flatMap(([tag, value]) => {
    const isText = typeof value === "string";
    const bytes = isText ? Buffer.from(value) : encode("Uint32", value);
    const field = bytes.length > 4 ? encode("Uint32", [append(bytes)]) : Buffer.concat([bytes], 4);
    return [encode("Uint16", [Number(tag), isText ? 2 : 4]), encode("Uint32", [value.length]), field];
  });
  const opening = [Buffer.from(bigEndian ? "MM" : "II"), encode("Uint16", [42]), encode("Uint32", [end])];
  return Buffer.concat([...opening, ...body, encode("Uint16", [entries.length / 3]), ...entries, word(0)]);
}
