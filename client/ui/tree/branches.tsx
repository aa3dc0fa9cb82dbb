/** The drawn part of the tree: each lineage a bough through time, as thick as it was numerous. */
import { scaleSqrt, type ScaleLinear } from "d3-scale";
import { area, curveMonotoneX } from "d3-shape";
import type { ComponentChildren, VNode } from "preact";
import { LEAST_SPECIES_PLANTS } from "../../../shared/content/flora/species.ts";
import { isPlantSpecies } from "../../../shared/protocol/flora/tree.ts";
import { lifeOf, type Row } from "./layout.ts";
import { BEND_PX, middleOf, ROW_PX, stemOf } from "./shapes.ts";
import { FORM_COLOURS, formOfLineage } from "./tree-words.ts";

const THICKEST_PX = 30;

type Width = [x: number, half: number];

interface BranchesProps {
  rows: readonly Row[];
  /** The rows in view, the last one not included. */
  from: number;
  to: number;
  /** The chosen row and its ancestors'. */
  descent: ReadonlySet<number>;
  today: number;
  xOf: ScaleLinear<number, number>;
  /** Drawn under the branches. */
  children?: ComponentChildren;
}

export function Branches({ rows, from, to, descent, today, xOf, children }: BranchesProps): VNode {
  const most = Math.max(LEAST_SPECIES_PLANTS, ...rows.map(({ lineage }) => lineage.peak));
  const halfOf = scaleSqrt([0, most], [0.6, THICKEST_PX / 2]);
  const right = xOf(today);
  const bendPx = Math.min(BEND_PX, right / 12);
  const stems: VNode[] = [];
  const lit: VNode[] = [];
  const boughs: VNode[] = [];

  rows.forEach(({ lineage, parentRow }, row) => {
    const other = parentRow ?? row;
    if (Math.max(row, other) < from || Math.min(row, other) >= to) return;
    const { id, bornDay, extinctDay } = lineage;
    const [x, y] = [xOf(bornDay), middleOf(row)];
    const colour = FORM_COLOURS[formOfLineage(lineage)];
    const standing = !isPlantSpecies(lineage) ? "small" : extinctDay === null ? "living" : "lost";
    if (parentRow !== null) {
      const { bornDay: parentBorn, extinctDay: parentLost } = rows[parentRow].lineage;
      // An ancestor may have gone long before, if those between are no longer kept.
      const start = Math.max(xOf(parentBorn), Math.min(x - bendPx, xOf(parentLost ?? today)));
      const path = stemOf(start, middleOf(parentRow), x, y);
      if (descent.has(row)) lit.push(<path key={id} class="stem lit" d={path} />);
      else stems.push(<path key={id} class="stem" data-standing={standing} stroke={colour} d={path} />);
    }
    if (row < from || row >= to) return;
    const life = lifeOf(lineage, today).map(([day, plants]): Width => [xOf(day), halfOf(plants)]);
    // It swells out of its stem, however many plants it began with.
    const bud = x - bendPx / 4;
    const outline = area<Width>()
      .y0(([, half]) => y - half)
      .y1(([, half]) => y + half)
      .curve(curveMonotoneX)([[bud - 1, halfOf(0)], [bud, halfOf(0)], ...life]);
    const end = xOf(extinctDay ?? today);
    boughs.push(
      <g key={id} class="bough" data-standing={standing} data-lit={descent.has(row)} style={{ color: colour }}>
        {extinctDay !== null && <path class="leader" d={`M${end + 9} ${y}H${Math.max(end + 9, right)}`} />}
        <path class="wood" d={outline ?? ""} />
        {standing === "living" && <path class="vein" d={`M${x} ${y}H${end}`} />}
        {extinctDay !== null && <path class="end" d={`M${end - 3} ${y - 3}l6 6m0 -6l-6 6`} />}
        {parentRow === null && <circle class="seed" cx={bud} cy={y} r={3.5} />}
      </g>,
    );
  });

  const [top, height] = [from * ROW_PX, (to - from) * ROW_PX];
  return (
    <svg class="branches" aria-hidden="true" height={height} style={{ top: `${top}px` }}>
      <g transform={`translate(0 ${-top})`}>
        {children}
        {stems}
        {lit}
        {boughs}
      </g>
    </svg>
  );
}
