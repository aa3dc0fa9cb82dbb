/** What is said just above the toolbar: an answer to the last try, what to try next, or the director's caption. */
import { useSignal } from "@preact/signals";
import { Droplets, TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../common/icon-button.tsx";
import { TARGET_ICONS } from "../common/targets.ts";
import { capitalise, pluralOf } from "../common/words.ts";
import { Caption } from "../director/director-controls.tsx";
import type { Session, SessionProps } from "../play/session.ts";
import { hasMadePond } from "../preferences.ts";
import { FIRST_STEPS, hasWater, nextStep, stockOf, type FirstStep } from "./needs.ts";
import "./prompt.css";

function wordsFor(step: FirstStep): { choose: string; use: string } {
  if (step === "water") return { choose: "Life needs a drink. Choose Water", use: "Drag to make a pond" };
  if (step === "plant") return { choose: "Now food. Choose Plant", use: "Drag to sow plants near the water" };
  return { choose: `Now animals. Choose ${capitalise(step)}`, use: `Click among the plants to add ${pluralOf(step)}` };
}

export function Prompt({ session }: SessionProps): VNode {
  const remark = session.advice.remark.value;
  const hint = useHint(session);
  return (
    <div class="prompt">
      <div role="log" aria-label="Advice">
        {remark ? (
          <p class={`panel remark ${remark.kind}`}>
            <TriangleAlert size={18} /> {remark.text}
          </p>
        ) : (
          hint
        )}
      </div>
      {!remark && <Caption viewing={session.viewing} />}
    </div>
  );
}

/** A hint shows only while it is true, and goes for good once followed. */
function useHint({ link, hand, viewing }: Session): VNode | null {
  const step = useSignal<FirstStep | null>(null);
  const isGuiding = hand.wantsGuide.value && link.info.preset === "blank";
  useEffect(() => {
    if (!isGuiding) return undefined;
    const look = (): void => {
      step.value = nextStep(stockOf(link.counts.peek(), hasWater(link)));
      if (step.peek() === null) hand.wantsGuide.value = false;
    };
    look();
    return link.on("patch", look);
  }, [link, isGuiding]);

  if (link.access.value.denials.act !== null || viewing.directing.value) return null;
  if (isGuiding && step.value) {
    const Icon = TARGET_ICONS[step.value];
    return (
      <p class="hint">
        <Icon size={19} />
        <span>{wordsFor(step.value)[hand.tool.value === step.value ? "use" : "choose"]}</span>
        <small>
          {FIRST_STEPS.indexOf(step.value) + 1} of {FIRST_STEPS.length}
        </small>
        <IconButton icon={X} label="Skip the guide" onClick={() => (hand.wantsGuide.value = false)} />
      </p>
    );
  }
  if (hasMadePond.value || hand.tool.value !== "water") return null;
  return (
    <p class="hint">
      <Droplets size={19} /> {wordsFor("water").use}
    </p>
  );
}
