import { expect, test } from "vitest";
import {
  applyAct,
  hashWorld,
  loadWorld,
  paintThumbnail,
  saveWorld,
  type Thumbnail,
} from "../../../../shared/sim/index.ts";
import { Actor, bareWorld, livelyWorld, pond, run } from "../../../support/worlds.ts";

function pixelAt({ width, rgba }: Thumbnail, column: number, row: number) {
  const [red, green, blue, alpha] = rgba.subarray((row * width + column) * 4);
  return { red, green, blue, alpha };
}

/** Where a place on a flat map of 64 tiles is drawn: x runs down to the right, and y down to the left. */
const pixelOf = (picture: Thumbnail, x: number, y: number, up = 0) =>
  pixelAt(picture, 240 + (x - y) * 3.5, 29 + (x + y) * 1.75 - up);

test("it shows grass, water, earth and animals where they are, and follows an edit", () => {
  const world = bareWorld();
  const bare = paintThumbnail(world);
  expect([bare.width, bare.height, bare.rgba.length]).toEqual([480, 270, 480 * 270 * 4]);
  const grass = pixelOf(bare, 48, 16);
  expect(grass.green).toBeGreaterThan(Math.max(grass.red, grass.blue));
  const earth = pixelAt(bare, 200, 240);
  expect(earth.red).toBeGreaterThan(earth.green);

  new Actor(world, "rabbit", 16, 48);
  new Actor(world, "wolf", 16, 16);
  const peopled = paintThumbnail(world);
  expect(pixelOf(peopled, 16, 48, 1).blue).toBeGreaterThan(200);
  expect(pixelOf(peopled, 16, 16, 1).green).toBeLessThan(90);
  for (const target of ["rabbit", "wolf"] as const)
    applyAct(world, { power: "remove", target, x: 16, y: 32, radius: 20 });
  expect(Buffer.compare(paintThumbnail(world).rgba, bare.rgba)).toBe(0);

  pond(world, 48, 16, 8);
  const water = pixelOf(paintThumbnail(world), 48, 16);
  expect(water.blue).toBeGreaterThan(water.red + 80);
});

test("evolving plants green the ground where they grow, and blacken it once burnt", () => {
  const world = bareWorld({ flora: "evolving" });
  const bare = paintThumbnail(world);
  applyAct(world, { power: "add", target: "plant", x: 48, y: 16, radius: 10, count: 200 });
  const grown = paintThumbnail(world);
  expect(pixelOf(grown, 48, 16).red).toBeLessThan(pixelOf(bare, 48, 16).red - 10);
  expect(pixelOf(grown, 16, 48)).toEqual(pixelOf(bare, 16, 48));
  world.plants.burnt.fill(100);
  expect(pixelOf(paintThumbnail(world), 48, 16).green).toBeLessThan(pixelOf(grown, 48, 16).green - 30);
});

test("the tallest land fits inside a clear border, and has no holes", () => {
  const picture = paintThumbnail(livelyWorld(1, { "world.side": 32, "world.relief": 60, "world.landform": "valley" }));
  const rows = Array.from({ length: 270 }, (_, row) => row);
  expect(rows.filter((row) => pixelAt(picture, 0, row).alpha + pixelAt(picture, 479, row).alpha > 0)).toEqual([]);
  const alphas = rows.map((row) => pixelAt(picture, 240, row).alpha);
  expect(alphas.map((alpha) => (alpha === 0 ? " " : alpha === 255 ? "#" : ".")).join("")).toMatch(
    /^ +\.*#{220,}\.* +$/,
  );
});

test("painting changes nothing, and a picture from the cache equals a fresh one", () => {
  const world = livelyWorld(2);
  pond(world, 20, 20, 9);
  paintThumbnail(world);
  // This floods no new tile, but deepens the pond.
  pond(world, 24, 20, 4);
  run(world, 20);
  const hash = hashWorld(world);
  const picture = paintThumbnail(world);
  expect(hashWorld(world)).toBe(hash);
  expect(Buffer.compare(picture.rgba, paintThumbnail(loadWorld(saveWorld(world))).rgba)).toBe(0);
});

test("a planet is a globe that shows its dry side, and nothing on its far one", () => {
  const world = bareWorld({ "world.shape": "planet", "world.side": 64 });
  pond(world, 0, 16, 10);
  const picture = paintThumbnail(world);
  const alphas = [
    [0, 0],
    [108, 0],
    [0, -108],
    [100, 100],
    [130, 0],
  ].map(([x, y]) => pixelAt(picture, 240 + x, 135 + y).alpha);
  expect(alphas).toEqual([255, 255, 255, 0, 0]);
  expect(pixelAt(picture, 240, 135).green).toBeGreaterThan(pixelAt(picture, 240, 135).blue + 40);

  new Actor(world, "wolf", 0, 16);
  expect(Buffer.compare(paintThumbnail(world).rgba, picture.rgba)).toBe(0);
  new Actor(world, "wolf", 32, 16);
  expect(Buffer.compare(paintThumbnail(world).rgba, picture.rgba)).not.toBe(0);
});
