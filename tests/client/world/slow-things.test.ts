/** When the plants of one frame serve the next. */
import { describe, expect, it } from "vitest";
import type { Frame } from "../../../client/world/frame.ts";
import type { Sprite } from "../../../client/world/sprites/art.ts";
import { DrawList } from "../../../client/world/sprites/draw-list.ts";
import { SlowThings } from "../../../client/world/sprites/slow-things.ts";

const CAMERA = { x: 0, y: 0, zoom: 1, widthPx: 800, heightPx: 600 };
const SPRITE = {} as Sprite;

/** Each frame also gets an animal. A plant's depth is the time at which it was listed, which this returns. */
function listedAt(plants: number, frames: [nowMs: number, camera?: Partial<typeof CAMERA>][]) {
  const things = new SlowThings();
  const list = new DrawList();
  return frames.map(([nowMs, camera]) => {
    things.startList({ list, nowMs, camera: { ...CAMERA, ...camera } } as Frame, () => {
      for (let plant = 0; plant < plants; plant++) list.standing.add(SPRITE, 0, 0, nowMs, 1, 1);
      list.flat.add(SPRITE, 0, 0, 0, 1, 1);
    });
    expect(list.pools.map(({ count }) => count)).toEqual([1, plants, 0, 0]);
    for (const pool of list.pools) pool.add(SPRITE, 0, 0, -1, 1, 1);
    return list.standing.depths[plants - 1];
  });
}

describe("plants and scenery", () => {
  it("are listed in every second frame at 60 Hz when they are very many, and otherwise in every frame", () => {
    expect(listedAt(5000, [[0], [17], [33], [50], [67]])).toEqual([0, 0, 33, 33, 67]);
    expect(listedAt(500, [[0], [17], [33]])).toEqual([0, 17, 33]);
  });

  it.each([{ x: 9 }, { y: -9 }, { zoom: 0.99 }, { widthPx: 801 }, { heightPx: 601 }])(
    "are listed at once when the view changes by %o",
    (camera) => expect(listedAt(5000, [[0], [17, camera]])).toEqual([0, 17]),
  );

  it("are kept through a slight drift, but not once it has added up", () => {
    expect(listedAt(5000, [[0], [7, { x: 5 }], [14, { x: 10 }]])).toEqual([0, 0, 14]);
  });
});
