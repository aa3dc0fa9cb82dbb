/** In place of the tools, while a past moment or the preview of a repair is looked at. */
import { Check, ChevronLeft, ChevronRight, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { PastFacts, Timeline } from "../../../shared/protocol/timeline.ts";
import { isHostOf, readTimeline } from "../../net/past.ts";
import { IconButton } from "../common/icon-button.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { useAttempt } from "../common/use-attempt.ts";
import { usePolled } from "../common/use-polled.ts";
import { countOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { TakeAway } from "./take-away.tsx";
import { describeMoment, enterWorld, lookAtMoment, rewindTo } from "./travel.ts";
import "./past-bar.css";

const REFRESH_MS = 30_000;

export function PastBar({ session, past }: SessionProps & { past: PastFacts }): VNode {
  const { worldId, moment } = past;
  const { tick } = session.link.clock.peek();
  const isRepair = moment.without !== undefined;
  const isHost = usePolled(() => isHostOf(worldId), REFRESH_MS, worldId).answer;
  const timeline = usePolled(() => readTimeline(worldId, moment.branch), REFRESH_MS, worldId).answer;
  const { busy, refusal, attempt } = useAttempt();

  function stepButton(days: 1 | -1): VNode {
    const goal = timeline ? stepFrom(timeline, tick, days) : undefined;
    return (
      <IconButton
        icon={days > 0 ? ChevronRight : ChevronLeft}
        label={days > 0 ? "A day later" : "A day earlier"}
        denial={goal === undefined ? `No ${days > 0 ? "later" : "earlier"} moment is kept.` : null}
        onClick={() => goal === undefined || lookAtMoment(session, { branch: moment.branch, tick: goal })}
      />
    );
  }

  return (
    <section class="panel tools past-bar" aria-label={isRepair ? "Preview of a repair" : "The past"} aria-busy={busy}>
      <div class="past-words">
        {!isRepair && stepButton(-1)}
        <p>
          <strong>{isRepair ? `Without ${countOf(past.struck, "act")}` : describeMoment(tick)}</strong>
          <span class="quiet">{explain(past, timeline)}</span>
        </p>
        {!isRepair && stepButton(1)}
      </div>
      <RefusalLine reason={refusal} />
      <div class="moment-actions">
        <button
          type="button"
          class={isRepair ? "button" : "button primary"}
          onClick={() => enterWorld(session, worldId)}
        >
          <Play size={16} /> Back to now
        </button>
        {isHost && (
          <button
            type="button"
            class={isRepair ? "button primary" : "button"}
            aria-disabled={busy}
            onClick={() => attempt(() => rewindTo(session, moment))}
          >
            {isRepair ? <Check size={16} /> : <RotateCcw size={16} />} {isRepair ? "Accept" : "Rewind to here"}
          </button>
        )}
        <TakeAway session={session} moment={moment} busy={busy} attempt={attempt} />
      </div>
    </section>
  );
}

function explain({ moment, lost }: PastFacts, timeline: Timeline | null): string {
  if (moment.without === undefined) return "You are looking at the past. The live world goes on undisturbed.";
  const name = timeline?.strokes.find(({ id }) => id === moment.without)?.name;
  const others = lost > 0 ? `${countOf(lost, "act")} of others could then not be done.` : "Others’ acts stay.";
  return `A preview of the world as it would be${name ? ` had ${name} stopped` : ""}. ${others}`;
}

/** A day on, or past a gap to the next moment that is kept. */
function stepFrom({ reachable }: Timeline, tick: number, days: 1 | -1): number | undefined {
  const goal = tick + days * TICKS_PER_DAY;
  const candidates = reachable
    .map(({ fromTick, toTick }) => Math.max(fromTick, Math.min(toTick, goal)))
    .filter((candidate) => Math.sign(candidate - tick) === days);
  return days > 0 ? candidates[0] : candidates.at(-1);
}
