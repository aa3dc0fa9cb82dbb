/** The timeline's two lists: what players did, and the futures that were left behind. */
import { Eraser, Eye, GitCompareArrows, Redo2, Scale, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import {
  describeTick,
  type Future,
  type Moment,
  type Stroke,
  type Timeline,
} from "../../../shared/protocol/timeline.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { capitalise } from "../common/words.ts";
import type { Question } from "./compare-page.tsx";

export interface Actions {
  look(moment: Moment): void;
  /** Null for anybody but a host. */
  rewind: ((moment: Moment) => void) | null;
  compare(question: Question): void;
}

export function lookOfStroke({ act }: Stroke): { Icon: LucideIcon; colour: string } {
  return act
    ? { Icon: TARGET_ICONS[act.target], colour: TARGET_COLOURS[act.target] }
    : { Icon: Scale, colour: "#bccec9" };
}

interface StrokeListProps {
  timeline: Timeline;
  picked: Stroke | undefined;
  actions: Actions;
  onPick: (stroke: Stroke) => void;
}

export function StrokeList({ timeline: { strokes, branch }, picked, actions, onPick }: StrokeListProps): VNode {
  return (
    <section aria-labelledby="strokes-title">
      <h3 id="strokes-title">What players did</h3>
      {strokes.length === 0 && (
        <p class="quiet">Nothing so far. Change something, and then ask here what it changed.</p>
      )}
      <ul>
        {strokes.toReversed().map((stroke) => (
          <li key={stroke.id} class="stroke">
            {stroke.isReachable ? (
              <button
                type="button"
                class="stroke-words"
                aria-pressed={stroke.id === picked?.id}
                onClick={() => onPick(stroke)}
              >
                <StrokeWords stroke={stroke} />
              </button>
            ) : (
              <p class="stroke-words">
                <StrokeWords stroke={stroke} />
              </p>
            )}
            {actions.rewind && stroke.canBeStruck && (
              <button
                type="button"
                class="button small bare"
                title={`Preview the world without this, and without all that ${stroke.name} did later`}
                onClick={() => actions.look({ branch, without: stroke.id })}
              >
                <Eraser size={14} /> Strike out
              </button>
            )}
            <CompareButton question={{ stroke, branch }} actions={actions} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function FutureList({ timeline: { futures }, actions }: { timeline: Timeline; actions: Actions }): VNode {
  return (
    <section aria-labelledby="futures-title">
      <h3 id="futures-title">Futures left behind</h3>
      {futures.length === 0 && <p class="quiet">A rewind loses nothing. The future that it leaves is kept here.</p>}
      <ul>
        {futures.toReversed().map((future) => (
          <FutureCard key={future.branch} future={future} actions={actions} />
        ))}
      </ul>
    </section>
  );
}

function FutureCard({ future, actions }: { future: Future; actions: Actions }): VNode {
  const { branch, fromTick, toTick, cause, name, strokes } = future;
  return (
    <li class="future">
      <header>
        <p>
          <strong>
            {capitalise(describeTick(fromTick))} to {describeTick(toTick)}
          </strong>
          <span class="quiet">
            Left by <bdi>{name}</bdi>’s {cause}
          </span>
        </p>
        <button type="button" class="button small bare" onClick={() => actions.look({ branch, tick: toTick })}>
          <Eye size={14} /> Look
        </button>
        {actions.rewind && (
          <button type="button" class="button small" onClick={() => actions.rewind?.({ branch })}>
            <Redo2 size={14} /> Go back to it
          </button>
        )}
      </header>
      <ul>
        {strokes.toReversed().map((stroke) => (
          <li key={stroke.id} class="stroke">
            <p class="stroke-words">
              <StrokeWords stroke={stroke} />
            </p>
            <CompareButton question={{ stroke, branch }} actions={actions} />
          </li>
        ))}
      </ul>
    </li>
  );
}

function StrokeWords({ stroke }: { stroke: Stroke }): VNode {
  const { Icon, colour } = lookOfStroke(stroke);
  return (
    <>
      <Icon size={17} color={colour} />
      <span>
        <bdi>{stroke.name}</bdi> {stroke.text} <span class="quiet">on {describeTick(stroke.tick)}</span>
      </span>
    </>
  );
}

function CompareButton({ question, actions }: { question: Question; actions: Actions }): VNode {
  if (!question.stroke.isReachable) return <span class="quiet">no longer kept</span>;
  return (
    <button type="button" class="button small" onClick={() => actions.compare(question)}>
      <GitCompareArrows size={14} /> Compare
    </button>
  );
}
