/** What a visitor to a public world may spend, what things cost, and the cap on all visitors together. */
import type { StockKey } from "./powers.ts";
import { bySpecies } from "./species.ts";

export const VISITOR_MAX_POINTS = 20;
export const VISITOR_POINTS_PER_SECOND = 0.25;

/** Why a visitor lacks the powers that POWERS does not mark `forVisitors`. */
export const HOSTS_ONLY_POWER =
  "Visitors cannot reshape a public world's land, rivers or weather, or set it alight. Dig a pond here, or start a world of your own.";

/** For one animal, one plant or one tile of water, added or removed. */
export const VISITOR_COSTS: Readonly<Record<StockKey, number>> = {
  plant: 1,
  water: 0.25,
  ...bySpecies(({ visitorCost }) => visitorCost),
};

/** All visitors draw on the same allowances: so much `atOnce`, coming back by `perDay` of the world's time. */
export const PLANT_CAP = {
  atOnce: 30,
  perDay: 4,
  /** Visitors' plants standing, against the world's own; and in all. */
  share: 0.08,
  maxStanding: 400,
  /** Land with fewer plants than one in this many tiles is bare. */
  bareTilesPerPlant: 500,
  /** An evolving species with no more plants than this may not be pulled up or dug under. */
  rare: 100,
};

/** In tiles. */
export const POND_CAP = {
  atOnce: 160,
  perDay: 20,
  /** Each edit has the whole map surveyed again, so even the smallest draws this much. */
  leastDrawn: 8,
  /** Visitors' water standing, against the whole map; and in all. */
  share: 0.004,
  maxPonds: 16,
  /** One pond, which a full budget can pay to fill in. */
  maxTiles: 80,
  maxRadius: 5,
  /** How far a pond may spread from where it was begun, and the dry land that it must leave round itself. */
  reachTiles: 8,
  gapTiles: 3,
  /** Land with less water of its own than this share of the map is parched. */
  parchedShare: 0.005,
};

export const ANIMAL_CAP = {
  /** With no more than this, a species may not be removed, dug under or given more hunters. */
  rare: 100,

  /** Visitors may add a species up to a ceiling that its food sets. */
  grazersPerPlant: 4,
  /** Where plants evolve, it goes by the food that stands within reach. */
  foodPerGrazer: 40,
  preyPerHunter: 5,
  /** As shares of that ceiling. */
  added: { atOnce: 0.02, perDay: 0.001 },
  leastAddedAtOnce: 4,

  /** They may remove it down to the higher of two more floors. */
  preyKeptPerHunter: 8,
  shareOfRecentPeak: 0.75,
  recentDays: 30,
  /** As shares of the living. */
  removed: { atOnce: 0.01, perDay: 0.0001 },
};
