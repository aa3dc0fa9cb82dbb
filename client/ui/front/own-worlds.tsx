/** The worlds that this browser has made or played in, and the ways to bring more here. */
import { MonitorSmartphone } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HeldWorld } from "../../net/held-worlds.ts";
import { KeysDialog } from "./keys-dialog.tsx";
import { OwnWorldCard } from "./own-world-card.tsx";
import { Upload } from "./upload.tsx";
import { RemoveDialog, RenameDialog } from "./world-dialogs.tsx";
import { WorldGrid } from "./world-grid.tsx";
import { ownWorlds } from "./world-lists.ts";

export const OWN_WORLDS_TITLE_ID = "own-worlds-title";

type Task = { type: "keys" } | { type: "rename" | "remove"; world: HeldWorld };

export function OwnWorlds(): VNode {
  const title = useRef<HTMLHeadingElement>(null);
  const [task, setTask] = useState<Task | null>(null);
  const worlds = ownWorlds.answer.value;
  const trouble = ownWorlds.trouble.value;

  function endTask(): void {
    setTask(null);
    // The button that began it has gone with its world.
    const isGone = task?.type === "remove" && !ownWorlds.answer.value?.some(({ id }) => id === task.world.id);
    if (isGone) title.current?.focus({ preventScroll: true });
  }

  return (
    <section class="panel shelf own-worlds" aria-labelledby={OWN_WORLDS_TITLE_ID}>
      <header>
        <h2 ref={title} id={OWN_WORLDS_TITLE_ID} tabIndex={-1}>
          Your worlds
        </h2>
        <div class="shelf-actions">
          <Upload />
          <button type="button" class="button" onClick={() => setTask({ type: "keys" })}>
            <MonitorSmartphone size={16} /> Other devices
          </button>
        </div>
      </header>
      {trouble !== null && <p class="shelf-note">{trouble} This list will catch up by itself.</p>}
      {trouble === null && !worlds?.length && (
        <p class="shelf-note">
          {worlds
            ? "None yet. Worlds that you make, and friends’ that you join, will wait for you here."
            : "Looking for your worlds…"}
        </p>
      )}
      {!!worlds?.length && (
        <WorldGrid
          worlds={worlds}
          shownAtFirst={6}
          searchLabel="Find one of your worlds"
          card={(world) => <OwnWorldCard world={world} onTask={(type) => setTask({ type, world })} />}
        />
      )}
      {task?.type === "keys" && <KeysDialog onClose={endTask} />}
      {task?.type === "rename" && <RenameDialog world={task.world} onClose={endTask} />}
      {task?.type === "remove" && <RemoveDialog world={task.world} onClose={endTask} />}
    </section>
  );
}
