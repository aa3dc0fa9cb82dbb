/** The names under which art and sounds are built, and by which the client asks for them. */
import type { FigureKey } from "../shared/content/species/record.ts";

/** Screen pixels that a tile's diamond spans at zoom 1. Art is drawn to this scale. */
export const TILE_WIDTH_PX = 32;
export const TILE_HEIGHT_PX = 16;

/** How many frames each loop has. Animals face right; the client mirrors them. */
export const POSE_FRAMES = { rest: 2, walk: 4, run: 4, eat: 2, drink: 2, lie: 2, call: 2, dead: 1 } as const;
export type Pose = keyof typeof POSE_FRAMES;

/** Seen from the side and a little in front, or going up the screen and seen from a little behind. */
export const FACINGS = ["toward", "away"] as const;
export type Facing = (typeof FACINGS)[number];

/** An animal turns towards the viewer for these, which keeps the download small. */
const ONE_SIDED_POSES: readonly Pose[] = ["lie", "call", "dead"];

/** Ears go from short (0) to long, and show the hearing gene. */
export const EAR_LENGTHS = 3;

export interface FigureArt {
  hasEars: boolean;
  hasWings: boolean;
  /** A dyed figure's coat is drawn in green, which alone takes the tint. Any other is pale, and is tinted all over. */
  isDyed: boolean;
}

export const FIGURES: Record<FigureKey, FigureArt> = {
  rabbit: { hasEars: true, hasWings: false, isDyed: true },
  wolf: { hasEars: true, hasWings: false, isDyed: false },
  fox: { hasEars: true, hasWings: false, isDyed: true },
  hawk: { hasEars: false, hasWings: true, isDyed: true },
};

/** Animals are drawn for a body of size 1.2. */
export function animalFrame(figure: FigureKey, pose: Pose, facing: Facing, ears: number, frame: number): string {
  const side = ONE_SIDED_POSES.includes(pose) ? "toward" : facing;
  return `${figure}/${pose}/${side}/${FIGURES[figure].hasEars ? ears : 0}/${frame}`;
}

/** A home is drawn in two parts, with whoever is at its door between them. */
export const HOME_PARTS = ["back", "front"] as const;
export type HomePart = (typeof HOME_PARTS)[number];

export function homeFrame(figure: FigureKey, part: HomePart): string {
  return `${figure}/home/${part}`;
}

/** The loops of a winged figure in the air, and its two shadows. Each is anchored at the middle of the body. */
export const AIR_FRAMES = { flap: 4, glide: 1, hover: 2, strike: 1, stoop: 2, shadow: 1, stoopShadow: 1 } as const;
export type AirPose = keyof typeof AIR_FRAMES;

/** From straight up the screen (0), through right, to straight down. The client mirrors them. */
export const AIR_HEADINGS = 5;
export const RIGHTWARD = 2;

/** A stoop is drawn pointing right only: the client turns it along its path. */
export function airFrame(figure: FigureKey, pose: AirPose, heading: number, frame: number): string {
  return `${figure}/${pose}/${pose === "stoop" ? RIGHTWARD : heading}/${frame}`;
}

/** How many variants each piece of scenery has. Plants are what rabbits eat; tuft to lily are only decoration. */
export const SCENERY_VARIANTS = {
  broadleaf: 6,
  conifer: 4,
  bareTree: 3,
  snowyTree: 3,
  snowyConifer: 4,
  palm: 2,
  acacia: 2,
  cactus: 2,
  cloud: 3,
  flame: 3,
  boulder: 3,
  plantSeed: 2,
  plantGrowing: 3,
  plantMature: 3,
  tuft: 4,
  daisy: 2,
  pebble: 3,
  reed: 3,
  lily: 2,
} as const;
export type Scenery = keyof typeof SCENERY_VARIANTS;

export function sceneryFrame(scenery: Scenery, variant: number): string {
  return `${scenery}/${variant}`;
}

/**
 * The parts from which evolving plants are assembled, and how many variants each has. They are grey, and the client turns
 * tone into colour. Crowns, limbs and sprays are anchored at their middle, and the rest at their foot.
 */
export const PLANT_PARTS = {
  /** Three outlines (flat, round, pointed), each airy and dense, each with small and large leaves. */
  crown: 12,
  fronds: 1,
  /** A spire, airy and dense. */
  needles: 2,
  pine: 1,
  /** These two go from the narrowest leaves to the broadest. */
  shrub: 4,
  clump: 4,
  sprout: 1,
  /** Rosette, barrel, pads, column, and column with arms. */
  flesh: 5,
  /** Straight, and crooked. */
  trunk: 2,
  /** Forking, and a conifer's. */
  limbs: 2,
  /** These two are stars, cups, bells and spikes, each small and large: on stalks, and scattered over a crown. */
  flowers: 8,
  blossom: 8,
  berries: 2,
  thorns: 1,
} as const;
export type PlantPart = keyof typeof PLANT_PARTS;

export function plantFrame(part: PlantPart, variant: number): string {
  return `plant/${part}/${variant}`;
}

/** Small badges over an animal's head; each name is a frame. */
export const CUE_FRAMES = [
  "cue/mating",
  "cue/flee",
  "cue/pregnant",
  "cue/death",
  "cue/drink",
  "cue/graze",
  "cue/feast",
  "cue/attack",
  "cue/alarm",
  "cue/howl",
] as const;

/** Shade takes the blue of the sky. */
export const SHADOW_COLOUR = "#0f3a48";

/** Shadow is black; the sun has its own colours; the others are white, to be tinted. Each name is a frame. */
export const EFFECT_FRAMES = [
  "fx/shadow",
  "fx/puff",
  "fx/droplet",
  "fx/leaf",
  "fx/ring",
  "fx/sparkle",
  "fx/feather",
  "fx/streak",
  "fx/flake",
  "fx/arrow",
  "fx/sun",
  "fx/smoke",
  "fx/glow",
  "fx/heart",
  "fx/snore",
] as const;

export interface AtlasFrame {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The point that stands on the ground (or the centre, for cues and effects), as a fraction of the frame. */
  anchorX: number;
  anchorY: number;
}

export interface Atlas {
  imageUrl: string;
  /** The same sheet at half the width and height. */
  halfImageUrl: string;
  /** Atlas pixels for each screen pixel at zoom 1. */
  density: number;
  frames: Record<string, AtlasFrame>;
}

// prettier-ignore
export const TOOL_SOUNDS = [
  "click", "select", "refuse", "join", "notice", "ping", "addPlant", "addWater", "addRabbit", "addWolf", "addFox", "addHawk",
  "remove", "drain", "pour", "spring", "raise", "lower", "flatten", "rain", "drought", "kindle", "douse",
] as const;

/** The first eight go with the thesis's cues. */
// prettier-ignore
export const ANIMAL_SOUNDS = [
  "mating", "flee", "pregnant", "death", "drink", "graze", "feast", "bite",
  "birth", "alarm", "scuffle", "dive", "howl", "bark", "scream",
] as const;
export type AnimalSound = (typeof ANIMAL_SOUNDS)[number];

export const SOUND_NAMES = [...TOOL_SOUNDS, ...ANIMAL_SOUNDS] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

/** The ambience is a mix of these. Each is a file of its own. */
// prettier-ignore
export const LOOP_NAMES = ["breeze", "leaves", "birds", "crickets", "frogs", "lapping", "brook", "surf", "rain", "wind", "fire"] as const;
export type LoopName = (typeof LOOP_NAMES)[number];

/** A stretch of an audio file, in howler's form. */
export type AudioSpan = [startMs: number, durationMs: number];

export interface SoundSpans {
  effects: Record<SoundName, AudioSpan>;
  /** Each repeats without a seam. */
  loops: Record<LoopName, AudioSpan>;
}

export type SoundBank = SoundSpans & Record<`${"effects" | LoopName}Url`, string>;
