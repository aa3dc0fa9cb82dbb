/** Moving through the tree by keyboard. */
import type { Row } from "./layout.ts";

const PAGE_ROWS = 10;

/** Left leads to the parent, and right to the eldest daughter. Undefined for a key that means nothing here. */
export function rowAfterKey(key: string, rows: readonly Row[], row: number): number | undefined {
  const daughters = rows.filter(({ parentRow }) => parentRow === row);
  const eldest = daughters.sort((one, other) => one.lineage.id - other.lineage.id).at(0);
  const moves: Record<string, number | undefined> = {
    ArrowUp: row - 1,
    ArrowDown: row + 1,
    PageUp: row - PAGE_ROWS,
    PageDown: row + PAGE_ROWS,
    Home: 0,
    End: rows.length - 1,
    ArrowLeft: rows[row].parentRow ?? row,
    ArrowRight: eldest ? rows.indexOf(eldest) : row,
  };
  return moves[key];
}
