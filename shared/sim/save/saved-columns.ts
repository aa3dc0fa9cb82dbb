/** Every column that a save holds, found from the tables' own declarations. */
import { ANIMAL_COLUMNS } from "../animals/table.ts";
import { ARRAY_TYPES, type Column, type ColumnSpec, type ColumnSpecs } from "../core/columns.ts";
import { BASE_COLUMNS } from "../core/table.ts";
import { PLOT_COLUMNS, SEED_COLUMNS } from "../flora/tables.ts";
import { LAND_COLUMNS } from "../land/land.ts";
import { PLANT_COLUMNS } from "../plants/table.ts";
import { HOME_COLUMNS } from "../wildlife/table.ts";
import type { World } from "../world.ts";

export const TABLE_NAMES = ["animals", "homes", "plants", "seeds", "plots"] as const;
export type TableName = (typeof TABLE_NAMES)[number];
export type PartName = "land" | TableName;

export const SPECS: Record<PartName, ColumnSpecs> = {
  land: LAND_COLUMNS,
  animals: { ...BASE_COLUMNS, ...ANIMAL_COLUMNS },
  homes: { ...BASE_COLUMNS, ...HOME_COLUMNS },
  plants: { ...BASE_COLUMNS, ...PLANT_COLUMNS },
  seeds: { ...BASE_COLUMNS, ...SEED_COLUMNS },
  plots: { ...BASE_COLUMNS, ...PLOT_COLUMNS },
};

export interface ColumnShape {
  part: PartName;
  field: string;
  /** Both of the above, as in "animals.health". */
  name: string;
  spec: ColumnSpec;
  length: number;
}

export interface SavedColumn extends ColumnShape {
  /** A view of the part in use, so writing to it fills the world. */
  values: Column;
}

/** The columns of a world of this size, without making one. */
export function columnShapes(
  tiles: number,
  tables: Record<TableName, { count: number; slots: number }>,
): ColumnShape[] {
  return (["land", ...TABLE_NAMES] as const).flatMap((part) =>
    Object.entries(SPECS[part]).map(([field, spec]) => {
      const rows = part === "land" ? tiles : tables[part][field === "ref" ? "slots" : "count"];
      return { part, field, name: `${part}.${field}`, spec, length: rows * spec.width };
    }),
  );
}

export function savedColumns(world: World): SavedColumn[] {
  return columnShapes(world.land.open.length, world).map((shape) => ({
    ...shape,
    values: columnOf(world, shape.part, shape.field).subarray(0, shape.length),
  }));
}

export function columnOf(world: World, part: PartName, field: string): Column {
  return (world[part] as unknown as Record<string, Column>)[field];
}

/** Where a value of a column is found in a JSON export, as in "animals[3].health" or "land.water[10][4]". */
export function pathOf({ size }: World, part: PartName, field: string, at: number): string {
  if (part === "land") return `land.${field}[${Math.floor(at / size.width)}][${at % size.width}]`;
  const { width } = SPECS[part][field];
  return `${part}[${Math.floor(at / width)}].${field}${width > 1 ? `[${at % width}]` : ""}`;
}

export function bytesPerValue({ type }: ColumnSpec): number {
  return ARRAY_TYPES[type].BYTES_PER_ELEMENT;
}

export function bytesOf(values: Column): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}
