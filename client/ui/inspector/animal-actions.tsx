/** The buttons at the foot of an animal's card. */
import { GitFork, Locate, LocateFixed, SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import type { AnimalInspection } from "../../../shared/protocol/inspection.ts";
import { IconButton } from "../common/icon-button.tsx";
import type { SessionProps } from "../play/session.ts";
import { visitAnimal } from "./visit.ts";

type ActionsProps = SessionProps & { animal: Pick<AnimalInspection, "id" | "name" | "species">; isGone?: boolean };

export function AnimalActions({ session, animal: { id, name, species }, isGone }: ActionsProps): VNode {
  const { following, family, guide } = session;
  const Icon = following.value ? LocateFixed : Locate;
  return (
    <div class="card-actions">
      {!isGone && (
        <button
          type="button"
          class="button"
          aria-pressed={following.value}
          data-hinted={guide.control.value === "follow"}
          onClick={() => (following.value = !following.value)}
        >
          <Icon size={17} /> Follow
        </button>
      )}
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => (family.value = { id, name })}>
        <GitFork size={17} /> Family
      </button>
      <IconButton
        icon={SkipForward}
        label="Another of its kind"
        shortcut="E"
        onClick={() => void visitAnimal(session, species)}
      />
    </div>
  );
}
