/** What stands above and below the tree: which lineages to show, finding one by name, and the legend. */
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { LineageView } from "../../../shared/protocol/flora/tree.ts";
import { formatCount } from "../common/words.ts";
import { countIn, type TreeScope } from "./layout.ts";
import { FORM_COLOURS } from "./tree-words.ts";

const SCOPES: { scope: TreeScope; label: string; about: string }[] = [
  { scope: "living", label: "Living", about: "Living species, and their ancestors" },
  { scope: "species", label: "All species", about: "Lost species too" },
  { scope: "all", label: "All lineages", about: "Also those that have never had enough plants to be a species" },
];

interface ScopesProps {
  lineages: readonly LineageView[];
  scope: TreeScope;
  onChoose: (scope: TreeScope) => void;
}

export function Scopes({ lineages, scope, onChoose }: ScopesProps): VNode {
  return (
    <div role="group" aria-label="Which to show">
      {SCOPES.map((each) => (
        <button
          key={each.scope}
          type="button"
          class="button small"
          title={each.about}
          aria-pressed={each.scope === scope}
          onClick={() => onChoose(each.scope)}
        >
          {each.label} {formatCount(countIn(lineages, each.scope))}
        </button>
      ))}
    </div>
  );
}

export function Finder({
  lineages,
  onFind,
}: {
  lineages: readonly LineageView[];
  onFind: (id: number) => void;
}): VNode {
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

export function Legend(): VNode {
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
