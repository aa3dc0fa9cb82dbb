/** Reading a challenge's gauge. It changes nothing. */
import type { Gauge } from "../../content/challenges.ts";
import { Phase } from "../../content/flora/status.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { plotAt, plotOfTile } from "../flora/plots.ts";
import { livingRows, takeCensus } from "../view/census.ts";
import type { World } from "../world.ts";

export function readGauge(world: World, gauge: Gauge): number | null {
  switch (gauge.type) {
    case "bornHere":
      return livingRows(world, SPECIES_KEYS.indexOf(gauge.species)).filter((row) => world.animals.generation[row] > 1)
        .length;
    case "fewest":
      return Math.min(...gauge.species.map((key) => livingRows(world, SPECIES_KEYS.indexOf(key)).length));
    case "trait": {
      const census = takeCensus(world).species[gauge.species];
      return census.count >= gauge.among ? census[gauge.gene] : null;
    }
    case "cover":
      return coverOf(world);
    case "plantSpecies":
      return takeCensus(world).plantSpecies;
  }
}

/** The water counts as bare, or flooding all but a garden would do. */
function coverOf(world: World): number {
  const { plants, flora, land } = world;
  const held = new Set<number>();
  for (let plant = 0; plant < plants.count; plant++) {
    if (plants.phase[plant] !== Phase.dead) held.add(plotAt(flora, plants.x[plant], plants.y[plant]));
  }
  let green = 0;
  for (let tile = 0; tile < land.water.length; tile++)
    if (land.water[tile] === 0 && held.has(plotOfTile(world, tile))) green++;
  return green / land.water.length;
}
