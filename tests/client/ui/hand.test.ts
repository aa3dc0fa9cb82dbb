/** The tool in hand and the brush that it makes. */
import { describe, expect, it } from "vitest";
import { BRUSH_RADII_TILES, Hand } from "../../../client/ui/tools/hand.ts";

describe("Hand", () => {
  it("has no brush while inspecting", () => {
    expect(new Hand("inspect").brush.value).toBeNull();
  });

  it("removes the thing last in hand, even after a look round", () => {
    const hand = new Hand("wolf");
    hand.choose("inspect");
    hand.choose("remove");
    expect(hand.brush.value).toMatchObject({ power: "remove", target: "wolf" });
  });

  it("always adds when a thing is chosen", () => {
    const hand = new Hand("remove");
    hand.choose("rabbit");
    expect(hand.brush.value).toMatchObject({ power: "add", target: "rabbit" });
  });

  it("stops at the smallest and the largest brush", () => {
    const hand = new Hand("water");
    hand.resize(-1);
    expect(hand.brush.value?.radius).toBe(BRUSH_RADII_TILES.at(0));
    hand.resize(99);
    expect(hand.brush.value?.radius).toBe(BRUSH_RADII_TILES.at(-1));
  });

  it.each(["rain", "drought"] as const)("is never narrower for %s than the spell that it leaves", (tool) => {
    const hand = new Hand("water");
    hand.resize(0);
    hand.choose(tool);
    expect(hand.brush.value?.radius).toBe(4);
    hand.choose("remove");
    expect(hand.brush.value?.radius).toBe(1);
    hand.choose(tool);
    hand.resize(hand.size.value + 1);
    expect(hand.brush.value?.radius).toBe(6);
    hand.resize(0);
    expect(hand.brush.value?.radius).toBe(4);
  });
});
