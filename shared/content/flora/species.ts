/** What makes a species of plant, and how much of the tree of life a world keeps. */

/** A smaller group is a mere lineage. */
export const LEAST_SPECIES_PLANTS = 50;
/** Two plants can cross while their genes differ by less than this share of their ranges, on average. */
export const CROSSING_DISTANCE = 0.1;

/** Past this, the extinct ones that mattered least are forgotten. */
export const MAX_LINEAGES = 600;
export const MAX_LINEAGE_COUNTS = 64;
/** A range map has this many cells along a world's longer side. */
export const RANGE_CELLS = 48;
