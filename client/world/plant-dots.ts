/** Where on the whole map there are plants, of either sort, for a camera that looks for life. */
import type { Dot } from "../../shared/protocol/layouts/dots.ts";
import type { Vegetation } from "../../shared/protocol/layouts/vegetation.ts";
import type { Overview } from "../net/world-link.ts";

/** One cell in this many, so that a green land does not outweigh its animals. */
const SAMPLED_EVERY = 7;

const known = new WeakMap<Vegetation, Dot[]>();

export function plantDotsOf({ plants, vegetation }: Overview): readonly Dot[] {
  if (!vegetation) return plants;
  const dots = known.get(vegetation) ?? sample(vegetation);
  known.set(vegetation, dots);
  return dots;
}

/** At the cells' first corners, which are always on the map. */
function sample({ cells, width, cellTiles }: Vegetation): Dot[] {
  return cells
    .flatMap((cell, at) =>
      cell ? [{ x: (at % width) * cellTiles, y: Math.floor(at / width) * cellTiles, kind: 0 }] : [],
    )
    .filter((_, index) => index % SAMPLED_EVERY === 0);
}
