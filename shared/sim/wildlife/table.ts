/** Homes: burrows, dens and nests. Each belongs to one species, and stands in the middle of a tile. */
import { SPECIES_KEYS } from "../../content/species.ts";
import { column, keyColumn } from "../core/columns.ts";
import type { Table } from "../core/table.ts";

export const HOME_COLUMNS = {
  kind: keyColumn(SPECIES_KEYS),
  x: column("f64", "tiles"),
  y: column("f64", "tiles"),
  crowd: column("i32", "those who live there, and the homeless on its ground, as last counted"),
  mother: column("i32", "animal reference: the female who leads it"),
  emptyHours: column("i32", "hours since anybody lived there"),
};

export type Homes = Table<typeof HOME_COLUMNS>;
