/** The one hint that a newcomer gets. It shows only while it is true, and goes for good once followed. */
import { Droplets } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { SessionProps } from "../play/session.ts";
import { hasMadePond, rememberPondMade } from "../preferences.ts";

export function PondHint({ session: { link, hand, notices } }: SessionProps): VNode | null {
  useEffect(
    () =>
      link.on("act", ({ isMine, power, target, changed }) => {
        if (hasMadePond.value || !isMine || power !== "add" || target !== "water" || changed === 0) return;
        rememberPondMade();
        notices.post({ key: "pond", kind: "tip", text: "A pond! Now choose Inspect, and click an animal to meet it." });
      }),
    [link],
  );
  if (hasMadePond.value || hand.tool.value !== "water") return null;
  return (
    <p class="pond-hint">
      <Droplets size={19} /> Drag to make a pond
    </p>
  );
}
