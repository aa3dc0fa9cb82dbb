/** Every drawing in the game, under its catalogue name. */
import { FIGURE_KEYS, type FigureKey } from "../../shared/content/species/record.ts";
import {
  AIR_FRAMES,
  AIR_HEADINGS,
  airFrame,
  animalFrame,
  EAR_LENGTHS,
  FACINGS,
  FIGURES,
  HOME_PARTS,
  homeFrame,
  PLANT_PARTS,
  plantFrame,
  POSE_FRAMES,
  SCENERY_VARIANTS,
  sceneryFrame,
} from "../catalogue.ts";
import type { AirPose, PlantPart, Pose, Scenery } from "../catalogue.ts";
import { inkFigure, topple, type Rig } from "./animals/figure.ts";
import { FOX } from "./animals/fox.ts";
import { HAWK } from "./animals/hawk.ts";
import { RABBIT } from "./animals/rabbit.ts";
import { WOLF } from "./animals/wolf.ts";
import { heapedCloud } from "./clouds.ts";
import { CUES } from "./cues.ts";
import type { Canvas, Drawing } from "./drawing.ts";
import { EFFECTS } from "./effects.ts";
import { flame } from "./fire.ts";
import { berries, blossom, flowers } from "./flora/blossom.ts";
import { crown, fronds, pine, shrub } from "./flora/crowns.ts";
import { flesh } from "./flora/flesh.ts";
import { clump, sprout } from "./flora/herbs.ts";
import { needles } from "./flora/needles.ts";
import { limbs, thorns, trunk } from "./flora/wood.ts";
import { bareTree } from "./scenery/bare-tree.ts";
import { broadleaf } from "./scenery/broadleaf.ts";
import { conifer } from "./scenery/conifer.ts";
import { daisy, lily, reed, tuft } from "./scenery/decoration.ts";
import { HOMES } from "./scenery/homes.ts";
import { plantGrowing, plantMature, plantSeed } from "./scenery/food-plants.ts";
import { boulder, pebble } from "./scenery/stones.ts";
import { acacia, cactus, palm } from "./scenery/warm-trees.ts";

const RIGS: Record<FigureKey, Rig> = { rabbit: RABBIT, wolf: WOLF, fox: FOX, hawk: HAWK };

const SCENERY: Record<Scenery, (variant: number) => string> = {
  broadleaf,
  conifer,
  bareTree,
  snowyTree: (variant) => bareTree(variant, true),
  snowyConifer: (variant) => conifer(variant, true),
  palm,
  acacia,
  cactus,
  cloud: heapedCloud,
  flame,
  boulder,
  plantSeed,
  plantGrowing,
  plantMature,
  tuft,
  daisy,
  pebble,
  reed,
  lily,
};

// prettier-ignore
const PLANTS: Record<PlantPart, (variant: number) => string> = { crown, fronds, needles, pine, shrub, clump, sprout, flesh, trunk, limbs, flowers, blossom, berries, thorns };

const PLANT_CANVAS: Canvas = { side: 36, above: 48, below: 38 };
const SCENERY_CANVAS: Canvas = { side: 44, above: 92, below: 18 };
const AIR_CANVAS: Canvas = { side: 32, above: 28, below: 26 };
const CENTRED_CANVAS: Canvas = { side: 18, above: 12, below: 12 };

export function allDrawings(): Drawing[] {
  const animals = FIGURE_KEYS.flatMap((figure) => [...animalDrawings(figure), ...airDrawings(figure)]);
  const homes = FIGURE_KEYS.flatMap((figure) =>
    HOME_PARTS.map((part) => ({ name: homeFrame(figure, part), markup: HOMES[figure][part], canvas: SCENERY_CANVAS })),
  );
  const scenery = (Object.keys(SCENERY) as Scenery[]).flatMap((kind) =>
    upTo(SCENERY_VARIANTS[kind]).map((variant) => ({
      name: sceneryFrame(kind, variant),
      markup: SCENERY[kind](variant),
      canvas: SCENERY_CANVAS,
    })),
  );
  const plants = (Object.keys(PLANTS) as PlantPart[]).flatMap((part) =>
    upTo(PLANT_PARTS[part]).map((variant) => ({
      name: plantFrame(part, variant),
      markup: PLANTS[part](variant),
      canvas: PLANT_CANVAS,
      alphaSteps: 3,
    })),
  );
  const centred = Object.entries({ ...CUES, ...EFFECTS }).map(([name, markup]) => ({
    name,
    markup,
    canvas: CENTRED_CANVAS,
  }));
  return [...animals, ...homes, ...scenery, ...plants, ...centred];
}

function animalDrawings(figure: FigureKey): Drawing[] {
  const { canvas, parts } = RIGS[figure];
  const drawings = new Map<string, Drawing>();
  for (const pose of Object.keys(POSE_FRAMES) as Pose[]) {
    for (const facing of FACINGS) {
      for (const ears of upTo(FIGURES[figure].hasEars ? EAR_LENGTHS : 1)) {
        for (const frame of upTo(POSE_FRAMES[pose])) {
          const name = animalFrame(figure, pose, facing, ears, frame);
          if (drawings.has(name)) continue;
          const posed = parts(pose, facing, ears, frame);
          drawings.set(name, { name, markup: inkFigure(pose === "dead" ? posed.map(topple) : posed), canvas });
        }
      }
    }
  }
  return [...drawings.values()];
}

function airDrawings(figure: FigureKey): Drawing[] {
  const { inAir } = RIGS[figure];
  if (!inAir) return [];
  const drawings = new Map<string, Drawing>();
  for (const pose of Object.keys(AIR_FRAMES) as AirPose[]) {
    for (const heading of upTo(AIR_HEADINGS)) {
      for (const frame of upTo(AIR_FRAMES[pose])) {
        const name = airFrame(figure, pose, heading, frame);
        drawings.set(name, { name, markup: inAir(pose, heading, frame), canvas: AIR_CANVAS });
      }
    }
  }
  return [...drawings.values()];
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
