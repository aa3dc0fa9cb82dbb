/** A world's timeline: pick a moment to look at, rewind to or fork, or a stroke to compare or strike out. */
import { Eye, LoaderCircle, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeTick, type Moment, type Stroke, type Timeline } from "../../../shared/protocol/timeline.ts";
import { worldUrl } from "../../net/index.ts";
import { readForkOrigin, readTimeline } from "../../net/past.ts";
import { Standby } from "../common/large-dialog.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { useAttempt } from "../common/use-attempt.ts";
import { usePolled } from "../common/use-polled.ts";
import type { SessionProps } from "../play/session.ts";
import { followWorldLink } from "../route.ts";
import { ComparePage, type Question } from "./compare-page.tsx";
import { FutureList, StrokeList } from "./lists.tsx";
import { TakeAway } from "./take-away.tsx";
import { TimeRail } from "./time-rail.tsx";
import { describeMoment, lookAtMoment, rewindTo } from "./travel.ts";
import "./what-if.css";

const REFRESH_MS = 3000;
const ORIGIN_REFRESH_MS = 600_000;

export function WhatIf({ session }: SessionProps): VNode {
  const [question, setQuestion] = useState<Question | null>(null);
  const [branchings, setBranchings] = useState(0);
  useEffect(() => session.link.on("branch", () => setBranchings((count) => count + 1)), [session]);
  if (question) return <ComparePage session={session} question={question} onBack={() => setQuestion(null)} />;
  // After somebody else's rewind, the moment that was picked may be in a future.
  return <TimelinePage key={branchings} session={session} onCompare={setQuestion} />;
}

/** A tick on the rail, or the moment just before a stroke. */
type Picked = { tick: number; stroke?: Stroke };

function TimelinePage({ session, onCompare }: SessionProps & { onCompare: (question: Question) => void }): VNode {
  const { link } = session;
  const { answer: timeline, trouble } = usePolled(() => readTimeline(link.info.id), REFRESH_MS, link);
  const [picked, setPicked] = useState<Picked | null>(null);
  const { busy, refusal, attempt } = useAttempt();
  if (!timeline) return <Standby trouble={trouble && `${trouble} Trying again…`} />;

  const isHost = link.access.value.denials.manage === null;
  const { tick, stroke } = picked && picked.tick <= timeline.tick ? picked : openingPick(timeline);
  const moment: Moment = { branch: timeline.branch, ...(stroke ? { before: stroke.id } : { tick }) };
  const actions = {
    look: (at: Moment): void => lookAtMoment(session, at),
    rewind: isHost ? (to: Moment): void => attempt(() => rewindTo(session, to)) : null,
    compare: onCompare,
  };
  return (
    <div class="what-if" aria-busy={busy}>
      <Origin id={link.info.id} />
      <TimeRail
        link={link}
        timeline={timeline}
        tick={tick}
        onPick={(at, before) => setPicked({ tick: at, stroke: before })}
      />
      <div class="picked-moment">
        <p>
          <strong>{describeMoment(tick)}</strong>
          <span class="quiet">
            {stroke ? (
              <>
                Just before <bdi>{stroke.name}</bdi> {stroke.text}
              </>
            ) : (
              "Drag along the timeline, or pick an act below"
            )}
          </span>
        </p>
        <div class="moment-actions">
          {busy && <LoaderCircle class="spinning" size={22} role="status" aria-label="Working" />}
          <button type="button" class="button" onClick={() => actions.look(moment)}>
            <Eye size={16} /> Look
          </button>
          {actions.rewind && (
            <button type="button" class="button primary" aria-disabled={busy} onClick={() => actions.rewind?.(moment)}>
              <RotateCcw size={16} /> Rewind to here
            </button>
          )}
          <TakeAway session={session} moment={moment} busy={busy} attempt={attempt} />
        </div>
      </div>
      <RefusalLine reason={refusal ?? trouble} />
      <div class="what-if-lists">
        <StrokeList
          timeline={timeline}
          picked={stroke}
          actions={actions}
          onPick={(before) => setPicked({ tick: before.tick, stroke: before })}
        />
        <FutureList timeline={timeline} actions={actions} />
      </div>
    </div>
  );
}

function openingPick({ strokes, tick }: Timeline): Picked {
  const stroke = strokes.findLast(({ isReachable, hasChangedNothing }) => isReachable && !hasChangedNothing);
  return stroke ? { tick: stroke.tick, stroke } : { tick };
}

function Origin({ id }: { id: string }): VNode | null {
  const origin = usePolled(() => readForkOrigin(id), ORIGIN_REFRESH_MS, id).answer;
  if (!origin) return null;
  const { id: sourceId, name, tick } = origin;
  return (
    <p class="quiet">
      Forked on {describeTick(tick)} from{" "}
      {sourceId === null ? (
        <bdi>{name}</bdi>
      ) : (
        <a href={worldUrl(sourceId)} onClick={(event) => followWorldLink(event, sourceId)}>
          <bdi>{name}</bdi>
        </a>
      )}
      .
    </p>
  );
}
