/** The hint above the toolbar: the first steps on bare land, a word on a world with no animals, or the guide's next lesson. */
import { useSignal } from "@preact/signals";
import { ChevronRight, Droplets, Lightbulb, PawPrint, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { IconButton } from "../common/icon-button.tsx";
import { useSteady } from "../common/steady.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { capitalise, pluralOf } from "../common/words.ts";
import { followAnimal, visitAnimal } from "../inspector/visit.ts";
import { lookAt, type Session, type SessionProps } from "../play/session.ts";
import { FIRST_STEPS, hasWater, nextStep, stockOf, type FirstStep } from "../tools/needs.ts";
import { findSight } from "./guide.ts";
import { LESSONS, type Hint } from "./lessons.ts";
import "./hint-line.css";

function wordsFor(step: FirstStep): { choose: string; use: string } {
  if (step === "water") return { choose: "Life needs a drink. Choose Water", use: "Drag to make a pond" };
  if (step === "plant") return { choose: "Now food. Choose Plant", use: "Drag to sow plants near the water" };
  return { choose: `Now animals. Choose ${capitalise(step)}`, use: `Click among the plants to add ${pluralOf(step)}` };
}

export function HintLine({ session }: SessionProps): VNode | null {
  const { link, hand, viewing, guide } = session;
  const step = useFirstStep(session);
  const isLifeless = useSteady(() => SPECIES_KEYS.every((key) => link.counts.value[key] === 0));
  const hint = guide.hint.value;
  if (link.access.value.denials.act !== null || viewing.directing.value) return null;
  const skip = <IconButton icon={X} label="Skip the guide" onClick={() => (hand.wantsGuide.value = false)} />;

  if (step) {
    const Icon = TARGET_ICONS[step];
    return (
      <p class="hint">
        <Icon size={19} />
        <span>{wordsFor(step)[hand.tool.value === step ? "use" : "choose"]}</span>
        <small>
          {FIRST_STEPS.indexOf(step) + 1} of {FIRST_STEPS.length}
        </small>
        {skip}
      </p>
    );
  }
  if (hint) return <LessonLine session={session} hint={hint} />;
  if (!isLifeless || !hand.wantsGuide.value || hand.tool.value !== "inspect") return null;
  return (
    <p class="hint">
      <PawPrint size={19} />
      <span>No animals live here now. Choose Rabbit to add some</span>
      {skip}
    </p>
  );
}

function LessonLine({ session, hint: { lesson, text, sight } }: SessionProps & { hint: Hint }): VNode {
  const { progress } = session.guide;
  const Icon = lesson === "pond" ? Droplets : Lightbulb;
  return (
    <p class="hint">
      <Icon size={19} />
      <span>{text}</span>
      {sight && (
        <button type="button" class="button small" onClick={() => show(session, sight)}>
          Show me
        </button>
      )}
      {lesson !== "pond" && <IconButton icon={ChevronRight} label="Next hint" onClick={() => progress.learn(lesson)} />}
      <IconButton icon={X} label="Hide the hints" onClick={() => progress.learn(...LESSONS)} />
    </p>
  );
}

function show(session: Session, sight: NonNullable<Hint["sight"]>): void {
  const found = findSight(session.link, sight, session.gaze.peek());
  if (!found) {
    if (sight !== "corpse") void visitAnimal(session, sight);
  } else if (sight === "wolf") followAnimal(session, found.id);
  else {
    lookAt(session, found);
    session.selection.value = { type: "animal", id: found.id };
  }
}

/** What bare land lacks next. It shows only while it is true, and goes for good once all is there. */
function useFirstStep({ link, hand }: Session): FirstStep | null {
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
  return isGuiding ? step.value : null;
}
