/** Where the view opens: on the middle of the map, unless that may be open sea, bare rock or a closed wood. */
import { hasBands } from "../../../shared/protocol/maps/bands.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { plantDotsOf } from "../plant-dots.ts";
import type { Point } from "../world-view.ts";
import { findVantage } from "./vantage.ts";

const NEIGHBOURHOOD_TILES = 24;

/** Calls `lookAt` now; and once more, where the middle will not do, if its life has yet to arrive. */
export function openView(link: WorldLink, lookAt: (place: Point) => void, signal: AbortSignal): void {
  const middle = { x: link.info.width / 2, y: link.info.height / 2 };
  lookAt(middle);
  const rules = link.rules.peek();
  const isPlanet = rules["world.shape"] === "planet";
  const isWooded = !isPlanet && rules.flora === "evolving";
  if (!isPlanet && !isWooded && !hasBands(rules)) return;
  const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  const lookAtLife = (): void => {
    const vantage = isWooded ? findVantage(link.overview, link.info) : null;
    if (vantage) return lookAt(vantage);
    if (!isPlanet && !hasBands(rules)) return;
    const life = [...plantDotsOf(link.overview), ...link.overview.animals];
    if (life.length === 0) return;
    lookAt(
      isPlanet
        ? busiest(life, link.info.height)
        : life.reduce((nearest, dot) => (away(dot) < away(nearest) ? dot : nearest)),
    );
  };
  if (link.overview.ground.size > 0) return lookAtLife();
  const stop = link.on("patch", () => {
    if (link.overview.ground.size === 0) return;
    stop();
    lookAtLife();
  });
  signal.addEventListener("abort", stop);
}

/** A planet has no middle, so it opens on the living thing at the heart of a crowd, well away from the poles. */
function busiest(life: readonly Point[], height: number): Point {
  const neighbourhoods = new Map<string, Point[]>();
  for (const dot of life) {
    const key = `${Math.floor(dot.x / NEIGHBOURHOOD_TILES)} ${Math.floor(dot.y / NEIGHBOURHOOD_TILES)}`;
    if (!neighbourhoods.get(key)?.push(dot)) neighbourhoods.set(key, [dot]);
  }
  const worth = (dots: readonly Point[]): number => dots.length * Math.sin((Math.PI * dots[0].y) / height) ** 2;
  const crowd = [...neighbourhoods.values()].reduce((most, each) => (worth(each) > worth(most) ? each : most));
  const apart = ({ x, y }: Point): number => crowd.reduce((sum, dot) => sum + Math.hypot(dot.x - x, dot.y - y), 0);
  return crowd.map((dot) => ({ dot, tiles: apart(dot) })).toSorted((a, b) => a.tiles - b.tiles)[0].dot;
}
