/** Packing the ground for viewers. */
import { RUN_TILES_PER_HOUR } from "../../content/water.ts";
import { CHUNK_TILES, chunkOrigin, overviewSize, overviewStride } from "../../protocol/chunks.ts";
import { DAMP_TILES, SOIL_STEPS, soilStepOf, writeGrass, writeGround } from "../../protocol/layouts/ground.ts";
import { countBits, type Point } from "../core/maths.ts";
import { depthOf } from "../land/land.ts";
import { NO_TILE, STEP_X, STEP_Y, tileBeside } from "../land/topology.ts";
import { courseOf, STAYS } from "../water/running.ts";
import type { World } from "../world.ts";

/** Full soil looks as green as ground this share of the way to open water. */
const SOIL_DAMPNESS = 0.9;
export function packGround(world: World, chunk: number): Uint8Array {
  return packSamples(world, chunkOrigin(world.size, chunk), 1, false);
}

export function packOverviewGround(world: World, block: number): Uint8Array {
  return packSamples(world, chunkOrigin(overviewSize(world.size), block), overviewStride(world.size), true);
}

/** Grass changes all the time, so a chunk's travels apart from its ground. */
export function packGrass(world: World, chunk: number): Uint8Array {
  const first = chunkOrigin(world.size, chunk);
  return writeGrass((column, row) => countBits(world.land.grass[sampledTile(world, first.x + column, first.y + row)]));
}

function sampledTile({ topology }: World, x: number, y: number): number {
  return topology.tileAt(Math.min(x, topology.width - 1), Math.min(y, topology.height - 1));
}

/** `first` is in samples, which are `stride` tiles apart. */
function packSamples(world: World, first: Point, stride: number, withGrass: boolean): Uint8Array {
  const { land } = world;
  const dampnessAt = measureDampness(world, first, stride);
  return writeGround((column, row) => {
    const tile = sampledTile(world, (first.x + column) * stride, (first.y + row) * stride);
    const current = currentAt(world, tile);
    return {
      surface: land.elevation[tile] + depthOf(land, tile),
      waterDepth: depthOf(land, tile),
      cover: land.cover[tile],
      dampness: dampnessAt(column, row),
      soil: soilStepOf(land.soil[tile]) / SOIL_STEPS,
      currentX: current.x,
      currentY: current.y,
      spring: land.spring[tile] > 0,
      grass: withGrass ? countBits(land.grass[tile]) : 0,
    };
  });
}

/** The way that a stream runs over a tile, as long as the amount that passes in an hour. */
export function currentAt({ land, topology }: World, tile: number): Point {
  const current = { x: 0, y: 0 };
  if (land.stream[tile] === 0) return current;
  let count = 0;
  for (let step = -1; step < STEP_X.length; step++) {
    const near = step < 0 ? tile : tileBeside(topology, tile, step);
    const course = near === NO_TILE || land.flow[near] === 0 ? STAYS : courseOf(land, near);
    if (course === STAYS) continue;
    const share = STEP_X[course] !== 0 && STEP_Y[course] !== 0 ? Math.SQRT1_2 : 1;
    current.x += STEP_X[course] * share * land.flow[near];
    current.y += STEP_Y[course] * share * land.flow[near];
    count++;
  }
  const scale = RUN_TILES_PER_HOUR / Math.max(1, count);
  return { x: current.x * scale, y: current.y * scale };
}

/** Water and moist soil dampen the ground around them. Two sweeps carry the strongest dampening to every sample. */
function measureDampness(
  { land, topology }: World,
  first: Point,
  stride: number,
): (column: number, row: number) => number {
  const margin = Math.ceil(DAMP_TILES / stride);
  const side = CHUNK_TILES + 2 * margin;
  const field = new Float32Array(side * side);
  for (let cell = 0; cell < field.length; cell++) {
    const x = (first.x - margin + (cell % side)) * stride;
    const tile = topology.tileAt(x, (first.y - margin + Math.floor(cell / side)) * stride);
    if (tile === NO_TILE) continue;
    field[cell] = depthOf(land, tile) > 0 ? 1 : (SOIL_DAMPNESS * soilStepOf(land.soil[tile])) / SOIL_STEPS;
  }
  const straight = stride / DAMP_TILES;
  const aslant = straight * Math.SQRT2;
  for (const way of [1, -1]) {
    for (let down = 1; down < side - 1; down++) {
      for (let across = 1; across < side - 1; across++) {
        const cell = way > 0 ? down * side + across : field.length - 1 - down * side - across;
        const behind = cell - way * side;
        const beside = Math.max(field[cell - way], field[behind]) - straight;
        field[cell] = Math.max(field[cell], beside, Math.max(field[behind - 1], field[behind + 1]) - aslant);
      }
    }
  }
  return (column, row) => field[(row + margin) * side + column + margin];
}
