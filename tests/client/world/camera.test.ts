/** The projection, picking, the camera's limits and the chunks in view. */
import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CameraRig } from "../../../client/world/camera/camera-rig.ts";
import { MAX_ZOOM } from "../../../client/world/camera/camera.ts";
import { findVantage } from "../../../client/world/camera/vantage.ts";
import { chunksToRequest, visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { chunkAt, chunkCount } from "../../../shared/protocol/chunks.ts";
import { MAX_VIEWED_CHUNKS } from "../../../shared/protocol/presence.ts";
import { cameraOver, hills, terrainOf } from "./hills.ts";
import { applyAct } from "../../../shared/sim/index.ts";
import { bareWorld } from "../../support/worlds.ts";

const SIDE = 300;
const SEEDED = { seed: 1, numRuns: 300 };
const CENTRE = { x: 720, y: 450 };
const gentle = hills(SIDE, 12, 40);
const steep = hills(SIDE, 60, 14);

const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((thousandths) => thousandths / 1000);
const place = fc.record({ x: between(0, SIDE - 1), y: between(0, SIDE - 1) });
const screenPoint = fc.record({ x: between(0, 1440), y: between(0, 900) });
const zoom = between(0.1, MAX_ZOOM);

describe("picking", () => {
  it("finds the place that is drawn under the pointer, on slopes and at any zoom", () => {
    const property = fc.property(place, place, zoom, (centre, target, scale) => {
      const camera = cameraOver(gentle, centre.x, centre.y, scale);
      const picked = camera.groundAt(camera.toScreen(target.x, target.y));
      expect(Math.hypot(picked.x - target.x, picked.y - target.y)).toBeLessThan(0.001);
    });
    fc.assert(property, SEEDED);
  });

  it("finds what is drawn under the pointer on sculpted cliffs, pits and terraces", () => {
    const world = bareWorld();
    const dab = (power: "raise" | "lower" | "flatten", x: number, y: number, radius: number, dabs: number) => {
      for (let count = 0; count < dabs; count++) applyAct(world, { power, target: "land", x, y, radius });
    };
    dab("raise", 24, 24, 8, 25);
    dab("flatten", 29, 24, 4, 2);
    dab("raise", 44, 30, 2, 30);
    dab("lower", 36, 44, 5, 12);
    const sculpted = terrainOf(64, (x, y) => ({ surface: world.land.elevation[y * 64 + x] }));
    const camera = cameraOver(sculpted, 32, 32, 1);
    let seen = 0;
    let grazed = 0;
    const property = fc.property(between(14, 52), between(14, 52), (x, y) => {
      const pointer = camera.toScreen(x, y);
      const picked = camera.groundAt(pointer);
      const drawn = camera.toScreen(picked.x, picked.y);
      expect(Math.hypot(drawn.x - pointer.x, drawn.y - pointer.y)).toBeLessThan(0.01);
      // It is the place itself or something in front of it, unless the ray only grazes a crest there.
      if (picked.x < x - 0.01) grazed++;
      if (Math.abs(picked.x - x) < 0.001 && Math.abs(sculpted.heightAt(x, y)) > 1) seen++;
    });
    fc.assert(property, { ...SEEDED, numRuns: 600 });
    expect(seen).toBeGreaterThan(20);
    expect(grazed).toBeLessThan(6);
  });

  it("finds the mountain in front, never the ground that it hides", () => {
    let hidden = 0;
    const property = fc.property(place, (target) => {
      const camera = cameraOver(steep, 150, 150, 1);
      const pointer = camera.toScreen(target.x, target.y);
      const picked = camera.groundAt(pointer);
      const drawn = camera.toScreen(picked.x, picked.y);
      expect(Math.hypot(drawn.x - pointer.x, drawn.y - pointer.y)).toBeLessThan(0.01);
      // A ray that only grazes a crest may pass over it, so compare with ground that is plainly in front.
      for (let nearer = 0.2; nearer < 60; nearer += 0.2) {
        expect(camera.toScreen(picked.x + nearer, picked.y + nearer).y).toBeGreaterThan(pointer.y - 1);
      }
      if (picked.x > target.x + 1) hidden++;
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
    expect(hidden).toBeGreaterThan(10);
  });
});

describe("the camera", () => {
  it("keeps the ground under the pointer still while it zooms", () => {
    const property = fc.property(screenPoint, between(0.6, 3), (pointer, factor) => {
      const camera = cameraOver(gentle, 150, 150, 1);
      const { x, y } = camera.groundAt(pointer);
      camera.zoomAbout(pointer, factor);
      expect(camera.toScreen(x, y).x).toBeCloseTo(pointer.x, 1);
      expect(camera.toScreen(x, y).y).toBeCloseTo(pointer.y, 1);
    });
    fc.assert(property, SEEDED);
  });

  it("stays over the map and within its zoom, whatever the player does", () => {
    const move = fc.tuple(between(-9000, 9000), between(-9000, 9000), screenPoint, between(0.05, 8));
    const property = fc.property(fc.array(move, { maxLength: 8 }), (moves) => {
      const camera = cameraOver(gentle, 150, 150, 1);
      for (const [right, down, pointer, factor] of moves) {
        camera.panBy(right, down);
        camera.zoomAbout(pointer, factor);
      }
      const { x, y } = camera.groundAt(CENTRE);
      expect(Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2))).toBeLessThan(SIDE / 2 + 0.01);
      expect(camera.zoom).toBeGreaterThanOrEqual(camera.minZoom);
      expect(camera.zoom).toBeLessThanOrEqual(MAX_ZOOM);
    });
    fc.assert(property, SEEDED);
  });

  it("shows the whole map at its furthest zoom", () => {
    const camera = cameraOver(gentle, 10, 280, 1);
    camera.zoomAbout({ x: 0, y: 0 }, 0.001);
    expect(visibleChunks(camera, gentle)).toHaveLength(chunkCount(gentle));
  });

  it("follows an animal until the player pans", () => {
    const following = signal(true);
    const rig = new CameraRig(cameraOver(gentle, 150, 150, 1), following);
    for (let frame = 0; frame < 200; frame++) rig.update(16, { x: 100, y: 120 });
    expect(rig.camera.toScreen(100, 120).x).toBeCloseTo(CENTRE.x, 1);

    rig.panBy(50, 0);
    rig.update(16, { x: 100, y: 120 });
    expect(following.value).toBe(false);
    expect(rig.camera.toScreen(100, 120).x).toBeCloseTo(CENTRE.x - 50, 1);
  });

  it("keeps what is selected or followed out from under a card, and otherwise holds still", () => {
    const following = signal(false);
    const rig = new CameraRig(cameraOver(gentle, 150, 150, 1), following);
    rig.cover = { left: 0, right: 1440, top: 400, bottom: 900 };
    rig.uncover({ x: 130, y: 130 });
    expect(rig.camera.toScreen(150, 150)).toEqual(CENTRE);

    rig.uncover({ x: 160, y: 160 });
    expect(rig.camera.toScreen(160, 160).y).toBeCloseTo(280, 1);
    following.value = true;
    for (let frame = 0; frame < 200; frame++) rig.update(16, { x: 100, y: 120 });
    expect(rig.camera.toScreen(100, 120).y).toBeCloseTo(280, 1);
  });
});

describe("the chunks in view", () => {
  it("include the one under every point of the screen, however high the ground", () => {
    const property = fc.property(place, zoom, screenPoint, (centre, scale, pointer) => {
      const camera = cameraOver(steep, centre.x, centre.y, scale);
      const seen = camera.groundAt(pointer);
      fc.pre(steep.contains(seen));
      expect(visibleChunks(camera, steep)).toContain(chunkAt(steep, seen.x, seen.y));
    });
    fc.assert(property, SEEDED);
  });

  it("are few at zoom 1", () => {
    expect(visibleChunks(cameraOver(gentle, 150, 150, 1), gentle).length).toBeLessThanOrEqual(20);
  });

  it("are asked for up to the limit when near, and give way to the overview when far", () => {
    const many = Array.from({ length: 60 }, (_, chunk) => 59 - chunk);
    expect(chunksToRequest(many, 1)).toEqual(many.slice(0, MAX_VIEWED_CHUNKS).toReversed());
    expect(chunksToRequest(many, 0.2)).toEqual([]);
    expect(chunksToRequest([3, 1], 0.2)).toEqual([1, 3]);
  });
});

describe("the opening view of a wooded land", () => {
  it("is of a herd in a glade rather than a larger one under trees, and of nothing where there are no animals", () => {
    const size = { width: 200, height: 200 };
    const tree = { figure: { look: { stature: 0.8 } }, density: 1 };
    const cells = Array.from({ length: 50 * 50 }, (_, cell) => (cell % 50 < 25 ? tree : null));
    const land = { ground: new Map(), vegetation: { cells, cellTiles: 4, width: 50, height: 50 } };
    const herd = (count: number, x: number): unknown[] => Array.from({ length: count }, () => ({ x, y: 100, kind: 0 }));
    const { x, y } = findVantage({ ...land, animals: [...herd(40, 50), ...herd(20, 140)] }, size)!;
    expect(Math.hypot(x - 140, y - 100)).toBeLessThan(20);
    expect(findVantage({ ...land, animals: [] }, size)).toBeNull();
  });
});
