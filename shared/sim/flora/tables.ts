/** The seeds that wait in the soil, and the plots into which the land is divided. Both are empty where plants are fixed. */
import { GENOME_WORDS } from "../../protocol/flora/genome.ts";
import { column } from "../core/columns.ts";
import type { Table } from "../core/table.ts";

export const SEED_COLUMNS = {
  x: column("f64", "tiles"),
  y: column("f64", "tiles"),
  genome: column("u32", "packed genes", GENOME_WORDS),
  lineage: column("i32", "id in the tree of life"),
  generation: column("i32", "1 for a founder"),
  daysLeft: column("i32", "days until it dies"),
  carrier: column("i32", "reference of the animal that has swallowed it, or 0 once it lies in the soil"),
};

export const PLOT_COLUMNS = {
  nutrients: column("f32", "0 to 1"),
  forage: column("i32", "plant reference: the one that a grazer would notice here"),
  pollen: column("i32", "plant reference: the one whose pollen last fell here"),
};

export type Seeds = Table<typeof SEED_COLUMNS>;
export type Plots = Table<typeof PLOT_COLUMNS>;
