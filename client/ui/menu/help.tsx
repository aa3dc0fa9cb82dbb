/** The game on one card. */
import { Keyboard, Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { SPECIES } from "../../../shared/content/species.ts";
import type { SessionProps } from "../play/session.ts";
import { forgetLessons } from "../preferences.ts";
import { describeFoodWeb } from "./food-web.ts";

export function Help({ session: { link, isShowingKeys } }: SessionProps): VNode {
  const { flora } = link.rules.value;
  return (
    <>
      <div class="help-actions">
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          aria-keyshortcuts="?"
          onClick={() => (isShowingKeys.value = true)}
        >
          <Keyboard size={17} /> Shortcuts
        </button>
        <button type="button" class="button" popovertarget="help" onClick={forgetLessons}>
          <Lightbulb size={17} /> Start the hints again
        </button>
      </div>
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
    </>
  );
}
