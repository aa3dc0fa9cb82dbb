/** The built atlas, decoded again and checked against the catalogue. */
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { GUTTER_PX, MAX_SIDE_PX, pack } from "../../assets/build/pack.ts";
import { currentAtlas } from "../../assets/build/plugin.ts";
import { rasterise } from "../../assets/build/rasterise.ts";
import {
  AIR_FRAMES,
  AIR_HEADINGS,
  airFrame,
  animalFrame,
  CUE_FRAMES,
  EAR_LENGTHS,
  EFFECT_FRAMES,
  FACINGS,
  FIGURES,
  HOME_PARTS,
  homeFrame,
  PLANT_PARTS,
  plantFrame,
  POSE_FRAMES,
  SCENERY_VARIANTS,
  sceneryFrame,
  type AirPose,
  type PlantPart,
  type Pose,
  type Scenery,
} from "../../assets/catalogue.ts";
import { FIGURE_KEYS } from "../../shared/content/species/record.ts";

const { data, files } = await currentAtlas();
const { frames, density } = data;
const sheet = await sharp(files[0].bytes).raw().toBuffer({ resolveWithObject: true });

const upTo = (count: number): number[] => [...Array(count).keys()];
const groundLoops = FIGURE_KEYS.flatMap((species) =>
  Object.entries(POSE_FRAMES).flatMap(([pose, count]) =>
    FACINGS.flatMap((facing) =>
      upTo(EAR_LENGTHS).map((ears) =>
        upTo(count).map((frame) => animalFrame(species, pose as Pose, facing, ears, frame)),
      ),
    ),
  ),
);
const airLoops = FIGURE_KEYS.filter((figure) => FIGURES[figure].hasWings).flatMap((figure) =>
  Object.entries(AIR_FRAMES).flatMap(([pose, count]) =>
    upTo(AIR_HEADINGS).map((heading) => upTo(count).map((frame) => airFrame(figure, pose as AirPose, heading, frame))),
  ),
);
const loops = [...groundLoops, ...airLoops];

/** A channel of the pixel at an offset from a frame's corner; nothing outside the frame. */
function channelAt(name: string, across: number, down: number, channel: number): number {
  const { x, y, width, height } = frames[name];
  if (across < 0 || down < 0 || across >= width || down >= height) return 0;
  return sheet.data[((y + down) * sheet.info.width + x + across) * 4 + channel];
}

function solidPixels(name: string): [across: number, down: number][] {
  const { x, y, width, height } = frames[name];
  const pixels: [number, number][] = [];
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) {
      if (sheet.data[((y + down) * sheet.info.width + x + across) * 4 + 3] > 127) pixels.push([across, down]);
    }
  }
  return pixels;
}

function silhouette(name: string): Set<number> {
  const { width, height, anchorX, anchorY } = frames[name];
  const [left, top] = [Math.round(anchorX * width), Math.round(anchorY * height)];
  return new Set(solidPixels(name).map(([across, down]) => (down - top) * MAX_SIDE_PX + across - left));
}

describe("the atlas", () => {
  it("has exactly the catalogue's frames", () => {
    const scenery = Object.entries(SCENERY_VARIANTS).flatMap(([kind, count]) =>
      upTo(count).map((variant) => sceneryFrame(kind as Scenery, variant)),
    );
    const plants = Object.entries(PLANT_PARTS).flatMap(([part, count]) =>
      upTo(count).map((variant) => plantFrame(part as PlantPart, variant)),
    );
    const homes = FIGURE_KEYS.flatMap((figure) => HOME_PARTS.map((part) => homeFrame(figure, part)));
    const names = [...new Set(loops.flat()), ...homes, ...scenery, ...plants, ...CUE_FRAMES, ...EFFECT_FRAMES];
    expect(Object.keys(frames).toSorted()).toEqual(names.toSorted());
  });

  it("is a small download that any GPU can mipmap", () => {
    expect(files[0].bytes.length).toBeLessThan(1_000_000);
    for (const side of [sheet.info.width, sheet.info.height]) expect([1024, 2048, 4096]).toContain(side);
  });

  it("has a copy of half the size for the first load, with every frame in the same place", async () => {
    expect(files[1].bytes.length).toBeLessThan(550_000);
    const half = await sharp(files[1].bytes).raw().toBuffer({ resolveWithObject: true });
    expect(half.info).toMatchObject({ width: sheet.info.width / 2, height: sheet.info.height / 2 });
    for (const [name, { x, y }] of Object.entries(frames)) {
      const solid = solidPixels(name);
      const kept = solid.filter(
        ([across, down]) => half.data[(((y + down) >> 1) * half.info.width + ((x + across) >> 1)) * 4 + 3] > 63,
      );
      expect(kept.length / solid.length, name).toBeGreaterThan(0.9);
    }
  });

  it("has a picture in every frame, which stops short of the frame's edge", () => {
    for (const [name, { width, height }] of Object.entries(frames)) {
      expect(solidPixels(name).length, name).toBeGreaterThan(40);
      const rim = [
        ...upTo(width).flatMap((across) => [channelAt(name, across, 0, 3), channelAt(name, across, height - 1, 3)]),
        ...upTo(height).flatMap((down) => [channelAt(name, 0, down, 3), channelAt(name, width - 1, down, 3)]),
      ];
      expect(Math.max(...rim), name).toBe(0);
    }
  });

  it("keeps a gutter between frames", () => {
    const boxes = Object.values(frames);
    const crowded = boxes.filter((a) =>
      boxes.some(
        (b) =>
          a !== b &&
          a.x < b.x + b.width + GUTTER_PX &&
          b.x < a.x + a.width + GUTTER_PX &&
          a.y < b.y + b.height + GUTTER_PX &&
          b.y < a.y + a.height + GUTTER_PX,
      ),
    );
    expect(crowded).toEqual([]);
  });

  it("moves the silhouette between each frame of a loop and the next", () => {
    const distinct = new Map(loops.map((loop) => [loop[0], loop]));
    for (const loop of [...distinct.values()].filter(({ length }) => length > 1)) {
      const shapes = loop.map(silhouette);
      for (const [frame, shape] of shapes.entries()) {
        const next = shapes[(frame + 1) % shapes.length];
        const shared = [...shape].filter((pixel) => next.has(pixel)).length;
        expect(1 - shared / Math.max(shape.size, next.size), loop[frame]).toBeGreaterThan(0.01);
      }
    }
  });

  it.each(FIGURE_KEYS.filter((figure) => FIGURES[figure].hasEars))(
    "shows a %s's hearing in the length of its ears",
    (species) => {
      const heights = upTo(EAR_LENGTHS).map((ears) => frames[animalFrame(species, "rest", "toward", ears, 0)].height);
      for (const ears of upTo(EAR_LENGTHS - 1)) expect(heights[ears + 1] - heights[ears]).toBeGreaterThan(density);
    },
  );

  it.each(FIGURE_KEYS.filter((figure) => !FIGURES[figure].isDyed))("leaves a %s pale enough to tint", (species) => {
    const name = animalFrame(species, "rest", "toward", 1, 0);
    const blues = solidPixels(name).map(([across, down]) => channelAt(name, across, down, 2));
    expect(blues.toSorted((a, b) => a - b)[blues.length >> 1]).toBeGreaterThan(160);
  });

  it.each(FIGURE_KEYS.filter((figure) => FIGURES[figure].isDyed))("gives a %s a coat to dye, and whites", (figure) => {
    const name = animalFrame(figure, "rest", "toward", 1, 0);
    const colours = solidPixels(name).map(([across, down]) =>
      upTo(3).map((channel) => channelAt(name, across, down, channel)),
    );
    const coat = colours.filter(([red, green, blue]) => green - Math.max(red, blue) > 100);
    expect(coat.length / colours.length).toBeGreaterThan(0.15);
    expect(colours.filter((colour) => Math.min(...colour) > 200).length / colours.length).toBeGreaterThan(0.05);
  });

  it("anchors trees at their foot and cues at their centre", () => {
    for (const name of ["broadleaf/0", "conifer/0"]) expect(frames[name].anchorY).toBeGreaterThan(0.94);
    for (const name of CUE_FRAMES) expect(frames[name]).toMatchObject({ anchorX: 0.5, anchorY: 0.5 });
  });
});

describe("the atlas builder", () => {
  const canvas = { side: 10, above: 10, below: 10 };

  it("names a drawing that is empty or cut off", async () => {
    await expect(rasterise({ name: "void", markup: "", canvas }, 1)).rejects.toThrow("void is empty");
    await expect(rasterise({ name: "giant", markup: `<circle r="11"/>`, canvas }, 1)).rejects.toThrow("giant runs off");
  });

  it("refuses art that outgrows the largest sheet", () => {
    expect(() => pack([{ width: MAX_SIDE_PX, height: 1 }])).toThrow("does not fit");
  });
});
