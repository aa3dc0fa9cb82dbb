/** The thumbnail's land, for a planet: a globe in a thin shell of air, with its greatest continent to the front. */
import { climatePlaceAt, meanTemperature } from "../../protocol/climate/weather.ts";
import type { WorldClimate } from "../../protocol/climate/world-climate.ts";
import { Globe, globeLight } from "../../protocol/maps/globe.ts";
import { clamp, length, smoothstep, type Point } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import {
  addStrip,
  mixColours,
  scaleColour,
  THUMBNAIL_HEIGHT,
  THUMBNAIL_WIDTH,
  type Scene,
} from "./thumbnail-canvas.ts";
import { groundColour } from "./thumbnail-colours.ts";
import { POINTS, sampleGlobe } from "./thumbnail-fields.ts";

/** There is a point of the fields for each pixel. */
const RADIUS_PX = (POINTS - 1) / 2;
const CENTRE = { x: THUMBNAIL_WIDTH / 2, y: THUMBNAIL_HEIGHT / 2 };
const AIR = 0xc4ecff;
const ICE = 0xeef5fc;
const AIR_PX = 11;
/** Nothing is stood nearer the rim than this, where it would be crowded and would stick out. */
const LEAST_Z = 0.35;
const SECTORS = 24;

export function paintGlobe(land: Land, climate: WorldClimate | null): Scene {
  const globe = new Globe(land.topology, faceOf(land));
  const fields = sampleGlobe(land, globe);
  const rgba = new Uint8Array(THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT * 4);
  const reach = RADIUS_PX + AIR_PX;
  for (let down = -reach; down <= reach; down++) {
    for (let right = -reach; right <= reach; right++) {
      const pixel = (CENTRE.y + down) * THUMBNAIL_WIDTH + CENTRE.x + right;
      const insidePx = RADIUS_PX - length(right, down);
      const solid = clamp(insidePx, 0, 1);
      const air = smoothstep(-AIR_PX, 2, insidePx);
      addStrip(rgba, pixel, AIR, (1 - solid) * air * air * 0.7);
      if (solid === 0) continue;
      const [x, y] = [right / RADIUS_PX, down / RADIUS_PX];
      const z = Math.sqrt(1 - x * x - y * y);
      const light = globeLight({ x, y, z });
      const ground = groundColour(fields, right + RADIUS_PX, down + RADIUS_PX);
      const height = fields.surface[(down + RADIUS_PX) * POINTS + right + RADIUS_PX];
      const ice = climate ? iceAt(climate, globe.placeAt(x, y), height) : 0;
      const lit = scaleColour(mixColours(ground, ICE, 0.85 * ice), light, light, 0.3 + 0.7 * light);
      addStrip(rgba, pixel, mixColours(lit, AIR, 0.4 * smoothstep(0.5, 0, z)), solid);
    }
  }
  const footOf = (x: number, y: number): Point | null => {
    const spot = globe.spotOf({ x, y });
    if (spot.z < LEAST_Z) return null;
    return { x: Math.round(CENTRE.x + spot.x * RADIUS_PX), y: Math.round(CENTRE.y + spot.y * RADIUS_PX) };
  };
  return { rgba, tilesPerPoint: fields.tilesPerPoint, footOf };
}

/** Where it freezes for most of the year, so that the picture does not depend on the date. */
function iceAt(climate: WorldClimate, { x, y }: Point, height: number): number {
  const place = climatePlaceAt(climate, x, y);
  return smoothstep(
    -3,
    -6,
    (meanTemperature(climate, place, height, 0) + meanTemperature(climate, place, height, 0.5)) / 2,
  );
}

/** Of some places a little north and south of the equator, the one from which the most land is seen. */
function faceOf({ topology, water }: Land): Point {
  const step = topology.width / SECTORS;
  const dry: Point[] = [];
  for (let y = step / 4; y < topology.height; y += step / 2) {
    for (let x = 0; x < topology.width; x += step / 2) if (water[topology.tileAt(x, y)] === 0) dry.push({ x, y });
  }
  let best = { face: { x: 0, y: topology.height / 2 }, seen: 0 };
  for (let sector = 0; sector < 2 * SECTORS; sector++) {
    const face = { x: (sector >> 1) * step, y: topology.height * (sector & 1 ? 0.6 : 0.4) };
    const globe = new Globe(topology, face);
    // The map stretches what is near the poles.
    const areaAt = ({ y }: Point): number => y * (topology.height - y);
    const seen = dry.reduce((sum, place) => sum + Math.max(0, globe.spotOf(place).z) * areaAt(place), 0);
    if (seen > best.seen) best = { face, seen };
  }
  return best.face;
}
