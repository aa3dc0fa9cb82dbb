/** Renaming one of your worlds, and getting rid of one. */
import { Download } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_WORLD_NAME_LENGTH } from "../../../shared/content/limits.ts";
import type { HeldWorld } from "../../net/held-worlds.ts";
import { removeWorld, renameWorld, saveUrl } from "../../net/index.ts";
import { Dialog } from "../common/dialog.tsx";
import { DownloadLink } from "../common/download-link.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { countOf } from "../common/words.ts";
import { ReportLine } from "./report-line.tsx";
import { useAttempt } from "../common/use-attempt.ts";
import { ownWorlds, publicWorlds } from "./world-lists.ts";
import "./dialog.css";

interface WorldDialogProps {
  world: HeldWorld;
  onClose: () => void;
}

export function RenameDialog({ world, onClose }: WorldDialogProps): VNode {
  const [name, setName] = useState(world.name);
  return (
    <Dialog look="front-dialog" title="Rename this world" onClose={onClose}>
      {(close) => (
        <ChangeForm verb="Save name" change={() => renameWorld(world, name)} close={close}>
          <input
            class="text-input"
            aria-label="New name"
            autocomplete="off"
            autofocus
            required
            dir="auto"
            maxLength={MAX_WORLD_NAME_LENGTH}
            value={name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </ChangeForm>
      )}
    </Dialog>
  );
}

export function RemoveDialog({ world, onClose }: WorldDialogProps): VNode {
  const { id, isOwner, day, players, spectators } = world;
  const { refusal, attempt } = useAttempt();
  const name = <bdi>{world.name}</bdi>;
  const present = players + spectators;
  return (
    <Dialog
      look="front-dialog"
      title={isOwner ? <>Delete “{name}”?</> : <>Take “{name}” off your list?</>}
      onClose={onClose}
    >
      {(close) => (
        <ChangeForm
          verb={isOwner ? "Delete world" : "Take it off"}
          isFinal={isOwner}
          change={() => removeWorld(world)}
          close={close}
        >
          {isOwner ? (
            <>
              <p>
                It goes for everybody{day > 0 && `, with ${countOf(day, "day")} of history`}, and this cannot be undone.
                {present > 0 && ` ${countOf(present, "person is", "people are")} in it now.`}
              </p>
              <DownloadLink href={saveUrl(id)} onAttempt={attempt}>
                <Download size={16} /> Download a copy first
              </DownloadLink>
              <RefusalLine reason={refusal} />
            </>
          ) : (
            <p>It is a friend’s, so it lives on. Open its link again, and it is back in your list.</p>
          )}
        </ChangeForm>
      )}
    </Dialog>
  );
}

interface ChangeFormProps {
  verb: string;
  isFinal?: boolean;
  change: () => Promise<void>;
  close: () => void;
  children: ComponentChildren;
}

function ChangeForm({ verb, isFinal, change, close, children }: ChangeFormProps): VNode {
  const { busy, refusal, attempt } = useAttempt();

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      // Also after a refusal, which may mean that the list was out of date.
      await change().finally(() => Promise.all([ownWorlds.refresh(), publicWorlds.refresh()]));
      close();
    });
  }

  return (
    <form onSubmit={submit}>
      {children}
      {refusal !== null && <ReportLine text={refusal} isTrouble />}
      <div class="dialog-buttons">
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
        <button type="submit" class={isFinal ? "button primary final" : "button primary"} aria-disabled={busy}>
          {verb}
        </button>
      </div>
    </form>
  );
}
