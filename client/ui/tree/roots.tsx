/** The roots that join a world's first species before day 0. The most alike are the last to part. */
import { mean } from "d3-array";
import type { VNode } from "preact";
import type { Row } from "./layout.ts";
import type { Likeness } from "./likeness.ts";
import { middleOf, stemOf } from "./shapes.ts";

interface RootsProps {
  likeness: Likeness;
  rows: readonly Row[];
  descent: ReadonlySet<number>;
  /** From the first parting to day 0, in pixels. */
  span: [left: number, right: number];
}

interface Knot {
  x: number;
  y: number;
  isLit: boolean;
}

export function Roots({ likeness, rows, descent, span: [left, right] }: RootsProps): VNode {
  const rowOf = new Map(rows.map(({ lineage }, row) => [lineage.id, row]));
  const [paths, lit]: string[][] = [[], []];

  /** Null when none of the group is shown. */
  function join({ ids, depth, sides }: Likeness): Knot | null {
    const row = rowOf.get(ids[0]);
    if (sides.length === 0) return row === undefined ? null : { x: right, y: middleOf(row), isLit: descent.has(row) };
    const ends = sides.flatMap((side) => join(side) ?? []);
    if (ends.length < 2) return ends.at(0) ?? null;
    const x = right - (right - left) * (depth / likeness.depth);
    const y = mean(ends, (end) => end.y) ?? 0;
    for (const end of ends) (end.isLit ? lit : paths).push(stemOf(x, y, end.x, end.y));
    return { x, y, isLit: ends.some(({ isLit }) => isLit) };
  }

  join(likeness);
  return (
    <>
      <path class="root" d={paths.join("")} />
      <path class="root lit" d={lit.join("")} />
    </>
  );
}
