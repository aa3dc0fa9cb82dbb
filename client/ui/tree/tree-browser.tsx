/** The tree of life beside the chosen lineage's page. On a phone the page lies over the tree. */
import { ChevronLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TreeOfLife } from "../../../shared/protocol/flora/tree.ts";
import { readTreeOfLife } from "../../net/index.ts";
import { Polled } from "../common/polled.ts";
import type { SessionProps } from "../play/session.ts";
import { countIn, firstChoice, layOut, type TreeScope } from "./layout.ts";
import { groupByLikeness, isOriginal } from "./likeness.ts";
import { SpeciesPage } from "./species-page.tsx";
import { TreeChart } from "./tree-chart.tsx";
import { Finder, Legend, Scopes } from "./tree-controls.tsx";
import { TreeMessage } from "./tree-message.tsx";
import { describeTree } from "./tree-words.ts";
import "./tree-browser.css";

const REFRESH_MS = 6000;

export interface TreeBrowserProps extends SessionProps {
  /** The lineage to open at. */
  wanted: number | null;
}

export function TreeBrowser({ session, wanted }: TreeBrowserProps): VNode {
  const polled = useMemo(() => new Polled(() => readTreeOfLife(session.link.info.id), REFRESH_MS), [session]);
  useEffect(() => polled.start(), [polled]);
  const [tree, trouble] = [polled.answer.value, polled.trouble.value];
  if (!tree) return <TreeMessage trouble={trouble && `${trouble} Trying again…`} />;
  if (tree.lineages.length > 0) return <Browser session={session} wanted={wanted} tree={tree} trouble={trouble} />;
  return (
    <TreeMessage text="Nothing has grown here yet. Sow the founder with Plant, and its descendants will branch out here." />
  );
}

function Browser({
  session,
  wanted,
  tree,
  trouble,
}: TreeBrowserProps & { tree: TreeOfLife; trouble: string | null }): VNode {
  const { lineages, day } = tree;
  const [scope, setScope] = useState<TreeScope>(countIn(lineages, "species") > 0 ? "species" : "all");
  const [chosen, setChosen] = useState(() => wanted ?? firstChoice(lineages));
  const [isReading, setReading] = useState(wanted !== null);
  const page = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const kept = lineages.find(({ id }) => id === chosen);
  const lineage = kept ?? lineages[0];
  const originals = lineages.filter(isOriginal);
  // Their genes drift, and the rows would change places under the reader.
  const likeness = useMemo(() => groupByLikeness(originals), [originals.length]);
  const usualRows = useMemo(() => layOut(lineages, scope, null, likeness?.ids), [lineages, scope]);
  const isAmongThem = usualRows.some((row) => row.lineage === lineage);
  const rows = isAmongThem ? usualRows : layOut(lineages, scope, lineage.id, likeness?.ids);

  // On a phone, whichever of the two is hidden would otherwise lose the focus.
  useLayoutEffect(() => {
    const list = body.current?.querySelector<HTMLElement>("[role=listbox]");
    (list && getComputedStyle(list).visibility === "visible" ? list : page.current)?.focus({ preventScroll: true });
  }, [isReading]);

  function turnTo(id: number): void {
    setChosen(id);
    page.current?.scrollTo(0, 0);
    page.current?.focus();
  }

  return (
    <div ref={body} class="tree-browser" data-reading={isReading}>
      <div class="tree-side">
        <div class="tree-controls">
          <Scopes lineages={lineages} scope={scope} onChoose={setScope} />
          <Finder lineages={lineages} onFind={setChosen} />
        </div>
        <TreeChart
          rows={rows}
          likeness={likeness}
          today={Math.max(1, day)}
          chosen={lineage.id}
          onChoose={setChosen}
          onOpen={() => setReading(true)}
        />
        <footer class="quiet">
          <p role={trouble ? "alert" : undefined}>{trouble ? `Not up to date. ${trouble}` : describeTree(tree)}</p>
          <Legend />
        </footer>
      </div>
      <div ref={page} class="species-page" role="group" aria-label={lineage.name} tabIndex={0}>
        <button type="button" class="button tree-back" onClick={() => setReading(false)}>
          <ChevronLeft size={17} /> The whole tree
        </button>
        {!kept && <p role="status">The lineage that you chose is no longer kept. This is the oldest that is.</p>}
        <SpeciesPage session={session} tree={tree} lineage={lineage} onChoose={turnTo} />
      </div>
    </div>
  );
}
