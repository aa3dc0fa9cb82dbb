/** The landform of an archipelago: one large island and a ring of smaller ones, some joined by bars that can be waded. */
import type { Rules } from "../../content/rules.ts";
import { clamp, length, lerp, smoothstep, type Point } from "../core/maths.ts";
import { Random } from "../core/random.ts";
import type { Land } from "./land.ts";
import { layeredNoise, noise } from "./noise.ts";

/** Radii, as shares of the map's side. */
const RADII = [0.2, 0.135, 0.12, 0.105, 0.09, 0.075, 0.05, 0.04, 0.03, 0.025];
const SITES_TRIED = 60;
const STRAIT_SHARE = 0.06;
/** The islands that a bar joins to the nearest larger one. */
const BARRED = [1, 2, 4];
const BAR_DEPTH = 0.16;

interface Island extends Point {
  radius: number;
}

export function shapeIslands({ topology, elevation }: Land, rules: Rules, seed: number): void {
  const side = topology.width;
  const islands = siteIslands(side, new Random(seed, "islands"));
  const bars = BARRED.map((index) => {
    const from = islands[index];
    return [from, islands.slice(0, index).toSorted((one, other) => gap(from, one) - gap(from, other))[0]];
  });
  const depth = rules["world.seaLevel"] * rules["world.relief"];
  const summit = rules["world.relief"] - depth;
  const scale = 8 / side;
  for (let tile = 0; tile < elevation.length; tile++) {
    const [column, row] = [tile % side, Math.floor(tile / side)];
    const warp = (layer: number): number => 0.062 * side * layeredNoise(seed + layer, column * scale, row * scale, 4);
    const place = { x: column + warp(0), y: row + warp(10), radius: 0 };
    // How far inland it is, as a share of the largest island's radius.
    let inland = -Infinity;
    for (const island of islands) inland = Math.max(inland, -gap(place, island) / islands[0].radius);
    const ridges = 1 - Math.abs(noise(seed + 20, column * scale * 1.5, row * scale * 1.5));
    const rise = 0.2 * inland * (0.7 + 0.5 * ridges) + 0.8 * smoothstep(0.3, 1, inland) * (0.55 + 0.4 * ridges);
    let height =
      inland > 0
        ? summit * Math.min(1, rise)
        : -depth * (0.12 * Math.min(1, -inland * 8) + 0.88 * smoothstep(0, -0.5, inland));
    for (const [from, to] of bars) {
      const bar = -BAR_DEPTH - depth * smoothstep(2.5, 20, tilesFromLine(place, from, to));
      height = Math.max(height, bar);
    }
    elevation[tile] = height;
  }
}

function gap(one: Island, other: Island): number {
  return length(one.x - other.x, one.y - other.y) - one.radius - other.radius;
}

function tilesFromLine({ x, y }: Point, from: Point, to: Point): number {
  const [alongX, alongY] = [to.x - from.x, to.y - from.y];
  const share = clamp(((x - from.x) * alongX + (y - from.y) * alongY) / (alongX * alongX + alongY * alongY), 0, 1);
  return length(x - lerp(from.x, to.x, share), y - lerp(from.y, to.y, share));
}

/** The largest stands just behind the middle, where the view opens. Each of the others lies a strait from the rest. */
function siteIslands(side: number, random: Random): Island[] {
  const islands = [{ x: 0.42 * side, y: 0.42 * side, radius: RADII[0] * side }];
  for (const share of RADII.slice(1)) {
    const margin = (share + 0.05) * side;
    const sites = Array.from({ length: SITES_TRIED }, () => {
      const site = {
        x: random.between(margin, side - margin),
        y: random.between(margin, side - margin),
        radius: share * side,
      };
      return { site, miss: Math.abs(Math.min(...islands.map((other) => gap(site, other))) - STRAIT_SHARE * side) };
    });
    islands.push(sites.reduce((best, each) => (each.miss < best.miss ? each : best)).site);
  }
  return islands;
}
