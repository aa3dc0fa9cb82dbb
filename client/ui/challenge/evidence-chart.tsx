/** A challenge's gauge day by day, against its goal, with the players' acts marked. */
import type { VNode } from "preact";
import type { Challenge } from "../../../shared/content/challenges.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { formatReading, type Scorecard } from "../../../shared/protocol/scorecard.ts";

const BOX = { width: 440, height: 170, left: 36, right: 432, top: 10, bottom: 140 };

interface EvidenceProps {
  challenge: Challenge;
  scorecard: Scorecard;
  chronicle: readonly ChronicleEntry[];
}

/** It is drawn without the charting libraries, which the first load does not carry. */
export function EvidenceChart({ challenge, scorecard: { readings, outcome }, chronicle }: EvidenceProps): VNode {
  const { goal } = challenge;
  const lastDay = outcome ? readings.length - 1 : challenge.lastDay;
  const most = 1.15 * Math.max(goal.atLeast, ...readings.map((reading) => reading ?? 0));
  const x = (day: number): number => BOX.left + ((BOX.right - BOX.left) * day) / lastDay;
  const y = (value: number): number => BOX.bottom - ((BOX.bottom - BOX.top) * value) / most;
  const path = readings.map((reading, day) =>
    reading === null ? "" : `${(readings[day - 1] ?? null) === null ? "M" : "L"}${x(day)} ${y(reading)}`,
  );
  const acts = chronicle.filter(({ kind, tick }) => kind === "act" && tick / TICKS_PER_DAY <= lastDay);
  const [first, last] = [readings[0], readings.at(-1)].map((value) =>
    typeof value === "number" ? formatReading(challenge, value) : "too few to tell",
  );
  return (
    <figure class="evidence">
      <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} aria-hidden="true">
        <path class="evidence-floor" d={`M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}`} />
        <path class="evidence-goal" d={`M${BOX.left} ${y(goal.atLeast)}H${BOX.right}`} />
        <text x={BOX.left - 5} y={y(goal.atLeast) + 4} text-anchor="end">
          {formatReading(challenge, goal.atLeast)}
        </text>
        <path class="evidence-line" d={path.join("")} />
        {acts.map(({ id, tick, text }) => (
          <path key={id} class="evidence-act" d={`M${x(tick / TICKS_PER_DAY)} ${BOX.bottom + 1}l4 8h-8z`}>
            <title>{text}</title>
          </path>
        ))}
        <text x={BOX.left} y={BOX.height - 6}>
          day 0
        </text>
        <text x={BOX.right} y={BOX.height - 6} text-anchor="end">
          day {lastDay}
        </text>
      </svg>
      <figcaption class="quiet">
        {goal.label}: from {first} to {last}. The dashed line is the goal, and each ▲ an act.
      </figcaption>
    </figure>
  );
}
