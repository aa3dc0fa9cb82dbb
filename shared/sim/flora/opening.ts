/** A new world's evolving plants: copies of the founder, or species from the stock. */
import { STOCK } from "../../content/flora/stock.ts";
import { founderGenome } from "../../protocol/flora/genome.ts";
import { Random } from "../core/random.ts";
import type { World } from "../world.ts";
import { countLineages, lineageFor, membersOf } from "./lineages.ts";
import { layPlots } from "./plots.ts";
import { settle, shuffledPlots } from "./settling.ts";
import { sowStock } from "./stocking.ts";

export function openFlora(world: World, homeTiles: Int32Array): void {
  layPlots(world);
  const random = new Random(world.seed, "plants");
  const count = world.rules["start.plants"];
  if (count === 0) return;
  if (world.rules["flora.start"] === "stock") sowStock(world, STOCK, count, random);
  else sowFounders(world, shuffledPlots(world, homeTiles, random), count, random);
  countLineages(world, membersOf(world));
}

function sowFounders(world: World, tiles: number[], count: number, random: Random): void {
  const genome = founderGenome();
  const { id } = lineageFor(world, genome);
  for (let sown = 0; sown < count; sown++) settle(world, tiles[sown % tiles.length], genome, id, random);
}
