/** Plants. They stay where they are put: one that is eaten bare goes back to seed and grows again. */
import { PLANT_STAGE_KEYS } from "../../content/states.ts";
import { column, keyColumn } from "../core/columns.ts";
import type { Table } from "../core/table.ts";

export const PLANT_COLUMNS = {
  x: column("f64", "tiles"),
  y: column("f64", "tiles"),
  stage: keyColumn(PLANT_STAGE_KEYS),
  food: column("f32", "food"),
  hoursAsSeed: column("i32", "hours"),
};

export type Plants = Table<typeof PLANT_COLUMNS>;
