/** The challenges, in the order in which they are offered. */
import { DESERT } from "./challenges/desert.ts";
import { ICE_AGE } from "./challenges/ice-age.ts";
import type { Challenge } from "./challenges/record.ts";
import { SPLIT } from "./challenges/split.ts";
import { WHITE_RABBITS } from "./challenges/white-rabbits.ts";
import { WOLVES } from "./challenges/wolves.ts";

export type { Challenge, Gauge } from "./challenges/record.ts";

export const CHALLENGES: readonly Challenge[] = [WOLVES, DESERT, WHITE_RABBITS, SPLIT, ICE_AGE];
