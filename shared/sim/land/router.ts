/** The router finds a way round obstacles: A* over the tiles, with a cap on its work, then pulled taut at the corners. */
import { Heap } from "../core/heap.ts";
import { isOpenAt, type Land } from "./land.ts";
import { isLineOpen } from "./line.ts";
import { centreX, centreY, NO_TILE, SIDES, STEP_X, STEP_Y } from "./topology.ts";

export const MAX_ROUTE_NODES = 8192;
const MAX_REACHED = MAX_ROUTE_NODES * STEP_X.length + 1;
const NO_NODE = -1;

/** Overrating the distance left makes the search far smaller, for routes at most this many times the shortest. */
export const ROUTE_GREED = 1.3;

/** Looking further than this for a straight line costs more than the shortcut is worth. */
export const MAX_TAUT_TILES = 24;

export class Router {
  /** Of the last search: the tiles that it expanded, and the length of the way that it found, before it was pulled taut. */
  nodesUsed = 0;
  tilesLong = 0;

  private readonly land: Land;
  private readonly greed: number;
  private readonly frontier = new Heap(MAX_REACHED);
  /** An entry counts only if `tileOfNode` points back at it, so nothing needs clearing between searches. */
  private readonly nodeOfTile: Int32Array;
  private readonly tileOfNode = new Int32Array(MAX_REACHED);
  private readonly parent = new Int32Array(MAX_REACHED);
  private readonly cost = new Float64Array(MAX_REACHED);
  private readonly closed = new Uint8Array(MAX_REACHED);
  private readonly path = new Int32Array(MAX_ROUTE_NODES + 1);
  private nodes = 0;

  constructor(land: Land, greed: number = ROUTE_GREED) {
    this.greed = greed;
    this.land = land;
    this.nodeOfTile = new Int32Array(land.open.length);
  }

  /**
   * Fills `corners` with the first tiles at which to turn, and says how many it wrote: 0 if the goal cannot be reached
   * within `maxNodes`. The land must have been surveyed.
   */
  findRoute(x: number, y: number, goal: number, maxNodes: number, corners: Int32Array): number {
    const { topology, region } = this.land;
    const start = topology.tileAt(x, y);
    this.nodesUsed = 0;
    if (goal === NO_TILE || region[goal] !== region[start]) return 0;
    const last = this.search(start, goal, Math.min(maxNodes, MAX_ROUTE_NODES));
    return last === NO_NODE ? 0 : this.pullTaut(x, y, last, corners);
  }

  private search(start: number, goal: number, maxNodes: number): number {
    const { land, frontier, tileOfNode, cost, closed } = this;
    const { topology } = land;
    const goalX = centreX(topology, goal);
    const goalY = centreY(topology, goal);
    this.nodes = frontier.size = 0;
    frontier.push(this.reach(start, NO_NODE, 0), 0);
    while (frontier.size > 0 && this.nodesUsed < maxNodes) {
      const node = frontier.pop();
      if (closed[node] === 1) continue;
      if (tileOfNode[node] === goal) return node;
      closed[node] = 1;
      this.nodesUsed++;
      const x = centreX(topology, tileOfNode[node]);
      const y = centreY(topology, tileOfNode[node]);
      for (let step = 0; step < STEP_X.length; step++) {
        const nextX = x + STEP_X[step];
        const nextY = y + STEP_Y[step];
        if (!isOpenAt(land, nextX, nextY)) continue;
        if (step >= SIDES && !(isOpenAt(land, nextX, y) && isOpenAt(land, x, nextY))) continue;
        const nextCost = cost[node] + (step < SIDES ? 1 : Math.SQRT2);
        const next = this.reach(topology.tileAt(nextX, nextY), node, nextCost);
        if (next === NO_NODE) continue;
        const acrossX = Math.abs(topology.offsetX(nextX, nextY, goalX, goalY));
        const acrossY = Math.abs(topology.offsetY(nextX, nextY, goalX, goalY));
        const left = Math.max(acrossX, acrossY) + (Math.SQRT2 - 1) * Math.min(acrossX, acrossY);
        frontier.push(next, nextCost + left * this.greed);
      }
    }
    return NO_NODE;
  }

  /** Records a way to a tile and gives its node, or NO_NODE if as good a way is already known. */
  private reach(tile: number, from: number, cost: number): number {
    let node = this.nodeOfTile[tile];
    if (node >= this.nodes || this.tileOfNode[node] !== tile) {
      node = this.nodeOfTile[tile] = this.nodes++;
      this.tileOfNode[node] = tile;
      this.closed[node] = 0;
    } else if (this.closed[node] === 1 || this.cost[node] <= cost) return NO_NODE;
    this.parent[node] = from;
    this.cost[node] = cost;
    return node;
  }

  private pullTaut(startX: number, startY: number, last: number, corners: Int32Array): number {
    const { path, land } = this;
    this.tilesLong = this.cost[last];
    // The path runs backwards: path[0] is the goal.
    let at = -1;
    for (let node = last; node !== NO_NODE; node = this.parent[node]) path[++at] = this.tileOfNode[node];
    let x = startX;
    let y = startY;
    let count = 0;
    do {
      const furthest = Math.max(0, at - MAX_TAUT_TILES);
      at = Math.max(0, at - 1);
      while (at > furthest && this.canWalkStraight(x, y, path[at - 1])) at--;
      corners[count++] = path[at];
      x = centreX(land.topology, path[at]);
      y = centreY(land.topology, path[at]);
    } while (at > 0 && count < corners.length);
    return count;
  }

  private canWalkStraight(x: number, y: number, tile: number): boolean {
    const { topology } = this.land;
    const toX = centreX(topology, tile);
    const toY = centreY(topology, tile);
    return isLineOpen(this.land, x, y, topology.offsetX(x, y, toX, toY), topology.offsetY(x, y, toX, toY));
  }
}
