/** The whole of a tall tree, drawn small beside it, with a frame round what is in view. A press or a drag scrolls there. */
import { scaleLinear } from "d3-scale";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Row } from "./layout.ts";
import { FORM_COLOURS, formOfLineage } from "./tree-words.ts";

const WIDTH = 100;
const MARGIN = 8;

interface TreeOutlineProps {
  rows: readonly Row[];
  days: [first: number, last: number];
  seen: { from: number; to: number };
  onLook: (row: number) => void;
}

export function TreeOutline({ rows, days, seen, onLook }: TreeOutlineProps): VNode {
  const lines = useMemo(() => {
    const xOf = scaleLinear(days, [MARGIN, WIDTH - MARGIN]);
    return rows.map(({ lineage, parentRow }, row) => (
      <path
        key={lineage.id}
        d={`M${xOf(lineage.bornDay)} ${(parentRow ?? row) + 0.5}V${row + 0.5}H${xOf(lineage.extinctDay ?? days[1])}`}
        stroke={FORM_COLOURS[formOfLineage(lineage)]}
        opacity={lineage.extinctDay === null ? 0.9 : 0.35}
      />
    ));
  }, [rows]);

  function look({ type, clientY, currentTarget, pointerId }: PointerEvent & { currentTarget: SVGSVGElement }): void {
    if (type === "pointermove" && !currentTarget.hasPointerCapture(pointerId)) return;
    currentTarget.setPointerCapture(pointerId);
    const { top, height } = currentTarget.getBoundingClientRect();
    onLook((rows.length * (clientY - top)) / height);
  }

  return (
    <svg
      class="tree-outline"
      aria-hidden="true"
      viewBox={`0 0 ${WIDTH} ${rows.length}`}
      preserveAspectRatio="none"
      onPointerDown={look}
      onPointerMove={look}
    >
      <g>{lines}</g>
      <rect x={1} y={seen.from} width={WIDTH - 2} height={seen.to - seen.from} />
    </svg>
  );
}
