/** A column is a typed array with one entry (or `width` entries) for each row. It is declared once, by a spec. */

export const ARRAY_TYPES = { u8: Uint8Array, i32: Int32Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array };

interface ArrayOfType {
  u8: Uint8Array;
  i32: Int32Array;
  u32: Uint32Array;
  f32: Float32Array;
  f64: Float64Array;
}

export type ColumnType = keyof ArrayOfType;
export type Column = ArrayOfType[ColumnType];

export interface ColumnSpec<Type extends ColumnType = ColumnType> {
  type: Type;
  unit: string;
  width: number;
  /** For a column of indexes: the keys that they stand for, which is how a save stores them. */
  keys?: readonly string[];
}

export type ColumnSpecs = Record<string, ColumnSpec>;
export type Columns<Specs extends ColumnSpecs> = { [Name in keyof Specs]: ArrayOfType[Specs[Name]["type"]] };

export function column<Type extends ColumnType>(type: Type, unit: string, width = 1): ColumnSpec<Type> {
  return { type, unit, width };
}

export function keyColumn(keys: readonly string[]): ColumnSpec<"u8"> {
  return { type: "u8", unit: "key", width: 1, keys };
}

export function allocateColumns<Specs extends ColumnSpecs>(specs: Specs, rows: number): Columns<Specs> {
  return Object.fromEntries(
    Object.entries(specs).map(([name, { type, width }]) => [name, new ARRAY_TYPES[type](rows * width)]),
  ) as Columns<Specs>;
}
