import fc from "fast-check";
import { expect, test } from "vitest";
import { column } from "../../../../shared/sim/core/columns.ts";
import { addRow, createTable, NO_REF, NO_ROW, removeRow, rowOf } from "../../../../shared/sim/core/table.ts";

test("references follow their rows through growth and removal, and go stale with them", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.integer({ min: -150, max: -1 }), fc.nat()), { minLength: 40 }), (moves) => {
      const table = createTable({ pair: column("f64", "test", 2) });
      const living = new Map<number, number>();
      const gone = [NO_REF];
      for (const move of moves) {
        for (let added = 0; added < -move; added++) {
          const row = addRow(table);
          expect(table.pair[2 * row + 1]).toBe(0);
          table.pair[2 * row + 1] = table.id[row];
          living.set(table.ref[row], table.id[row]);
        }
        if (move < 0 || table.count === 0) continue;
        gone.push(table.ref[move % table.count]);
        living.delete(gone.at(-1)!);
        removeRow(table, move % table.count);
      }
      expect([...living.keys()].map((ref) => table.pair[2 * rowOf(table, ref) + 1])).toEqual([...living.values()]);
      expect(gone.filter((ref) => rowOf(table, ref) !== NO_ROW)).toEqual([]);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("an old reference never leads to a free row, even when its generation comes round again", () => {
  const table = createTable({});
  const old = table.ref[addRow(table)];
  for (let use = 0; use < 600; use++) {
    removeRow(table, 0);
    expect(rowOf(table, old)).toBe(NO_ROW);
    addRow(table);
  }
});

test("a slot that is reused past its last generation never gives out the empty reference", () => {
  const table = createTable({});
  for (let use = 0; use < 600; use++) {
    const ref = table.ref[addRow(table)];
    expect(rowOf(table, ref)).toBe(0);
    removeRow(table, 0);
    expect(rowOf(table, ref)).toBe(NO_ROW);
  }
});
