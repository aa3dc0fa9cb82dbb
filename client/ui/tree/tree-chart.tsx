/** The tree through time, which is also a list to choose from: a row for each lineage, with its name at the tip. */
import { scaleLinear } from "d3-scale";
import type { VNode } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { LEAST_SPECIES_PLANTS } from "../../../shared/content/flora/species.ts";
import { isPlantSpecies, type LineageView } from "../../../shared/protocol/flora/tree.ts";
import { formatCount } from "../common/words.ts";
import { figureOf } from "../flora/figures.ts";
import { PlantPortrait } from "../flora/portrait.tsx";
import { Branches } from "./branches.tsx";
import { rowAfterKey } from "./keys.ts";
import { descentOf, type Row } from "./layout.ts";
import type { Likeness } from "./likeness.ts";
import { Roots } from "./roots.tsx";
import { ROW_PX } from "./shapes.ts";
import { TreeOutline } from "./tree-outline.tsx";
import { describeFate } from "./tree-words.ts";
import { useKeepInView, useViewport } from "./use-viewport.ts";
import "./tree-chart.css";

const MARGIN_PX = 22;
const WIDEST_LABEL_PX = 230;
const ROOTS_SHARE = 0.35;
const PX_PER_TICK = 90;
/** Drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 6;
/** With more rows than this, the whole tree is also drawn small. */
const FEW_ROWS = 20;

interface TreeChartProps {
  rows: readonly Row[];
  likeness: Likeness | null;
  today: number;
  chosen: number;
  onChoose: (id: number) => void;
  /** The chosen one was clicked, or Enter pressed on it. */
  onOpen: () => void;
}

export function TreeChart({ rows, likeness, today, chosen, onChoose, onOpen }: TreeChartProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const { width, ...seen } = useViewport(box, ROW_PX);
  const [from, to] = [Math.max(0, seen.from - SPARE_ROWS), Math.min(rows.length, seen.to + SPARE_ROWS)];
  const chosenRow = rows.findIndex(({ lineage }) => lineage.id === chosen);
  useKeepInView(box, ROW_PX, chosen, chosenRow);

  const labelPx = Math.min(WIDEST_LABEL_PX, 0.56 * width);
  const firstDay = Math.min(today - 1, ...rows.map(({ lineage }) => lineage.bornDay));
  const right = Math.max(MARGIN_PX, width - labelPx);
  const left = MARGIN_PX + (likeness && firstDay === 0 ? ROOTS_SHARE * (right - MARGIN_PX) : 0);
  const xOf = scaleLinear([firstDay, today], [left, right]);
  const descent = descentOf(rows, chosenRow);
  const ticks = xOf.ticks(Math.max(1, (right - left) / PX_PER_TICK)).filter((day) => Number.isInteger(day) && day >= 0);
  // The chosen row stays on the page, for a screen reader, however far away it is scrolled.
  const listed = rows.flatMap((_, row) => ((row >= from && row < to) || row === chosenRow ? [row] : []));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" || event.key === " ") onOpen();
    else {
      const row = rowAfterKey(event.key, rows, chosenRow);
      if (row === undefined) return;
      onChoose(rows[Math.max(0, Math.min(rows.length - 1, row))].lineage.id);
    }
    event.preventDefault();
  }

  return (
    <div class="tree-chart" style={{ "--label-width": `${labelPx}px`, "--row-height": `${ROW_PX}px` }}>
      <div class="tree-axis" aria-hidden="true">
        {left > MARGIN_PX && <em>Likeness</em>}
        {ticks.map((day, at) => (
          <span key={day} style={{ left: `${xOf(day)}px` }}>
            {at === 0 && "Day "}
            {formatCount(day)}
          </span>
        ))}
      </div>
      <div
        ref={box}
        class="tree-rows"
        role="listbox"
        aria-label="Species"
        aria-activedescendant={`${prefix}-${chosen}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${rows.length * ROW_PX}px` }}>
          {listed.map((row) => {
            const { lineage } = rows[row];
            return (
              <div
                key={lineage.id}
                id={`${prefix}-${lineage.id}`}
                class="tree-row"
                role="option"
                aria-selected={row === chosenRow}
                aria-posinset={row + 1}
                aria-setsize={rows.length}
                style={{ top: `${row * ROW_PX}px` }}
                onClick={() => {
                  onChoose(lineage.id);
                  onOpen();
                }}
              >
                <Tip lineage={lineage} />
              </div>
            );
          })}
          {to > from && (
            <Branches rows={rows} from={from} to={to} descent={descent} today={today} xOf={xOf}>
              {likeness && <Roots likeness={likeness} rows={rows} descent={descent} span={[MARGIN_PX / 2, left]} />}
            </Branches>
          )}
        </div>
      </div>
      {rows.length === 1 && (
        <p class="quiet tree-hint">
          A new species branches off once {LEAST_SPECIES_PLANTS} plants have come to differ too much from the rest to
          cross with them.
        </p>
      )}
      {rows.length > FEW_ROWS && (
        <TreeOutline
          rows={rows}
          days={[firstDay, today]}
          seen={seen}
          onLook={(row) => box.current?.scrollTo(0, row * ROW_PX - box.current.clientHeight / 2)}
        />
      )}
    </div>
  );
}

function Tip({ lineage }: { lineage: LineageView }): VNode {
  const figure = useMemo(() => figureOf(lineage.genome), [lineage.genome]);
  const isSpecies = isPlantSpecies(lineage);
  return (
    <div class="tree-tip" data-faint={!isSpecies || lineage.extinctDay !== null}>
      <PlantPortrait figure={figure} size={34} />
      <p>
        {isSpecies ? <strong>{lineage.name}</strong> : <em>{lineage.name}</em>}{" "}
        <span class="quiet">
          {isSpecies ? figure.look.form : "lineage"} · {describeFate(lineage)}
        </span>
      </p>
    </div>
  );
}
