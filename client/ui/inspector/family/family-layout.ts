/** Where each ancestor goes in the tree: a column for each generation, a mother above her child and a father below. */
import { FAMILY_GENERATIONS, type Family, type Relative } from "../../../../shared/protocol/family.ts";

export interface Place {
  /** The way up from the animal, such as "mf" for its mother's father. One ancestor may have several. */
  path: string;
  relative: Relative;
  /** In rows from the top, and that of its child. */
  row: number;
  childRow: number;
}

/** Children come before their parents. */
export function layOutFamily({ members }: Family): Place[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  const from = (relative: Relative | undefined, path: string): Pick<Place, "path" | "relative">[] =>
    !relative || path.length >= FAMILY_GENERATIONS
      ? []
      : [
          ...from(byId.get(relative.mother), `${path}m`),
          { path, relative },
          ...from(byId.get(relative.father), `${path}f`),
        ];
  const places = from(members[0], "");
  const rows = new Map<string, number>();
  const isEldest = (at: number): boolean => places[at].path.length === FAMILY_GENERATIONS - 1;
  // The eldest have a column to themselves at any width, so they may sit half a row from a neighbour.
  for (let [at, row] = [0, 0]; at < places.length; at++) {
    if (at > 0) row += isEldest(at) || isEldest(at - 1) ? 0.5 : 1;
    rows.set(places[at].path, row);
  }
  return places
    .map((place) => ({ ...place, row: rows.get(place.path) ?? 0, childRow: rows.get(place.path.slice(0, -1)) ?? 0 }))
    .sort((one, other) => one.path.length - other.path.length);
}

/** "mother", "great-great-grandfather". Where animals copy themselves, "parent". */
export function describeKinship(path: string, hasSexes: boolean): string {
  const parent = !hasSexes ? "parent" : path.endsWith("m") ? "mother" : "father";
  return `${"great-".repeat(Math.max(0, path.length - 2))}${path.length > 1 ? "grand" : ""}${parent}`;
}
