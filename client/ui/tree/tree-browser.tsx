/** The tree of life beside the chosen lineage's page. On a phone the page lies over the tree. */
import { ChevronLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LineageView, TreeOfLife } from "../../../shared/protocol/flora/tree.ts";
import { readTreeOfLife } from "../../net/index.ts";
import { Polled } from "../common/polled.ts";
import { formatCount } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { countIn, firstChoice, layOut, type TreeScope } from "./layout.ts";
import { SpeciesPage } from "./species-page.tsx";
import { TreeChart } from "./tree-chart.tsx";
import { TreeMessage } from "./tree-message.tsx";
import { describeTree, FORM_COLOURS } from "./tree-words.ts";
import "./tree-browser.css";

const REFRESH_MS = 6000;

const SCOPES: { scope: TreeScope; label: string; about: string }[] = [
  { scope: "living", label: "Living", about: "Living species, and their ancestors" },
  { scope: "species", label: "All species", about: "Lost species too" },
  { scope: "all", label: "All lineages", about: "Also those that have never had enough plants to be a species" },
];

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
  const rows = useMemo(() => layOut(lineages, scope, lineage.id), [lineages, scope, lineage.id]);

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
          <div role="group" aria-label="Which to show">
            {SCOPES.map((each) => (
              <button
                key={each.scope}
                type="button"
                class="button small"
                title={each.about}
                aria-pressed={each.scope === scope}
                onClick={() => setScope(each.scope)}
              >
                {each.label} {formatCount(countIn(lineages, each.scope))}
              </button>
            ))}
          </div>
          <Finder lineages={lineages} onFind={setChosen} />
        </div>
        <TreeChart rows={rows} today={day} chosen={lineage.id} onChoose={setChosen} onOpen={() => setReading(true)} />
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

function Finder({ lineages, onFind }: { lineages: readonly LineageView[]; onFind: (id: number) => void }): VNode {
  const [isMissing, setMissing] = useState(false);
  const id = useId();
  function find(typed: string): void {
    const text = typed.trim().toLowerCase();
    const matches = lineages.filter(({ name }) => name.toLowerCase().includes(text));
    const found = matches.find(({ name }) => name.toLowerCase().startsWith(text)) ?? matches.at(0);
    setMissing(!found);
    if (found && text) onFind(found.id);
  }
  return (
    <div class="tree-finder">
      <span id={id} class="quiet" role="status">
        {isMissing && "No such name"}
      </span>
      <input
        class="text-input"
        autocomplete="off"
        aria-label="Find by name"
        aria-describedby={id}
        aria-invalid={isMissing}
        placeholder="Find by name"
        onInput={(event) => find(event.currentTarget.value)}
      />
    </div>
  );
}

function Legend(): VNode {
  return (
    <ul class="tree-legend">
      {Object.entries(FORM_COLOURS).map(([form, colour]) => (
        <li key={form}>
          <i style={{ background: colour }} /> {form}
        </li>
      ))}
      <li>thicker: more plants</li>
    </ul>
  );
}
