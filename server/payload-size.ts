/** A limit on how intricate a client's input may be. A few kilobytes can nest deeply enough to overflow a stack. */
import { Refusal } from "../shared/protocol/refusal.ts";

const MAX_VALUES = 500;

/** Counts a value each time that it is reached, so MessagePack's circular references are caught too. */
export function refuseIntricate(payload: unknown): void {
  const values = [payload];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const inner of Object.values(value)) {
      if (values.push(inner) > MAX_VALUES) throw new Refusal(`That holds too much: send at most ${MAX_VALUES} values.`);
    }
  }
}
