/** How this tab watches a world: whether the director has the camera, and whether the panels are put away. */
import { signal, type Signal } from "@preact/signals";
import type { Viewpoint } from "../../world/world-view.ts";
import { recallCamera } from "./camera-memory.ts";

export interface Viewing {
  directing: Signal<boolean>;
  /** What the director is showing, in words. */
  caption: Signal<string>;
  clean: Signal<boolean>;
  /** Where the camera was before a refresh. */
  start: Viewpoint | undefined;
}

export function createViewing(worldId: string, isSpectating: boolean): Viewing {
  const clean = new URLSearchParams(location.search).get("view") === "clean";
  const before = recallCamera(worldId);
  return {
    directing: signal(clean || (before?.directing ?? isSpectating)),
    caption: signal(""),
    clean: signal(clean),
    start: before?.viewpoint,
  };
}
