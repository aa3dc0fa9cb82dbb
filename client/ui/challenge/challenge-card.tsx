/** How a challenge stands, among the notices. Its dialog opens by itself at the start and at the end. */
import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CHALLENGES, type Challenge } from "../../../shared/content/challenges.ts";
import { formatReading, type Scorecard } from "../../../shared/protocol/scorecard.ts";
import { readScorecard } from "../../net/past.ts";
import { usePolled } from "../common/use-polled.ts";
import { countOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { ChallengeDialog } from "./challenge-dialog.tsx";
import "./challenge.css";

const REFRESH_MS = 1500;

export function ChallengeCard({ session }: SessionProps): VNode | null {
  const challenge = CHALLENGES.find(({ name }) => name === session.link.info.challenge);
  return challenge && !session.link.info.past ? <Standing session={session} challenge={challenge} /> : null;
}

function Standing({ session, challenge }: SessionProps & { challenge: Challenge }): VNode | null {
  const { link } = session;
  const scorecard = usePolled(() => readScorecard(link.info.id), REFRESH_MS, link).answer;
  const [isOpen, setOpen] = useState(() => link.clock.peek().tick === 0);
  const outcome = scorecard?.outcome;
  const lastOutcome = useRef(outcome);
  useEffect(() => {
    session.hand.only.value = outcome ? null : challenge.powers;
    if (outcome && lastOutcome.current === null) {
      setOpen(true);
      // At full speed, the world that was won would be long gone by the time that this is read.
      if (link.access.peek().denials.time === null) link.controlTime({ type: "pause" });
    }
    lastOutcome.current = outcome;
  }, [outcome]);
  if (!scorecard) return null;
  return (
    <div class="panel notice banner challenge-card" aria-live="off">
      <Flag size={17} />
      <p>
        <strong>{outcome ? `Challenge ${outcome}` : describeReading(challenge, scorecard)}</strong>
        <span class="quiet">{outcome ? "Every power is now yours." : describeTime(challenge, scorecard)}</span>
      </p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {outcome ? "Evidence" : "Goal"}
      </button>
      {isOpen && (
        <ChallengeDialog session={session} challenge={challenge} scorecard={scorecard} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

function describeReading(challenge: Challenge, { readings }: Scorecard): string {
  const { label, atLeast } = challenge.goal;
  const reading = readings.at(-1) ?? null;
  const value = reading === null ? "too few" : formatReading(challenge, reading);
  return `${label}: ${value} (needs ${formatReading(challenge, atLeast)})`;
}

function describeTime({ goal, lastDay }: Challenge, { readings, heldDays }: Scorecard): string {
  return `Held for ${heldDays} of ${countOf(goal.forDays, "day")} · ${countOf(lastDay + 1 - readings.length, "day")} left`;
}
