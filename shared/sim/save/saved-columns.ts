/** Every column that a save holds, found from the tables' own declarations. */
import type { Column, ColumnSpec } from "../core/columns.ts";
import type { AnyTable } from "../core/table.ts";
import { LAND_COLUMNS } from "../land/land.ts";
import type { World } from "../world.ts";

export interface SavedColumn {
  name: string;
  spec: ColumnSpec;
  /** A view of the part in use, so writing to it fills the world. */
  values: Column;
}

export function savedColumns({ land, animals, plants }: World): SavedColumn[] {
  const landNames = Object.keys(LAND_COLUMNS) as (keyof typeof LAND_COLUMNS)[];
  return [
    ...landNames.map((name) => ({ name: `land.${name}`, spec: LAND_COLUMNS[name], values: land[name] })),
    ...tableColumns("animals", animals),
    ...tableColumns("plants", plants),
  ];
}

function tableColumns(prefix: string, { columns, specs, count, slots }: AnyTable): SavedColumn[] {
  return columns.map(({ name, width, values }) => ({
    name: `${prefix}.${name}`,
    spec: specs[name],
    values: values.subarray(0, name === "ref" ? slots : count * width),
  }));
}

export function bytesOf(values: Column): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}
