/** Where a new river runs: the lowest way to its mouth, found on a coarse grid and then rounded and set winding. */
import { sine } from "../../content/exact-maths.ts";
import { Heap } from "../core/heap.ts";
import { clamp, length, lerp, type Point } from "../core/maths.ts";
import { levelOf, type Land } from "./land.ts";
import { noise } from "./noise.ts";
import { centreX, centreY, distance, NO_TILE, STEP_X, STEP_Y, type Topology } from "./topology.ts";

const STEP_TILES = 4;
const CLIMB_COST = 40;
const HEIGHT_COST = 0.6;
const WINDING_TILES = 3.8;
const STEPS_PER_BEND = 3.3;

export interface Aim {
  isMouth(tile: number): boolean;
  /** What it costs to pass a tile, beyond its height. */
  toll(tile: number): number;
}

/** Tiles that touch by a side or a corner, from the start to the first that is a mouth. Empty if there is none. */
export function findCourse(land: Land, start: number, aim: Aim, seed: number): number[] {
  const { topology } = land;
  let line = wind(topology, lineThrough(topology, lowestWay(land, start, aim)), seed);
  for (let round = 0; round < 4; round++) line = cutCorners(line);
  const tiles: number[] = [];
  for (const { x, y } of line) {
    const tile = topology.tileAt(x, y);
    // Stepping back beside an earlier tile would make a loop or a stair.
    const isBeside = (each: number): boolean =>
      distance(
        topology,
        centreX(topology, each),
        centreY(topology, each),
        centreX(topology, tile),
        centreY(topology, tile),
      ) < 1.5;
    const earlier = tiles.findIndex(isBeside);
    if (earlier >= 0) tiles.length = earlier + 1;
    if (tiles.at(-1) !== tile) tiles.push(tile);
  }
  return tiles;
}

/** It carries straight on past a planet's seam, so that its points can be blended. */
function lineThrough(topology: Topology, tiles: number[]): Point[] {
  const line: Point[] = [];
  for (const tile of tiles) {
    const [toX, toY] = [centreX(topology, tile), centreY(topology, tile)];
    const { x, y } = line.at(-1) ?? { x: toX, y: toY };
    line.push({ x: x + topology.offsetX(x, y, toX, toY), y: y + topology.offsetY(x, y, toX, toY) });
  }
  return line;
}

/** Swings it from side to side, unevenly, and less towards its ends. */
function wind(topology: Topology, line: Point[], seed: number): Point[] {
  const hasWalls = topology.tileAt(-1, 0) === NO_TILE;
  return line.map(({ x, y }, at) => {
    if (at === 0 || at === line.length - 1) return { x, y };
    const [alongX, alongY] = [line[at + 1].x - line[at - 1].x, line[at + 1].y - line[at - 1].y];
    const drift = noise(seed, at / STEPS_PER_BEND, 0.5);
    const bend = sine(Math.PI * (at / STEPS_PER_BEND + drift)) * (0.8 + 0.4 * noise(seed + 1, at / 7, 0.5));
    const swing = (WINDING_TILES * bend * Math.min(1, at / 2, (line.length - 1 - at) / 2)) / length(alongX, alongY);
    const to = { x: x - alongY * swing, y: y + alongX * swing };
    return hasWalls ? { x: clamp(to.x, 1.5, topology.width - 1.5), y: clamp(to.y, 1.5, topology.height - 1.5) } : to;
  });
}

function cutCorners(line: Point[]): Point[] {
  const between = (at: number, share: number): Point => ({
    x: lerp(line[at].x, line[at + 1].x, share),
    y: lerp(line[at].y, line[at + 1].y, share),
  });
  return line.flatMap((point, at) => {
    if (at === line.length - 1) return [point];
    return [...(at === 0 ? [point] : []), between(at, 0.25), between(at, 0.75)];
  });
}

function lowestWay(land: Land, start: number, aim: Aim): number[] {
  const { topology } = land;
  const frontier = new Heap(
    8 * Math.ceil(topology.width / STEP_TILES + 2) * Math.ceil(topology.height / STEP_TILES + 2) * 4,
  );
  const reached = new Map([[start, { cost: 0, from: NO_TILE, isDone: false }]]);
  for (frontier.push(start, 0); frontier.size > 0;) {
    const tile = frontier.pop();
    const here = reached.get(tile);
    if (!here || here.isDone) continue;
    here.isDone = true;
    if (aim.isMouth(tile)) {
      const way = [];
      for (let back = tile; back !== NO_TILE; back = reached.get(back)?.from ?? NO_TILE) way.push(back);
      return way.toReversed();
    }
    for (let step = 0; step < STEP_X.length; step++) {
      const next = topology.tileAt(
        centreX(topology, tile) + STEP_X[step] * STEP_TILES,
        centreY(topology, tile) + STEP_Y[step] * STEP_TILES,
      );
      if (next === NO_TILE) continue;
      const height = levelOf(land, next);
      const going = length(STEP_X[step], STEP_Y[step]) * (1 + HEIGHT_COST * Math.max(0, height) + aim.toll(next));
      const cost = here.cost + going + (CLIMB_COST * Math.max(0, height - levelOf(land, tile))) / STEP_TILES;
      if (cost >= (reached.get(next)?.cost ?? Infinity)) continue;
      reached.set(next, { cost, from: tile, isDone: false });
      frontier.push(next, cost);
    }
  }
  return [];
}
