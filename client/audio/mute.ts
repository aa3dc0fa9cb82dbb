/** Whether the player has turned sound off, remembered between visits. */
import { signal, type Signal } from "@preact/signals";

const STORAGE_KEY = "wildmere.muted";

export const muted: Signal<boolean> = signal(recall());
muted.subscribe(remember);

function recall(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === "true";
  } catch {
    return false;
  }
}

function remember(isMuted: boolean): void {
  try {
    localStorage.setItem(STORAGE_KEY, String(isMuted));
  } catch {
    // Storage is blocked or full: the choice lasts for this visit.
  }
}
