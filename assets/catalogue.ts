/** The names under which art and sounds are built, and by which the client asks for them. */

/** Screen pixels that a tile's diamond spans at zoom 1. Art is drawn to this scale. */
export const TILE_WIDTH_PX = 32;
export const TILE_HEIGHT_PX = 16;

/** How many frames each loop has. Animals face right; the client mirrors them. */
export const POSE_FRAMES = { rest: 2, walk: 4, run: 4, eat: 2, drink: 2, dead: 1 } as const;
export type Pose = keyof typeof POSE_FRAMES;

/** Seen from the side and a little in front, or going up the screen and seen from a little behind. */
export const FACINGS = ["toward", "away"] as const;
export type Facing = (typeof FACINGS)[number];

/** Ears go from short (0) to long, and show the hearing gene. */
export const EAR_LENGTHS = 3;

/** Animal frames have a pale coat, to be tinted, and are drawn for a body of size 1.2. */
export function animalFrame(species: string, pose: Pose, facing: Facing, ears: number, frame: number): string {
  return `${species}/${pose}/${facing}/${ears}/${frame}`;
}

/** How many variants each piece of scenery has. Plants are what rabbits eat; tuft to lily are only decoration. */
export const SCENERY_VARIANTS = {
  broadleaf: 6,
  conifer: 4,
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
] as const;

/** Shadow is black; the others are white, to be tinted. Each name is a frame. */
export const EFFECT_FRAMES = ["fx/shadow", "fx/puff", "fx/droplet", "fx/leaf", "fx/ring", "fx/sparkle"] as const;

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
  /** Atlas pixels for each screen pixel at zoom 1. */
  density: number;
  frames: Record<string, AtlasFrame>;
}

export const SOUND_NAMES = [
  "click",
  "select",
  "refuse",
  "join",
  "notice",
  "ping",
  "addPlant",
  "addWater",
  "addRabbit",
  "addWolf",
  "remove",
  "drain",
  "birth",
  "bite",
  "howl",
] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

/** A stretch of an audio file, in howler's form. */
export type AudioSpan = [startMs: number, durationMs: number];

export interface SoundBank {
  effectsUrl: string;
  effects: Record<SoundName, AudioSpan>;
  ambienceUrl: string;
  /** Repeats without a seam. */
  ambienceLoop: AudioSpan;
}
