/** What a visitor to a public world may spend, and what things cost. */
import type { TargetKey } from "./powers.ts";

export const VISITOR_MAX_POINTS = 20;
export const VISITOR_POINTS_PER_SECOND = 0.25;

/** For one animal, one plant or one tile of water, added or removed. */
export const VISITOR_COSTS: Readonly<Record<TargetKey, number>> = { plant: 1, water: 0.25, rabbit: 1, wolf: 5 };
