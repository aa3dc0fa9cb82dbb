/** A world as a small diorama or a globe, for the front page. The same world always gives the same picture. */
import { SPECIES } from "../../content/species.ts";
import { Cover, PlantStage, State } from "../../content/states.ts";
import { clamp, scramble } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import { climateOf } from "../weather/climate.ts";
import type { World } from "../world.ts";
import {
  isChosen,
  makeStamp,
  stand,
  THUMBNAIL_HEIGHT,
  THUMBNAIL_WIDTH,
  type Scene,
  type Stamp,
} from "./thumbnail-canvas.ts";
import { ANIMALS, BOULDER, BROADLEAVES, CONIFER, PLANT } from "./thumbnail-figures.ts";
import { paintGlobe } from "./thumbnail-globe.ts";
import { paintSlab } from "./thumbnail-slab.ts";
import { drawVegetation } from "./thumbnail-vegetation.ts";
import { surveyVegetation } from "./vegetation.ts";

export interface Thumbnail {
  width: number;
  height: number;
  /** Row by row, not premultiplied, and clear around the land. */
  rgba: Uint8Array;
}

/** Beyond these an even sample is drawn, so that a crowd does not hide the land. */
const MAX_TREES = 1300;
const MAX_PLANTS = 500;
const MAX_ANIMALS = 340;
/** A species is thinned no further than this, so that the rare still show beside the common. */
const FEWEST_SHOWN = 24;
const MAX_TILES_SEARCHED_A_SIDE = 400;

interface Backdrop {
  groundEdits: number;
  climateMap: World["weather"]["map"];
  scene: Scene;
  /** Of what stands on it. */
  scale: number;
  plant: Stamp;
  /** By kind: facing right, and facing left. */
  animals: Stamp[][];
}

const backdrops = new WeakMap<World, Backdrop>();

export function paintThumbnail(world: World): Thumbnail {
  let backdrop = backdrops.get(world);
  if (backdrop?.groundEdits !== world.groundEdits || backdrop.climateMap !== world.weather.map)
    backdrops.set(world, (backdrop = paintBackdrop(world)));
  const picture = { ...backdrop.scene, rgba: backdrop.scene.rgba.slice() };
  if (world.rules.flora === "evolving") drawVegetation(picture, surveyVegetation(world), backdrop.scale);
  else drawPlants(picture, world, backdrop.plant);
  drawAnimals(picture, world, backdrop.animals);
  return { width: THUMBNAIL_WIDTH, height: THUMBNAIL_HEIGHT, rgba: picture.rgba };
}

function paintBackdrop(world: World): Backdrop {
  const { land, groundEdits, rules, weather } = world;
  const scene = rules["world.shape"] === "planet" ? paintGlobe(land, climateOf(world)) : paintSlab(land);
  const scale = clamp(Math.sqrt(1.4 / scene.tilesPerPoint), 0.85, 1.4);
  drawCover(scene, land, scale);
  const animals = SPECIES.map(({ look }) => [scale, -scale].map((facing) => makeStamp(ANIMALS[look.figure], facing)));
  return { groundEdits, climateMap: weather.map, scene, scale, plant: makeStamp(PLANT, scale), animals };
}

function drawCover(scene: Scene, { topology: { width, height }, cover }: Land, scale: number): void {
  const stamps: Stamp[][] = [];
  stamps[Cover.broadleaf] = BROADLEAVES.map((shapes) => makeStamp(shapes, scale));
  stamps[Cover.conifer] = [makeStamp(CONIFER, scale), makeStamp(CONIFER, scale * 0.8)];
  stamps[Cover.boulder] = [makeStamp(BOULDER, scale)];
  const stride = Math.ceil(Math.max(width, height) / MAX_TILES_SEARCHED_A_SIDE);
  const covered: number[] = [];
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) if (cover[y * width + x] !== Cover.none) covered.push(y * width + x);
  }
  const nearness = (tile: number): number => (tile % width) + Math.floor(tile / width);
  const shown = covered.filter((tile) => isChosen(tile, MAX_TREES / covered.length));
  for (const tile of shown.toSorted((a, b) => nearness(a) - nearness(b))) {
    const variants = stamps[cover[tile]];
    stand(scene, variants[scramble(~tile) % variants.length], (tile % width) + 0.5, Math.floor(tile / width) + 0.5);
  }
}

function drawPlants(scene: Scene, { plants: { count, id, stage, x, y } }: World, stamp: Stamp): void {
  for (let plant = 0; plant < count; plant++) {
    if (stage[plant] !== PlantStage.seed && isChosen(id[plant], MAX_PLANTS / count))
      stand(scene, stamp, x[plant], y[plant]);
  }
}

function drawAnimals(scene: Scene, { animals }: World, stamps: Stamp[][]): void {
  const { count, id, kind, state, x, y, headingX, headingY } = animals;
  stamps.forEach(([facingRight, facingLeft], shownKind) => {
    const isOfKind = (animal: number): boolean => kind[animal] === shownKind && state[animal] !== State.dead;
    let living = 0;
    for (let animal = 0; animal < count; animal++) if (isOfKind(animal)) living++;
    const share = Math.max(MAX_ANIMALS / count, FEWEST_SHOWN / living);
    for (let animal = 0; animal < count; animal++) {
      if (!isOfKind(animal) || !isChosen(id[animal], share)) continue;
      stand(scene, headingX[animal] < headingY[animal] ? facingLeft : facingRight, x[animal], y[animal]);
    }
  });
}
