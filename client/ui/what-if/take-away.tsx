/** The two ways in which anybody may take a moment with them: as a fork, or as a link. */
import { GitFork } from "lucide-preact";
import type { VNode } from "preact";
import type { Moment } from "../../../shared/protocol/timeline.ts";
import { momentUrl } from "../../net/past.ts";
import type { Attempt } from "../common/use-attempt.ts";
import type { SessionProps } from "../play/session.ts";
import { CopyLink } from "./copy-link.tsx";
import { enterFork, liveIdOf } from "./travel.ts";

type TakeAwayProps = SessionProps & Pick<Attempt, "busy" | "attempt"> & { moment: Moment };

export function TakeAway({ session, moment, busy, attempt }: TakeAwayProps): VNode {
  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => attempt(() => enterFork(session, moment))}
      >
        <GitFork size={16} /> Fork
      </button>
      <CopyLink url={momentUrl(liveIdOf(session), moment)} />
    </>
  );
}
