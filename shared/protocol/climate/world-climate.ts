/** All that anyone needs to work out a world's date, sun and weather, at any place and tick. */
import type { SpellKey } from "../../content/weather.ts";
import type { WorldSize } from "../chunks.ts";
import type { ClimateMap } from "./climate-map.ts";

/** Rain or drought that a player has called. */
export interface WeatherSpell {
  kind: SpellKey;
  x: number;
  y: number;
  radius: number;
  startTick: number;
  endTick: number;
}

/** A map's size in tiles, and whether its edges join. */
export interface Extent extends WorldSize {
  isPlanet: boolean;
}

export interface ClimateFacts extends Extent {
  seed: number;
  monthDays: number;
  /** A walled map's, in degrees north. A planet has none. */
  latitude: number | null;
  /** As the host has them now. The map follows after a refresh. */
  tilt: number;
  sunlight: number;
  metresPerTile: number;
  /** In tiles, as heights are. */
  seaHeight: number;
  /** While a new map is on its way. It arrives at `endTick`. */
  refresh: { startTick: number; endTick: number } | null;
}

/** Replaced, never changed in place. `map` is the same object until a refresh ends. */
export interface WorldClimate extends ClimateFacts {
  map: ClimateMap;
  spells: readonly WeatherSpell[];
}

/** From 0 to 1, or null when no refresh is under way. */
export function refreshProgress({ refresh }: Pick<ClimateFacts, "refresh">, tick: number): number | null {
  return refresh && Math.max(0, Math.min(1, (tick - refresh.startTick) / (refresh.endTick - refresh.startTick)));
}

/** Above the sea, for a height in tiles. */
export function metresAt(climate: Pick<ClimateFacts, "seaHeight" | "metresPerTile">, height: number): number {
  return (height - climate.seaHeight) * climate.metresPerTile;
}

/** The same place in the map's own coordinates. Beyond a wall, it is left as it is. */
export function onMap({ width, height, isPlanet }: Extent, x: number, y: number): { x: number; y: number } {
  if (!isPlanet) return { x, y };
  const down = y - width * Math.floor(y / width);
  const across = down > height ? x + height : x;
  return { x: across - width * Math.floor(across / width), y: down > height ? width - down : down };
}
