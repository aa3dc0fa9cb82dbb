/** The wind overlay's arrows: a lattice fixed to the map, each sliding the way that the wind blows, and longer for more. */
import { depthAt, HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { hash, mix, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";

/** On the screen, at the least. */
const SPACING_PX = 34;
const ROW_STEPS = 1.1;
const SLIDE_MS = 2600;

export function drawWindArrows({ camera, terrain, weather, art, list, nowMs, calm }: Frame): void {
  const { projection } = terrain;
  const { windEast, windSouth } = weather.grid.shown;
  const doubled = 2 ** Math.ceil(Math.log2(SPACING_PX / camera.zoom / HALF_TILE_WIDTH_PX));
  // A whole number fits round a planet.
  const lap = projection.across(projection.lapTiles, 0);
  const step = lap > 0 ? lap / Math.max(1, Math.round(lap / doubled)) : doubled;
  const first = camera.pictureAt({ x: 0, y: 0 });
  const last = camera.pictureAt({ x: camera.widthPx, y: camera.heightPx });
  const lastRow = depthAt(last.y, terrain.highest) / (ROW_STEPS * step);
  for (let row = Math.floor(depthAt(first.y, terrain.lowest) / (ROW_STEPS * step)); row <= lastRow; row++) {
    const end = last.x / HALF_TILE_WIDTH_PX / step;
    for (let column = Math.ceil(first.x / HALF_TILE_WIDTH_PX / step - 0.5); column < end - 0.5; column++) {
      const place = projection.placeAt((column + (row & 1) / 2) * step, row * ROW_STEPS * step);
      const [x, y] = [projection.wrap(place.x), place.y];
      if (!terrain.contains({ x, y })) continue;
      const cell = weather.grid.cellAt(x, y);
      const strength = smoothstep(-4, 10, Math.hypot(windEast[cell], windSouth[cell]));
      const angle = Math.atan2(
        projection.depth(windEast[cell], windSouth[cell]) * HALF_TILE_HEIGHT_PX,
        projection.across(windEast[cell], windSouth[cell]) * HALF_TILE_WIDTH_PX,
      );
      const slid = calm ? 0 : ((nowMs / SLIDE_MS + hash(Math.round(x), row, 46)) % 1) - 0.5;
      const slidPx = (slid * strength * SPACING_PX) / camera.zoom;
      const point = project(terrain, x, y);
      list.aloft
        .add(
          art.badge("fx/arrow"),
          point.x + Math.cos(angle) * slidPx,
          point.y + Math.sin(angle) * slidPx,
          IN_FRONT,
          mix(0.35, 1.35, strength) / camera.zoom,
          smoothstep(0.5, 0.38, Math.abs(slid)),
        )
        .turned(angle);
    }
  }
}
