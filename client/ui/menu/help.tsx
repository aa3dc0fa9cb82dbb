/** The game on one card. */
import type { VNode } from "preact";
import type { Rules } from "../../../shared/content/rules.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { capitalise } from "../common/words.ts";
import { keyOf, MAIN_TOOLS, SHAPING_GROUPS } from "../tools/tools.ts";
import { describeFoodWeb } from "./food-web.ts";

const CONTROLS = [
  { keys: [`1–${MAIN_TOOLS.flatMap((tool) => keyOf(tool) ?? []).at(-1)}`], does: "Choose a tool" },
  ...SHAPING_GROUPS.map(({ tools }) => ({
    keys: tools.flatMap((tool) => keyOf(tool) ?? []),
    does: tools.map(capitalise).join(", "),
  })),
  { keys: ["[", "]"], does: "Smaller or larger brush" },
  { keys: ["Alt", "click"], does: "Ping a place for everyone" },
  { keys: ["Esc"], does: "Back to Inspect" },
  { keys: ["Space"], does: "Pause or resume" },
  { keys: ["."], does: "One step" },
  { keys: ["W", "A", "S", "D"], does: "Move, as do the arrows" },
  { keys: ["+", "−"], does: "Zoom, as does the wheel" },
  { keys: ["O"], does: "Next overlay, such as soil water" },
  { keys: ["E"], does: "Follow an animal, and then another" },
  { keys: ["H"], does: "History: the charts of the world's whole life" },
  { keys: ["C"], does: "Director camera" },
  { keys: ["V"], does: "Clean view, with no panels" },
];

export function Help({ flora }: Pick<Rules, "flora">): VNode {
  return (
    <>
      <p>
        {describeFoodWeb(SPECIES)} In most worlds all must drink, and the young take after their parents, so over many
        days each kind changes.
      </p>
      <p>
        Pick a tool, then click or drag on the land. With <strong>Inspect</strong>, a click tells you about anything and
        a drag moves the view. With any tool, so does the right button, or two fingers.
      </p>
      {flora === "evolving" && (
        <p>
          Plants have genes too: they compete, seed and die, and split into the species of the{" "}
          <strong>Tree of life</strong>. Inspect one to see what holds it back, or to <strong>Sow copies</strong> of it
          elsewhere.
        </p>
      )}
      <p>
        <strong>Water</strong> digs a pond that stays. What you <strong>Pour</strong>, or a <strong>Spring</strong>{" "}
        gives, runs downhill: <strong>Raise</strong> a dam to hold it back.
      </p>
      <p>
        <strong>Rain</strong> and <strong>Drought</strong> last a few days. Where there are seasons, inspect the ground
        for its climate chart, and click the weather beside the clock for sunlight, tilt and sea level.
      </p>
      <p>
        Round a selected animal, the <strong>dashed ring</strong> is how far it hears, and the <strong>long box</strong>{" "}
        is what it sees. An animal with a ring alone sees all round. The <strong>dots</strong> are where it is going.
      </p>
      <p>
        The <strong>Director</strong>, under the map, follows hunts and births until you move the view.
      </p>
      <dl class="keys">
        {CONTROLS.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
