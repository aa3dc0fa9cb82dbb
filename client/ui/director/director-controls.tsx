/** The director's switch and caption. */
import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import type { Viewing } from "./viewing.ts";
import "./director-controls.css";

export function DirectorButton({ viewing: { directing } }: { viewing: Viewing }): VNode {
  return (
    <button
      type="button"
      class="button director"
      aria-label="Director"
      aria-pressed={directing.value}
      aria-keyshortcuts="C"
      title="Let the camera follow hunts and births (C)"
      onClick={() => (directing.value = !directing.value)}
    >
      <Clapperboard size={16} /> <span>Director</span>
    </button>
  );
}

/** Not a live region: a new line every few seconds would drown a screen reader. */
export function Caption({ viewing: { directing, caption } }: { viewing: Viewing }): VNode | null {
  return directing.value && caption.value ? <p class="caption">{caption.value}</p> : null;
}
