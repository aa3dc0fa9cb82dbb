/** From chunks and the overview to painted ground. */
import { describe, expect, it } from "vitest";
import { darknessAt, Daylight } from "../../../client/world/effects/daylight.ts";
import { GroundPaint } from "../../../client/world/ground/ground-paint.ts";
import { TerrainFeed } from "../../../client/world/ground/terrain-feed.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import type { Art } from "../../../client/world/sprites/art.ts";
import { layOutDecoration } from "../../../client/world/things/scenery-layout.ts";
import { Cover } from "../../../shared/content/states.ts";
import { chunkCount, overviewSize, overviewStride } from "../../../shared/protocol/chunks.ts";
import type { GroundView } from "../../../shared/protocol/layouts/ground.ts";
import { seaHeightOf } from "../../../shared/protocol/maps/bands.ts";
import { groundOf, hills, terrainOf, type Sampler } from "./hills.ts";

const SIZE = { width: 200, height: 200 };

function overviewOf(sampleAt: Sampler): Map<number, GroundView> {
  const stride = overviewStride(SIZE);
  return groundOf(overviewSize(SIZE), (x, y) => sampleAt(x * stride, y * stride));
}

function chunksOf(sampleAt: Sampler): Map<number, { ground: GroundView }> {
  return new Map([...groundOf(SIZE, sampleAt)].map(([chunk, ground]) => [chunk, { ground }]));
}

function pond(centreX: number, centreY: number, radius: number): Sampler {
  return (x, y) => ({ waterDepth: Math.hypot(x - centreX, y - centreY) <= radius ? 1 : 0 });
}

function painted(terrain: Terrain): GroundPaint {
  const paint = new GroundPaint(terrain);
  paint.repaint(Infinity);
  return paint;
}

describe("the terrain", () => {
  it("covers the whole map from the overview alone", () => {
    const terrain = new Terrain(SIZE);
    const slope = overviewOf((x, y) => ({ surface: (x + y) / 16 }));
    new TerrainFeed(terrain).update(slope, new Map());
    expect(terrain.unpainted.size).toBe(chunkCount(SIZE));
    expect(terrain.heightAt(131.5, 77.5)).toBeCloseTo(13);
  });

  it("remembers a chunk that has left the view, and still learns of a pond dug there", () => {
    const loneTree: Sampler = (x, y) => ({ cover: x === 11 && y === 11 ? Cover.conifer : Cover.none });
    const terrain = new Terrain(SIZE);
    const feed = new TerrainFeed(terrain);
    feed.update(overviewOf(loneTree), chunksOf(loneTree));
    terrain.unpainted.clear();
    feed.update(overviewOf(loneTree), new Map());
    expect(terrain.unpainted.size).toBe(0);

    feed.update(overviewOf(pond(20, 20, 3)), new Map());
    expect(terrain.waterDepth[terrain.tileAt(21, 21)]).toBeGreaterThan(0);
    expect(terrain.cover[terrain.tileAt(11, 11)]).toBe(Cover.conifer);
  });

  it("trusts a chunk in view over an overview that lags", () => {
    const terrain = new Terrain(SIZE);
    const feed = new TerrainFeed(terrain);
    const chunks = chunksOf(pond(20, 20, 3));
    feed.update(new Map(), chunks);
    feed.update(overviewOf(pond(90, 90, 3)), chunks);
    expect([20, 90].map((at) => terrain.waterDepth[terrain.tileAt(at, at)])).toEqual([1, 0]);
  });
});

describe("the paint", () => {
  it("after an edit beside a chunk border is the same as if painted afresh", () => {
    const terrain = terrainOf(64, () => ({}));
    const paint = painted(terrain);
    const [[chunk, ground]] = groundOf(terrain, pond(28, 28, 3));
    terrain.setChunk(chunk, ground);
    paint.repaint(Infinity);
    expect(paint.materials).toEqual(painted(terrainOf(64, pond(28, 28, 3))).materials);
  });

  it("has no seam where chunks meet", () => {
    const onCorner = painted(terrainOf(64, pond(32, 32, 5)));
    const inside = painted(terrainOf(64, pond(16, 16, 5)));
    for (let y = -10; y <= 10; y++) {
      for (let x = -10; x <= 10; x++) {
        expect(onCorner.shoreAt((32 + y) * 64 + 32 + x)).toBeCloseTo(inside.shoreAt((16 + y) * 64 + 16 + x), 1);
      }
    }
  });

  it("shows a puddle of one tile", () => {
    expect(painted(terrainOf(32, pond(9, 9, 0))).shoreAt(9 * 32 + 9)).toBeGreaterThan(0.3);
  });

  it("puts rock and snow on mountains, and neither on a meadow", () => {
    const highest = (relief: number): number[] => {
      const paint = painted(hills(128, relief, 40));
      const tiles = Array.from({ length: 128 * 128 }, (_, tile) => tile);
      return [
        Math.max(...tiles.map((tile) => paint.rockAt(tile))),
        Math.max(...tiles.map((tile) => paint.snowAt(tile))),
      ];
    };
    expect(Math.max(...highest(12))).toBeLessThan(0.25);
    expect(Math.min(...highest(34))).toBeGreaterThan(0.6);
  });
});

describe("the light", () => {
  it("is full when a world opens", () => {
    expect([0, 30, 59].map(darknessAt)).toEqual([0, 0, 0]);
  });

  it("dims at night only at 1x, and not when calm", () => {
    const darkness = (speed: 1 | 16, calm: boolean): number => {
      const daylight = new Daylight();
      daylight.update({ tick: 92, speed, paused: false, measuredSpeed: speed }, calm, 10_000);
      return Math.round(daylight.darkness);
    };
    expect([darkness(1, false), darkness(16, false), darkness(1, true)]).toEqual([1, 0, 0]);
  });
});

it.each([
  { water: "the sea", seaLevel: 0.2, seaRise: 0, surface: 0, hasLilies: false },
  { water: "a risen sea", seaLevel: 0.2, seaRise: 1.3, surface: 1.3, hasLilies: false },
  { water: "a lake above the sea", seaLevel: 0.2, seaRise: 0, surface: 1.3, hasLilies: true },
  { water: "a lake in a world with no sea", seaLevel: 0, seaRise: 0, surface: 0, hasLilies: true },
])("lilies on $water: $hasLilies", ({ seaLevel, seaRise, surface, hasLilies }) => {
  const terrain = terrainOf(32, (x) => ({ surface, waterDepth: x % 8 < 6 ? 1 : 0 }));
  terrain.seaHeight = seaHeightOf({ "world.seaLevel": seaLevel, "water.seaRise": seaRise });
  const paint = new GroundPaint(terrain);
  paint.repaint(Infinity);
  const art = { scenery: { lily: [], reed: [], pebble: [], tuft: [], daisy: [] } } as unknown as Art;
  expect(layOutDecoration({ terrain, paint, art }, 0).some(({ scenery }) => scenery === "lily")).toBe(hasLilies);
});
