/** A process that reads one uploaded heightmap, fits it to a size, answers and ends. */
import { SERVED_MAP_LIMITS } from "../../shared/content/limits.ts";
import { fitMap } from "../../shared/protocol/maps/fit.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { MapAnswer, MapOrder } from "./read-apart.ts";
import { readMap } from "./read-map.ts";

async function answer({ file, side, shape, onlyShrink }: MapOrder): Promise<MapAnswer> {
  try {
    const { heights, ...facts } = await readMap(file, SERVED_MAP_LIMITS);
    const map = { width: facts.width, height: facts.height, heights };
    return { facts, map: onlyShrink && Math.max(map.width, map.height) <= side ? map : fitMap(map, side, shape) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

process.once("message", (order: MapOrder) => void answer(order).then((result) => process.send?.(result)));
process.once("disconnect", () => process.exit());
