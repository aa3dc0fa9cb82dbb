/**
 * A* in three dimensions. The sky has a point over the middle of each tile at every whole height, and a step to any of
 * the 26 round it costs the same, as in the Agents.jl example. The way found is then pulled taut.
 */
import { Heap } from "../core/heap.ts";
import { AirNodes, MAX_AIR_NODES, NO_NODE } from "./air-nodes.ts";
import type { Land } from "./land.ts";
import { MAX_TAUT_TILES, ROUTE_GREED } from "./router.ts";
import { ceilingOf, depthOfFlight, floorAt, floorOf, type Place } from "./sky.ts";
import { centreX, centreY } from "./topology.ts";

const NEIGHBOURS = 26;
/** Of equally short ways it tries the straightest first. No map is wide enough for this to add up to a step. */
const TIE_BREAK = 1e-4;

export interface AirCorners {
  tiles: Int32Array;
  layers: Int32Array;
}

export class AirRouter {
  /** Of the last search: the points that it expanded, and the steps in the way that it found. */
  nodesUsed = 0;
  steps = 0;

  private readonly land: Land;
  private readonly greed: number;
  private readonly nodes = new AirNodes();
  private readonly frontier = new Heap(MAX_AIR_NODES);
  private readonly path = new Int32Array(MAX_AIR_NODES);

  constructor(land: Land, greed: number = ROUTE_GREED) {
    this.land = land;
    this.greed = greed;
  }

  /** Fills `corners` with the first points at which to turn, and says how many: 0 if `maxNodes` found no way. */
  findRoute(from: Place, to: Place, maxNodes: number, corners: AirCorners): number {
    const { land, nodes, frontier } = this;
    const goal = land.topology.tileAt(to.x, to.y);
    const goalLayer = Math.ceil(Math.max(to.z, floorOf(land, goal)));
    this.nodesUsed = nodes.count = frontier.size = 0;
    if (goalLayer > ceilingOf(land)) return 0;
    frontier.push(nodes.reach(land.topology.tileAt(from.x, from.y), Math.ceil(from.z), NO_NODE), 0);
    while (frontier.size > 0 && this.nodesUsed < maxNodes) {
      if (Math.max(nodes.count, frontier.size) + NEIGHBOURS > MAX_AIR_NODES) break;
      const node = frontier.pop();
      if (nodes.closed[node] === 1) continue;
      if (nodes.tile[node] === goal && nodes.layer[node] === goalLayer) return this.pullTaut(from, node, corners);
      nodes.closed[node] = 1;
      this.nodesUsed++;
      this.expand(node, goal, goalLayer);
    }
    return 0;
  }

  private expand(node: number, goal: number, goalLayer: number): void {
    const { land, nodes, frontier, greed } = this;
    const { topology } = land;
    const x = centreX(topology, nodes.tile[node]);
    const y = centreY(topology, nodes.tile[node]);
    const layer = nodes.layer[node];
    const highest = Math.min(layer + 1, ceilingOf(land));
    for (let nextY = y - 1; nextY <= y + 1; nextY++) {
      for (let nextX = x - 1; nextX <= x + 1; nextX++) {
        // Both ends of a step are above every tile that it touches, so it cuts no corner.
        const floor = Math.max(
          floorAt(land, x, y),
          floorAt(land, nextX, y),
          floorAt(land, x, nextY),
          floorAt(land, nextX, nextY),
        );
        if (layer < floor) continue;
        const acrossX = Math.abs(topology.offsetX(nextX, nextY, centreX(topology, goal), centreY(topology, goal)));
        const acrossY = Math.abs(topology.offsetY(nextX, nextY, centreX(topology, goal), centreY(topology, goal)));
        for (let nextLayer = Math.max(layer - 1, Math.ceil(floor)); nextLayer <= highest; nextLayer++) {
          const next = nodes.reach(topology.tileAt(nextX, nextY), nextLayer, node);
          if (next === NO_NODE) continue;
          const up = Math.abs(goalLayer - nextLayer);
          const straight = Math.sqrt(acrossX * acrossX + acrossY * acrossY + up * up);
          frontier.push(next, nodes.steps[next] + Math.max(acrossX, acrossY, up) * greed + straight * TIE_BREAK);
        }
      }
    }
  }

  private pullTaut(start: Place, last: number, corners: AirCorners): number {
    const { path, nodes } = this;
    this.steps = nodes.steps[last];
    // The path runs backwards: path[0] is the goal. From anywhere on the first tile, its point is in plain sight.
    let at = 0;
    for (let node = last; node !== NO_NODE; node = nodes.parent[node]) path[at++] = node;
    let from = start;
    let count = 0;
    do {
      const furthest = Math.max(0, at - MAX_TAUT_TILES);
      at--;
      while (at > furthest && this.canFlyStraight(from, this.placeOf(path[at - 1]))) at--;
      corners.tiles[count] = nodes.tile[path[at]];
      corners.layers[count++] = nodes.layer[path[at]];
      from = this.placeOf(path[at]);
    } while (at > 0 && count < corners.tiles.length);
    return count;
  }

  private placeOf(node: number): Place {
    const { tile, layer } = this.nodes;
    return { x: centreX(this.land.topology, tile[node]), y: centreY(this.land.topology, tile[node]), z: layer[node] };
  }

  private canFlyStraight(from: Place, to: Place): boolean {
    const { topology } = this.land;
    const offsetX = topology.offsetX(from.x, from.y, to.x, to.y);
    const offsetY = topology.offsetY(from.x, from.y, to.x, to.y);
    return depthOfFlight(this.land, from, offsetX, offsetY, to.z - from.z) === 0;
  }
}
