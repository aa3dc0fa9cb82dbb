/** Every key, on one sheet. */
import type { VNode } from "preact";
import { Dialog } from "../common/dialog.tsx";
import { capitalise } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { keyOf, MAIN_TOOLS, SHAPING_GROUPS, type Tool } from "../tools/tools.ts";
import "./shortcut-sheet.css";

type Row = readonly [keys: string, does: string];

function rowOf(tools: readonly Tool[]): Row {
  return [tools.flatMap((tool) => keyOf(tool) ?? []).join(" "), tools.map(capitalise).join(", ")];
}

const MAIN_TOOL_ROWS = [MAIN_TOOLS.slice(0, 3), MAIN_TOOLS.slice(3, -2), MAIN_TOOLS.slice(-2)];

const GROUPS: Readonly<Record<string, readonly Row[]>> = {
  "Choose a tool": [
    ...[...MAIN_TOOL_ROWS, ...SHAPING_GROUPS.map(({ tools }) => tools)].map(rowOf),
    ["[ ]", "Smaller or larger brush"],
    ["Esc", "Back to Inspect"],
  ],
  "Use it": [
    ["X", "Aim with a crosshair"],
    ["Enter", "Use the tool there, as does X again"],
    ["Enter ←", "Hold and move, to paint"],
    ["E", "Follow the next animal"],
    ["Alt click", "Ping a place for everyone"],
  ],
  Look: [
    ["W A S D", "Move, as do the arrows"],
    ["Shift", "Hold to move slowly"],
    ["+ −", "Zoom"],
    ["O", "Next overlay"],
    ["C", "Director camera"],
    ["V", "Clean view, with no panels"],
  ],
  Time: [
    ["Space", "Pause or resume"],
    [".", "One step"],
    ["< >", "Slower or faster"],
    ["Q", "What if? The timeline"],
    ["Ctrl Z", "Undo, when alone. With Shift, redo"],
  ],
  Panels: [
    ["Tab", "Next control, in any panel"],
    ["H", "History"],
    ["J", "Chronicle"],
    ["K", "Tree of life"],
    ["Enter", "Chat, unless aiming"],
    ["M", "Mute or unmute"],
    ["?", "This sheet"],
  ],
};

export function ShortcutSheet({ session: { isShowingKeys } }: SessionProps): VNode | null {
  if (!isShowingKeys.value) return null;
  return (
    <Dialog title="Keyboard shortcuts" look="shortcut-sheet" onClose={() => (isShowingKeys.value = false)}>
      {() => (
        <div class="key-groups">
          {Object.entries(GROUPS).map(([title, rows]) => (
            <section key={title}>
              <h3 class="quiet">{title}</h3>
              <dl class="keys">
                {rows.map(([keys, does]) => (
                  <div key={does}>
                    <dt>
                      {keys.split(" ").map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}
                    </dt>
                    <dd>{does}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      )}
    </Dialog>
  );
}
