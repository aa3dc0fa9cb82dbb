/** Setting tiles alight, and keeping track of which burn and what lies near them. */
import { SCORCH_HOURS } from "../../content/fire.ts";
import { NO_TILE, STEP_X, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";

/** How far from flames the danger is felt. */
export const ALARM_TILES = 6;
export const IN_FLAMES = ALARM_TILES + 1;

/** `surveyFlames` must follow. */
export function ignite({ land, fire }: World, tile: number, blaze: number): void {
  land.blaze[tile] = blaze;
  land.scorch[tile] = SCORCH_HOURS;
  fire.burning.push(tile);
  fire.scorched.push(tile);
}

/** After any tile has caught or gone out. */
export function surveyFlames({ land, fire, topology }: World): void {
  fire.burning = fire.burning.filter((tile) => land.blaze[tile] > 0).toSorted((one, other) => one - other);
  if (fire.burning.length === 0) {
    Object.assign(fire, { danger: null, endangered: [] });
    return;
  }
  const danger = (fire.danger ??= new Uint8Array(land.blaze.length));
  for (const tile of fire.endangered) danger[tile] = 0;
  const reached = (fire.endangered = [...fire.burning]);
  for (const tile of reached) danger[tile] = IN_FLAMES;
  for (let at = 0; at < reached.length && danger[reached[at]] > 1; at++) {
    for (let step = 0; step < STEP_X.length; step++) {
      const next = tileBeside(topology, reached[at], step);
      if (next === NO_TILE || danger[next] > 0) continue;
      danger[next] = danger[reached[at]] - 1;
      reached.push(next);
    }
  }
}

/** Works out what a file leaves out. */
export function resumeFire(world: World): void {
  const { land, fire } = world;
  for (let tile = 0; tile < land.scorch.length; tile++) {
    if (land.scorch[tile] > 0) fire.scorched.push(tile);
    if (land.blaze[tile] > 0) fire.burning.push(tile);
  }
  surveyFlames(world);
}
