/** The game on one card. */
import {
  ChartLine,
  Clapperboard,
  Droplets,
  Hand,
  Keyboard,
  Lightbulb,
  PawPrint,
  Sprout,
  type LucideIcon,
} from "lucide-preact";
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
      <p>{describeFoodWeb(SPECIES)} The young take after their parents, so over many days each kind changes.</p>
      <Topic icon={Hand} title="Getting about">
        Pick a tool, then click or drag on the land. With Inspect a drag moves the view. With any tool, so do two
        fingers or the right button.
      </Topic>
      <Topic icon={PawPrint} title="Animals">
        Inspect one. The dashed ring is how far it hears, the long box is what it sees, and the dots are where it is
        going. Blue marks its home and those who share it.
      </Topic>
      <Topic icon={ChartLine} title="Why did that happen?">
        Open History, on the chart, and click a dip for its births and deaths.
      </Topic>
      {flora === "evolving" && (
        <Topic icon={Sprout} title="Plants">
          They evolve too, into the species of the Tree of life. Inspect one to see what holds it back, or to sow
          copies.
        </Topic>
      )}
      <Topic icon={Droplets} title="Water and weather">
        Water digs a pond that stays. What you Pour runs downhill, until you Raise a dam. Rain and Drought last a few
        days. The weather beside the clock sets the climate.
      </Topic>
      <Topic icon={Clapperboard} title="Just watching">
        The Director, by the map, follows hunts and births until you move the view.
      </Topic>
    </>
  );
}

function Topic({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: string }): VNode {
  return (
    <div class="help-topic">
      <Icon size={20} />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}
