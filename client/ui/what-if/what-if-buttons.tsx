/** The way into the timeline, with Undo and Redo for a host who is alone. */
import { GitBranch, LoaderCircle, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import type { SessionProps } from "../play/session.ts";
import "./what-if-buttons.css";

export function WhatIfButtons({ session: { undoing, isAskingWhatIf, guide } }: SessionProps): VNode {
  const isBusy = undoing.isBusy.value;
  return (
    <div class="what-if-buttons" aria-busy={isBusy}>
      <button
        type="button"
        class="button bare journal-tab"
        aria-label="What if?"
        aria-haspopup="dialog"
        aria-keyshortcuts="Q"
        title="Rewind, fork and compare (Q)"
        data-hinted={guide.control.value === "whatIf"}
        onClick={() => (isAskingWhatIf.value = true)}
      >
        <GitBranch size={16} /> <span class="journal-word">What if?</span>
      </button>
      {undoing.isOffered.value && (
        <IconButton
          icon={isBusy ? LoaderCircle : Undo2}
          label="Undo"
          shortcut="Control+Z"
          onClick={() => void undoing.undo()}
        />
      )}
      {undoing.isOffered.value && undoing.left.value.length > 0 && (
        <IconButton icon={Redo2} label="Redo" shortcut="Control+Shift+Z" onClick={() => void undoing.redo()} />
      )}
    </div>
  );
}
