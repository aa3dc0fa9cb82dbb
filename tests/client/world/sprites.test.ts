/** The order of sprites, and finding one under the pointer. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import type { Sprite } from "../../../client/world/sprites/art.ts";
import { DepthSorter } from "../../../client/world/sprites/depth-sort.ts";
import { DrawList } from "../../../client/world/sprites/draw-list.ts";
import { fingerprintOf } from "../../../client/world/sprites/fingerprint.ts";
import { hitTest } from "../../../client/world/things/hit-test.ts";

const sprite: Sprite = {
  left: -10,
  top: -30,
  width: 20,
  height: 32,
  atlasX: 0,
  atlasY: 0,
  atlasWidth: 1,
  atlasHeight: 1,
};

const DIAMOND = new Projection({ width: 32, height: 32 });

describe("the depth sort", () => {
  it("agrees with a stable sort, and ignores the rest of the pool", () => {
    const sorter = new DepthSorter();
    const depth = fc.oneof(
      fc.float({ min: 0, max: 2048, noNaN: true }),
      fc.float({ min: 7, max: 7.015625, noNaN: true }),
    );
    const property = fc.property(fc.array(depth, { maxLength: 300, size: "max" }), (depths) => {
      const pool = new Float32Array([...depths, -5]);
      const expected = [...depths.keys()].toSorted((a, b) => depths[a] - depths[b]);
      expect([...sorter.sort(pool, depths.length)]).toEqual(expected);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a draw list's fingerprint", () => {
  it("changes with anything that shows", () => {
    const usual = { sprite, x: 100, y: 200, alpha: 1, mirrored: false };
    const printWith = (changes: Partial<typeof usual>): number => {
      const look = { ...usual, ...changes };
      const list = new DrawList();
      list.standing.add(look.sprite, look.x, look.y, 5, 1, look.alpha).mirroredIf(look.mirrored);
      return fingerprintOf(list);
    };
    const otherFrame = { ...sprite, atlasX: 64 };
    const changes = [{}, { x: 100.1 }, { y: 199.9 }, { mirrored: true }, { alpha: 0.9 }, { sprite: otherFrame }];
    expect(new Set(changes.map(printWith)).size).toBe(changes.length);
    expect(printWith({})).toBe(printWith({}));
  });
});

describe("a click", () => {
  const things = [
    { id: 1, x: 0, y: 0, sprite, scale: 1 },
    { id: 2, x: 14, y: 0, sprite, scale: 1 },
  ];

  it("finds a thing by its head, not only by its feet", () => {
    expect(hitTest(things, { x: -2, y: -28 }, 0, DIAMOND)).toBe(1);
  });

  it("prefers the nearer of two that overlap", () => {
    expect(hitTest(things, { x: 8, y: -15 }, 0, DIAMOND)).toBe(2);
  });

  it("forgives a near miss, but not a wide one", () => {
    expect([-18, -24].map((x) => hitTest(things, { x, y: -10 }, 10, DIAMOND))).toEqual([1, null]);
  });
});
