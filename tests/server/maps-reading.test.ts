/** Reading heightmap files. */
import { deflateSync } from "node:zlib";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readMap } from "../../server/maps/read-map.ts";
import { SERVED_MAP_LIMITS } from "../../shared/content/limits.ts";
import type { MapEncoding } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import {
  changed,
  DEFLATED,
  gridOf,
  hills,
  mapOf,
  pngOf,
  rawOf,
  tiffOf,
  word,
  ZSTANDARD,
  type Grid,
} from "../support/maps.ts";

const read = (bytes: Uint8Array, name = "map", encoding: MapEncoding = "auto") =>
  readMap({ bytes, name, encoding }, SERVED_MAP_LIMITS);

const LAND = hills(37, 21);
const SQUARE = hills(33, 33);
const METRES = changed(LAND, (value) => value - 400);
const EIGHT_BITS = hills(37, 21, 255);
const picture = ({ width, height, values }: Grid) =>
  sharp(Uint8Array.from(values), { raw: { width, height, channels: 1 } });
const packed = (grid: Grid) => pngOf(grid, { bits: 8, type: 2, samplesOf: (value) => [...word(value).subarray(1)] });
const TERRAIN_RGB = packed(changed(METRES, (metres) => (metres + 10_000) * 10));
const TERRARIUM = packed(changed(METRES, (metres) => (metres + 32_768) * 256));

describe("the same terrain in another encoding gives the very same heights", () => {
  test.each<[string, Uint8Array, MapEncoding?]>([
    ["16-bit grey", pngOf(LAND)],
    ["a narrow part of the range", pngOf(changed(LAND, (value) => value + 41_000))],
    ["stretched", pngOf(changed(LAND, (value) => value * 65))],
    ["interlaced", pngOf(LAND, { interlaced: true })],
    ["with a gamma", pngOf(LAND, { chunks: { gAMA: word(100_000) } })],
    ["with alpha", pngOf(LAND, { type: 4, samplesOf: (value, pixel) => [value, (pixel % 3) * 30_000] })],
    ["as colour", pngOf(LAND, { type: 2, samplesOf: (value) => [value, value, value] })],
    ["as colour with alpha", pngOf(LAND, { type: 6, samplesOf: (value, pixel) => [value, value, value, pixel] })],
    ["Terrain-RGB", TERRAIN_RGB, "terrain-rgb"],
    ["Terrarium", TERRARIUM, "terrarium"],
    ["unsigned TIFF", tiffOf(LAND, { type: "Uint16" })],
    ["signed TIFF", tiffOf(METRES, { type: "Int16" })],
    ["32-bit TIFF", tiffOf(METRES, { type: "Int32", compression: DEFLATED })],
    ["big-endian TIFF", tiffOf(METRES, { type: "Int16", bigEndian: true })],
    ["tiled floats", tiffOf(METRES, { type: "Float32", tileSide: 16, compression: DEFLATED })],
    [
      "rounded floats",
      tiffOf(
        changed(LAND, (value) => value * 0.317 + 1234.5),
        { type: "Float32" },
      ),
    ],
    ["doubles", tiffOf(METRES, { type: "Float64", tileSide: 16, compression: DEFLATED })],
    ["big-endian doubles", tiffOf(METRES, { type: "Float64", bigEndian: true })],
    ["Zstandard", tiffOf(METRES, { type: "Float32", compression: ZSTANDARD })],
  ])("%s", async (_, file, encoding) => {
    expect(await read(file, "wrong.JPG", encoding)).toMatchObject({ ...mapOf(LAND), missing: 0, warnings: [] });
  });

  test.each([1, 2, 4, 8] as const)("%i-bit greys and palettes", async (bits) => {
    const top = 2 ** bits - 1;
    const grid = hills(37, 21, top);
    const PLTE = Uint8Array.from({ length: 3 * (top + 1) }, (_, at) => 255 - (Math.floor(at / 3) * 255) / top);
    for (const interlaced of [false, true]) {
      expect(await read(pngOf(grid, { bits, interlaced }))).toMatchObject(mapOf(grid));
      const indexed = pngOf(grid, { bits, interlaced, type: 3, samplesOf: (value) => [top - value], chunks: { PLTE } });
      expect(await read(indexed)).toMatchObject(mapOf(grid));
    }
  });

  test("lossless WebP, and a PNG whose colour profile is left unapplied", async () => {
    expect(await read(await picture(EIGHT_BITS).webp({ lossless: true }).toBuffer())).toMatchObject(mapOf(EIGHT_BITS));
    const { icc } = await sharp(await picture(EIGHT_BITS).withIccProfile("p3").png().toBuffer()).metadata();
    const iCCP = Buffer.concat([Buffer.from("p3\0\0"), deflateSync(icc!)]);
    const reds = pngOf(EIGHT_BITS, { bits: 8, type: 2, samplesOf: (value) => [value, 0, 0], chunks: { iCCP } });
    expect(await read(reds)).toMatchObject(mapOf(EIGHT_BITS));
  });

  test("raw files, by their name, their encoding or their look; and an image that is only named so", async () => {
    const startsAsJpeg = changed(SQUARE, (value, pixel) => [0xd8ff, 0xd8ff][pixel] ?? value + 55_000);
    expect(await read(rawOf(SQUARE), "LAND.R16")).toMatchObject({ ...mapOf(SQUARE), format: "raw", warnings: [] });
    expect(await read(rawOf(SQUARE, false), "land", "raw-be")).toMatchObject(mapOf(SQUARE));
    expect(await read(rawOf(SQUARE), "land.png")).toMatchObject(mapOf(SQUARE));
    expect(await read(rawOf(startsAsJpeg), "land.raw")).toMatchObject(mapOf(startsAsJpeg));
    expect(await read(pngOf(LAND), "land.raw")).toMatchObject(mapOf(LAND));
  });
});

test("a big-endian TIFF's long list of strips is read in its own byte order", async () => {
  const tall = hills(3, 700);
  const file = tiffOf(tall, { type: "Float64", bigEndian: true });
  expect(await read(file)).toMatchObject(mapOf(tall));
});

test("a JPEG is turned as its EXIF says", async () => {
  const file = await picture(EIGHT_BITS).jpeg({ quality: 100 }).withMetadata({ orientation: 6 }).toBuffer();
  const turned = mapOf(gridOf(21, 37, (x, y) => EIGHT_BITS.values[(20 - x) * 37 + y]));
  const map = await read(file);
  expect([map.width, map.height]).toEqual([21, 37]);
  expect(Math.max(...map.heights.map((height, at) => Math.abs(height - turned.heights[at])))).toBeLessThan(0.02);
});

test("tiles give metres, and a likely mistake in the encoding gets a warning", async () => {
  expect(await read(TERRAIN_RGB, "", "terrain-rgb")).toMatchObject({ lowest: -400, highest: 600 });
  expect(await read(TERRARIUM, "", "terrarium")).toMatchObject({ lowest: -400, highest: 600 });
  expect((await read(TERRAIN_RGB)).warnings.join()).toContain("terrain-rgb");
  expect((await read(TERRARIUM)).warnings.join()).toContain("terrarium");
  expect((await read(rawOf(SQUARE, false), "land.raw")).warnings.join()).toContain("raw-be");
});

test.each<[number, "Float32" | "Float64" | "Int16", string?]>([
  [-9999, "Float32", "-9999"],
  [-3.4028234663852886e38, "Float32", "-3.40282346638529e+38"],
  [-999.9, "Float32", "-999.9"],
  [32_767, "Int16", "32767"],
  [NaN, "Float64", "nan"],
  [NaN, "Float32"],
  [Infinity, "Float32"],
  [-32_768, "Int16"],
  [-9999, "Float32"],
])(
  "no data as %d in %s (declared as %s): a hole closes over, and a gap at the edge is lowest",
  async (mark, type, noData) => {
    const isHole = (x: number, y: number) => x >= 9 && x <= 11 && y >= 4 && y <= 6;
    const slope = gridOf(21, 11, (x, y) => (isHole(x, y) || (x === 20 && y === 0) ? mark : 100 + 10 * x));
    const map = await read(tiffOf(slope, { type, noData }));
    expect(map).toMatchObject({ lowest: 100, highest: 300, missing: 10 });
    expect([map.heights[20], map.heights[41], map.heights[5]]).toEqual([0, 1, 0.25]);
    expect(map.heights[5 * 21 + 10]).toBeCloseTo(0.5, 1);
    expect(map.heights.every((height) => height >= 0 && height <= 1)).toBe(true);
  },
);

describe("a refusal names the cause", () => {
  const cut = (file: Uint8Array) => file.subarray(0, Math.floor(file.length * 0.8));
  const swollen: typeof DEFLATED = [8, () => deflateSync(Buffer.alloc(1e6))];
  test.each<[RegExp, () => Uint8Array | Promise<Uint8Array>, string?, MapEncoding?]>([
    [/is empty/, () => Buffer.of()],
    [/flat: every height in it is 7/, () => pngOf(changed(LAND, () => 7))],
    [/flat/, () => pngOf(gridOf(1, 1, () => 7))],
    [/flat/, () => Buffer.alloc(2 * 32 * 32), "zeros.r16"],
    [
      /every pixel is marked as no data/,
      () =>
        tiffOf(
          changed(LAND, () => NaN),
          { type: "Float32" },
        ),
    ],
    [/PNG file is truncated/, () => cut(pngOf(LAND))],
    [/PNG file is truncated/, () => pngOf(LAND).subarray(0, 32), "land.raw"],
    [/TIFF file is truncated/, () => cut(tiffOf(LAND, { type: "Float32" }))],
    [
      /JPEG file is truncated/,
      async () =>
        cut(
          await picture(hills(99, 99, 255))
            .jpeg()
            .toBuffer(),
        ),
    ],
    [/WebP file is truncated/, async () => cut(await picture(EIGHT_BITS).webp().toBuffer())],
    [/raw file is truncated.*33 × 33 would take 2,178/, () => rawOf(SQUARE).subarray(2), "land.raw"],
    [/is text, not an image/, () => Buffer.from("<svg xmlns='http://www.w3.org/2000/svg'/>"), "land.png"],
    [/is text, not an image/, () => Buffer.from("Not found. ".repeat(50).slice(0, 512)), "land.r16"],
    [/is a GIF/, () => picture(EIGHT_BITS).gif().toBuffer()],
    [/not an image/, () => rawOf(gridOf(32, 32, (x, y) => (x * 40_503 + y * y * 977) % 65_536)), "noise.png"],
    [/60,000 × 60,000 pixels, and the limit is 20,000,000/, () => pngOf({ width: 60_000, height: 60_000, values: [] })],
    [/compressed with LERC/, () => tiffOf(LAND, { type: "Float32", compression: [34887, (block) => block] })],
    [/TIFF file is truncated or damaged/, () => tiffOf(hills(4, 4), { type: "Float64", compression: swollen })],
    [/has 8-bit colour, and this file does not/, () => pngOf(LAND), "", "terrarium"],
  ])("%s", async (message, make, name, encoding) => {
    const error: unknown = await read(await make(), name, encoding).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect((error as Refusal).message).toMatch(message);
  });

  test("the limit on pixels holds for TIFF and raw files too", async () => {
    for (const bytes of [rawOf(SQUARE), tiffOf(SQUARE, { type: "Float64" })]) {
      const reading = readMap({ bytes, name: "a.raw", encoding: "auto" }, { maxBytes: Infinity, maxPixels: 1000 });
      await expect(reading).rejects.toThrow("33 × 33 pixels, and the limit is 1,000");
    }
  });
});
