/** Evolving plants, from a figure to the sprites that are listed for it. */
import { describe, expect, it } from "vitest";
import { PLANT_PARTS, type PlantPart } from "../../../assets/catalogue.ts";
import { assemble } from "../../../client/world/flora/assemble.ts";
import { Role } from "../../../client/world/flora/build.ts";
import { Dress, dressPlant, SUMMER, type Season } from "../../../client/world/flora/dress.ts";
import { FloraLayer } from "../../../client/world/flora/flora-layer.ts";
import type { Frame } from "../../../client/world/frame.ts";
import { GroundPaint } from "../../../client/world/ground/ground-paint.ts";
import type { Art, Sprite } from "../../../client/world/sprites/art.ts";
import { DrawList } from "../../../client/world/sprites/draw-list.ts";
import { Field, FIELDS_PER_STAMP } from "../../../client/world/sprites/stamps.ts";
import type { Focus } from "../../../client/world/things/scenery-layer.ts";
import { Weather } from "../../../client/world/weather/weather.ts";
import { Phase } from "../../../shared/content/flora/status.ts";
import { founderGenome, readGenes } from "../../../shared/protocol/flora/genome.ts";
import {
  LOOK_KEYS,
  lookOf,
  PLANT_FORMS,
  type PlantFigure,
  type PlantLook,
} from "../../../shared/protocol/flora/look.ts";
import { showThroughLeaves } from "../../../client/world/things/glimpses.ts";
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import { vegetationGrid, type Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import { cameraOver, terrainOf } from "./hills.ts";

const sprite = (name: string): Sprite => ({ name, left: -20, top: -20, width: 40, height: 40 }) as unknown as Sprite;
const KIT = Object.fromEntries(
  Object.entries(PLANT_PARTS).map(([part, count]) => [
    part,
    Array.from({ length: count }, (_, at) => sprite(part + at)),
  ]),
) as Record<PlantPart, Sprite[]>;

const HERB = lookOf(readGenes(founderGenome()));
const TREE: PlantLook = { ...HERB, form: "broadleaf", stature: 0.8, leafDrop: 1 };
const WINTER = { ...SUMMER, snow: 1 };
const AUTUMN = { ...SUMMER, autumn: 1 };

function figureOf(look: PlantLook, changes: Partial<PlantFigure> = {}): PlantFigure {
  return { look, phase: Phase.leafy, grown: 1, leaves: 1, isAiling: false, isBurnt: false, ...changes };
}

function dressed(figure: PlantFigure, season: Season = SUMMER): Dress {
  const dress = new Dress();
  dressPlant(dress, figure, season, 0);
  return dress;
}

/** Everything that shows of it through a year. */
function appearanceOf(look: PlantLook): string {
  const year = [
    dressed(figureOf(look)),
    dressed(figureOf(look), AUTUMN),
    dressed(figureOf(look, { phase: Phase.flowering })),
  ];
  const { parts, lean } = assemble(KIT, look, 0.3);
  const shown = year.map(({ shares, colours, accents }) =>
    parts.filter(({ role }) => shares[role] > 0).map((part) => [part, colours[part.role], accents[part.role]]),
  );
  return JSON.stringify([lean, shown]);
}

const isGreen = (colour: number): boolean => ((colour >> 8) & 0xff) > colour >> 16;

describe("a plant's look", () => {
  it.each(LOOK_KEYS)("shows the gene %s on a tree", (key) => {
    expect(appearanceOf({ ...TREE, [key]: 0 })).not.toBe(appearanceOf({ ...TREE, [key]: 1 }));
  });

  it("has a drawing and a size for every part, at both ends of every gene", () => {
    const ends = [0, 1].flatMap((end) => [
      Object.fromEntries(LOOK_KEYS.map((key) => [key, end])),
      ...LOOK_KEYS.map((key) => ({ [key]: end })),
    ]);
    const parts = PLANT_FORMS.flatMap((form) =>
      [HERB, TREE].flatMap((look) => ends.flatMap((end) => assemble(KIT, { ...look, ...end, form }, 0.99).parts)),
    );
    expect(
      parts.filter((part) => !part.sprite || !(part.scaleY > 0) || !Number.isFinite(part.x + part.y + part.scaleX)),
    ).toEqual([]);
  });

  it("turns and sheds if it is deciduous, and otherwise stays green under its snow", () => {
    const evergreen = { ...TREE, leafDrop: 0 };
    expect(isGreen(dressed(figureOf(TREE), AUTUMN).colours[Role.leaf])).toBe(false);
    expect(isGreen(dressed(figureOf(evergreen), AUTUMN).colours[Role.leaf])).toBe(true);
    const bare = dressed(
      figureOf({ ...TREE, leafDrop: 2 / 3 }, { phase: Phase.dormant, leaves: 3 / 7 }),
      WINTER,
    ).shares;
    expect([bare[Role.leaf], bare[Role.limbs], bare[Role.snow]]).toEqual([0, 1, 1]);
    const asleep = dressed(figureOf(evergreen, { phase: Phase.dormant }), WINTER);
    expect(asleep.shares[Role.leaf]).toBe(1);
    expect(asleep.accents[Role.leaf]).toBeGreaterThan(0);
  });
});

class Scene {
  readonly layer = new FloraLayer(2);
  readonly frame: Frame;

  constructor(plants: [x: number, y: number, look: PlantLook][], zoom = 1) {
    const terrain = terrainOf(32, (x) => ({ waterDepth: x >= 24 ? 1 : 0 }));
    this.frame = {
      ...({ nowMs: 0, elapsedMs: 16, calm: true, paused: true, chunks: [0] } as unknown as Frame),
      terrain,
      camera: cameraOver(terrain, 16, 16, 1),
      weather: new Weather(terrain),
      detail: Float32Array.of(1),
      art: { plants: KIT, shadow: sprite("shadow") } as Art,
      list: new DrawList(),
    };
    this.frame.camera.zoom = zoom;
    this.patch(plants);
  }

  patch(plants: [x: number, y: number, look: PlantLook][]): void {
    const views = plants.map(([x, y, look], id): PlantView => ({
      id,
      x,
      y,
      stage: 2,
      fullness: 1,
      figure: figureOf(look),
    }));
    this.layer.ingest(this.frame, new Map([[0, { plants: views } as never]]), false);
  }

  /** One number of each sprite that stands. */
  draw(field: number, focus: Focus | null = null, vegetation: Vegetation | null = null): number[] {
    const { list } = this.frame;
    list.clear();
    this.layer.draw(this.frame, vegetation, focus, null);
    return Array.from({ length: list.standing.count }, (_, at) => list.standing.values[at * FIELDS_PER_STAMP + field]);
  }
}

/** The foot of a plant at (16, 16) is at (0, 256) in the picture. */
const FOOT_Y = 256;

function everywhere(look: PlantLook | null): Vegetation {
  const grid = vegetationGrid({ width: 32, height: 32 });
  return {
    ...grid,
    cells: Array.from({ length: grid.width * grid.height }, () => look && { figure: figureOf(look), density: 1 }),
  };
}

describe("the layer of evolving plants", () => {
  it("picks the foremost crown, a herb beside a trunk, and nothing in the air", () => {
    const scene = new Scene([
      [16, 16, TREE],
      [15.5, 15.5, TREE],
      [17, 16, HERB],
    ]);
    scene.draw(Field.x);
    const pick = (x: number, y: number): number | null => scene.layer.pick(scene.frame, { x, y }, 4);
    expect([pick(0, FOOT_Y - 48), pick(18, FOOT_Y + 3), pick(0, FOOT_Y - 120)]).toEqual([0, 2, null]);
  });

  it("thins a tree over the focus, but not one behind it", () => {
    const scene = new Scene([[16, 16, TREE]]);
    expect(Math.max(...scene.draw(Field.alpha, { x: 0, y: FOOT_Y - 32, depth: 28 }))).toBeCloseTo(0.2);
    expect(Math.min(...scene.draw(Field.alpha, { x: 0, y: FOOT_Y - 32, depth: 33 }))).toBe(1);
  });

  it("shows an animal in full through a crown, only if the crown hides it", () => {
    const scene = new Scene([[16, 16, TREE]]);
    const { list } = scene.frame;
    scene.draw(Field.x);
    const places = { hidden: [0, 28], aside: [90, 28], flying: [0, 40] };
    const figures = Object.entries(places).map(([name, [x, depth]]) => {
      const stamp = list.standing.add(sprite(name), x, FOOT_Y - 32, depth, 1, 1).count - 1;
      return { x, y: FOOT_Y - 32, sprite: sprite(name), scale: 1, stamp, settled: 0, veiled: 0 };
    });
    showThroughLeaves({ ...scene.frame, elapsedMs: 250, art: { badge: sprite } }, figures, scene.layer.canopy);
    expect(list.aloft.sprites).toEqual([sprite("fx/glow"), sprite("hidden")]);
    expect(list.aloft.values[FIELDS_PER_STAMP + Field.alpha]).toBe(1);
  });

  it("thins a crown while an animal is behind it, but not in calm mode", () => {
    const alphas = [false, true].map((calm) => {
      const scene = new Scene([[16, 16, TREE]]);
      Object.assign(scene.frame, { calm, unhurried: true });
      for (let frame = 0; frame < 20; frame++, scene.frame.nowMs += 250) {
        scene.layer.canopy.addAnimal(scene.frame.camera, 0, FOOT_Y - 32, 28);
        scene.draw(Field.x);
      }
      return Math.max(...scene.draw(Field.alpha));
    });
    expect(alphas).toEqual([expect.closeTo(0.4), 1]);
  });

  it("keeps a herb's outer clumps out of the water", () => {
    const [inland, ashore] = [16, 23.6].map((x) => new Scene([[x, x, HERB]]).draw(Field.x).length);
    expect(ashore).toBeLessThan(inland);
  });

  it("draws afresh a plant whose id has come to mean another", () => {
    const scene = new Scene([[16, 16, TREE]]);
    scene.draw(Field.x);
    scene.patch([[16, 16, HERB]]);
    expect(scene.draw(Field.y)).toEqual(new Scene([[16, 16, HERB]]).draw(Field.y));
  });

  it("stands in for a chunk that has not come, on dry land only, and with fewer sprites from afar", () => {
    const [near, far] = [1, 0.1].map((zoom) => new Scene([], zoom));
    expect(near.draw(Field.x, null, everywhere(TREE))).toEqual([]);
    near.frame.detail[0] = far.frame.detail[0] = 0;
    const across = near.draw(Field.x, null, everywhere(TREE));
    expect(across.length).toBeGreaterThan(150);
    const { depths } = near.frame.list.standing;
    expect(Math.max(...across.map((x, at) => (x / 16 + depths[at]) / 2))).toBeLessThan(24.3);
    expect(far.draw(Field.x, null, everywhere(TREE)).length).toBeLessThan(across.length / 2);
  });
});

describe("the turf under evolving plants", () => {
  it("is bare until they come, and darker in a wood than in a meadow", () => {
    const paint = new GroundPaint(terrainOf(32, () => ({})));
    const tile = 16 * 32 + 16;
    const [bare, meadow, wood] = [null, HERB, TREE].map((look, turn) => {
      paint.growth.update(everywhere(look), turn * 10_000);
      paint.repaint(Infinity);
      return { bareness: paint.barenessAt(tile), green: paint.turf[tile * 4 + 1] };
    });
    expect(bare.bareness).toBeGreaterThan(0.9);
    expect([meadow.bareness, wood.bareness]).toEqual([0, 0]);
    expect(wood.green).toBeLessThan(meadow.green - 20);
  });
});
