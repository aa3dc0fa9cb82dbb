/** Acts: the only way that anyone changes a world. Positions and radii are in tiles. */
import { z } from "zod";
import { MAX_BRUSH_RADIUS_TILES, MAX_COUNT_PER_ACT, MIN_BRUSH_RADIUS_TILES } from "../content/limits.ts";
import { findPower, POWER_KEYS, POWERS, TARGET_KEYS, type PowerKey, type TargetKey } from "../content/powers.ts";
import { parseOrRefuse } from "./parse.ts";
import { Refusal } from "./refusal.ts";

export interface Act {
  power: PowerKey;
  target: TargetKey;
  x: number;
  y: number;
  radius: number;
  /** Adding: exactly this many, or a refusal. Removing: at most this many, nearest first. Only for plants and animals. */
  count?: number;
  /** Adding evolving plants: the id of a living plant to copy. Left out, they are founders. */
  copyOf?: number;
}

export interface ActResult {
  /** How many animals, plants, springs or spells were added or removed, or how many tiles of water, land or fire were changed. */
  changed: number;
}

const actSchema = z
  .strictObject(
    {
      power: z.enum(POWER_KEYS, `one of ${POWER_KEYS.join(", ")}`),
      target: z.enum(TARGET_KEYS, `one of ${TARGET_KEYS.join(", ")}`),
      x: z.number("a number of tiles"),
      y: z.number("a number of tiles"),
      radius: z
        .number(`a number from ${MIN_BRUSH_RADIUS_TILES} to ${MAX_BRUSH_RADIUS_TILES}`)
        .min(MIN_BRUSH_RADIUS_TILES)
        .max(MAX_BRUSH_RADIUS_TILES),
      count: z.int(`a whole number from 1 to ${MAX_COUNT_PER_ACT}`).min(1).max(MAX_COUNT_PER_ACT).optional(),
      copyOf: z.int("the id of a living plant").min(1).max(0xffff_ffff).optional(),
    },
    "an object with power, target, x, y, radius, and optionally count and copyOf",
  )
  .refine(({ power, target, copyOf }) => copyOf === undefined || (power === "add" && target === "plant"), {
    path: ["copyOf"],
    message: "left out, unless the act adds plants",
  })
  .refine((act) => findPower(act)?.counted !== false || act.count === undefined, {
    path: ["count"],
    message: "left out for water, springs, land, weather and fire, which go by the radius",
  });

/** Checks an act's shape and ranges. Whether it fits a given world is for the engine to say. */
export function parseAct(input: unknown): Act {
  const act = parseOrRefuse(actSchema, input, "An act");
  checkPower(act);
  return act;
}

export function checkPower({ power, target }: Pick<Act, "power" | "target">): void {
  if (findPower({ power, target })) return;
  const powers = POWERS.filter((each) => each.target === target).map((each) => each.power);
  throw new Refusal(
    `There is no power to ${power} ${target}. For ${target}, power must be one of ${powers.join(", ")}.`,
  );
}
