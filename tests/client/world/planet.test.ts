/** The view of a planet: north up, and no break at the seam. Its width is not a whole number of chunks. */
import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CameraRig } from "../../../client/world/camera/camera-rig.ts";
import { Projection } from "../../../client/world/camera/projection.ts";
import { visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { Director } from "../../../client/world/director/director.ts";
import { GroundPaint, lookOf } from "../../../client/world/ground/ground-paint.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { Stroke } from "../../../client/world/input/stroke.ts";
import { brushOutlines } from "../../../client/world/overlays/outlines.ts";
import { AnimalTracks } from "../../../client/world/things/animal-tracks.ts";
import { matchDots } from "../../../client/world/things/dot-matching.ts";
import { hitTest } from "../../../client/world/things/hit-test.ts";
import { State } from "../../../shared/content/states.ts";
import { chunkAt, chunkCount } from "../../../shared/protocol/chunks.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { Globe } from "../../../shared/protocol/maps/globe.ts";
import { completeRules } from "../../../shared/protocol/rules.ts";
import { PlanetTopology } from "../../../shared/sim/land/planet.ts";
import { cameraOver, groundOf, type Sampler } from "./hills.ts";

const SIZE = { width: 196, height: 98 };
const SEEDED = { seed: 1, numRuns: 150 };
const TURN = (2 * Math.PI) / SIZE.width;

function planetOf(sampleAt: Sampler): Terrain {
  const terrain = new Terrain(SIZE, "planet");
  for (const [chunk, ground] of groundOf(SIZE, sampleAt)) terrain.setChunk(chunk, ground);
  return terrain;
}

const planet = planetOf((x, y) => ({ surface: 5 + 4 * Math.sin(5 * x * TURN + y / 9) }));
const { projection } = planet;
const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: min * 1000, max: max * 1000 - 1 }).map((thousandths) => thousandths / 1000);
const place = fc.record({ x: between(0, SIZE.width), y: between(0, SIZE.height) });
const screenPoint = fc.record({ x: between(0, 1440), y: between(0, 900) });
const zoom = between(0.1, 4);

function animal(id: number, x: number, y: number, rest: Partial<AnimalView> = {}): AnimalView {
  const body = { size: 1.2, hearing: 0.5, speed: 1.2, headingX: 1, headingY: 0, altitude: 0 };
  return { id, x, y, kind: 0, state: State.wander, flags: 0, ...body, ...rest };
}

describe("the projection", () => {
  it.each(["bounded", "planet"] as const)("of a %s world can be undone, and draws a tile at one size", (shape) => {
    const each = new Projection(SIZE, shape);
    const property = fc.property(place, ({ x, y }) => {
      const [across, depth] = [each.across(x, y), each.depth(x, y)];
      expect(each.placeAt(across, depth)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
      expect(Math.hypot(across, depth)).toBeCloseTo(Math.SQRT2 * Math.hypot(x, y));
    });
    fc.assert(property, SEEDED);
  });

  it("puts east to the right and north up", () => {
    expect([projection.across(1, 0) > 0, projection.depth(1, 0)]).toEqual([true, 0]);
    expect([projection.across(0, 1), projection.depth(0, 1) > 0]).toEqual([0, true]);
  });

  it("takes the same way between two places as the engine", () => {
    const topology = new PlanetTopology(SIZE.height);
    const property = fc.property(place, place, (from, to) => {
      const isDirect = Math.abs(topology.offsetY(from.x, from.y, to.x, to.y) - (to.y - from.y)) < 1e-9;
      fc.pre(to.y > 0);
      expect(projection.isOverPole(from, to)).toBe(!isDirect);
      const landingX = to.x + (isDirect ? 0 : SIZE.width / 2);
      expect(projection.shortest(landingX - from.x)).toBeCloseTo(topology.offsetX(from.x, from.y, to.x, to.y));
    });
    fc.assert(property, SEEDED);
  });
});

describe("the camera", () => {
  it("picks what is drawn under the pointer, in the map's own coordinates, and has its chunk", () => {
    const property = fc.property(place, zoom, screenPoint, (centre, scale, pointer) => {
      const camera = cameraOver(planet, centre.x, centre.y, scale);
      const seen = camera.groundAt(pointer);
      expect(seen.x >= 0 && seen.x < SIZE.width).toBe(true);
      expect(camera.toScreen(seen.x, seen.y).y).toBeCloseTo(pointer.y, 1);
      expect(projection.shortestPx((camera.toScreen(seen.x, seen.y).x - pointer.x) / camera.zoom)).toBeCloseTo(0, 1);
      fc.pre(planet.contains(seen));
      expect(visibleChunks(camera, planet)).toContain(chunkAt(planet, seen.x, seen.y));
    });
    fc.assert(property, SEEDED);
  });

  it("pans level round the world and back to where it began", () => {
    const camera = cameraOver(planet, 190, 40, 1);
    const { x, y } = camera;
    for (let step = 0; step < 300; step++) camera.panBy(projection.lapPx / 100, 0);
    expect([camera.x, camera.y]).toEqual([expect.closeTo(x), y]);
  });

  it("shows just one lap, from pole to pole, at its furthest zoom", () => {
    const camera = cameraOver(planet, 10, 90, 1);
    camera.zoomAbout({ x: 0, y: 0 }, 0.001);
    expect(camera.zoom * projection.lapPx).toBeCloseTo(1440);
    expect(visibleChunks(camera, planet)).toHaveLength(chunkCount(planet));
  });

  it("follows an animal across the seam by the short way, and cuts when it goes over a pole", () => {
    const rig = new CameraRig(cameraOver(planet, 195, 1, 2), signal(true));
    rig.update(16, { x: 195, y: 1 });
    rig.update(16, { x: 1, y: 1 });
    expect(rig.camera.toScreen(1, 1).x).toBeGreaterThan(720);
    expect(rig.camera.toScreen(1, 1).x).toBeLessThan(720 + 90);
    rig.update(16, { x: 99, y: 1 });
    expect(rig.camera.toScreen(99, 1).x).toBeCloseTo(720);
  });
});

describe("across the seam", () => {
  it("heights and noise run on", () => {
    const property = fc.property(between(0, SIZE.height), (y) => {
      expect(planet.heightAt(SIZE.width - 1e-6, y)).toBeCloseTo(planet.heightAt(0, y), 4);
      expect(planet.noiseAt(SIZE.width - 1e-6, y, 19, 1)).toBeCloseTo(planet.noiseAt(0, y, 19, 1), 4);
    });
    fc.assert(property, SEEDED);
  });

  it("a new pond gives the other side a shore", () => {
    const terrain = planetOf(() => ({}));
    const paint = new GroundPaint(terrain, lookOf(completeRules({})));
    paint.repaint(Infinity);
    const pond = groundOf(SIZE, (x, y) => ({ waterDepth: x < 4 && y > 8 && y < 24 ? 1 : 0 }));
    terrain.setChunk(0, pond.get(0)!);
    paint.repaint(Infinity);
    expect(paint.shoreAt(terrain.tileAt(-2, 16))).toBeGreaterThan(-2);
    expect(paint.shoreAt(terrain.tileAt(-2, 16))).toBeCloseTo(paint.shoreAt(terrain.tileAt(5, 16)), 1);
  });

  it("an animal glides, though over a pole it jumps", () => {
    const tracks = new AnimalTracks(planet, () => {});
    const halfWayTo = (x: number, nowMs: number): number | undefined => {
      tracks.ingest({ chunks: new Map([[0, { animals: [animal(1, x, 0.5)] }]]), nowMs, glideMs: 100 });
      tracks.advance(nowMs + 50);
      return tracks.tracks.get(1)?.x;
    };
    expect([halfWayTo(195, 0), halfWayTo(3, 100), halfWayTo(101, 200)]).toEqual([195, 1, 101]);
  });

  it("a dot is matched, and a sprite is hit", () => {
    const earlier = [{ x: 194, y: 50, kind: 0 }];
    expect(matchDots(earlier, [{ x: 2, y: 50, kind: 0 }], projection)).toEqual(earlier);
    const thing = { id: 7, x: projection.lapPx - 2, y: 0, scale: 1, sprite: { top: -20, width: 20, height: 20 } };
    expect(hitTest([thing as never], { x: 3, y: -10 }, 0, projection)).toBe(7);
  });

  it("a stroke goes the short way, in the map's own coordinates", () => {
    const stroke = new Stroke(planet);
    stroke.begin({ power: "add", target: "rabbit", radius: 1 }, { x: 193, y: 40 });
    stroke.moveTo({ x: 3.5, y: 40 });
    expect(stroke.takeDue(0).map(({ x }) => Math.round(x))).toEqual([193, 195, 1, 3]);
  });

  it("the director frames a chase", () => {
    const animals = [animal(1, 193, 50, { kind: 1, state: State.hunt }), animal(2, 5, 50)];
    const director = new Director({ ...SIZE, projection, seed: 1 });
    const { kind, shot } = director.see({ tick: 1, animals, animalDots: animals, plantDots: [] }, 100, 1, animals[0]);
    expect([kind, projection.wrap(shot.place.x), shot.radiusTiles]).toEqual(["hunt", 1, 11]);
  });
});

it("a brush by a pole is outlined half a world away too", () => {
  const brush = { power: "raise", target: "land", radius: 4 } as const;
  const [, far] = brushOutlines(planet, { x: 10, y: 1 }, brush);
  expect(far.points.every(({ x }) => Math.abs(x / projection.pictureX(1, 0) - 108) < 4.01)).toBe(true);
  expect(brushOutlines(planet, { x: 10, y: 5 }, brush)).toHaveLength(1);
});

it("the globe has north up and east to the right, and a click finds the place that is drawn there", () => {
  const { x, y } = new Globe(SIZE, { x: 195, y: 49 }).spotOf({ x: 10, y: 30 });
  expect([x > 0, y < 0]).toEqual([true, true]);
  const property = fc.property(place, place, (facing, target) => {
    const globe = new Globe(SIZE, facing);
    const spot = globe.spotOf(target);
    fc.pre(spot.z > 0.01 && target.y > 0.1 && target.y < SIZE.height - 0.1);
    const found = globe.placeAt(spot.x, spot.y);
    expect([projection.shortest(found.x - target.x), found.y]).toEqual([expect.closeTo(0), expect.closeTo(target.y)]);
  });
  fc.assert(property, SEEDED);
});
