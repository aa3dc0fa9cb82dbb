/** Who eats whom, among the things that a world has had. */
import { SPECIES } from "../../../../shared/content/species.ts";
import { isAnimal } from "../lanes.ts";
import type { Series } from "./past.ts";

export interface Feeding {
  food: Series;
  eater: Series;
}

export function feedingsOf(all: readonly Series[]): Feeding[] {
  return all.flatMap((eater) => {
    const species = SPECIES.find(({ key }) => key === eater.subject);
    const eats = ({ subject }: Series): boolean =>
      species !== undefined && (isAnimal(subject) ? species.prey.includes(subject) : species.eatsPlants);
    return all.filter(eats).map((food) => ({ food, eater }));
  });
}

/** What grows is at level 0, and an animal is one above the highest thing that it eats, whether or not that is here. */
export function levelOf(subject: Series["subject"], above: readonly string[] = []): number {
  const species = SPECIES.find(({ key }) => key === subject);
  if (!species) return 0;
  const prey = species.prey.filter((key) => key !== subject && !above.includes(key));
  return 1 + Math.max(0, ...prey.map((key) => levelOf(key, [...above, subject])));
}
