/** Written by `npm run stock`. */
import type { StockSpecies } from "./stock-record.ts";

export const STOCK: readonly StockSpecies[] = [];
