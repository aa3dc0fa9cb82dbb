/** Where to put the marker that points at something off screen. */
import type { Point } from "../world-view.ts";

/** Room for the marker's own name, and for the panels along the top and the bottom. */
const INSET_X_PX = 76;
const INSET_Y_PX = 130;
/** The clock and the toolbar hide what is this near the top or the bottom, so it counts as off screen. */
const HIDDEN_Y_PX = 70;

/** Null when the point can be seen. The angle is clockwise from pointing right. */
export function edgeMarkerFor(point: Point, widthPx: number, heightPx: number): (Point & { radians: number }) | null {
  const [halfWidth, halfHeight] = [widthPx / 2, heightPx / 2];
  const [across, down] = [point.x - halfWidth, point.y - halfHeight];
  if (Math.abs(across) <= halfWidth && Math.abs(down) <= Math.max(halfHeight / 2, halfHeight - HIDDEN_Y_PX))
    return null;
  const share = Math.min(
    Math.max(halfWidth / 2, halfWidth - INSET_X_PX) / Math.abs(across),
    Math.max(halfHeight / 2, halfHeight - INSET_Y_PX) / Math.abs(down),
  );
  return { x: halfWidth + across * share, y: halfHeight + down * share, radians: Math.atan2(down, across) };
}
