/** Limits on the size of a world and of an act. They refuse what is asked for; they never cull what lives. */
import type { Rules } from "./rules.ts";

export interface WorldLimits {
  maxSideTiles: number;
  /** Creating or adding past these is refused. Births are not limited by them. */
  maxAnimals: number;
  /** A large world of evolving plants takes more: see `plantLimitOf`. */
  maxPlants: number;
  /** Plots hold evolving plants and their seeds, and so bound how many can be born. */
  maxPlots: number;
  /** For reading a save or a JSON export: the file, and what it unpacks to. */
  maxSaveBytes: number;
}

export const SERVED_WORLD_LIMITS: WorldLimits = {
  maxSideTiles: 1024,
  maxAnimals: 30_000,
  maxPlants: 30_000,
  maxPlots: 512 * 512,
  maxSaveBytes: 256 * 1024 * 1024,
};
export const HEADLESS_WORLD_LIMITS: WorldLimits = {
  maxSideTiles: 4096,
  maxAnimals: 500_000,
  maxPlants: 1_000_000,
  maxPlots: 1024 * 1024,
  maxSaveBytes: 1024 * 1024 * 1024,
};

const PLANTS_PER_PLOT = 2;
/** What `plantLimitOf` comes to in the largest served world. */
export const MOST_SERVED_PLANTS = PLANTS_PER_PLOT * SERVED_WORLD_LIMITS.maxPlots;

/** The most plants that a world may start with or be sown up to. */
export function plantLimitOf(rules: Rules, { maxPlants, maxPlots }: WorldLimits): number {
  if (rules.flora === "fixed") return maxPlants;
  const across = Math.ceil(rules["world.side"] / rules["flora.spacing"]);
  return Math.max(maxPlants, PLANTS_PER_PLOT * Math.min(maxPlots, across * across));
}

/** A long, thin heightmap is widened to this. */
export const MIN_SHORT_SIDE_TILES = 8;

export interface MapLimits {
  maxBytes: number;
  maxPixels: number;
}

/** Enough for 4,097 pixels a side on a server, and for 8,193 on the command line. */
export const SERVED_MAP_LIMITS: MapLimits = { maxBytes: 64 * 1024 * 1024, maxPixels: 20_000_000 };
export const HEADLESS_MAP_LIMITS: MapLimits = { maxBytes: 1024 * 1024 * 1024, maxPixels: 70_000_000 };

export const MIN_BRUSH_RADIUS_TILES = 0.5;
export const MAX_BRUSH_RADIUS_TILES = 64;
export const MAX_COUNT_PER_ACT = 5000;
/** In one run of the pages that evolving plants are sent in. */
export const MAX_PAGES = 60;
export const MAX_SEED = 0xffff_ffff;
export const MAX_WORLD_NAME_LENGTH = 60;
export const MAX_PLAYER_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 280;
export const MAX_CHAT_LINES = 50;
export const MAX_UPLOAD_BYTES = 64 * 1024 * 1024;
/** Births may take a served world past its limit on adding, and its download must still upload. */
export const MAX_UPLOADED_ANIMALS = 120_000;
/** The same goes for evolving plants, which may have this many times their limit. */
export const UPLOADED_FLORA_RATIO = 2;
