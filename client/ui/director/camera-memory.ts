/** Carries the camera across a refresh, in this tab's storage. Where that is blocked, the camera starts afresh. */
import type { Viewpoint } from "../../world/world-view.ts";

export interface RememberedCamera {
  viewpoint: Viewpoint;
  directing: boolean;
}

const itemFor = (worldId: string): string => `wildmere.camera.${worldId}`;

export function rememberCamera(worldId: string, camera: RememberedCamera): void {
  try {
    sessionStorage.setItem(itemFor(worldId), JSON.stringify(camera));
  } catch {
    // Only a convenience is lost.
  }
}

/** Forgets it too, so that a later visit from the front page starts as any other does. */
export function recallCamera(worldId: string): RememberedCamera | null {
  try {
    const { viewpoint, directing } = JSON.parse(sessionStorage.getItem(itemFor(worldId)) ?? "") as RememberedCamera;
    sessionStorage.removeItem(itemFor(worldId));
    const isSound = [viewpoint.x, viewpoint.y, viewpoint.zoom].every(Number.isFinite) && viewpoint.zoom > 0;
    return isSound ? { viewpoint, directing } : null;
  } catch {
    return null;
  }
}
