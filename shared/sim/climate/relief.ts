/** From a world's heights to what the air feels of them: each block's land and height, and the crests between blocks. */
export interface Relief {
  width: number;
  height: number;
  /** Above sea level, row by row from the north. What is below 0 is sea. */
  metres: Float32Array;
}

/** Ground is measured at this many points along a block's side. */
const POINTS = 4;
const HIGHEST_GROUND = 12_000;

export type Ground = Record<"land" | "height" | "crestEast" | "crestSouth", Float32Array>;

export function createGround(blocks: number): Ground {
  const [land, height, crestEast, crestSouth] = Array.from({ length: 4 }, () => new Float32Array(blocks));
  return { land, height, crestEast, crestSouth };
}

export function measureGround(relief: Relief, width: number, height: number): Ground {
  const ground = createGround(width * height);
  const [across, down] = [width * POINTS, height * POINTS];
  const { heights, land } = resample(relief, across, down);
  const heightAt = (x: number, y: number): number => heights[Math.min(y, down - 1) * across + (x % across)];
  for (let block = 0; block < width * height; block++) {
    const left = (block % width) * POINTS;
    const top = Math.floor(block / width) * POINTS;
    let [landSum, heightSum, eastSum, southSum] = [0, 0, 0, 0];
    for (let line = 0; line < POINTS; line++) {
      let [east, south] = [0, 0];
      for (let along = 0; along < POINTS; along++) {
        landSum += land[(top + line) * across + left + along];
        heightSum += heightAt(left + along, top + line);
        // The highest point on the way from this block's middle to the next one's.
        east = Math.max(east, heightAt(left + POINTS / 2 + along, top + line));
        south = Math.max(south, heightAt(left + line, top + POINTS / 2 + along));
      }
      eastSum += east;
      southSum += south;
    }
    ground.land[block] = landSum / (POINTS * POINTS);
    ground.height[block] = heightSum / (POINTS * POINTS);
    ground.crestEast[block] = eastSum / POINTS;
    ground.crestSouth[block] = southSum / POINTS;
  }
  return ground;
}

/** Each cell's share of land and mean height, with the sea at 0. A tile counts by how much of it lies inside. */
export function resample(relief: Relief, across: number, down: number): Record<"land" | "heights", Float32Array> {
  const { width, height, metres } = relief;
  const land = new Float32Array(across * down);
  const heights = new Float32Array(across * down);
  // Edges are whole numbers: a tile is `across` wide, and a cell `width`.
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      let dry = 0;
      let sum = 0;
      for (let row = Math.floor((y * height) / down); row * down < (y + 1) * height; row++) {
        const tall = Math.min((row + 1) * down, (y + 1) * height) - Math.max(row * down, y * height);
        for (let column = Math.floor((x * width) / across); column * across < (x + 1) * width; column++) {
          const wide = Math.min((column + 1) * across, (x + 1) * width) - Math.max(column * across, x * width);
          const ground = metres[row * width + column];
          if (!(ground >= 0)) continue;
          dry += wide * tall;
          sum += Math.min(HIGHEST_GROUND, ground) * wide * tall;
        }
      }
      land[y * across + x] = dry / (width * height);
      heights[y * across + x] = sum / (width * height);
    }
  }
  return { land, heights };
}
