/** Every drawing in the game, under its catalogue name. */
import { animalFrame, EAR_LENGTHS, FACINGS, POSE_FRAMES, SCENERY_VARIANTS, sceneryFrame } from "../catalogue.ts";
import type { Pose, Scenery } from "../catalogue.ts";
import { inkFigure, topple, type Rig } from "./animals/figure.ts";
import { RABBIT } from "./animals/rabbit.ts";
import { WOLF } from "./animals/wolf.ts";
import { CUES } from "./cues.ts";
import type { Canvas, Drawing } from "./drawing.ts";
import { EFFECTS } from "./effects.ts";
import { broadleaf } from "./scenery/broadleaf.ts";
import { conifer } from "./scenery/conifer.ts";
import { daisy, lily, reed, tuft } from "./scenery/decoration.ts";
import { plantGrowing, plantMature, plantSeed } from "./scenery/food-plants.ts";
import { boulder, pebble } from "./scenery/stones.ts";

const RIGS: Record<string, Rig> = { rabbit: RABBIT, wolf: WOLF, fox: WOLF, hawk: WOLF };

const SCENERY: Record<Scenery, (variant: number) => string> = {
  broadleaf,
  conifer,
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

const SCENERY_CANVAS: Canvas = { side: 40, above: 92, below: 8 };
const CENTRED_CANVAS: Canvas = { side: 18, above: 12, below: 12 };

export function allDrawings(): Drawing[] {
  const animals = Object.entries(RIGS).flatMap(([species, rig]) => animalDrawings(species, rig));
  const scenery = (Object.keys(SCENERY) as Scenery[]).flatMap((kind) =>
    upTo(SCENERY_VARIANTS[kind]).map((variant) => ({
      name: sceneryFrame(kind, variant),
      markup: SCENERY[kind](variant),
      canvas: SCENERY_CANVAS,
    })),
  );
  const centred = Object.entries({ ...CUES, ...EFFECTS }).map(([name, markup]) => ({
    name,
    markup,
    canvas: CENTRED_CANVAS,
  }));
  return [...animals, ...scenery, ...centred];
}

function animalDrawings(species: string, { canvas, parts }: Rig): Drawing[] {
  const drawings: Drawing[] = [];
  for (const pose of Object.keys(POSE_FRAMES) as Pose[]) {
    for (const facing of FACINGS) {
      for (const ears of upTo(EAR_LENGTHS)) {
        for (const frame of upTo(POSE_FRAMES[pose])) {
          const name = animalFrame(species, pose, facing, ears, frame);
          const posed = parts(pose, facing, ears, frame);
          drawings.push({ name, markup: inkFigure(pose === "dead" ? posed.map(topple) : posed), canvas });
        }
      }
    }
  }
  return drawings;
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
