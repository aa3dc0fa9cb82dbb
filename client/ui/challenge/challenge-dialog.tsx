/** A challenge's question and goal, and the evidence so far. */
import { GitBranch, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import type { Challenge } from "../../../shared/content/challenges.ts";
import { describeGoal, describePowers, type Scorecard } from "../../../shared/protocol/scorecard.ts";
import { startChallenge } from "../../net/past.ts";
import { Dialog } from "../common/dialog.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { capitalise } from "../common/words.ts";
import { useWorldStarter } from "../front/use-world-starter.ts";
import type { SessionProps } from "../play/session.ts";
import { EvidenceChart } from "./evidence-chart.tsx";

interface ChallengeDialogProps extends SessionProps {
  challenge: Challenge;
  scorecard: Scorecard;
  onClose: () => void;
}

export function ChallengeDialog({ session, challenge, scorecard, onClose }: ChallengeDialogProps): VNode {
  const { link, isAskingWhatIf } = session;
  const { outcome, readings } = scorecard;
  const { busy, refusal, start } = useWorldStarter();
  const mayControlTime = link.access.value.denials.time === null;
  const day = readings.length - 1;
  return (
    <Dialog title={challenge.title} look="challenge-dialog" onClose={onClose}>
      {(close) => (
        <div class="challenge-body">
          <h3>{challenge.question}</h3>
          {outcome ? (
            <p class="challenge-outcome" data-outcome={outcome}>
              {outcome === "won"
                ? `Yes. You did it on day ${day}.`
                : `Not this time. From day ${day} the goal was out of reach.`}
            </p>
          ) : (
            <p>{challenge.story}</p>
          )}
          {day > 0 && <EvidenceChart challenge={challenge} scorecard={scorecard} chronicle={link.chronicle.value} />}
          <dl>
            <dt>Goal</dt>
            <dd>{describeGoal(challenge)}</dd>
            <dt>Powers</dt>
            <dd>{capitalise(describePowers(challenge))}.</dd>
          </dl>
          {outcome !== "won" && (
            <details>
              <summary>A hint</summary>
              {challenge.hint}
            </details>
          )}
          <RefusalLine reason={refusal} />
          <div class="moment-actions">
            <button
              type="button"
              class="button primary"
              autofocus
              onClick={() => {
                if (mayControlTime && link.clock.peek().paused) link.controlTime({ type: "speed", speed: 1 });
                close();
              }}
            >
              <Play size={16} /> {link.clock.peek().tick === 0 ? "Begin" : "Play on"}
            </button>
            {outcome === "lost" && (
              <button
                type="button"
                class="button"
                onClick={() => {
                  close();
                  isAskingWhatIf.value = true;
                }}
              >
                <GitBranch size={16} /> Rewind
              </button>
            )}
            {outcome && (
              <button
                type="button"
                class="button"
                aria-disabled={busy}
                onClick={() => start(() => startChallenge(challenge.name))}
              >
                <RotateCcw size={16} /> Start afresh
              </button>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
