/** Plants. A fixed one uses only its place, `stage`, `food` and `hoursAsSeed`; an evolving one has a genome and a status. */
import { PLANT_STATUS, type PlantStatusKey } from "../../content/flora/status.ts";
import { GENOME_WORDS } from "../../protocol/flora/genome.ts";
import { column, type ColumnSpec } from "../core/columns.ts";
import type { Table } from "../core/table.ts";

const STATUS_COLUMNS = Object.fromEntries(
  Object.entries(PLANT_STATUS).map(([name, { type, unit, keys }]) => [name, { ...column(type, unit), keys }]),
) as { [Key in PlantStatusKey]: ColumnSpec<(typeof PLANT_STATUS)[Key]["type"]> };

export const PLANT_COLUMNS = {
  x: column("f64", "tiles"),
  y: column("f64", "tiles"),
  hoursAsSeed: column("i32", "hours"),
  ...STATUS_COLUMNS,
  genome: column("u32", "packed genes", GENOME_WORDS),
};

export type Plants = Table<typeof PLANT_COLUMNS>;
