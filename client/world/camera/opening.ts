/** Where the view opens: on the middle of the map, unless that may be open sea or bare rock, far from any life. */
import { hasBands } from "../../../shared/protocol/maps/bands.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { Point } from "../world-view.ts";

/** Calls `lookAt` now; and once more, on land with bands, if its life has yet to arrive. */
export function openView(link: WorldLink, lookAt: (place: Point) => void, signal: AbortSignal): void {
  const middle = { x: link.info.width / 2, y: link.info.height / 2 };
  lookAt(middle);
  if (!hasBands(link.rules.peek())) return;
  const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  const lookAtLife = (): void => {
    const life = [...link.overview.plants, ...link.overview.animals];
    if (life.length > 0) lookAt(life.reduce((nearest, dot) => (away(dot) < away(nearest) ? dot : nearest)));
  };
  if (link.overview.ground.size > 0) return lookAtLife();
  const stop = link.on("patch", () => {
    if (link.overview.ground.size === 0) return;
    stop();
    lookAtLife();
  });
  signal.addEventListener("abort", stop);
}
