/** Which lineages the tree shows, and the row of each, so that no branch crosses a lineage. */
import { group, sort } from "d3-array";
import { isPlantSpecies, type LineageView } from "../../../shared/protocol/flora/tree.ts";

export type TreeScope = "living" | "species" | "all";

export interface Row {
  lineage: LineageView;
  /** The row of its nearest ancestor that is shown. */
  parentRow: number | null;
}

const IS_IN_SCOPE: Record<TreeScope, (lineage: LineageView) => boolean> = {
  living: (lineage) => isPlantSpecies(lineage) && lineage.extinctDay === null,
  species: isPlantSpecies,
  all: () => true,
};

export function countIn(lineages: readonly LineageView[], scope: TreeScope): number {
  return lineages.filter(IS_IN_SCOPE[scope]).length;
}

/** Those in the scope and the chosen one, with the ancestors that join them. The roots in `firstRoots` come in its order. */
export function layOut(
  lineages: readonly LineageView[],
  scope: TreeScope,
  chosen: number | null,
  firstRoots: readonly number[] = [],
): Row[] {
  const needed = new Set<number | null>([chosen]);
  for (const lineage of lineages.toReversed())
    if (needed.has(lineage.id) || IS_IN_SCOPE[scope](lineage)) needed.add(lineage.id).add(lineage.parent);
  const shown = lineages.filter(({ id }) => needed.has(id)).sort((one, other) => one.bornDay - other.bornDay);

  const ids = new Set<number | null>(shown.map(({ id }) => id));
  const families = group(shown, ({ parent }) => parent);
  // Daughters take the two sides in turn. The youngest lie nearest, where an elder's branch has passed before they begin.
  const spread = (lineage: LineageView): LineageView[] => {
    const daughters = families.get(lineage.id) ?? [];
    const side = (which: number): LineageView[] => daughters.filter((_, at) => (at + lineage.id) % 2 === which);
    return [...side(0).flatMap(spread), lineage, ...side(1).reverse().flatMap(spread)];
  };
  const rankOf = ({ id }: LineageView): number => (firstRoots.includes(id) ? firstRoots.indexOf(id) : Infinity);
  const roots = shown.filter(({ parent }) => !ids.has(parent));
  const ordered = sort(roots, rankOf).flatMap(spread);
  const rowOf = new Map<number | null, number>(ordered.map(({ id }, row) => [id, row]));
  return ordered.map((lineage) => ({ lineage, parentRow: rowOf.get(lineage.parent) ?? null }));
}

/** A row and its ancestors'. */
export function descentOf(rows: readonly Row[], row: number): Set<number> {
  const descent = new Set<number>();
  for (let at: number | null = row; at !== null && at >= 0; at = rows[at].parentRow) descent.add(at);
  return descent;
}

/** Its numbers from its first day to its last, or to today. */
export function lifeOf(lineage: LineageView, today: number): [day: number, plants: number][] {
  const { bornDay, extinctDay, counts, plants } = lineage;
  const lastDay = extinctDay ?? today;
  const between = counts.filter(([day]) => day >= bornDay && day < lastDay);
  const first: [number, number][] = between.at(0)?.[0] === bornDay ? [] : [[bornDay, between.at(0)?.[1] ?? plants]];
  return [...first, ...between, [lastDay, extinctDay === null ? plants : 0]];
}

/** The most numerous living one; failing that, the latest. */
export function firstChoice(lineages: readonly LineageView[]): number | null {
  return lineages.toSorted((one, other) => other.plants - one.plants || other.id - one.id).at(0)?.id ?? null;
}
