/** What the makers of new land may ask of its climate. */
import type { Biome } from "../../protocol/climate/biome.ts";

export interface Country {
  biomeAt(tile: number): Biome;
  /** The year's mean, in °C. */
  temperatureAt(tile: number): number;
  /** The millimetres that an average month has to spare for rivers and lakes. */
  surplusAt(tile: number): number;
}

/** With less to spare than this, a planet's land has no river or lake of its own. */
export const LEAST_SURPLUS = 8;
