/** The chunks that a page would ask for, worked out by its own camera on a screen of 1920 × 1080. */
import { greatest, range } from "d3-array";
import type { WorldLink } from "../../../client/net/world-link.ts";
import { Camera } from "../../../client/world/camera/camera.ts";
import { chunksToRequest, visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { TerrainFeed } from "../../../client/world/ground/terrain-feed.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { Sky } from "../../../client/world/things/sky.ts";
import type { Point } from "../../../client/world/world-view.ts";

const NEIGHBOURHOOD_TILES = 32;
/** The zoom at which a world opens. */
export const USUAL_ZOOM = 1;

export function busiestPlace({ overview: { animals }, info }: WorldLink): Point {
  const crowdAt = ({ x, y }: Point): number =>
    animals.filter((other) => Math.hypot(other.x - x, other.y - y) < NEIGHBOURHOOD_TILES).length;
  return greatest(animals, crowdAt) ?? { x: info.width / 2, y: info.height / 2 };
}

export function viewsOf(link: WorldLink): (place: Point, zoom: number | "widest") => number[] {
  const terrain = new Terrain(link.info, link.rules.peek()["world.shape"]);
  new TerrainFeed(terrain).update(link.overview.ground, new Map());
  const skyTiles = new Sky().tilesFor(link.overview.animals, []);
  const camera = new Camera(terrain);
  camera.resize(1920, 1080, 1);
  const viewAt = (place: Point, zoom: number): number[] => {
    camera.zoom = zoom;
    camera.approach(place, 1);
    return chunksToRequest(visibleChunks(camera, terrain), zoom, visibleChunks(camera, terrain, skyTiles));
  };
  const widestAt = (place: Point): number[] | undefined =>
    greatest(
      range(USUAL_ZOOM, camera.minZoom, -0.02).map((zoom) => viewAt(place, zoom)),
      ({ length }) => length,
    );
  return (place, zoom) => (zoom === "widest" ? (widestAt(place) ?? []) : viewAt(place, zoom));
}
