/** The selected animal's home, the ground that goes with it, and those who live there too. */
import type { AnimalInspection } from "../../../shared/protocol/inspection.ts";
import type { Frame } from "../frame.ts";
import { bodyScaleOf, farScale } from "../things/animal-look.ts";
import type { Track } from "../things/animal-tracks.ts";
import type { Point } from "../world-view.ts";
import { groundCircle } from "./outlines.ts";

const COLOUR = 0x8fe9ff;
const TERRITORY = { widthPx: 2.4, colour: COLOUR, alpha: 0.85, fillAlpha: 0, dashed: false };
const DOOR = { widthPx: 2, colour: COLOUR, alpha: 1, fillAlpha: 0, dashed: false };
const FELLOW = { widthPx: 1.8, colour: COLOUR, alpha: 0.95, fillAlpha: 0.2, dashed: false };
const DOOR_RINGS_TILES = [1.2, 1.6];

export function drawHome(
  { list, terrain, camera }: Frame,
  { home }: AnimalInspection,
  tracks: ReadonlyMap<number, Track>,
  door: Point | undefined,
): void {
  if (!home) return;
  const scale = farScale(camera.zoom);
  list.topOutlines.push({ ...TERRITORY, points: groundCircle(terrain, home, home.reachTiles) });
  for (const tiles of DOOR_RINGS_TILES)
    list.groundOutlines.push({ ...DOOR, points: groundCircle(terrain, door ?? home, tiles * scale) });
  for (const fellow of home.fellowIds.flatMap((id) => tracks.get(id) ?? []))
    list.groundOutlines.push({
      ...FELLOW,
      points: groundCircle(terrain, fellow, 0.75 * bodyScaleOf(fellow.view) * scale),
    });
}
