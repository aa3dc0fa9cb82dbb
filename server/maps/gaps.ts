/** Filling the pixels that have no data, which are NaN. */
import type { Heightmap } from "../../shared/protocol/maps/heightmap.ts";

/** Marks a pixel that waits in the queue. */
const QUEUED = -1;

/** A gap that reaches the edge is the sea, or the end of the survey, and takes the lowest height. A hole closes over. */
export function fillGaps(map: Heightmap): void {
  const { width, heights } = map;
  const queue = new Int32Array(heights.reduce((count, height) => count + (Number.isNaN(height) ? 1 : 0), 0));
  let queued = 0;
  let next = 0;
  const enqueue = (pixel: number): void => {
    if (!Number.isNaN(heights[pixel])) return;
    heights[pixel] = QUEUED;
    queue[queued++] = pixel;
  };
  const spread = (heightOf: (pixel: number) => number): void => {
    for (; next < queued; next++) {
      heights[queue[next]] = heightOf(queue[next]);
      forNeighbours(map, queue[next], enqueue);
    }
  };
  const meanAround = (pixel: number): number => {
    let sum = 0;
    let known = 0;
    forNeighbours(map, pixel, (neighbour) => {
      if (!(heights[neighbour] >= 0)) return;
      sum += heights[neighbour];
      known++;
    });
    return sum / known;
  };

  for (let column = 0; column < width; column++) [column, heights.length - 1 - column].forEach(enqueue);
  for (let first = 0; first < heights.length; first += width) [first, first + width - 1].forEach(enqueue);
  spread(() => 0);
  for (let pixel = 0; pixel < heights.length; pixel++) {
    if (Number.isNaN(heights[pixel]) && meanAround(pixel) >= 0) enqueue(pixel);
  }
  spread(meanAround);
}

function forNeighbours({ width, heights }: Heightmap, pixel: number, visit: (neighbour: number) => void): void {
  if (pixel % width > 0) visit(pixel - 1);
  if (pixel % width < width - 1) visit(pixel + 1);
  if (pixel >= width) visit(pixel - width);
  if (pixel + width < heights.length) visit(pixel + width);
}
