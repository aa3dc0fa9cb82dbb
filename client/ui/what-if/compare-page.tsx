/** What one stroke changed: runs with it and without, as bands, and the verdict in a sentence. */
import { ArrowLeft, CalendarPlus, Dices, Play, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { nameStroke, tellEffects } from "../../../shared/protocol/comparison-words.ts";
import {
  clearEffects,
  COMPARISON,
  MEASURES,
  valueIn,
  type Effect,
  type Measure,
  type Runs,
} from "../../../shared/protocol/comparison.ts";
import { describeTick, type Stroke } from "../../../shared/protocol/timeline.ts";
import { variesUnder } from "../../../shared/protocol/trait-words.ts";
import { readTrialOf } from "../../net/past.ts";
import { Comparison, type Scope } from "../../trial/comparison.ts";
import { countPlayers, hirePlayer } from "../../trial/players.ts";
import { Choices } from "../common/choices.tsx";
import { TARGET_ICONS } from "../common/targets.ts";
import { capitalise, pluralOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { BandChart } from "./band-chart.tsx";
import "./compare-page.css";

export interface Question {
  stroke: Stroke;
  branch: number;
}

const SCOPES = [
  { key: "stroke", label: "This act alone" },
  { key: "since", label: "With all done since" },
] as const;

export function ComparePage({
  session,
  question,
  onBack,
}: SessionProps & { question: Question; onBack: () => void }): VNode {
  const { link } = session;
  const { stroke, branch } = question;
  const [scope, setScope] = useState<Scope>("stroke");
  const comparison = useMemo(() => {
    const fetch = (): Promise<Uint8Array> => readTrialOf(link.info.id, stroke.id, branch);
    return new Comparison({ fetch, hire: hirePlayer, players: countPlayers() }, scope);
  }, [scope]);
  useEffect(() => {
    void comparison.pursue();
    return (): void => comparison.cancel();
  }, [comparison]);

  const runs = comparison.runs.value;
  const isDone = comparison.stage.value.type === "done";
  const effects = isDone ? clearEffects(runs) : [];
  const isMine = link.players.peek().some(({ isMe, memberId }) => isMe && memberId === stroke.memberId);
  const cause =
    nameStroke(stroke, isMine ? "your" : `${stroke.name}’s`) + (scope === "since" ? " and all that followed" : "");
  const { days } = comparison.aim.value;

  return (
    <div class="what-if compare">
      <header>
        <button type="button" class="button bare" autofocus onClick={onBack}>
          <ArrowLeft size={16} /> Timeline
        </button>
        <p>
          <bdi>{stroke.name}</bdi> {stroke.text} on {describeTick(stroke.tick)}. What did that change?
        </p>
        {(comparison.hasSequel.value || scope === "since") && (
          <Choices label="What is compared" choices={SCOPES} chosen={scope} onChoose={setScope} />
        )}
      </header>
      <div class="verdict">
        <p role="status">{isDone ? <strong>{tellEffects(effects, cause, days)}</strong> : describeStage(comparison)}</p>
        <Controls comparison={comparison} />
      </div>
      <Charts
        runs={runs}
        days={days}
        cause={cause}
        effects={effects}
        isVarying={({ gene }) => !gene || (link.rules.value.genetics !== "off" && variesUnder(link.rules.value, gene))}
      />
    </div>
  );
}

function describeStage({ stage: { value: stage }, aim: { value: aim } }: Comparison): string {
  if (stage.type === "failed") return stage.reason;
  if (stage.type === "cancelled") return "Cancelled. Too few runs have ended to say what it changed.";
  if (stage.type === "preparing") return "Going back to just before it…";
  return `Playing ${aim.days} days, ${aim.runs} times with it and ${aim.runs} times left alone, each with other luck…`;
}

function Controls({ comparison }: { comparison: Comparison }): VNode {
  const { type } = comparison.stage.value;
  const { days, runs } = comparison.aim.value;
  if (type === "preparing" || type === "running") {
    return (
      <div class="moment-actions">
        <progress aria-label="Progress" value={comparison.progress.value} />
        <button type="button" class="button" onClick={() => comparison.cancel()}>
          <X size={16} /> Cancel
        </button>
      </div>
    );
  }
  return (
    <div class="moment-actions">
      {type !== "done" && (
        <button type="button" class="button" onClick={() => void comparison.pursue()}>
          <Play size={16} /> Go on
        </button>
      )}
      {type === "done" && days < COMPARISON.mostDays && (
        <button
          type="button"
          class="button"
          onClick={() => void comparison.pursue({ days: days + COMPARISON.days, runs })}
        >
          <CalendarPlus size={16} /> {COMPARISON.days} days more
        </button>
      )}
      {type === "done" && runs < COMPARISON.mostRuns && (
        <button
          type="button"
          class="button"
          onClick={() => void comparison.pursue({ days, runs: runs + COMPARISON.runs })}
        >
          <Dices size={16} /> {COMPARISON.runs} runs more
        </button>
      )}
    </div>
  );
}

interface ChartsProps {
  runs: Runs;
  days: number;
  cause: string;
  effects: Effect[];
  isVarying: (measure: Measure) => boolean;
}

function Charts({ runs, days, cause, effects, isVarying }: ChartsProps): VNode {
  const all = [...runs.with, ...runs.without];
  const measures = MEASURES.filter(
    (measure) => isVarying(measure) && all.some((run) => run.some((census) => valueIn(census, measure))),
  );
  const pages = [...new Set(measures.filter(({ gene }) => gene).map(({ subject }) => subject))].map((subject) => ({
    key: subject,
    label: `${capitalise(pluralOf(subject))}’ traits`,
    Icon: TARGET_ICONS[subject],
  }));
  const [page, setPage] = useState<string>("numbers");
  const shown = measures.filter(({ subject, gene }) => (page === "numbers" ? !gene : gene && subject === page));
  return (
    <>
      <div class="rail-head">
        <Choices
          label="Which charts"
          choices={[{ key: "numbers", label: "Numbers" }, ...pages]}
          chosen={page}
          onChoose={setPage}
        />
        <ul class="rail-key">
          <li>
            <i class="with" /> with {cause}
          </li>
          <li>
            <i class="without" /> left alone
          </li>
        </ul>
      </div>
      <div class="band-charts" tabIndex={0} role="group" aria-label="Charts">
        {all.length === 0 && (
          <p class="standby quiet">Each run is drawn here as it ends. The live world is not touched.</p>
        )}
        {shown.map((measure) => (
          <BandChart
            key={`${measure.subject} ${measure.gene}`}
            measure={measure}
            runs={runs}
            days={days}
            isClear={effects.some((effect) => effect.measure === measure)}
          />
        ))}
      </div>
    </>
  );
}
